import { hasPlaceholder } from '../../cpp/find-declarations';
import { sameTokens } from '../../cpp/tokens';
import { ALIAS_KEYWORD } from '../../cpp/types/aliases';
import type { Side } from '../../patch/model';
import type { Direction, Label } from '../model';
import { alignDeclarations, type Pair } from './align';
import { canAbridge, excerptsOf } from './excerpt';
import { HunkSide } from './hunk-side';
import { purityOf, type Purity } from './purity';

export interface RewrittenPair extends Pair {
  readonly direction: Direction;
}

export interface Classification {
  readonly sides: Record<Side, HunkSide>;
  readonly rewrites: readonly RewrittenPair[];
  readonly purity: Purity;
}

/**
 * Whether a trailing return type could come or go below the hunk. If so, a function whose head the hunk cuts off may
 * have a leading `auto` that deduces nothing.
 */
export type ArrowMayFollow = () => boolean;

const AUTO = /\bauto\b/;

/** Null where the changes cannot concern `auto`. */
export function classify(body: string, arrowMayFollow: ArrowMayFollow): Classification | null {
  if (!body.includes('auto')) return null;
  // An alias in the context bears on the verdicts.
  const abridged = canAbridge(body) && !ALIAS_KEYWORD.test(body);
  const first = classifyExcerpts(body, abridged, arrowMayFollow);
  return first && abridged && needsContext(first) ? classifyExcerpts(body, false, arrowMayFollow) : first;
}

function classifyExcerpts(body: string, abridged: boolean, arrowMayFollow: ArrowMayFollow): Classification | null {
  const excerpts = excerptsOf(body, abridged);
  if (!AUTO.test(excerpts.old.text) && !AUTO.test(excerpts.new.text)) return null;
  const sides = { old: new HunkSide(excerpts.old), new: new HunkSide(excerpts.new) };
  const rewrites = findRewrites(sides, arrowMayFollow);
  return { sides, rewrites, purity: purityOf(sides, rewrites) };
}

/** The declarations on both sides whose written type changed, with `auto` on at least one. */
function findRewrites(sides: Record<Side, HunkSide>, arrowMayFollow: ArrowMayFollow): RewrittenPair[] {
  const rewrites: RewrittenPair[] = [];
  if (!sides.old.declarations.some(hasPlaceholder) && !sides.new.declarations.some(hasPlaceholder)) return rewrites;
  for (const pair of alignDeclarations(sides)) {
    const direction = directionOf(pair);
    const isCutOff = pair.new.position === 'return' && !(pair.old.complete && pair.new.complete);
    if (direction && !(isCutOff && arrowMayFollow())) rewrites.push({ old: pair.old, new: pair.new, direction });
  }
  return rewrites;
}

/** A declaration may run on in the context, and re-indenting may shift a `}` from one side of it to the other. */
function needsContext({ sides, purity }: Classification): boolean {
  const isCutShort = (side: HunkSide) => side.declarations.some(({ complete }) => !complete);
  return purity === 'unproved' || isCutShort(sides.old) || isCutShort(sides.new);
}

export function labelOf(rewrites: readonly { direction: Direction }[]): Label {
  const toAuto = rewrites.some(({ direction }) => direction === 'to-auto');
  const toExplicit = rewrites.some(({ direction }) => direction === 'to-explicit');
  if (toAuto) return toExplicit ? 'mixed' : 'to-auto';
  if (toExplicit) return 'to-explicit';
  return rewrites.length > 0 ? 'qualifier' : 'other';
}

function directionOf(pair: Pair): Direction | null {
  const wasAuto = hasPlaceholder(pair.old);
  const isAuto = hasPlaceholder(pair.new);
  if (wasAuto !== isAuto) return isAuto ? 'to-auto' : 'to-explicit';
  return isAuto && !sameTokens(pair.old.type, pair.new.type) ? 'qualifier' : null;
}
