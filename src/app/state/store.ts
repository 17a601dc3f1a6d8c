import { create } from 'zustand';
import type { StyleGuideId } from '../../analysis/style-guides';
import type { Commit, Side, Warning } from '../../patch/model';
import type { Review, ReviewHunk, Work } from '../../review/model';
import type { ThreadAnchor } from '../../review/threads';
import { type Author, newId } from '../../review/work';
import type { Layout, Spot } from '../diff/rows';
import type { ListedFile } from '../worker/protocol';
import { type Filters, NO_FILTERS } from './filters';

/** A hunk, or a file as a whole. */
export interface Place {
  readonly file: ListedFile;
  readonly hunk: ReviewHunk | null;
}

export interface Cursor extends Place {
  /** The chosen lines run from `start` to `row`, which is the end that moves. */
  readonly lines?: Spot & { readonly start: number };
}

/** A comment that is being typed. */
export interface Draft {
  readonly key: string;
  readonly text: string;
  readonly purpose:
    | { readonly kind: 'new'; readonly anchor: ThreadAnchor }
    | { readonly kind: 'reply'; readonly thread: string }
    | { readonly kind: 'edit'; readonly comment: string };
}

/** Something done that can be taken back. */
export interface Step {
  readonly title: string;
  /** Takes it back, and gives the step that would do it again, if there is one. */
  readonly reverse: () => Step | null;
}

export type View = 'diff' | 'patterns' | 'overview' | 'comments';

/** The open review. With no files, the start screen shows. */
interface ReviewState {
  /** Its id in storage; null until a new review has been read to the end. */
  readonly id: string | null;
  readonly fingerprint: string | null;
  readonly patches: readonly Blob[];
  readonly commits: readonly Commit[];
  readonly files: readonly ListedFile[];
  readonly warnings: readonly Warning[];
  readonly work: Work;
  readonly style: StyleGuideId;
  readonly answers: Review['answers'];
  readonly drafts: readonly Draft[];
  /** Why the review is not being saved. */
  readonly storageProblem: string | null;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

/** What is looked at in the open review. */
interface ViewState {
  readonly view: View;
  readonly filters: Filters;
  /** Shown in spite of the filters, because the reviewer asked to go there. */
  readonly pinned: Place | null;
  readonly cursor: Cursor | null;
  /** A new object each time that the diff should scroll to the cursor. */
  readonly reveal: { readonly align: 'file' | 'center' | 'nearest' };
  /** Lines whose folds were opened, by hunk key. */
  readonly unfolded: ReadonlyMap<string, readonly Spot[]>;
  /** The side that the line cursor keeps to, where a row has both. */
  readonly side: Side;
  readonly query: string;
  /** An index into the query's matches; -1 before the first. */
  readonly match: number;
  /** By key. */
  readonly pattern: string | null;
  readonly openPatterns: ReadonlySet<string>;
  /** The overview's column, by title; null is the patch's order. */
  readonly sort: { readonly column: string; readonly descending: boolean } | null;
  /** The keys of the tree's closed commits and folders. */
  readonly closedNodes: ReadonlySet<string>;
  /** The key of the draft that takes the focus when it shows. */
  readonly freshDraft: string | null;
  readonly dialog: 'share' | 'help' | null;
}

interface PageState {
  readonly me: Author;
  /** Null follows the width of the window. */
  readonly layout: Layout | null;
  /** The window's width. Only a wide one is split by default, and in a narrow one the tree lies over the code. */
  readonly room: 'narrow' | 'medium' | 'wide';
  readonly treeOpen: boolean;
  /** Work in hand, with the share of it that is done where that is known. */
  readonly busy: { readonly task: string; readonly share?: number } | null;
  /** The files are a sample's, drawn out of sight: see rehearse.tsx. */
  readonly rehearsing: boolean;
}

export type State = ReviewState & ViewState & PageState;

export const NO_REVIEW: ReviewState & ViewState = {
  id: null,
  fingerprint: null,
  patches: [],
  commits: [],
  files: [],
  warnings: [],
  work: {},
  style: 'none',
  answers: {},
  drafts: [],
  storageProblem: null,
  undo: [],
  redo: [],
  view: 'diff',
  filters: NO_FILTERS,
  pinned: null,
  cursor: null,
  reveal: { align: 'file' },
  unfolded: new Map(),
  side: 'new',
  query: '',
  match: -1,
  pattern: null,
  openPatterns: new Set(),
  sort: null,
  closedNodes: new Set(),
  freshDraft: null,
  dialog: null,
};

/** Holds data only. Actions are plain functions, in the folder of the part of the screen that they serve. */
export const useStore = create<State>(() => ({
  ...NO_REVIEW,
  me: { id: newId(), name: '' },
  layout: null,
  room: 'wide',
  treeOpen: true,
  busy: null,
  rehearsing: false,
}));

export const { getState, setState } = useStore;

export function toggled<Item>(set: ReadonlySet<Item>, item: Item): Set<Item> {
  const copy = new Set(set);
  if (!copy.delete(item)) copy.add(item);
  return copy;
}

export function toggleTree(): void {
  setState(({ treeOpen }) => ({ treeOpen: !treeOpen }));
}
