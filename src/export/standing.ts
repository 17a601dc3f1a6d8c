import { opinionsOn } from '../review/decisions';
import type { Decision, ReviewFile, ReviewHunk } from '../review/model';
import type { ExportSource } from './source';

/** A hunk's decision for an export: anyone's flag counts, and only the exporting person's accept. */
export function standingOf({ review, author }: ExportSource, hunk: ReviewHunk): Decision | null {
  const opinions = opinionsOn(review.work, hunk);
  if (opinions.some(({ decision }) => decision === 'flagged')) return 'flagged';
  return opinions.some((opinion) => author === null || opinion.author.id === author) ? 'accepted' : null;
}

export type Progress = Record<Decision | 'open', number>;

export function progressOf(source: ExportSource, files: readonly ReviewFile[]): Progress {
  const progress = { accepted: 0, flagged: 0, open: 0 };
  for (const file of files) for (const hunk of file.hunks) progress[standingOf(source, hunk) ?? 'open']++;
  return progress;
}

/** One sentence, or none where nothing is decided. */
export function describeProgress(source: ExportSource): string[] {
  const { accepted, flagged, open } = progressOf(source, source.analysis.files);
  return accepted + flagged === 0 ? [] : [`Hunks: ${accepted} accepted, ${flagged} flagged, ${open} open.`];
}
