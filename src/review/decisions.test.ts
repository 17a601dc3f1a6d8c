import { describe, expect, test } from 'vitest';
import {
  decideHunks,
  decidePattern,
  decisionOn,
  isDisputed,
  opinionsOn,
  patternState,
  pureSameHunks,
} from './decisions';
import { analyze, apply, diff, hunk, ME, OTHER, rewriting } from './testing/reviews';

const NEW = ['-  Pet* pet = new Pet;', '+  auto* pet = new Pet;'];
const CALL = ['-  auto vet = Call();', '+  Vet* vet = Call();'];
const { files, hunks } = analyze(
  diff([
    rewriting('pet'),
    hunk([' {', ...NEW, ' ', ...CALL, ' }'], 20),
    hunk([' {', ...NEW, '+  Feed(pet);', ' }'], 30),
  ]),
);
const [single, double, impure] = hunks;
const patternOf = (name) => ({
  instances: hunks.flatMap((hunk) =>
    hunk.rewrites.filter((rewrite) => rewrite.name === name).map((rewrite) => ({ hunk, rewrite })),
  ),
});
const [pets, vets] = [patternOf('pet'), patternOf('vet')];

const accept = (target, who = ME) => decide(target, 'accepted', who);
const flag = (target, who = ME) => decide(target, 'flagged', who);
const clear = (target) => decide(target, null, ME);
function decide(target, decision, who) {
  return (work) =>
    target.instances ? decidePattern(work, who, target, decision) : decideHunks(work, who, [target], decision);
}

/** My decisions on the single, the double and the impure hunk: `a` accepted, `f` flagged, `-` open. */
const marks = (work) => hunks.map((each) => decisionOn(work, ME.id, each)?.[0] ?? '-').join('');

test.each([
  ['a pattern accepts only pure hunks that it covers', [accept(pets)], 'a--'],
  ['two patterns accept the hunk that they share', [accept(pets), accept(vets)], 'aa-'],
  ['a pattern flags every hunk that it touches', [flag(pets)], 'fff'],
  ['a pattern’s flags turn into accepts', [flag(pets), accept(pets)], 'a--'],
  ['a pattern leaves another’s flag', [flag(vets), accept(pets)], 'af-'],
  ['clearing that flag leaves the accepted part', [flag(vets), accept(pets), clear(vets), accept(vets)], 'aa-'],
  ['a pattern leaves a flag made outright', [flag(single), accept(pets)], 'f--'],
  ['so does flagging and clearing it', [flag(single), flag(pets), clear(pets)], 'f--'],
  ['a pattern leaves an impure hunk that I accepted', [accept(impure), accept(pets)], 'a-a'],
  ['clearing a pattern opens its hunks', [accept(pets), accept(vets), clear(pets)], '---'],
  ['and keeps the other pattern’s part', [accept(pets), accept(vets), clear(pets), accept(pets)], 'aa-'],
  ['clearing a hunk forgets its parts', [accept(pets), clear(double), accept(vets)], 'a--'],
  ['a hunk’s own decision replaces its pattern’s', [flag(pets), accept(double)], 'faf'],
  ['another person’s accept is not mine', [accept(single, OTHER), accept(pets, OTHER), accept(vets)], '---'],
])('%s', (_, edits, expected) => expect(marks(apply({}, ...edits))).toBe(expected));

test.each([
  [[], { accepted: 0, flagged: 0, open: 3, decision: null }],
  [[accept(pets)], { accepted: 3, flagged: 0, open: 0, decision: 'accepted' }],
  [[flag(single), accept(pets)], { accepted: 2, flagged: 1, open: 0, decision: null }],
  [[flag(vets), accept(impure)], { accepted: 1, flagged: 0, open: 2, decision: null }],
])('a pattern’s state counts its rewrites (%#)', (edits, state) =>
  expect(patternState(apply({}, ...edits), ME.id, pets)).toEqual(state),
);

test('an edit holds only what changes', () => {
  expect(Object.keys(accept(double)({}).me.decisions)).toEqual([double.key]);
  expect(accept(pets)(apply({}, accept(pets))).me.decisions).toEqual({});
});

test('only hunks that are pure and proved the same can be accepted unread', () =>
  expect(pureSameHunks(files)).toEqual([single]));

describe('with other people', () => {
  const work = apply({}, accept(single), flag(single, OTHER), accept(double, OTHER), accept(impure));

  test('their decisions are listed', () =>
    expect(opinionsOn(work, single, ME.id)).toEqual([{ author: OTHER, decision: 'flagged' }]));

  test('an accept against a flag is a dispute', () =>
    expect(hunks.map((each) => isDisputed(work, each))).toEqual([true, false, false]));
});
