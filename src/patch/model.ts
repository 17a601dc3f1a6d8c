export type Side = 'old' | 'new';

export interface Hunk {
  /** As the hunk's header gives it; null where the patch has no line numbers. */
  readonly oldStart: number | null;
  readonly newStart: number | null;
  /** What follows the second `@@`, usually the enclosing function; may be empty. */
  readonly heading: string;
  /**
   * The lines as in a clean unified diff: each starts with ` `, `-`, `+` or `\` and ends in a line feed.
   * A carriage return stays only where it belongs to the file. One string is far cheaper to keep and to
   * send between threads than an object for each line; `linesOf` opens it.
   */
  readonly body: string;
  readonly added: number;
  readonly deleted: number;
}

export type FileStatus = 'modified' | 'added' | 'deleted' | 'renamed' | 'copied';

export interface PatchFile {
  /** The new path, or the old one of a deleted file; null for bare hunks. */
  readonly path: string | null;
  /** Where a renamed or copied file came from, else null. */
  readonly oldPath: string | null;
  readonly status: FileStatus;
  readonly binary: boolean;
  /** Octal, such as `100644`; null where the patch does not say. */
  readonly oldMode: string | null;
  readonly newMode: string | null;
  /** Git's names for the two contents, where the patch gives them. They show which of two commits came first. */
  readonly blobs?: Readonly<Record<Side, string>>;
  readonly added: number;
  readonly deleted: number;
  readonly hunks: readonly Hunk[];
}

export interface Commit {
  readonly title: string | null;
  readonly hash: string | null;
}

export interface Warning {
  readonly message: string;
}

/** What reading yields, in the patch's order. A file belongs to the last commit before it, and there always is one. */
export type PatchEvent<File = PatchFile> =
  | { readonly kind: 'commit'; readonly commit: Commit }
  /** `progress` is the share of the text read so far, from 0 to 1. */
  | { readonly kind: 'file'; readonly file: File; readonly progress: number }
  | { readonly kind: 'warning'; readonly warning: Warning };
