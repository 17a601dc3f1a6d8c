// The list of patterns, and what the keys do in it.
import { lruMemoize } from 'reselect';
import { groupPatterns, type Instance, type Pattern } from '../../analysis/patterns';
import { nameOf } from '../../export/wording';
import { decidePattern, patternState } from '../../review/decisions';
import { rewriteKey } from '../../review/keys';
import type { Decision } from '../../review/model';
import { itemsInSight } from '../controls/in-sight';
import { counted } from '../controls/wording';
import type { Way } from '../state/cursor';
import { edit } from '../state/edits';
import { NO_FILTERS } from '../state/filters';
import { derive, selectInReach, selectProgress } from '../state/selectors';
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

const patternsOf = lruMemoize((files: readonly ListedFile[]) => groupPatterns(files), { maxSize: 2 });

export const selectPatterns = derive([selectInReach], patternsOf);

/** Whatever the filters. */
export const selectAllPatterns = derive([(state) => state.files], patternsOf);

function hasOpenRewrite({ work, me }: Pick<State, 'work' | 'me'>, pattern: ListedPattern): boolean {
  return patternState(work, me.id, pattern).open > 0;
}

const selectShownPatterns = derive(
  [selectPatterns, (state) => (state.filters.decision === 'open' ? state.work : null), (state) => state.me],
  (patterns, work, me) => (work ? patterns.filter((pattern) => hasOpenRewrite({ work, me }, pattern)) : patterns),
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

export function stepPattern(way: Way): void {
  const state = getState();
  const patterns = selectShownPatterns(state);
  const current = selectCurrentPattern(state);
  const next = current && patterns[patterns.indexOf(current) + way];
  if (next) setState({ pattern: next.key });
}

export function togglePattern(pattern = selectCurrentPattern(getState())): void {
  if (pattern) setState((state) => ({ pattern: pattern.key, openPatterns: toggled(state.openPatterns, pattern.key) }));
}

export function showPattern({ key }: ListedPattern): void {
  setState(({ openPatterns }) => ({
    view: 'patterns',
    filters: NO_FILTERS,
    pattern: key,
    openPatterns: new Set(openPatterns).add(key),
  }));
}

/** Goes on to the next pattern with an open rewrite where asked to, and where the filters now hide this one. */
export function decide(pattern: ListedPattern, decision: Decision | null, goOn = false): void {
  const before = getState();
  setState({ pattern: pattern.key });
  if (edit('the decision on a pattern', (work, me) => decidePattern(work, me, pattern, decision))) {
    const hunks = Math.abs(selectProgress(before).open - selectProgress(getState()).open);
    offerUndo(`Pattern ${decision ?? 'cleared'}: ${counted(hunks, 'hunk')} ${decision ? 'decided' : 'open again'}.`);
  }
  if (!decision || !(goOn || before.filters.decision === 'open')) return;
  const patterns = selectShownPatterns(before);
  const index = patterns.indexOf(pattern);
  const onwards = [...patterns.slice(index + 1), ...patterns.slice(0, index)];
  const next = onwards.find((each) => hasOpenRewrite(getState(), each));
  if (next) setState({ pattern: next.key });
}

/** Where the current pattern has been scrolled away, the key only picks one that is in sight. */
export function decideCurrentPattern(decision: Decision | null): void {
  const state = getState();
  const current = selectCurrentPattern(state);
  const inSight = itemsInSight(document.querySelector('.pattern-list'), '[data-index]', selectPatternItems(state));
  if (inSight[0] && !inSight.some(({ pattern }) => pattern === current)) setState({ pattern: inSight[0].pattern.key });
  else if (current) decide(current, decision, true);
}

export function placeTitle({ file, rewrite }: Instance<ListedFile>): string {
  const name = nameOf(file).split('/').at(-1);
  return rewrite.newLine === null ? `${name}` : `${name}:${rewrite.newLine}`;
}
