import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { generateHugeHunk, generateLongLines, generatePatch, generateTinyFiles } from '../generate';

export interface Patch {
  /** A name from the catalogue, or a file's. */
  readonly name: string;
  readonly text: string;
  readonly bytes: number;
  readonly hunks: number;
  /** An awkward shape: it is measured, but the targets are for ordinary patches. */
  readonly awkward: boolean;
}

const seed = 1;

const SIZES: Readonly<Record<string, () => string>> = {
  '45kb': () => generatePatch({ seed, hunks: 89, bytes: 45_000 }),
  '0.5mb': () => generatePatch({ seed, hunks: 1212, bytes: 500_000 }),
  '6mb': () => generatePatch({ seed, hunks: 10_514, bytes: 6_000_000 }),
  '60mb': () => generatePatch({ seed, hunks: 105_140, bytes: 60_000_000 }),
};

const SHAPES: typeof SIZES = {
  'tiny-files': generateTinyFiles,
  'huge-hunk': generateHugeHunk,
  'long-lines': generateLongLines,
};

export const SHAPE_NAMES = Object.keys(SHAPES);
export const PATCH_NAMES = [...Object.keys(SIZES), ...SHAPE_NAMES];

/** A generated patch by its name, or else the unified diff in a file. */
export function patchFrom(source: string): Patch {
  const text = (SIZES[source] ?? SHAPES[source])?.() ?? readFileSync(source, 'utf8');
  return describePatch(basename(source), text);
}

export function describePatch(name: string, text: string): Patch {
  const hunks = text.match(/^@@ -\d/gm)?.length ?? 0;
  if (hunks === 0) throw new Error(`${name} is not a unified diff, which is all that the peers read.`);
  return { name, text, bytes: Buffer.byteLength(text), hunks, awkward: SHAPE_NAMES.includes(name) };
}
