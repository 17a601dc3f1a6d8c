import type { Rewrite } from '../analysis/model';
import { needsALook } from '../analysis/statistics';
import { groupBy } from './group-by';
import { rewriteKey } from './keys';
import type { Decision, ReviewFile, ReviewHunk, Work } from './model';
import { makeEdit, type Author } from './work';

/** The part of a pattern that deciding needs. */
interface Instances {
  readonly instances: readonly { readonly hunk: ReviewHunk; readonly rewrite: Rewrite }[];
}

export interface Opinion {
  readonly author: Author;
  readonly decision: Decision;
}

/** A pattern's rewrites, counted by my decision on them. */
export interface PatternState {
  readonly accepted: number;
  readonly flagged: number;
  readonly open: number;
  /** What holds for all of them, if anything. */
  readonly decision: Decision | null;
}

type Change = readonly [key: string, decision: Decision | null];

function decisionAt(work: Work, author: string, key: string): Decision | null {
  return work[author]?.decisions[key]?.value ?? null;
}

/** One person's decision. Nobody else's counts towards it. */
export function decisionOn(work: Work, author: string, hunk: ReviewHunk): Decision | null {
  return decisionAt(work, author, hunk.key);
}

/** Everyone's decisions on a hunk, or everyone's but one person's. */
export function opinionsOn(work: Work, hunk: ReviewHunk, except: string | null = null): Opinion[] {
  return Object.entries(work).flatMap(([id, { name }]) => {
    const decision = id === except ? null : decisionOn(work, id, hunk);
    return decision ? [{ author: { id, name: name.value }, decision }] : [];
  });
}

/** Whether one person accepts the hunk and another flags it. */
export function isDisputed(work: Work, hunk: ReviewHunk): boolean {
  return new Set(opinionsOn(work, hunk).map(({ decision }) => decision)).size > 1;
}

/** Accepts, flags or clears hunks outright, in place of whatever patterns had decided in them. */
export function decideHunks(work: Work, me: Author, hunks: readonly ReviewHunk[], decision: Decision | null): Work {
  const changes = hunks.flatMap((hunk): Change[] => [
    [hunk.key, decision],
    ...hunk.rewrites.map((rewrite): Change => [rewriteKey(hunk, rewrite), null]),
  ]);
  return editDecisions(work, me, changes);
}

/** The hunks that are proved to change nothing, and so can be accepted unread. */
export function pureSameHunks(files: readonly ReviewFile[]): ReviewHunk[] {
  const isHarmless = (rewrite: Rewrite) => rewrite.verdict === 'same' && !needsALook(rewrite);
  return files.flatMap((file) => file.hunks.filter((hunk) => hunk.pure && hunk.rewrites.every(isHarmless)));
}

/** One person's decision on a rewrite: what its pattern was given, or else what holds for its whole hunk. */
export function decisionOnRewrite(work: Work, author: string, hunk: ReviewHunk, rewrite: Rewrite): Decision | null {
  const own = decisionAt(work, author, rewriteKey(hunk, rewrite));
  if (own) return own;
  const whole = decisionOn(work, author, hunk);
  return whole === 'accepted' || isFlaggedOutright(work, author, hunk) ? whole : null;
}

export function patternState(work: Work, author: string, { instances }: Instances): PatternState {
  const counts = { accepted: 0, flagged: 0, open: 0 };
  for (const { hunk, rewrite } of instances) counts[decisionOnRewrite(work, author, hunk, rewrite) ?? 'open']++;
  const unanimous = (['accepted', 'flagged'] as const).find((decision) => counts[decision] === instances.length);
  return { ...counts, decision: unanimous ?? null };
}

/**
 * Accepts, flags or clears a pattern's rewrites. One flagged rewrite flags its hunk; a hunk is accepted once it is pure
 * and all its rewrites are. A hunk that I flagged outright is left as it is.
 */
export function decidePattern(work: Work, me: Author, { instances }: Instances, decision: Decision | null): Work {
  const changes = [...groupBy(instances, ({ hunk }) => hunk)].flatMap(([hunk, members]) => {
    if (isFlaggedOutright(work, me.id, hunk)) return [];
    const chosen = new Set(members.map(({ rewrite }) => rewrite));
    const parts = hunk.rewrites.map((rewrite): Change => [
      rewriteKey(hunk, rewrite),
      chosen.has(rewrite) ? decision : decisionOnRewrite(work, me.id, hunk, rewrite),
    ]);
    const whole = decisionFromParts(parts, hunk.pure || decisionOn(work, me.id, hunk) === 'accepted');
    // An accepted hunk speaks for its rewrites, which keeps links short.
    const kept = whole === 'accepted' ? parts.map(([key]): Change => [key, null]) : parts;
    return [[hunk.key, whole] as const, ...kept];
  });
  return editDecisions(work, me, changes);
}

function decisionFromParts(parts: readonly Change[], nothingElseToRead: boolean): Decision | null {
  if (parts.some(([, decision]) => decision === 'flagged')) return 'flagged';
  return nothingElseToRead && parts.every(([, decision]) => decision === 'accepted') ? 'accepted' : null;
}

/** Flagged by itself, and not through a pattern. */
function isFlaggedOutright(work: Work, author: string, hunk: ReviewHunk): boolean {
  return (
    decisionOn(work, author, hunk) === 'flagged' &&
    !hunk.rewrites.some((rewrite) => decisionAt(work, author, rewriteKey(hunk, rewrite)) === 'flagged')
  );
}

function editDecisions(work: Work, me: Author, changes: readonly Change[]): Work {
  const decisions = changes.filter(([key, decision]) => decision !== decisionAt(work, me.id, key));
  return makeEdit(work, me, { decisions });
}
