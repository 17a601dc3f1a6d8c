import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { Refusal } from '../../patch/refusal';

export interface Clangd {
  readonly program: string;
  /** As answers name it: `clangd 19.1.7`. */
  readonly title: string;
}

const PROGRAM_NAME = /^clangd(?:-(\d+))?(?:\.exe)?$/;
const VERSION_TIMEOUT_MS = 10_000;

/** The given program; else `clangd` on PATH; else the newest `clangd-N` there. */
export async function findClangd(given: string | undefined): Promise<Clangd> {
  const program = given ?? (await searchPath());
  if (program === undefined) {
    throw new Refusal('There is no clangd on PATH. Install it (on Debian: apt install clangd-19), or give --clangd.');
  }
  const { stdout } = await promisify(execFile)(program, ['--version'], {
    timeout: VERSION_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'there is no such program' : 'it did not answer --version';
    throw new Refusal(`Cannot run clangd as ${program}: ${cause}.`);
  });
  const version = /clangd version (\d[\d.]*)/.exec(stdout)?.[1];
  if (version === undefined) throw new Refusal(`${program} is not clangd: its --version does not say so.`);
  return { program, title: `clangd ${version}` };
}

async function searchPath(): Promise<string | undefined> {
  const found: { program: string; rank: number }[] = [];
  for (const folder of (process.env['PATH'] ?? '').split(delimiter).filter(Boolean)) {
    for (const name of await readdir(folder).catch(() => [])) {
      const match = PROGRAM_NAME.exec(name);
      if (match) found.push({ program: join(folder, name), rank: Number(match[1] ?? Number.MAX_SAFE_INTEGER) });
    }
  }
  return found.sort((a, b) => b.rank - a.rank)[0]?.program;
}
