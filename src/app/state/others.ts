// What other people have done in the review.
import { authorName } from '../../export/wording';
import { isDisputed } from '../../review/decisions';
import type { Contribution, ReviewFile, Work } from '../../review/model';
import { counted, formatNumber } from '../controls/wording';
import { derive, progressOf } from './selectors';

export interface Reviewer {
  readonly id: string;
  readonly name: string;
  readonly accepted: number;
  readonly flagged: number;
  readonly comments: number;
}

export function othersIn(work: Work, files: readonly ReviewFile[], me: string): Reviewer[] {
  const others = Object.entries(work).filter(([id]) => id !== me);
  return others
    .map(([id, contribution]) => {
      const { accepted, flagged } = progressOf(files, work, id);
      const name = authorName({ id, name: contribution.name.value });
      return { id, name, accepted, flagged, comments: countComments(contribution) };
    })
    .filter(({ accepted, flagged, comments }) => accepted + flagged + comments > 0);
}

function countComments({ comments }: Contribution): number {
  return Object.values(comments).filter(({ value }) => value.text !== null).length;
}

export function describeReviewer({ accepted, flagged, comments }: Reviewer): string {
  return `${formatNumber(accepted)} accepted, ${formatNumber(flagged)} flagged, ${counted(comments, 'comment')}`;
}

export const selectOthers = derive([(state) => state.work, (state) => state.files, (state) => state.me.id], othersIn);

export const selectDisputes = derive(
  [selectOthers, (state) => state.work, (state) => state.files],
  (others, work, files) =>
    others.length === 0 ? 0 : files.flatMap(({ hunks }) => hunks.filter((hunk) => isDisputed(work, hunk))).length,
);
