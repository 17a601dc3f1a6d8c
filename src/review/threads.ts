import { linesOf } from '../patch/lines';
import type { Side } from '../patch/model';
import { groupBy } from './group-by';
import type { Anchor, Comment, ReviewFile, ReviewHunk, Work } from './model';
import { makeEdit, newId, resolutionOf, type Author } from './work';

export type ThreadAnchor = Exclude<Anchor, { kind: 'reply' }>;
export type LinesAnchor = Extract<Anchor, { kind: 'lines' }>;

export interface ThreadComment {
  readonly id: string;
  readonly author: Author;
  readonly created: number;
  readonly text: string;
}

export interface Thread {
  /** The id of the comment that began it, even where that one is deleted. */
  readonly id: string;
  readonly anchor: ThreadAnchor;
  /** Oldest first, without the deleted ones. */
  readonly comments: readonly [ThreadComment, ...ThreadComment[]];
  readonly resolved: boolean;
  /** Null for a thread on the review, and where the file has left the patch. */
  readonly file: ReviewFile | null;
  /** Null unless the thread is on lines that are still there; the anchor's rows then count in this hunk. */
  readonly hunk: ReviewHunk | null;
  /** Its lines, or its file, are gone. */
  readonly outdated: boolean;
}

type Place = Pick<Thread, 'file' | 'hunk' | 'outdated'>;
type Authored = Comment & Pick<ThreadComment, 'id' | 'author'>;

/** One huge hunk can have many comments, and each asks for its rows. */
const knownRows = { old: new WeakMap<ReviewHunk, string[]>(), new: new WeakMap<ReviewHunk, string[]>() };

/** The text of each row of one side. */
export function rowsOf(hunk: ReviewHunk, side: Side): readonly string[] {
  const rows = knownRows[side].get(hunk) ?? linesOf(hunk).flatMap(({ row, text }) => (row[side] === null ? [] : text));
  knownRows[side].set(hunk, rows);
  return rows;
}

/** The anchor for rows `from` to `to`, both included, of one side of a hunk. */
export function anchorOnLines(file: ReviewFile, hunk: ReviewHunk, side: Side, from: number, to = from): LinesAnchor {
  const quote = rowsOf(hunk, side).slice(from, to + 1);
  return { kind: 'lines', path: file.path, hunk: hunk.key, side, from, to, quote: quote.join('\n') };
}

export function anchorOnFile(files: readonly ReviewFile[], file: ReviewFile): ThreadAnchor {
  return { kind: 'file', path: file.path, nth: files.filter(({ path }) => path === file.path).indexOf(file) };
}

export function addComment(work: Work, me: Author, anchor: ThreadAnchor, text: string): Work {
  return makeEdit(work, me, { comments: [[newId(), { anchor, created: Date.now(), text }]] });
}

export function replyTo(work: Work, me: Author, thread: Thread, text: string): Work {
  // A reply comes last even where the clocks disagree.
  const created = thread.comments.reduce((time, comment) => Math.max(time, comment.created + 1), Date.now());
  return makeEdit(work, me, { comments: [[newId(), { anchor: { kind: 'reply', thread: thread.id }, created, text }]] });
}

/** Only my own comments can be changed: for any other, the edit is empty. */
export function editComment(work: Work, me: Author, id: string, text: string | null): Work {
  const comment = work[me.id]?.comments[id]?.value;
  return comment ? makeEdit(work, me, { comments: [[id, { ...comment, text }]] }) : {};
}

export function deleteComment(work: Work, me: Author, id: string): Work {
  return editComment(work, me, id, null);
}

export function resolveThread(work: Work, me: Author, thread: string, resolved: boolean): Work {
  return makeEdit(work, me, { resolutions: [[thread, resolved]] });
}

/** Everyone's threads, oldest first, placed on these files. */
export function threadsOf(work: Work, files: readonly ReviewFile[]): Thread[] {
  const all = commentsOf(work);
  if (all.length === 0) return [];
  const placeOf = createPlacer(files);
  const threads = groupBy(all, ({ id, anchor }) => (anchor.kind === 'reply' ? anchor.thread : id));
  return [...threads].flatMap(([id, members]): Thread[] => {
    const [first, ...replies] = members.flatMap(({ id, author, created, text }) =>
      text === null ? [] : [{ id, author, created, text }],
    );
    if (!first) return [];
    const anchor = members.map((member) => member.anchor).find((each) => each.kind !== 'reply') ?? { kind: 'review' };
    const resolved = resolutionOf(work, id)?.value ?? false;
    return [{ id, anchor, comments: [first, ...replies], resolved, ...placeOf(anchor) }];
  });
}

function commentsOf(work: Work): Authored[] {
  const comments = Object.entries(work).flatMap(([authorId, contribution]) => {
    const author = { id: authorId, name: contribution.name.value };
    return Object.entries(contribution.comments).map(([id, { value }]) => ({ ...value, id, author }));
  });
  return comments.sort((a, b) => a.created - b.created || (a.id + a.author.id < b.id + b.author.id ? -1 : 1));
}

function createPlacer(files: readonly ReviewFile[]): (anchor: ThreadAnchor) => Place {
  const filesByPath = groupBy(files, (file) => file.path);
  const byKey = new Map<string, { file: ReviewFile; hunk: ReviewHunk }>();
  for (const file of files) for (const hunk of file.hunks) byKey.set(hunk.key, { file, hunk });

  return (anchor) => {
    if (anchor.kind === 'review') return { file: null, hunk: null, outdated: false };
    const namesakes = filesByPath.get(anchor.path) ?? [];
    const file = (anchor.kind === 'file' && namesakes[anchor.nth ?? 0]) || (namesakes[0] ?? null);
    if (anchor.kind === 'file') return { file, hunk: null, outdated: file === null };
    const found = byKey.get(anchor.hunk);
    // The rows of a received comment may be anything.
    const stands = found && anchor.to < rowsOf(found.hunk, anchor.side).length;
    return stands ? { ...found, outdated: false } : { file, hunk: null, outdated: true };
  };
}
