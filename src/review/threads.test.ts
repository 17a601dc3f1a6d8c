import { afterEach, expect, test, vi } from 'vitest';
import { analyze, apply, diff, ME, OTHER, rewriting } from './testing/reviews';
import { addComment, anchorOnLines, deleteComment, editComment, replyTo, resolveThread, threadsOf } from './threads';
import { mergeWork } from './work';

const { files, hunks } = analyze(diff([rewriting('cat')]));
const onLines = anchorOnLines(files[0], hunks[0], 'new', 1, 2);
const asked = apply({}, (work) => addComment(work, ME, onLines, 'Why?'));
const [{ id }] = threadsOf(asked, files);
const reply = (work) => replyTo(work, OTHER, threadsOf(work, files)[0], 'Because.');
const texts = (work) => threadsOf(work, files).map((thread) => thread.comments.map(({ text }) => text));

afterEach(() => vi.useRealTimers());

test('an anchor quotes its side’s lines', () => {
  expect(onLines.quote).toBe('  auto* cat = new Pet;\n}');
  expect(anchorOnLines(files[0], hunks[0], 'old', 1).quote).toBe('  Pet* cat = new Pet;');
});

test.each([
  ['lines', onLines, files[0], hunks[0], false],
  ['a file', { kind: 'file', path: 'zoo.cc' }, files[0], null, false],
  ['the review', { kind: 'review' }, null, null, false],
  ['a hunk that is gone', { ...onLines, hunk: 'other' }, files[0], null, true],
  ['rows that the hunk lacks', { ...onLines, to: 3 }, files[0], null, true],
  ['a file that is gone', { kind: 'file', path: 'vet.cc' }, null, null, true],
])('a thread is placed on %s', (_, anchor, file, hunk, outdated) =>
  expect(threadsOf(addComment({}, ME, anchor, 'Why?'), files)).toMatchObject([{ anchor, file, hunk, outdated }]),
);

test('a reply comes last, though its clock is behind', () => {
  vi.setSystemTime(1);
  const [{ comments }] = threadsOf(apply(asked, reply), files);
  expect(comments).toMatchObject([{ author: ME }, { author: OTHER }]);
});

test.each([
  ['I edit my comment', [(work) => editComment(work, ME, id, 'How?')], [['How?']]],
  ['nobody else can', [(work) => editComment(work, OTHER, id, 'How?')], [['Why?']]],
  ['deleting it ends the thread', [(work) => deleteComment(work, ME, id)], []],
  ['an old link does not bring it back', [(work) => deleteComment(work, ME, id), () => asked], []],
  ['its replies outlive it', [reply, (work) => deleteComment(work, ME, id)], [['Because.']]],
])('%s', (_, edits, expected) => expect(texts(apply(asked, ...edits))).toEqual(expected));

test('anyone resolves a thread, and anyone reopens it', () => {
  const resolved = mergeWork(asked, resolveThread(asked, OTHER, id, true));
  const reopened = mergeWork(resolved, resolveThread(resolved, ME, id, false));
  expect([asked, resolved, reopened].map((work) => threadsOf(work, files)[0].resolved)).toEqual([false, true, false]);
});

test('a reply whose thread is missing shows on the review', () =>
  expect(threadsOf(reply(asked), files)).toMatchObject([{ anchor: { kind: 'review' } }]));
