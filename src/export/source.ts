import type { Commit } from '../patch/model';
import { groupBy } from '../review/group-by';
import type { Analysis, Review, ReviewFile } from '../review/model';

/** What every export is made from. */
export interface ExportSource {
  readonly review: Review;
  readonly analysis: Analysis;
  /** The id of the person who exports; null on the command line, where everyone's work counts alike. */
  readonly author: string | null;
}

export interface CommitFiles extends Commit {
  readonly files: readonly ReviewFile[];
}

export function commitsOf({ commits, files }: Analysis): CommitFiles[] {
  const byCommit = groupBy(files, (file) => file.commit);
  return commits.map((commit, index) => ({ ...commit, files: byCommit.get(index) ?? [] }));
}
