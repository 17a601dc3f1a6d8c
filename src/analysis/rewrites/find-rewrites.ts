import { hasPlaceholder } from '../../cpp/find-declarations';
import type { Token } from '../../cpp/tokens';
import type { Side } from '../../patch/model';
import type { Direction, Label } from '../model';
import { alignDeclarations, type Pair } from './align';
import type { HunkSide } from './sides';

export interface RewrittenPair extends Pair {
  readonly direction: Direction;
}

/** The declarations on both sides whose written type changed, with `auto` on at least one. */
export function findRewrites(sides: Record<Side, HunkSide>): RewrittenPair[] {
  const rewrites: RewrittenPair[] = [];
  for (const pair of alignDeclarations(sides)) {
    const direction = directionOf(pair);
    if (direction) rewrites.push({ old: pair.old, new: pair.new, direction });
  }
  return rewrites;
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

function sameTokens(a: readonly Token[], b: readonly Token[]): boolean {
  return a.length === b.length && a.every(({ text }, index) => text === b[index]?.text);
}
