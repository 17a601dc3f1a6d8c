import { analyzeReview } from '../analyze-review';
import type { Review, Work } from '../model';
import { mergeWork } from '../work';

export const ME = { id: 'me', name: 'First reviewer' };
export const OTHER = { id: 'other', name: 'Second reviewer' };

/** A hunk from its marked lines. */
export function hunk(lines: string[], at = 10, heading = ''): string {
  const count = (absent: string) => lines.filter((line) => line[0] !== absent).length;
  return `@@ -${at},${count('+')} +${at},${count('-')} @@ ${heading}`.trimEnd() + `\n${lines.join('\n')}\n`;
}

/** A pure hunk that rewrites the variable of this name. */
export function rewriting(name: string, at = 10, heading = ''): string {
  return hunk([' {', `-  Pet* ${name} = new Pet;`, `+  auto* ${name} = new Pet;`, ' }'], at, heading);
}

export function diff(hunks: string[], path = 'zoo.cc'): string {
  return `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n${hunks.join('')}`;
}

export function analyze(...patches: string[]) {
  const analysis = analyzeReview({ patches, answers: {} });
  return { ...analysis, hunks: analysis.files.flatMap((file) => file.hunks) };
}

export function reviewOf(parts: Partial<Review> = {}): Review {
  return { patches: [diff([rewriting('cat')])], work: {}, style: 'none', answers: {}, focus: null, ...parts };
}

/** Makes each edit on the work so far, and merges it in, as the page does. */
export function apply(start: Work, ...edits: ((work: Work) => Work)[]): Work {
  return edits.reduce((work, edit) => mergeWork(work, edit(work)), start);
}
