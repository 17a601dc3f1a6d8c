// Seeded cleanup patches, shaped like real ones: the same options always give the same text.
import { type Edit, contextLine, edit, functionHead, plainEdit } from './patches/code';
import { Random } from './patches/random';

export interface PatchOptions {
  readonly hunks: number;
  readonly seed: number;
  /** The size to steer toward, by the length of context lines. From about 410 to 600 bytes a hunk can be met. */
  readonly bytes?: number;
}

const TYPICAL_HUNK_BYTES = 570;
const HUNKS_IN_A_FILE = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9, 18];
const EDITS_IN_A_HUNK = [1, 1, 1, 1, 1, 1, 1, 1, 2, 3];
const FILES_IN_A_FOLDER = 12;
const FOLDERS_IN_A_MODULE = 8;

const unchanged = (lines: string[]) => lines.map((line) => ` ${line}`);
const changed = ({ before, after }: Edit) => [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i));

/** A commit of many files in folders, with every label and verdict, re-wrapped lines and impure hunks. */
export function generatePatch({ hunks, seed, bytes = hunks * TYPICAL_HUNK_BYTES }: PatchOptions): string {
  const random = new Random(seed);
  const files: string[] = [];
  let hunksDone = 0;
  let size = 0;
  while (hunksDone < hunks) {
    const count = Math.min(random.pick(HUNKS_IN_A_FILE), hunks - hunksDone);
    const verbose = size <= (bytes * hunksDone) / hunks;
    const bodies = times(count, () => hunkBody(random, verbose));
    const file = fileDiff(random, files.length, bodies);
    files.push(file);
    hunksDone += count;
    size += file.length;
  }
  return files.join('');
}

/** Files with one changed line each, and no context. */
export function generateTinyFiles({ files = 10_000, seed = 1 } = {}): string {
  const random = new Random(seed);
  return times(files, (index) => fileDiff(random, index, [changed(plainEdit(random))])).join('');
}

/** One file with one hunk. */
export function generateHugeHunk({ lines = 50_000, seed = 1 } = {}): string {
  const random = new Random(seed);
  const body: string[] = [];
  while (body.length < lines) body.push(...hunkBody(random, true));
  return fileDiff(random, 0, [body.slice(0, lines)]);
}

/** Rewrites of tables that stand on one line, as in generated code. */
export function generateLongLines({ files = 20, columns = 100_000, seed = 1 } = {}): string {
  const random = new Random(seed);
  return times(files, (index) => {
    const table = `std::vector<int>{${times(columns / 5, () => random.between(100, 999)).join(', ')}}`;
    const rewrite = { before: [`  std::vector<int> table = ${table};`], after: [`  auto table = ${table};`] };
    return fileDiff(random, index, [[...context(random, 3, true), ...changed(rewrite), ...context(random, 3, true)]]);
  }).join('');
}

function context(random: Random, lines: number, verbose: boolean): string[] {
  return unchanged(times(lines, () => contextLine(random, verbose)));
}

function hunkBody(random: Random, verbose: boolean): string[] {
  const edits = times(random.pick(EDITS_IN_A_HUNK), (index) => [
    ...context(random, index === 0 ? 3 : random.between(1, 4), verbose),
    ...changed(edit(random)),
  ]);
  return [...edits.flat(), ...context(random, 3, verbose)];
}

function fileDiff(random: Random, index: number, bodies: string[][]): string {
  const path = pathOf(random, index);
  const blob = () => random.between(0x1000000, 0xfffffff).toString(16);
  let text = `diff --git a/${path} b/${path}\nindex ${blob()}..${blob()} 100644\n--- a/${path}\n+++ b/${path}\n`;
  let oldStart = 0;
  let newStart = 0;
  for (const body of bodies) {
    const gap = random.between(8, 150);
    const oldLines = body.filter((line) => !line.startsWith('+')).length;
    const newLines = body.filter((line) => !line.startsWith('-')).length;
    text += `@@ -${oldStart + gap},${oldLines} +${newStart + gap},${newLines} @@ ${functionHead(random)}\n`;
    text += `${body.join('\n')}\n`;
    oldStart += gap + oldLines;
    newStart += gap + newLines;
  }
  return text;
}

/** Neighbouring files share a folder, and the index keeps paths apart. */
function pathOf(random: Random, index: number): string {
  const folder = Math.floor(index / FILES_IN_A_FOLDER);
  const module = Math.floor(folder / FOLDERS_IN_A_MODULE);
  const extension = random.pick(['cc', 'cc', 'cc', 'cpp', 'h']);
  return `src/module${module}/part${folder}/${random.noun()}_${index}.${extension}`;
}
