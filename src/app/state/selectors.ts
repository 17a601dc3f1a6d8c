// What several parts of the screen derive from the state. Each is computed once for a change of its inputs.
import { createSelectorCreator, lruMemoize } from 'reselect';
import { sumStatistics } from '../../analysis/statistics';
import { nameOf } from '../../export/wording';
import { decisionOn } from '../../review/decisions';
import type { ReviewFile, ReviewHunk, Work } from '../../review/model';
import { counted } from '../controls/wording';
import type { Layout } from '../diff/rows';
import type { HeldReview, ListedFile } from '../worker/protocol';
import { countHunkFilters, type Filters, passesContent, passesDecision, pathFilter } from './filters';
import type { Place, State } from './store';

/** Remembers the last result only: a review of 60 MB leaves no room for more. */
export const derive = createSelectorCreator({ memoize: lruMemoize, argsMemoize: lruMemoize }).withTypes<State>();

export interface Progress {
  readonly hunks: number;
  readonly accepted: number;
  readonly flagged: number;
  readonly open: number;
}

const NO_WORK: Work = {};

export function selectLayout({ layout, room }: State): Layout {
  return layout ?? (room === 'wide' ? 'split' : 'unified');
}

export function selectTitle({ commits, files }: State): string {
  const titles = commits.flatMap(({ title }) => title ?? []);
  const [first = nameOf(files[0] ?? { path: null }), ...rest] = titles;
  const more = titles.length > 0 ? rest.length : files.length - 1;
  return more > 0 ? `${first} and ${counted(more, titles.length > 0 ? 'more commit' : 'more file')}` : first;
}

export function selectHeldReview({ patches, work, style, answers, cursor }: State): HeldReview {
  return { patches, work, style, answers, focus: cursor?.hunk?.key ?? null };
}

export const selectTotals = derive([(state) => state.files], (files) =>
  sumStatistics(files.map((file) => file.statistics)),
);

export function isOpen({ work, me }: Pick<State, 'work' | 'me'>, hunk: ReviewHunk): boolean {
  return decisionOn(work, me.id, hunk) === null;
}

export function progressOf(files: readonly ReviewFile[], work: Work, me: string): Progress {
  const counts = { hunks: 0, accepted: 0, flagged: 0, open: 0 };
  for (const file of files) {
    counts.hunks += file.hunks.length;
    if (work[me]) for (const hunk of file.hunks) counts[decisionOn(work, me, hunk) ?? 'open']++;
    else counts.open += file.hunks.length;
  }
  return counts;
}

export const selectProgress = derive(
  [(state) => state.files, (state) => state.work, (state) => state.me.id],
  progressOf,
);

/** Each file with only the hunks that `keep` takes, less those files that are left with none. */
function narrowTo(files: readonly ListedFile[], keep: (hunk: ReviewHunk) => boolean) {
  return files.flatMap((file) => {
    const hunks = file.hunks.filter(keep);
    return hunks.length === 0 ? [] : [hunks.length === file.hunks.length ? file : { ...file, hunks }];
  });
}

/** The files and hunks that pass every filter but the one on decisions. */
const selectMatching = derive(
  [(state) => state.files, (state) => state.filters, (state) => state.style],
  (files, filters, style): readonly ListedFile[] => {
    const named = filters.path === '' ? files : files.filter(pathFilter(filters));
    if (countHunkFilters({ ...filters, decision: null }) === 0) return named;
    return narrowTo(named, (hunk) => passesContent(hunk, filters, style));
  },
);

/** What an action on many hunks may reach. Hiding what is decided does not narrow it: a pattern stays whole. */
export const selectInReach = derive(
  [
    selectMatching,
    (state) => state.filters,
    ({ filters, work }) => (picksByDecision(filters) ? work : NO_WORK),
    (state) => state.me.id,
  ],
  (matching, filters, work, me) =>
    picksByDecision(filters) ? narrowTo(matching, (hunk) => passesDecision(hunk, filters, work, me)) : matching,
);

function picksByDecision({ decision }: Filters): boolean {
  return decision !== null && decision !== 'open';
}

/** The files and hunks on show. A file that has lost hunks is a copy; its `index` leads to the whole one. */
export const selectShown = derive(
  [
    selectInReach,
    (state) => (state.filters.decision === 'open' ? state.work : null),
    (state) => state.me.id,
    (state) => state.pinned,
  ],
  (inReach, work, me, pinned) => {
    const shown = work ? narrowTo(inReach, (hunk) => decisionOn(work, me, hunk) === null) : inReach;
    return pinned ? withPlace(shown, pinned) : shown;
  },
);

function withPlace(shown: readonly ListedFile[], { file, hunk }: Place): readonly ListedFile[] {
  const kept = new Set(shown.find(({ index }) => index === file.index)?.hunks);
  const hunks = file.hunks.filter((each) => each === hunk || kept.has(each));
  const others = shown.filter(({ index }) => index !== file.index);
  return [...others, { ...file, hunks }].sort((a, b) => a.index - b.index);
}

export function shownFile(state: State, { index }: ListedFile): ListedFile | undefined {
  return selectShown(state).find((file) => file.index === index);
}

export function isShown(state: State, { file, hunk }: Place): boolean {
  const shown = shownFile(state, file);
  return shown !== undefined && (hunk === null || shown.hunks.includes(hunk));
}
