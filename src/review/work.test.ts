import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { receiveWork } from './receive';
import { anyWork, SEEDED } from './testing/arbitraries';
import { apply, ME, OTHER } from './testing/reviews';
import { inverseOf, makeEdit, mergeAll, mergeWork, resolutionOf } from './work';

const decide = (who, key, decision) => (work) => makeEdit(work, who, { decisions: [[key, decision]] });
const comment = (who, id, text) => (work) =>
  makeEdit(work, who, { comments: [[id, { anchor: { kind: 'review' }, created: 1, text }]] });
const resolve = (who, resolved) => (work) => makeEdit(work, who, { resolutions: [['c1', resolved]] });
const forAnyWork = (law) =>
  fc.assert(
    fc.property(anyWork, anyWork, anyWork, (...works) => void law(...works)),
    SEEDED,
  );

afterEach(() => vi.useRealTimers());

describe('merging', () => {
  test('is commutative', () => forAnyWork((a, b) => expect(mergeWork(a, b)).toEqual(mergeWork(b, a))));

  test('is associative', () =>
    forAnyWork((a, b, c) => expect(mergeWork(mergeWork(a, b), c)).toEqual(mergeWork(a, mergeWork(b, c)))));

  test('twice returns the very same work', () =>
    forAnyWork((a, b) => {
      const merged = mergeWork(a, b);
      expect(mergeWork(merged, structuredClone(b))).toBe(merged);
    }));

  test('a log at once equals merging it in turn, and changes no argument', () =>
    forAnyWork((a, b, c) => {
      const copies = structuredClone([a, b, c]);
      expect(mergeAll(a, [b, c])).toEqual(mergeWork(mergeWork(a, b), c));
      expect([a, b, c]).toEqual(copies);
    }));

  test('shares what an edit leaves alone', () => {
    const before = apply({}, decide(ME, 'h1', 'accepted'), decide(OTHER, 'h1', 'flagged'));
    const after = apply(before, comment(ME, 'c1', 'Why?'));
    expect(after.other).toBe(before.other);
    expect(after.me.decisions).toBe(before.me.decisions);
  });
});

describe('an edit', () => {
  test.each([
    ['stands still', 5000],
    ['has gone back', 10],
  ])('wins where the clock %s', (_, now) => {
    vi.setSystemTime(5000);
    const before = apply({}, decide(ME, 'h1', 'flagged'), comment(ME, 'c1', 'b'), resolve(OTHER, true));
    vi.setSystemTime(now);
    const renamed = { ...ME, name: 'A' };
    const work = apply(before, decide(ME, 'h1', 'accepted'), comment(ME, 'c1', 'a'), resolve(renamed, false));
    expect(work.me.decisions.h1.value).toBe('accepted');
    expect(work.me.comments.c1.value.text).toBe('a');
    expect(work.me.name.value).toBe('A');
    expect(resolutionOf(work, 'c1').value).toBe(false);
  });

  test('is undone and redone, however many are stacked on one key', () => {
    vi.setSystemTime(5000);
    let work = {};
    const step = (edit) => {
      const inverse = inverseOf(work, ME, edit);
      work = mergeWork(work, edit);
      return () => step(makeEdit(work, ME, inverse));
    };
    const undoFlag = step(decide(ME, 'h1', 'flagged')(work));
    const undoAccept = step(decide(ME, 'h1', 'accepted')(work));
    undoAccept();
    expect(work.me.decisions.h1.value).toBe('flagged');
    const redoFlag = undoFlag();
    expect(work.me.decisions.h1.value).toBe(null);
    redoFlag();
    expect(work.me.decisions.h1.value).toBe('flagged');
  });

  test('of a comment or a resolution is undone too', () => {
    const undone = (before, edit) =>
      apply(before, edit, (work) => makeEdit(work, ME, inverseOf(before, ME, edit(before))));
    const commented = apply({}, comment(ME, 'c1', 'Why?'), resolve(OTHER, true));
    expect(undone({}, comment(ME, 'c1', 'Why?')).me.comments.c1.value.text).toBe(null);
    expect(undone(commented, comment(ME, 'c1', null)).me.comments.c1.value.text).toBe('Why?');
    expect(resolutionOf(undone(commented, resolve(ME, false)), 'c1').value).toBe(true);
  });
});

describe('receiving', () => {
  const receive = (received) => (work) => receiveWork(work, received, 'me');

  test('never touches what I did here, and gives one result in any order or twice', () =>
    forAnyWork((start, a, b) => {
      const mine = apply(start, decide(ME, 'h1', 'flagged'));
      const received = apply(mine, receive(a), receive(b));
      expect(received.me).toBe(mine.me);
      expect(apply(mine, receive(b), receive(a), receive(b))).toEqual(received);
    }));

  test('my own link adds nothing', () => {
    const sent = apply({}, decide(ME, 'h1', 'flagged'), comment(ME, 'c1', 'Why?'));
    const mine = apply(sent, decide(ME, 'h1', 'accepted'));
    expect(apply(mine, receive(sent))).toBe(mine);
  });

  test('keeps what is new under my id as another person’s', () => {
    const mine = apply({}, decide(ME, 'h1', 'flagged'));
    const claimed = apply(mine, decide(ME, 'h1', 'accepted'), decide(ME, 'h2', 'accepted'));
    const { 'me-elsewhere': elsewhere } = apply(mine, receive(claimed));
    expect(elsewhere.name.value).toBe('First reviewer (from a link)');
    expect(elsewhere.decisions).toEqual(claimed.me.decisions);
  });

  test('drops a comment that takes the id of mine', () => {
    const mine = apply({}, comment(ME, 'c1', 'Mine'));
    expect(apply(mine, receive(apply({}, comment(OTHER, 'c1', 'Theirs')))).other.comments).toEqual({});
  });

  test('restores my own review where I have done nothing yet', () => {
    const saved = apply({}, decide(ME, 'h1', 'accepted'));
    expect(apply({}, receive(saved))).toEqual(saved);
  });
});
