import { describe, expect, test } from 'vitest';
import { MAX_PATCH_SIZE } from '../patch/limit';
import { analyzeReview, streamAnalysis } from './analyze-review';
import { fingerprintOf } from './hashing';
import { rewriteKey } from './keys';
import { analyze, diff, hunk, rewriting } from './testing/reviews';

const keysOf = (...patches) => analyze(...patches).hunks.map(({ key }) => key);
const cat = diff([rewriting('cat')]);

describe('a hunk’s key', () => {
  test.each([
    ['line numbers and a heading', diff([rewriting('cat', 99, 'void Feed()')])],
    ['a paste with CRLF', cat.replaceAll('\n', '\r\n')],
    ['a file with CRLF', cat.replaceAll(/([;{}])\n/g, '$1\r\n')],
    ['another hunk before it', diff([rewriting('dog', 1), rewriting('cat')])],
  ])('ignores %s', (_, patch) => expect(keysOf(patch).at(-1)).toBe(keysOf(cat)[0]));

  test.each([
    ['the path', diff([rewriting('cat')], 'vet.cc')],
    ['an added line', cat.replace('auto*', 'auto')],
    ['a line of context', cat.replace(' }', ' };')],
  ])('follows %s', (_, patch) => expect(keysOf(patch)).not.toEqual(keysOf(cat)));

  test('follows the last line of a long hunk', () => {
    const endingIn = (line) => diff([hunk([`-${'é'.repeat(40_000)}`, line])]);
    expect(keysOf(endingIn('+a'))).not.toEqual(keysOf(endingIn('+b')));
  });

  test('differs from its twins’, in one file or across patches', () => {
    const [key] = keysOf(cat);
    expect(keysOf(diff([rewriting('cat'), rewriting('cat', 50)]), cat)).toEqual([key, `${key}.2`, `${key}.3`]);
  });
});

test('the rewrites of one hunk have different keys', () => {
  const [both] = analyze(diff([hunk([' {', '-  int a = 1, b = 2;', '+  auto a = 1, b = 2;', ' }'])])).hunks;
  expect(new Set(both.rewrites.map((rewrite) => rewriteKey(both, rewrite))).size).toBe(2);
});

test('a fingerprint follows the hunks, and not how they were brought', () => {
  const print = (...patches) => fingerprintOf(analyze(...patches).files);
  const dog = diff([rewriting('dog')], 'vet.cc');
  const renamed = (name) => `diff --git a/x b/${name}\nsimilarity index 100%\nrename from x\nrename to ${name}\n`;
  expect(print(dog, cat)).toBe(print(cat + dog));
  expect(print(cat)).not.toBe(print(cat + dog));
  expect(print(renamed('y'))).not.toBe(print(renamed('z')));
});

describe('several patches', () => {
  const page = (title, path) => `${title}\n\n${path}\n\n {\n@@ skipping 11 matching lines @@\n-int a;\n+long a;\n }\n`;
  const commit = (digit) => `commit ${digit.repeat(40)}\nAuthor: A <a@example.org>\n\n    Tidy\n\n${cat}`;
  const outline = (...patches) => {
    const { commits, files } = analyze(...patches);
    return commits.map(({ title }, index) => [title, ...files.filter((f) => f.commit === index).map((f) => f.path)]);
  };

  test('make one commit of the pages that share a title, in any order', () =>
    expect(outline(page('Cats', 'src/a.cc'), page('Dogs', 'src/b.cc'), page('Cats', 'src/c.cc'))).toEqual([
      ['Cats', 'src/a.cc', 'src/c.cc'],
      ['Dogs', 'src/b.cc'],
    ]));

  test('make one commit of untitled diffs', () =>
    expect(outline(cat, diff([rewriting('dog')], 'vet.cc'))).toEqual([[null, 'zoo.cc', 'vet.cc']]));

  test('keep commits with hashes apart', () => expect(outline(commit('1'), commit('2'))).toHaveLength(2));

  test('report progress over them all', () => {
    const events = [...streamAnalysis({ patches: [cat, cat], answers: {} })];
    expect(events.flatMap(({ progress }) => progress ?? [])).toEqual([0.5, 1]);
  });

  test('may include a cover letter, but not be one alone', () => {
    const letter = `From ${'0'.repeat(40)} Mon Sep 17 00:00:00 2001\nFrom: A <a@example.org>\nSubject: [PATCH 0/1] Tidy\n\nHello.\n`;
    expect(analyze(letter, cat).files).toHaveLength(1);
    expect(() => analyze(letter)).toThrow(/only a cover letter/);
  });

  test('are told apart in warnings and refusals', () => {
    const bare = '@@ -1 +1 @@\n-a\n+b\n';
    const warningOf = (patches, names?) => analyzeReview({ patches, names, answers: {} }).warnings[0].message;
    expect(warningOf([bare])).toMatch(/^Line 1: /);
    expect(warningOf([cat, bare])).toMatch(/^Patch 2 of 2: Line 1: /);
    expect(warningOf([cat, bare], ['cat.diff', 'bare.diff'])).toMatch(/^bare\.diff: Line 1: /);
    expect(() => analyze('Hello.', cat)).toThrow(/^Patch 1 of 2: There is no diff/);
    expect(() => analyze(cat, `${cat}diff --g`)).toThrow(/^Patch 2 of 2: Line \d+: .*truncated/);
  });

  test('are held to the limit together', () => {
    const half = 'x'.repeat(MAX_PATCH_SIZE / 2 + 1);
    expect(() => analyze(half, half)).toThrow(/together/);
  });
});

test('a compiler’s answer settles its own rewrite, and not that of a changed hunk', () => {
  const patch = diff([hunk([' {', '-  auto pet = Next();', '+  Pet* pet = Next();', ' }'])]);
  const [target] = analyze(patch).hunks;
  const answer = { compiler: 'clangd 19', oldType: 'Cat *', newType: 'Pet *', same: false };
  const answers = { [rewriteKey(target, target.rewrites[0])]: answer };
  const verdictIn = (text) => analyzeReview({ patches: [text], answers }).files[0].hunks[0].rewrites[0].verdict;
  expect(verdictIn(patch)).toBe('changed');
  expect(verdictIn(patch.replaceAll('Next', 'Last'))).toBe('unknown');
});
