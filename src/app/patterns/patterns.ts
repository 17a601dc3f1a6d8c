// The list of patterns, and what the keys do in it.
import { groupPatterns, type Instance, type Pattern } from '../../analysis/patterns';
import { decidePattern, patternState } from '../../review/decisions';
import { rewriteKey } from '../../review/keys';
import type { Decision } from '../../review/model';
import { counted } from '../controls/wording';
import type { Direction } from '../state/cursor';
import { edit } from '../state/edits';
import { derive, selectMatching, selectProgress } from '../state/selectors';
import { getState, setState, type State, toggled } from '../state/store';
import { offerUndo } from '../state/undo';
import type { ListedFile } from '../worker/protocol';

export type ListedPattern = Pattern<ListedFile>;

export interface PatternItem {
  readonly key: string;
  readonly pattern: ListedPattern;
  /** Null for the pattern's own row. */
  readonly instance: Instance<ListedFile> | null;
}

export const selectPatterns = derive([selectMatching], (files) => groupPatterns(files));

function isOpen({ work, me }: Pick<State, 'work' | 'me'>, pattern: ListedPattern): boolean {
  return patternState(work, me.id, pattern).open > 0;
}

const selectShownPatterns = derive(
  [selectPatterns, (state) => (state.filters.decision === 'open' ? state.work : null), (state) => state.me],
  (patterns, work, me) => (work ? patterns.filter((pattern) => isOpen({ work, me }, pattern)) : patterns),
);

export const selectPatternItems = derive([selectShownPatterns, (state) => state.openPatterns], (patterns, opened) =>
  patterns.flatMap((pattern): PatternItem[] => [
    { key: pattern.key, pattern, instance: null },
    ...(opened.has(pattern.key) ? pattern.instances : []).map((instance) => ({
      key: rewriteKey(instance.hunk, instance.rewrite),
      pattern,
      instance,
    })),
  ]),
);

export function selectCurrentPattern(state: State): ListedPattern | undefined {
  const patterns = selectShownPatterns(state);
  return patterns.find(({ key }) => key === state.pattern) ?? patterns[0];
}

export function stepPattern(direction: Direction): void {
  const state = getState();
  const patterns = selectShownPatterns(state);
  const current = selectCurrentPattern(state);
  const next = current && patterns[patterns.indexOf(current) + direction];
  if (next) setState({ pattern: next.key });
}

export function togglePattern(pattern = selectCurrentPattern(getState())): void {
  if (pattern) setState((state) => ({ pattern: pattern.key, openPatterns: toggled(state.openPatterns, pattern.key) }));
}

export function showPattern({ key }: ListedPattern): void {
  setState(({ openPatterns }) => ({ view: 'patterns', pattern: key, openPatterns: new Set(openPatterns).add(key) }));
}

export function decide(pattern: ListedPattern, decision: Decision | null): void {
  const before = getState();
  setState({ pattern: pattern.key });
  if (!edit('the decision on a pattern', (work, me) => decidePattern(work, me, pattern, decision))) return;
  const hunks = Math.abs(selectProgress(before).open - selectProgress(getState()).open);
  offerUndo(`Pattern ${decision ?? 'cleared'}: ${counted(hunks, 'hunk')} ${decision ? 'decided' : 'open again'}.`);
}

/** After a decision, goes on to the next pattern that has an open rewrite. */
export function decideCurrentPattern(decision: Decision | null): void {
  const patterns = selectShownPatterns(getState());
  const current = selectCurrentPattern(getState());
  if (!current) return;
  decide(current, decision);
  const index = patterns.indexOf(current);
  const onwards = [...patterns.slice(index + 1), ...patterns.slice(0, index)];
  const next = decision && onwards.find((pattern) => isOpen(getState(), pattern));
  if (next) setState({ pattern: next.key });
}
