import { analyzeFile } from '../analysis/analyze-file';
import { settle } from '../analysis/settle';
import type { Commit, PatchEvent, Warning } from '../patch/model';
import { createHunkKeyer } from './hashing';
import { rewriteKey } from './keys';
import type { Analysis, Review, ReviewFile, ReviewHunk } from './model';
import { readPatches } from './read-patches';

type Source = Pick<Review, 'patches' | 'answers'>;

/** Analyses a review a file at a time, so that the first ones can be shown while the rest is read. */
export function* streamAnalysis({ patches, answers }: Source): Generator<PatchEvent<ReviewFile>> {
  const keyOf = createHunkKeyer();
  const verified = Object.keys(answers).length > 0;
  let commit = -1;
  for (const event of readPatches(patches)) {
    if (event.kind === 'commit') commit++;
    if (event.kind !== 'file') {
      yield event;
      continue;
    }
    const file = analyzeFile(event.file);
    const keyed = file.hunks.map((hunk) => ({ ...hunk, key: keyOf(file.path, hunk) }));
    const hunks = verified ? keyed.map((hunk) => applyAnswers(hunk, answers)) : keyed;
    yield { ...event, file: { ...file, commit, hunks } };
  }
}

export function analyzeReview(review: Source): Analysis {
  const commits: Commit[] = [];
  const files: ReviewFile[] = [];
  const warnings: Warning[] = [];
  for (const event of streamAnalysis(review)) {
    if (event.kind === 'commit') commits.push(event.commit);
    else if (event.kind === 'file') files.push(event.file);
    else warnings.push(event.warning);
  }
  return { commits, files, warnings };
}

function applyAnswers(hunk: ReviewHunk, answers: Review['answers']): ReviewHunk {
  const rewrites = hunk.rewrites.map((rewrite) => {
    const answer = answers[rewriteKey(hunk, rewrite)];
    return answer ? settle(rewrite, answer) : rewrite;
  });
  return { ...hunk, rewrites };
}
