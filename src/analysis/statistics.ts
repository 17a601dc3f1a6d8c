import { DIRECTIONS, LABELS, VERDICTS } from './model';
import type { AnalyzedFile, AnalyzedHunk, Direction, Label, Rewrite, Verdict } from './model';

export interface Statistics {
  readonly files: number;
  readonly hunks: number;
  /** Lines. */
  readonly added: number;
  readonly deleted: number;
  readonly rewrites: number;
  /** Pure hunks. */
  readonly pure: number;
  /** Rewrites with at least one finding of level `risk`. */
  readonly risks: number;
  /** Hunks by label. */
  readonly labels: Readonly<Record<Label, number>>;
  /** Rewrites by direction. */
  readonly directions: Readonly<Record<Direction, number>>;
  /** Rewrites by verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
}

const TOTALS = ['files', 'hunks', 'added', 'deleted', 'rewrites', 'pure', 'risks'] as const;

type Tally = ReturnType<typeof emptyTally>;

export function statisticsOf(files: readonly AnalyzedFile[]): Statistics {
  const tally = emptyTally();
  for (const file of files) {
    tally.files++;
    tally.added += file.added;
    tally.deleted += file.deleted;
    for (const hunk of file.hunks) countHunk(tally, hunk);
  }
  return tally;
}

export function sumStatistics(parts: Iterable<Statistics>): Statistics {
  const sum = emptyTally();
  for (const part of parts) {
    for (const total of TOTALS) sum[total] += part[total];
    for (const label of LABELS) sum.labels[label] += part.labels[label];
    for (const direction of DIRECTIONS) sum.directions[direction] += part.directions[direction];
    for (const verdict of VERDICTS) sum.verdicts[verdict] += part.verdicts[verdict];
  }
  return sum;
}

/** The share, from 0 to 1, of the hunks with a rewrite that are pure; null where no hunk has a rewrite. */
export function pureShare({ hunks, labels, pure }: Statistics): number | null {
  const withRewrite = hunks - labels.other;
  return withRewrite === 0 ? null : pure / withRewrite;
}

export function needsALook(rewrite: Pick<Rewrite, 'verdict' | 'findings'>): boolean {
  return rewrite.verdict === 'changed' || hasRisk(rewrite);
}

export function anyNeedsALook({ risks, verdicts }: Statistics): boolean {
  return risks + verdicts.changed > 0;
}

function hasRisk({ findings }: Pick<Rewrite, 'findings'>): boolean {
  return findings.some(({ level }) => level === 'risk');
}

function countHunk(tally: Tally, hunk: AnalyzedHunk): void {
  tally.hunks++;
  tally.labels[hunk.label]++;
  if (hunk.pure) tally.pure++;
  for (const rewrite of hunk.rewrites) {
    tally.rewrites++;
    tally.directions[rewrite.direction]++;
    tally.verdicts[rewrite.verdict]++;
    if (hasRisk(rewrite)) tally.risks++;
  }
}

function emptyTally() {
  return {
    files: 0,
    hunks: 0,
    added: 0,
    deleted: 0,
    rewrites: 0,
    pure: 0,
    risks: 0,
    labels: { 'to-explicit': 0, 'to-auto': 0, qualifier: 0, mixed: 0, other: 0 },
    directions: { 'to-explicit': 0, 'to-auto': 0, qualifier: 0 },
    verdicts: { changed: 0, unknown: 0, likely: 0, same: 0 },
  };
}
