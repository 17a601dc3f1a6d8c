// Sorts threads, and the drafts of new ones, to where they show.
import { lruMemoize } from 'reselect';
import { shallow } from 'zustand/shallow';
import type { ReviewFile, Work } from '../../review/model';
import { groupBy } from '../../review/group-by';
import { type LinesAnchor, type Thread, type ThreadAnchor, threadsOf } from '../../review/threads';
import { derive } from '../state/selectors';
import type { Draft, State } from '../state/store';

/** A thread, or with none, the draft that will begin one. */
export interface Remark {
  readonly key: string;
  readonly anchor: ThreadAnchor;
  readonly thread: Thread | null;
}

export type LinesRemark = Remark & Pick<LinesAnchor, 'side' | 'from' | 'to' | 'hunk'>;

/** Decisions far outnumber comments, and must not make the diff work out its blocks again. */
function sameComments(a: Work, b: Work): boolean {
  const partsOf = (work: Work) =>
    Object.values(work).flatMap(({ name, comments, resolutions }) =>
      Object.keys(comments).length + Object.keys(resolutions).length > 0 ? [name, comments, resolutions] : [],
    );
  return a === b || shallow(partsOf(a), partsOf(b));
}

const steadyWork = lruMemoize((work: Work) => work, sameComments);

export const selectThreads = derive([(state) => steadyWork(state.work), (state) => state.files], threadsOf);

/** The same array for as long as only the drafts' text changes. */
const selectPurposes = derive([(state: State) => state.drafts], (drafts) => drafts.map(({ purpose }) => purpose), {
  memoizeOptions: { resultEqualityCheck: shallow },
});

export function draftKeyFor(anchor: ThreadAnchor): string {
  if (anchor.kind === 'lines') return `lines ${anchor.hunk} ${anchor.side} ${anchor.from} ${anchor.to}`;
  return anchor.kind === 'file' ? `file ${anchor.nth ?? 0} ${anchor.path}` : 'review';
}

export const selectRemarks = derive(
  [selectThreads, selectPurposes, (state) => state.files],
  (threads, purposes, files) => {
    const all: Remark[] = [
      ...threads.map((thread) => ({ key: thread.id, anchor: thread.anchor, thread })),
      ...purposes.flatMap((purpose) => draftRemark(purpose, threads) ?? []),
    ];
    const onLines = all.flatMap((remark): LinesRemark[] =>
      remark.anchor.kind === 'lines' && !remark.thread?.outdated ? [{ ...remark.anchor, ...remark }] : [],
    );
    return {
      all,
      onHunk: groupBy(onLines, ({ hunk }) => hunk),
      /** With the outdated threads whose file is still there. */
      onFile: groupBy(all, (remark) => wholeFileOf(remark, files)),
    };
  },
);

export function replyKeyFor(thread: string): string {
  return `reply ${thread}`;
}

/** A reply whose thread has been deleted becomes a comment on the review. Other drafts show inside their thread. */
function draftRemark(purpose: Draft['purpose'], threads: readonly Thread[]): Remark | null {
  if (purpose.kind === 'new') return { key: draftKeyFor(purpose.anchor), anchor: purpose.anchor, thread: null };
  const orphaned = purpose.kind === 'reply' && threads.every(({ id }) => id !== purpose.thread);
  return orphaned ? { key: replyKeyFor(purpose.thread), anchor: { kind: 'review' }, thread: null } : null;
}

function wholeFileOf({ anchor, thread }: Remark, files: readonly ReviewFile[]): ReviewFile | null {
  if (thread) return thread.hunk ? null : thread.file;
  return (anchor.kind === 'file' && files.filter((file) => file.path === anchor.path)[anchor.nth ?? 0]) || null;
}
