import { analyzeFile } from '../analysis/analyze-file';
import { settle } from '../analysis/settle';
import type { Commit, PatchEvent, Warning } from '../patch/model';
import { createHunkKeyer, type HunkKeyer } from './hashing';
import { rewriteKey } from './keys';
import type { Analysis, Review, ReviewFile, ReviewHunk } from './model';
import { readPatches } from './read-patches';

interface Source extends Pick<Review, 'patches' | 'answers'> {
  /** What messages call each patch, such as its file's name. */
  readonly names?: readonly string[];
}

/** Analyses a review a file at a time, so that the first ones can be shown while the rest is read. */
export function* streamAnalysis(
  { patches, names, answers }: Source,
  keyOf = createHunkKeyer(),
): Generator<PatchEvent<ReviewFile>> {
  const verified = Object.keys(answers).length > 0;
  let commit = -1;
  for (const event of readPatches(patches, names)) {
    if (event.kind === 'commit') commit++;
    if (event.kind !== 'file') {
      yield event;
      continue;
    }
    const file = analyzeFile(event.file);
    // Nothing else holds these yet, so they need no copying.
    const keyed = file.hunks.map((hunk) => Object.assign(hunk, { key: keyOf(file.path, hunk) }));
    const hunks = verified ? keyed.map((hunk) => applyAnswers(hunk, answers)) : keyed;
    yield { kind: 'file', file: Object.assign(file, { commit, hunks }), progress: event.progress };
  }
}

export function analyzeReview(review: Source, keyOf?: HunkKeyer): Analysis {
  const commits: Commit[] = [];
  const files: ReviewFile[] = [];
  const warnings: Warning[] = [];
  for (const event of streamAnalysis(review, keyOf)) {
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
