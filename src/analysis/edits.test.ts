import { expect, test } from 'vitest';
import { findEdits } from './edits';
import type { Mark } from './model';

function marked(before: string, after: string): string[][] {
  const [oldLines, newLines] = [before.split('\n'), after.split('\n')];
  const edits = findEdits(oldLines, newLines);
  const texts = (lines: string[], marks: Mark[]) => marks.map(({ row, from, to }) => lines[row]!.slice(from, to));
  return [texts(oldLines, edits.old), texts(newLines, edits.new)];
}

test.each([
  ['feed(cat, 2);', 'feed(dog, 2);', ['cat'], ['dog']],
  ['feed(cat);', 'feed(cat, 2 + n);', [], [', 2 + n']],
  ['feed(cat, 2);', 'feed(\n    cat,\n    2);', [], []],
  ['feed(the_cat);', 'feed(the_cat,\n  twice);', [], [',', 'twice']],
  ['Le café est prêt 🐈', 'Le thé est prêt 🐕', ['café', '🐈'], ['thé', '🐕']],
  ['feed(cat);', 'return weight;', [], []],
  ['', 'feed(cat);', [], []],
])('marks %j against %j', (before, after, deleted, added) => {
  expect(marked(before, after)).toEqual([deleted, added]);
});

test('compares line with line where a run has too many edits to compare whole', () => {
  const lines = (verb: string) => Array.from({ length: 1000 }, (_, n) => `${verb}(animals[${n}]);`).join('\n');
  expect(marked(lines('feed'), lines('wash'))).toEqual([Array(1000).fill('feed'), Array(1000).fill('wash')]);
});

test('leaves a line of a megabyte unmarked', () => {
  expect(marked('a '.repeat(500_000), 'a b '.repeat(250_000))).toEqual([[], []]);
});
