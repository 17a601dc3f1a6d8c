import { findingsOf } from '../analysis/findings';
import type { Finding, Level, Mark, Rewrite } from '../analysis/model';
import type { StyleGuideId } from '../analysis/style-guides';
import { lineNumber, linesOf } from '../patch/lines';
import type { Side } from '../patch/model';
import type { ReviewFile, ReviewHunk } from '../review/model';
import { placeOf, printable } from './wording';

/** Something that the analysis has to say about a place: a finding, a changed type, or a change that is no rewrite. */
export interface Concern {
  readonly kind: Level | 'changed' | 'impure';
  readonly file: ReviewFile;
  /** On the new side. */
  readonly line: number | null;
  readonly message: string;
  readonly rule?: string;
}

export interface HunkConcern extends Concern {
  readonly hunk: ReviewHunk;
  readonly row: number;
}

/** A hunk's changed types and findings, in the order of its lines. */
export function concernsIn(file: ReviewFile, hunk: ReviewHunk, guide: StyleGuideId): HunkConcern[] {
  const at = ([{ row }]: readonly [Mark, ...Mark[]]) => ({ file, hunk, row, line: lineNumber(hunk, 'new', row) });
  const changes = hunk.rewrites
    .filter(({ verdict }) => verdict === 'changed')
    .map((rewrite): HunkConcern => ({ ...at(rewrite.newMarks), kind: 'changed', message: describeChange(rewrite) }));
  const findings = findingsOf(hunk, guide).map((finding): HunkConcern => ({
    ...at(finding.marks),
    kind: finding.level,
    rule: finding.rule,
    message: advise(finding),
  }));
  return [...changes, ...findings].sort((a, b) => a.row - b.row);
}

export function concernsOf(files: readonly ReviewFile[], guide: StyleGuideId): HunkConcern[] {
  return files.flatMap((file) => file.hunks.flatMap((hunk) => concernsIn(file, hunk, guide)));
}

/** What a summary lists: risks and changed types, then findings of style. */
export function pressingConcerns(files: readonly ReviewFile[], guide: StyleGuideId): HunkConcern[] {
  return concernsOf(files, guide)
    .filter(({ kind }) => kind !== 'note')
    .sort((a, b) => Number(a.kind === 'style') - Number(b.kind === 'style'));
}

/** All that keeps a patch from being nothing but rewrites. */
export function impuritiesOf(files: readonly ReviewFile[]): Concern[] {
  return files.flatMap((file): Concern[] => {
    if (file.hunks.length === 0) return [{ kind: 'impure', file, line: null, message: 'This change is no rewrite.' }];
    return file.hunks
      .filter(({ pure }) => !pure)
      .map((hunk) => ({
        kind: 'impure',
        file,
        line: lineNumber(hunk, 'new', firstChange(hunk).row),
        message: hunk.label === 'other' ? 'This hunk has no rewrite.' : 'This hunk changes more than written types.',
      }));
  });
}

/** The first added line, or else the first deleted one, whose row is then the same on both sides. */
export function firstChange(hunk: ReviewHunk): { side: Side; row: number } {
  const [kind, side] = hunk.added > 0 ? (['added', 'new'] as const) : (['deleted', 'old'] as const);
  return { side, row: linesOf(hunk).find((line) => line.kind === kind)?.row[side] ?? 0 };
}

/** As compilers print their diagnostics, so that editors and CI logs link to the place. */
export function formatConcern({ file, line, kind, message, rule }: Concern): string {
  return printable(`${placeOf(file, line)}: ${kind}: ${message}${rule ? ` [${rule}]` : ''}`);
}

function describeChange({ name, oldType, newType, reason }: Rewrite): string {
  return `\`${name}\` goes from \`${oldType}\` to \`${newType}\`: ${reason}.`;
}

function advise({ message, suggestion }: Finding): string {
  return suggestion === undefined ? message : `${message} Suggested: \`${suggestion}\`.`;
}
