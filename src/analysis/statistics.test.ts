import { expect, test } from 'vitest';
import { needsALook, pureShare, statisticsOf, sumStatistics } from './statistics';
import { analyzedFile, sidesOf } from './testing/hunks';

const keeper = analyzedFile(
  ['‹Pet*|auto*› p = new Pet;', '‹const Pet&|auto› p = first(); // ‹a|b›', 'feed(‹1|2›);'].map(sidesOf),
);
const vet = analyzedFile([sidesOf('for (‹auto|Pet*› p : pets)\n  ‹auto|auto*› q = f();')]);

test('counts hunks by label, and rewrites by direction and verdict', () => {
  expect(statisticsOf([keeper, vet])).toEqual({
    files: 2,
    hunks: 4,
    added: 5,
    deleted: 5,
    rewrites: 4,
    pure: 2,
    risks: 1,
    labels: { 'to-explicit': 1, 'to-auto': 2, qualifier: 0, mixed: 0, other: 1 },
    directions: { 'to-explicit': 1, 'to-auto': 2, qualifier: 1 },
    verdicts: { changed: 1, unknown: 1, likely: 0, same: 2 },
  });
});

test('the sum of the parts is the whole', () => {
  expect(sumStatistics([statisticsOf([keeper]), statisticsOf([vet])])).toEqual(statisticsOf([keeper, vet]));
});

test('the pure share is of the hunks with a rewrite', () => {
  expect(pureShare(statisticsOf([keeper]))).toBe(0.5);
  expect(pureShare(statisticsOf([]))).toBeNull();
});

test.each([
  ['changed', 'note', true],
  ['unknown', 'risk', true],
  ['unknown', 'note', false],
] as const)('%s with a %s needs a look: %s', (verdict, level, expected) => {
  expect(needsALook({ verdict, findings: [{ rule: 'rule', level, message: '' }] })).toBe(expected);
});
