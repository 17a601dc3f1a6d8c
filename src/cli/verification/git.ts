// Only commands that write nothing: `git diff` and `git status` would refresh the index.
import { execFile } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { promisify } from 'node:util';
import { MAX_PATCH_SIZE } from '../../patch/limit';
import { Refusal } from '../../patch/refusal';

/** Two states of the repository. */
export interface Change {
  /** The working tree's top folder, with links resolved. */
  readonly root: string;
  /** A commit, or the empty tree. */
  readonly old: string;
  /** A commit; null for the working tree. */
  readonly new: string | null;
  /** Whether it is one commit, whose message belongs to the patch. */
  readonly single: boolean;
}

/** A path at which a commit and the working tree may differ, as the commit has it. */
interface Difference {
  readonly path: string;
  readonly kind: 'file' | 'absent' | 'link';
  readonly blob: string;
}

const RAW_ENTRY = /:(\d+) \d+ (\w+) \w+ \w+\0([^\0]+)\0/g;

async function git(cwd: string, args: readonly string[], input = '', maxBuffer = Infinity): Promise<Buffer> {
  const run = promisify(execFile)('git', args, { cwd, encoding: 'buffer', maxBuffer });
  // A git that fails closes its input early, and says why on standard error.
  run.child.stdin?.on('error', () => {}).end(input);
  try {
    return (await run).stdout;
  } catch (error) {
    throw new Refusal(describeFailure(error));
  }
}

function describeFailure(error: unknown): string {
  const { code, stderr } = Object(error);
  if (code === 'ENOENT') return '`verify` needs git, and there is none on PATH.';
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return 'The patch is too large. Verify fewer commits at a time.';
  return `git: ${String(stderr)
    .trim()
    .replace(/^fatal: /, '')}`;
}

async function ask(cwd: string, ...args: string[]): Promise<string> {
  return (await git(cwd, args)).toString().trimEnd();
}

/** A commit against its first parent, `A..B` from where the two part, or else the uncommitted changes. */
export async function resolveChange(cwd: string, revision: string | undefined): Promise<Change> {
  const root = await realpath(await ask(cwd, 'rev-parse', '--show-toplevel'));
  if (revision === undefined) return { root, old: await resolveCommit(root, 'HEAD'), new: null, single: false };

  const range = /^(.*?)\.{2,3}(.*)$/.exec(revision);
  if (range) {
    const from = await resolveCommit(root, range[1] || 'HEAD');
    const to = await resolveCommit(root, range[2] || 'HEAD');
    const base = await ask(root, 'merge-base', from, to).catch(() => {
      throw new Refusal(`The two ends of ${revision} have no commit in common.`);
    });
    return { root, old: base, new: to, single: false };
  }
  const commit = await resolveCommit(root, revision);
  return { root, old: await parentOf(root, commit), new: commit, single: true };
}

async function resolveCommit(root: string, name: string): Promise<string> {
  return ask(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`).catch(() => {
    throw new Refusal(`${name} names no commit of this repository. Give a commit, or a range as A..B.`);
  });
}

/** Read from the commit itself, so that the edge of a shallow clone is not taken for the first commit. */
async function parentOf(root: string, commit: string): Promise<string> {
  const parent = /^tree \w+\nparent (\w+)/.exec(await ask(root, 'cat-file', 'commit', commit))?.[1];
  if (parent === undefined) return ask(root, 'hash-object', '-t', 'tree', '--stdin');
  return resolveCommit(root, parent).catch(() => {
    throw new Refusal(`This clone lacks the parent of ${commit}. Run \`git fetch --deepen 1\` first.`);
  });
}

/** The patch as `git show` or `git diff` prints it by default, whatever the user has configured. */
export async function patchOf(change: Change): Promise<Buffer> {
  const { root, old } = change;
  const sides = change.new === null ? ['diff-index', old] : ['diff-tree', old, change.new];
  const diff = await git(root, [...sides, '--patch', '--find-renames', '--'], '', MAX_PATCH_SIZE);
  if (!change.single || change.new === null || diff.length === 0) return diff;
  const header = await git(root, ['rev-list', '--max-count=1', '--pretty=medium', change.new, '--']);
  return Buffer.concat([header, diff]);
}

export async function differencesFrom(root: string, commit: string): Promise<Difference[]> {
  const raw = await ask(root, 'diff-index', '--raw', '-z', '--no-renames', '--ignore-submodules=dirty', commit, '--');
  return Array.from(raw.matchAll(RAW_ENTRY), ([, mode = '', blob = '', path = '']) => ({
    path,
    blob,
    kind: mode === '000000' ? 'absent' : mode.startsWith('100') ? 'file' : 'link',
  }));
}

/** Null for a blob that the clone lacks, as one made without large files does. */
export async function readBlobs(root: string, blobs: readonly string[]): Promise<(Buffer | null)[]> {
  const output = await git(root, ['cat-file', '--batch'], blobs.map((blob) => `${blob}\n`).join(''));
  let at = 0;
  return blobs.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const size = output.toString('latin1', at, start).split(' ')[2];
    at = size === undefined ? start : start + Number(size) + 1;
    return size === undefined ? null : output.subarray(start, at - 1);
  });
}
