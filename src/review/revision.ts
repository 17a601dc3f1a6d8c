import { hunkKeyOf } from './keys';
import type { Analysis, Comment, Contribution, Decision, Stamped, Work } from './model';
import { createAnchorMover } from './matching/move-anchor';
import type { LinesAnchor } from './threads';
import { matchHunks, type Matching } from './matching/twins';
import type { Entries } from './work';

/**
 * The edit to merge in when a review's patches change, so that everyone's work stays with the right hunks.
 * Most of it needs no edit, as an unchanged hunk keeps its key and a changed one gets a new key. What is left is to
 * follow twins, which are keyed by their order, and to move the comments of changed hunks to where their lines now are.
 * It reads no clock, so people who take the same step make the same edit.
 *
 * A compiler's answers are not carried: an unchanged line can have another type in the next revision.
 */
export function carryWork(work: Work, before: Analysis, after: Analysis): Work {
  const matching = matchHunks(before, after);
  const moveAnchor = createAnchorMover(before.files, after.files, matching);
  const carry = ({ name, decisions, comments }: Contribution): Contribution => ({
    name,
    decisions: carryDecisions(decisions, matching),
    comments: carryComments(comments, moveAnchor),
    resolutions: {},
  });
  return Object.fromEntries(Object.entries(work).map(([id, contribution]) => [id, carry(contribution)]));
}

/** The edit that puts back what `carried` changed in `former`. Carrying back cannot, where a twin was lost. */
export function uncarryWork(work: Work, former: Work, carried: Work): Work {
  const restore = <Value>(touched: object, was: Entries<Value>, now: Entries<Value>, absent?: Value) =>
    Object.fromEntries(
      Object.keys(touched).flatMap((key) => {
        const value = was[key] ? was[key].value : absent;
        return value === undefined ? [] : [[key, { value, at: (now[key]?.at ?? 0) + 1 }]];
      }),
    );
  const restored = Object.entries(carried).map(([id, touched]): [string, Contribution] => {
    const [was = touched, now = touched] = [former[id], work[id]];
    const decisions = restore(touched.decisions, was.decisions, now.decisions, null);
    return [id, { ...touched, decisions, comments: restore(touched.comments, was.comments, now.comments) }];
  });
  return Object.fromEntries(restored);
}

function carryDecisions(decisions: Contribution['decisions'], { successors, twins }: Matching) {
  const ofTwins = Object.entries(decisions).filter(([key]) => twins.has(hunkKeyOf(key)));
  const wanted = new Map<string, Stamped<Decision | null>>(ofTwins.map(([key]) => [key, { value: null, at: 0 }]));
  for (const [key, decision] of ofTwins) {
    const hunk = hunkKeyOf(key);
    const successor = successors.get(hunk);
    if (successor) wanted.set(successor + key.slice(hunk.length), decision);
  }
  const changes = [...wanted].filter(([key, { value }]) => value !== (decisions[key]?.value ?? null));
  return Object.fromEntries(
    changes.map(([key, { value, at }]) => [key, { value, at: Math.max(at, decisions[key]?.at ?? 0) + 1 }]),
  );
}

function carryComments(comments: Contribution['comments'], moveAnchor: (anchor: LinesAnchor) => LinesAnchor) {
  const moved = Object.entries(comments).flatMap(([id, { value, at }]): [string, Stamped<Comment>][] => {
    if (value.anchor.kind !== 'lines') return [];
    const anchor = moveAnchor(value.anchor);
    return anchor.hunk === value.anchor.hunk ? [] : [[id, { value: { ...value, anchor }, at: at + 1 }]];
  });
  return Object.fromEntries(moved);
}
