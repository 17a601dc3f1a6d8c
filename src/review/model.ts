import type { AnalyzedFile, AnalyzedHunk, CompilerAnswer } from '../analysis/model';
import type { StyleGuideId } from '../analysis/style-guides';
import type { Commit, Side, Warning } from '../patch/model';

export interface ReviewHunk extends AnalyzedHunk {
  /** Made from the path and the lines, not their numbers, so that it outlives a revision. Identical hunks differ. */
  readonly key: string;
}

export interface ReviewFile extends AnalyzedFile {
  /** An index into the analysis's commits. */
  readonly commit: number;
  readonly hunks: readonly ReviewHunk[];
}

/** All that is computed from a review's patches. It is never stored or linked. */
export interface Analysis {
  readonly commits: readonly Commit[];
  readonly files: readonly ReviewFile[];
  readonly warnings: readonly Warning[];
}

export type Decision = 'accepted' | 'flagged';

/** A value with the time of its last edit, in milliseconds. Merging keeps the later one. */
export interface Stamped<Value> {
  readonly value: Value;
  readonly at: number;
}

export type Anchor =
  | { readonly kind: 'review' }
  /** In a series, `nth` counts the earlier files with this path. */
  | { readonly kind: 'file'; readonly path: string | null; readonly nth?: number }
  | {
      readonly kind: 'lines';
      readonly path: string | null;
      readonly hunk: string;
      readonly side: Side;
      /** The first and the last row, both included. */
      readonly from: number;
      readonly to: number;
      /** The lines' text: it finds them again in a later revision, and is shown when they are gone. */
      readonly quote: string;
    }
  | { readonly kind: 'reply'; readonly thread: string };

export interface Comment {
  readonly anchor: Anchor;
  readonly created: number;
  /** Null once deleted, so that a merge cannot bring it back. */
  readonly text: string | null;
}

/** All that one person has done in a review. */
export interface Contribution {
  readonly name: Stamped<string>;
  /** By hunk key, or by rewrite key where a pattern decides only part of a hunk. Null is a cleared decision. */
  readonly decisions: Readonly<Record<string, Stamped<Decision | null>>>;
  /** By comment id. */
  readonly comments: Readonly<Record<string, Stamped<Comment>>>;
  /** Whether a thread is resolved, by the id of its first comment. The latest word of anyone counts. */
  readonly resolutions: Readonly<Record<string, Stamped<boolean>>>;
}

/** Everyone's contributions, by author id. An edit is a small `Work` that is merged in. */
export type Work = Readonly<Record<string, Contribution>>;

/** What a link or a review file carries. */
export interface Review {
  /** The decoded text of each paste or file, in the order brought. */
  readonly patches: readonly string[];
  readonly work: Work;
  readonly style: StyleGuideId;
  /** By rewrite key. */
  readonly answers: Readonly<Record<string, CompilerAnswer>>;
  /** The key of the hunk that the sender was on. */
  readonly focus: string | null;
}
