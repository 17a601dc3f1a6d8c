// What the analysis has to say about a hunk, by row.
import { findingsOf } from '../../analysis/findings';
import type { AnalyzedHunk, Level, Mark, Rewrite, Verdict } from '../../analysis/model';
import type { StyleGuideId } from '../../analysis/style-guides';
import type { Side } from '../../patch/model';
import { groupBy } from '../../review/group-by';
import type { Stretch } from '../code/layers';
import { typeMarks } from '../code/type-marks';

/** A sentence under the code: a finding, or a verdict that needs its reason. */
export interface Annotation {
  readonly tags: readonly (Verdict | Level)[];
  readonly text: string;
  readonly suggestion?: string;
  /** On the new side. */
  readonly marks: readonly [Mark, ...Mark[]];
}

export interface Annotations {
  readonly style: StyleGuideId;
  readonly types: Readonly<Record<Side, ReadonlyMap<number, readonly Stretch[]>>>;
  /** By the new side's row on which the written type starts. */
  readonly sentences: ReadonlyMap<number, readonly Annotation[]>;
}

/** A long hunk is drawn as many blocks, which all need these. */
const cache = new WeakMap<AnalyzedHunk, Annotations>();

export function annotationsOf(hunk: AnalyzedHunk, style: StyleGuideId): Annotations {
  const cached = cache.get(hunk);
  if (cached?.style === style) return cached;
  const annotations = {
    style,
    types: { old: typesByRow(hunk, 'old'), new: typesByRow(hunk, 'new') },
    sentences: groupBy(sentencesOf(hunk, style), ({ marks }) => marks[0].row),
  };
  cache.set(hunk, annotations);
  return annotations;
}

function typesByRow(hunk: AnalyzedHunk, side: Side): Map<number, Stretch[]> {
  const marks = hunk.rewrites.flatMap((rewrite) => typeMarks(rewrite, side)).sort((a, b) => a.from - b.from);
  return groupBy(marks, ({ row }) => row);
}

function sentencesOf(hunk: AnalyzedHunk, style: StyleGuideId): Annotation[] {
  const findings = findingsOf(hunk, style).map(({ level, message, suggestion, marks, rewrite }): Annotation => {
    const explainsVerdict = rewrite !== null && isExplained(rewrite) && message === rewrite.findings[0]?.message;
    return { tags: explainsVerdict ? [rewrite.verdict, level] : [level], text: message, suggestion, marks };
  });
  const verdicts = hunk.rewrites
    .filter((rewrite) => (rewrite.verdict === 'unknown' || rewrite.verdict === 'changed') && !isExplained(rewrite))
    .map((rewrite): Annotation => ({ tags: [rewrite.verdict], text: reasonOf(rewrite), marks: rewrite.newMarks }));
  return [...verdicts, ...findings];
}

/** A finding on a changed type says what changed, and why it matters. */
export function isExplained({ verdict, findings }: Pick<Rewrite, 'verdict' | 'findings'>): boolean {
  return verdict === 'changed' && findings.length > 0;
}

function reasonOf({ reason, answer }: Rewrite): string {
  return answer && 'unsettled' in answer
    ? `${reason} (${answer.compiler} could not tell: ${answer.unsettled})`
    : reason;
}
