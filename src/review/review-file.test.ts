import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodePatches } from '../patch/decode';
import { MAX_PATCH_SIZE } from '../patch/limit';
import { analyzeReview } from './analyze-review';
import { unseal } from './format/cipher';
import { decisionOn, decisionOnRewrite } from './decisions';
import { openLink } from './open-link';
import { unpackReview } from './format/pack';
import { findLink, isReviewFile } from './recognize';
import { readReviewFile, writeReviewFile } from './review-file';
import { apply, ME, reviewOf } from './testing/reviews';
import { resolveThread, threadsOf } from './threads';
import { resolutionOf } from './work';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const FILE = fixture('version-1.autolens.json').toString();
const [FIRST, SECOND] = ['00000000000000a1', '00000000000000b2'];

// These fixtures stand for what people have saved and sent. Never make them again: mend the code.
describe.each([
  ['file', async () => readReviewFile(FILE)],
  ['link', () => openLink(findLink(fixture('version-1.link').toString()), 'https://example.org/')],
  ['short link', async () => unpackReview(await unseal(fixture('version-1.sealed'), fixture('version-1.key')))],
])('a %s of version 1', (_, read) => {
  const load = async () => {
    const review = await read();
    const { files } = analyzeReview(review);
    return { ...review, files, hunks: files.flatMap((file) => file.hunks) };
  };

  test('has its decisions on the right hunks', async () => {
    const { work, hunks } = await load();
    expect(hunks.map((hunk) => [hunk.oldStart, decisionOn(work, FIRST, hunk), decisionOn(work, SECOND, hunk)])).toEqual(
      [
        [10, 'accepted', 'flagged'],
        [50, 'flagged', null],
        [90, null, null],
        [7, null, 'accepted'],
      ],
    );
    expect(hunks[2].rewrites.map((each) => decisionOnRewrite(work, FIRST, hunks[2], each))).toEqual(['accepted', null]);
  });

  test('has its comments in place', async () => {
    const { work, files } = await load();
    const threads = threadsOf(work, files).map(({ file, hunk, anchor, comments, resolved }) => [
      [file?.path, hunk?.oldStart, anchor.side, anchor.from].filter((part) => part !== undefined).join(' '),
      comments.map(({ author, text }) => `${author.name}: ${text}`),
      resolved,
    ]);
    expect(threads).toEqual([
      ['zoo.cc 50 new 1', ['First reviewer: Who owns it?', 'Second reviewer: The pen → see `Pen::Add`.'], true],
      ['café.cc', ['Second reviewer: This file has CRLF.'], false],
      ['', ['First reviewer: Nearly there.'], false],
    ]);
  });

  test('has its style guide, its focus and the compiler’s answer', async () => {
    const { style, focus, hunks } = await load();
    expect([style, focus]).toEqual(['llvm', hunks[1].key]);
    expect(hunks[2].rewrites[1]).toMatchObject({ name: 'vet', verdict: 'changed', answer: { compiler: 'clangd 19' } });
  });
});

test.each([
  ['as written', FILE, true],
  ['reordered and indented', JSON.stringify({ work: {}, ...JSON.parse(FILE) }, null, 2), true],
  ['other JSON', '{ "version": 1, "commits": [] }', false],
  ['a patch that adds a review file', `@@ -0,0 +1 @@\n+${FILE}`, false],
])('tells a review file: %s', (_, text, expected) => expect(isReviewFile(text)).toBe(expected));

test.each([
  ['is cut', FILE.slice(0, 300), /cut short/],
  ['is too new, whatever else it holds', '{ "format": "autolens-review", "version": 2 }', /newer Autolens/],
  ['has no patch', writeReviewFile(reviewOf({ patches: [] })), /damaged.* at patches/],
  ['has an unknown decision', FILE.replace('"accepted"', '"approved"'), /damaged.*decisions/],
  ['has rows that run backwards', FILE.replace('"to":1', '"to":0'), /damaged.*anchor/],
  ['has an author with a reserved name', FILE.replace(FIRST, 'toString'), /damaged/],
  ['would write to the terminal', writeReviewFile(reviewOf({ work: { '\x1b[2J': 1 } })), /at work\.\?\[2J\./],
])('a file is refused that %s', (_, text, message) => expect(() => readReviewFile(text)).toThrow(message));

test('an author called __proto__ does not become a prototype', () => {
  const { work } = readReviewFile(FILE.replace(FIRST, '__proto__'));
  expect([Object.getPrototypeOf(work), Object.keys(work)]).toEqual([Object.prototype, [SECOND]]);
});

test('verdicts in a file are not read, and an unknown style guide is none', () => {
  const json = { ...JSON.parse(writeReviewFile(reviewOf())), style: 'later', files: [{ verdict: 'same' }] };
  expect(readReviewFile(JSON.stringify(json))).toEqual(reviewOf());
});

test('a time past the last date cannot keep a thread resolved', () => {
  const resolutions = { c1: { value: true, at: 1e300 } };
  const other = { name: { value: '', at: 0 }, decisions: {}, comments: {}, resolutions };
  const { work } = readReviewFile(writeReviewFile(reviewOf({ work: { other } })));
  const reopened = apply(work, (now) => resolveThread(now, ME, 'c1', false));
  expect(resolutionOf(reopened, 'c1').value).toBe(false);
});

test('the file of a patch at the limit opens again', async () => {
  const patch = '+int i = 0;\n'.repeat(MAX_PATCH_SIZE / 12);
  const { texts } = await decodePatches(Buffer.from(writeReviewFile(reviewOf({ patches: [patch] }))));
  expect(readReviewFile(texts[0]).patches[0] === patch).toBe(true);
});

test('a file that could not be opened again is not written', () => {
  const review = reviewOf({ patches: ['€'.repeat(MAX_PATCH_SIZE * 0.7)] });
  expect(() => writeReviewFile(review)).toThrow(/could not be opened again/);
});
