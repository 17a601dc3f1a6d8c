import { groupBy } from './group-by';
import { contentKeyOf, hunkKeyOf } from './keys';
import type { Analysis, Comment, Contribution, Decision, ReviewFile, Stamped, Work } from './model';
import { rowsOf, type LinesAnchor } from './threads';
import { matchHunks, type Matching } from './twins';

/** In an anchor, the key of a twin that has gone: its own may have passed to another. */
const GONE = 'gone';

/**
 * The edit to merge in when a review's patches change, so that everyone's work stays with the right hunks.
 * Most of it needs no edit, as an unchanged hunk keeps its key and a changed one gets a new key. What is left is to
 * follow twins, which are keyed by their order, and to move the comments of changed hunks to where their lines now are.
 * It reads no clock, so people who take the same step make the same edit.
 */
export function carryWork(work: Work, before: Analysis, after: Analysis): Work {
  const matching = matchHunks(before, after);
  const moveAnchor = createAnchorMover(after.files, matching);
  const carry = ({ name, decisions, comments }: Contribution): Contribution => ({
    name,
    decisions: carryDecisions(decisions, matching),
    comments: carryComments(comments, moveAnchor),
    resolutions: {},
  });
  return Object.fromEntries(Object.entries(work).map(([id, contribution]) => [id, carry(contribution)]));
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

function createAnchorMover(files: readonly ReviewFile[], { successors, twins }: Matching) {
  const filesByPath = groupBy(files, (file) => file.path);
  const present = new Set(files.flatMap((file) => file.hunks.map((hunk) => hunk.key)));
  const unchanged = new Set(successors.values());

  return (anchor: LinesAnchor): LinesAnchor => {
    const successor = successors.get(anchor.hunk);
    if (successor) return { ...anchor, hunk: successor };
    // The hunk is back, from an earlier revision.
    if (present.has(anchor.hunk) && !twins.has(anchor.hunk)) return anchor;

    // The same text in an unchanged hunk, or in a twin, is another line: it was there all along.
    const hunks = (filesByPath.get(anchor.path) ?? []).flatMap((file) => file.hunks);
    const changed = hunks.filter(({ key }) => !unchanged.has(key) && contentKeyOf(key) !== contentKeyOf(anchor.hunk));
    const [place, rival] = changed.flatMap((hunk) =>
      findQuote(rowsOf(hunk, anchor.side), anchor.quote).map((from) => ({ hunk: hunk.key, from })),
    );
    if (place && !rival) return { ...anchor, ...place, to: place.from + anchor.to - anchor.from };
    return twins.has(anchor.hunk) ? { ...anchor, hunk: GONE } : anchor;
  };
}

/** The first rows of up to two places where the quoted lines stand, which is enough to tell one from many. */
function findQuote(rows: readonly string[], quote: string): number[] {
  const text = `\n${rows.join('\n')}\n`;
  const needle = `\n${quote}\n`;
  const offsets = new Set([text.indexOf(needle), text.lastIndexOf(needle)]);
  return [...offsets].filter((offset) => offset >= 0).map((offset) => text.slice(0, offset).split('\n').length - 1);
}
