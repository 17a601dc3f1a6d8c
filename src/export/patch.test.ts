import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, SEEDED } from '../patch/testing/read';
import { repository } from '../patch/testing/repository';
import { diff, OTHER, rewriting } from '../review/testing/reviews';
import { renderPatch } from './patch';
import { decide, PATCH, sourceOf } from './testing/sources';

const accepting = (patch: string, ...indexes: number[]) => renderPatch(sourceOf(patch, [decide('accepted', indexes)]));
const starts = (patch: string) => read(patch).files.flatMap((file) => file.hunks.map((hunk) => hunk.oldStart));

/** A file of blocks that are far enough apart to be hunks of their own. All its other lines are alike. */
function fileOf(sizes: number[], ending = '\n'): string {
  const block = (size: number, index: number) =>
    Array.from({ length: size }, (_, line) => `block ${index} of ${size}: ${line}`);
  const gap = Array.from({ length: 8 }, () => 'gap');
  return [...sizes.flatMap((size, index) => [...gap, `mark ${index}`, ...block(size, index)]), ...gap, 'end'].join(
    ending,
  );
}

const block = fc.record({ before: fc.nat(3), growth: fc.integer({ min: 1, max: 3 }), accepted: fc.boolean() });

test('git applies any choice of hunks, at the very lines that the export names', () => {
  const { git, commit, apply, contentOf } = repository();
  const choices = [
    fc.array(block, { minLength: 1, maxLength: 6 }),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('-U0', '-U3'),
  ];
  fc.assert(
    fc.property(...choices, (blocks, ending, context) => {
      fc.pre(blocks.some(({ accepted }) => accepted));
      const after = ({ before, growth }) => (before + growth) % 4;
      const version = (size) => fileOf(blocks.map(size), ending);
      commit({ 'a.cc': version(after) });
      commit({ 'a.cc': version(({ before }) => before) });
      const indexes = blocks.flatMap(({ accepted }, index) => (accepted ? index : []));
      const exported = accepting(git('diff', context, 'HEAD', 'HEAD~'), ...indexes);

      apply(exported, '--unidiff-zero');
      expect(contentOf('a.cc')).toBe(version((one) => (one.accepted ? after(one) : one.before)));
      const numbers = (patch) => read(patch).files[0].hunks.map(({ oldStart, newStart }) => [oldStart, newStart]);
      expect(numbers(exported)).toEqual(numbers(git('diff', context)));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('new, deleted, renamed and oddly named files apply', () => {
  const { git, commit, apply } = repository();
  const odd = 'a "b"\té.cc';
  commit({ 'gone.cc': 'gone\n', 'old name.cc': fileOf([1, 1, 1]), [odd]: 'a' });
  commit({ 'new.cc': 'new\n', 'new name.cc': fileOf([1, 2, 1]), [odd]: 'b' });
  const patch = git('show');
  git('switch', '--detach', 'HEAD~');
  apply(accepting(patch, 0, 1, 2, 3), '--index');
  expect(git('diff', '--cached', 'main')).toBe('');
});

test.each(['log -p', 'format-patch --stdout'])('a series from git %s is renumbered across its commits', (command) => {
  const { git, commit, apply, contentOf } = repository();
  commit({ 'a.cc': fileOf([0, 0, 0]) });
  commit({ 'a.cc': fileOf([3, 0, 1]) }, 'First');
  commit({ 'a.cc': fileOf([3, 2, 1]) }, 'Second');
  commit({ 'a.cc': fileOf([3, 2, 2]) }, 'Third');
  const patch = git(...command.split(' '), '-3');
  const exported = command === 'log -p' ? accepting(patch, 0, 1, 3) : accepting(patch, 1, 2, 3);
  git('switch', '--detach', 'HEAD~3');
  apply(exported);
  expect(contentOf('a.cc')).toBe(fileOf([0, 2, 2]));
  expect(starts(exported)).toEqual([25, 16, 27]);
});

test('a hunk that builds on one left out is refused', () => {
  const { git, commit } = repository();
  for (const size of [0, 1, 2]) commit({ 'a.cc': fileOf([size]) });
  expect(() => accepting(git('format-patch', '--stdout', '-2'), 1)).toThrow(/a\.cc:7, builds on/);
});

test('a file whose rename is left out keeps its name', () => {
  const { git, commit, apply, contentOf } = repository();
  commit({ 'a.cc': fileOf([0]) });
  commit({ 'b.cc': fileOf([0]) });
  commit({ 'b.cc': fileOf([1]) });
  const exported = accepting(git('format-patch', '--stdout', '-2'), 0);
  git('switch', '--detach', 'HEAD~2');
  apply(exported);
  expect(contentOf('a.cc')).toBe(fileOf([1]));
});

test('a Rietveld page applies', () => {
  const { commit, apply, contentOf } = repository();
  commit({ 'a.cc': 'a\nb\nc\nd\nauto e;\nf\n' });
  apply(accepting('Title\n\na.cc\n\n a\n@@ skipping 2 matching lines @@\n d\n-auto e;\n+int e;\n f', 0));
  expect(contentOf('a.cc')).toBe('a\nb\nc\nd\nint e;\nf\n');
});

test('anyone’s flag keeps a hunk out, and only on the command line does anyone’s accept count', () => {
  const edits = [decide('accepted', [0, 1]), decide('flagged', [1], OTHER), decide('accepted', [2], OTHER)];
  expect(starts(renderPatch(sourceOf(PATCH, edits)))).toEqual([10]);
  expect(starts(renderPatch(sourceOf(PATCH, edits, { author: null })))).toEqual([10, 50]);
});

test.each([
  ['nothing accepted', PATCH, [], /No hunk is accepted/],
  ['no file name', rewriting('cat'), [0], /no file name/],
  ['no line numbers', diff([rewriting('cat').replace(/@@.*@@/, '@@ @@')]), [0], /no line numbers/],
  ['lost bytes', diff([rewriting('c\ufffdt')]), [0], /not UTF-8/],
])('refuses %s', (_, patch, indexes, message) => {
  expect(() => accepting(patch, ...indexes)).toThrow(message);
});
