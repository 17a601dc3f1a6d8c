import { findingsOf } from '../../analysis/findings';
import type { Label, Verdict } from '../../analysis/model';
import { needsALook } from '../../analysis/statistics';
import type { StyleGuideId } from '../../analysis/style-guides';
import { decisionOn, isDisputed, opinionsOn } from '../../review/decisions';
import type { Decision, ReviewFile, ReviewHunk, Work } from '../../review/model';

/** Null lets everything through. */
export interface Filters {
  /** Words that the path must hold. One that starts with `-` it must not hold. */
  readonly path: string;
  readonly label: Label | null;
  readonly pure: boolean | null;
  readonly verdict: Verdict | 'needs-a-look' | null;
  /** A level or a rule. */
  readonly finding: string | null;
  readonly decision: Decision | 'open' | 'disputed' | 'flagged-by-anyone' | null;
}

export const NO_FILTERS: Filters = { path: '', label: null, pure: null, verdict: null, finding: null, decision: null };

/** How many of the filters on hunks are set. */
export function countHunkFilters({ label, pure, verdict, finding, decision }: Filters): number {
  return [label, pure, verdict, finding, decision].filter((filter) => filter !== null).length;
}

export function pathFilter({ path }: Filters): (file: Pick<ReviewFile, 'path'>) => boolean {
  const words = path.toLowerCase().match(/\S+/g) ?? [];
  return (file) =>
    words.every((word) => {
      const name = file.path?.toLowerCase() ?? '';
      return word.startsWith('-') && word !== '-' ? !name.includes(word.slice(1)) : name.includes(word);
    });
}

export function passesContent(hunk: ReviewHunk, { label, pure, verdict, finding }: Filters, style: StyleGuideId) {
  if (label !== null && hunk.label !== label) return false;
  if (pure !== null && hunk.pure !== pure) return false;
  if (verdict === 'needs-a-look' && !hunk.rewrites.some(needsALook)) return false;
  if (verdict && verdict !== 'needs-a-look' && !hunk.rewrites.some((each) => each.verdict === verdict)) return false;
  return finding === null || findingsOf(hunk, style).some(({ level, rule }) => finding === level || finding === rule);
}

export function passesDecision(hunk: ReviewHunk, { decision }: Filters, work: Work, me: string): boolean {
  if (decision === null) return true;
  if (decision === 'disputed') return isDisputed(work, hunk);
  if (decision === 'flagged-by-anyone') return opinionsOn(work, hunk).some((each) => each.decision === 'flagged');
  return (decisionOn(work, me, hunk) ?? 'open') === decision;
}
