// The diff as a flat list of blocks, which are what the virtualiser measures and mounts.
import { shallow } from 'zustand/shallow';
import type { Commit } from '../../patch/model';
import type { ReviewHunk } from '../../review/model';
import { selectRemarks } from '../comments/remarks';
import { derive, selectLayout, selectShown } from '../state/selectors';
import type { Cursor, State } from '../state/store';
import type { ListedFile } from '../worker/protocol';
import { holds, type Layout, type Row, layOut, type Spot } from './rows';

/** As in diff.css. They only estimate: every block is measured once it is on screen. */
const ROW_HEIGHT = 20;
const HUNK_HEAD_HEIGHT = 32;
const ANNOTATION_HEIGHT = 28;
const FILE_HEAD_HEIGHT = 40;

const BLOCK_ROWS = 48;
const NO_SPOTS: readonly Spot[] = [];

export type Block = {
  readonly key: string;
  readonly height: number;
  /** The whole file, whatever the filters hide of it. */
  readonly file: ListedFile;
} & (
  | { readonly kind: 'commit'; readonly commit: Commit }
  | { readonly kind: 'file' | 'remarks' }
  /** The rows `from` up to `to`. A short hunk is one block, whose rows are not worked out until it is shown. */
  | { readonly kind: 'hunk'; readonly hunk: ReviewHunk; readonly from: number; readonly to: number }
);

type Folding = Pick<Inputs, 'layout' | 'unfolded' | 'remarks'>;

interface Inputs extends Pick<State, 'files' | 'commits' | 'unfolded'> {
  readonly layout: Layout;
  readonly remarks: ReturnType<typeof selectRemarks>;
}

const rowCache = new WeakMap<ReviewHunk, { inputs: unknown[]; rows: readonly Row[] }>();

/** A hunk's rows, with every fold open that was asked for or that holds a comment. */
function foldedRows(hunk: ReviewHunk, { layout, unfolded, remarks }: Folding): readonly Row[] {
  const opened = unfolded.get(hunk.key) ?? NO_SPOTS;
  const commented = remarks.onHunk.get(hunk.key);
  const inputs = [layout, opened, commented];
  const cached = rowCache.get(hunk);
  if (cached && shallow(cached.inputs, inputs)) return cached.rows;
  const spots = (commented ?? []).flatMap(({ side, from, to }) => [from, to].map((row) => ({ side, row })));
  const rows = layOut(hunk, layout, [...opened, ...spots]);
  rowCache.set(hunk, { inputs, rows });
  return rows;
}

export function selectRows(state: State, hunk: ReviewHunk): readonly Row[] {
  return foldedRows(hunk, { layout: selectLayout(state), unfolded: state.unfolded, remarks: selectRemarks(state) });
}

export const selectBlocks = derive(
  [
    selectShown,
    (state) => state.files,
    (state) => state.commits,
    selectLayout,
    (state) => state.unfolded,
    selectRemarks,
  ],
  (shown, files, commits, layout, unfolded, remarks) => blocksOf(shown, { files, commits, layout, unfolded, remarks }),
);

function blocksOf(shown: readonly ListedFile[], inputs: Inputs): Block[] {
  const blocks: Block[] = [];
  for (const { index, hunks } of shown) {
    const file = inputs.files[index];
    if (!file) continue;
    const commit = inputs.commits[file.commit];
    if (commit && inputs.commits.length > 1 && blocks.at(-1)?.file.commit !== file.commit) {
      blocks.push({ kind: 'commit', key: `commit ${file.commit}`, height: FILE_HEAD_HEIGHT, file, commit });
    }
    blocks.push({ kind: 'file', key: `file ${index}`, height: FILE_HEAD_HEIGHT, file });
    if (file.hunks.length === 0 || inputs.remarks.onFile.has(file)) {
      blocks.push({ kind: 'remarks', key: `remarks ${index}`, height: FILE_HEAD_HEIGHT, file });
    }
    for (const hunk of hunks) addHunk(blocks, file, hunk, inputs);
  }
  return blocks;
}

function addHunk(blocks: Block[], file: ListedFile, hunk: ReviewHunk, folding: Folding): void {
  const changed = folding.layout === 'split' ? Math.max(hunk.added, hunk.deleted) : hunk.added + hunk.deleted;
  if (changed < BLOCK_ROWS && hunk.body.length < 4000) {
    const verdict = hunk.rewrites[0]?.verdict;
    const annotation = verdict === 'unknown' || verdict === 'changed' ? ANNOTATION_HEIGHT : 0;
    const height = HUNK_HEAD_HEIGHT + (changed + 6) * ROW_HEIGHT + annotation;
    blocks.push({ kind: 'hunk', key: hunk.key, height, file, hunk, from: 0, to: Infinity });
    return;
  }
  const { length } = foldedRows(hunk, folding);
  for (let from = 0; from < length; from += BLOCK_ROWS) {
    const to = Math.min(length, from + BLOCK_ROWS);
    const height = (to - from) * ROW_HEIGHT + (from === 0 ? HUNK_HEAD_HEIGHT : 0);
    blocks.push({ kind: 'hunk', key: `${hunk.key} ${from}`, height, file, hunk, from, to });
  }
}

/** The index of the block that shows the cursor, or -1. */
export function findCursorBlock(state: State, blocks: readonly Block[], cursor: Cursor | null): number {
  if (!cursor) return -1;
  const { file, hunk, lines } = cursor;
  if (!hunk) return blocks.findIndex((block) => block.kind === 'file' && block.file === file);
  const row = lines ? selectRows(state, hunk).findIndex((each) => holds(each, lines)) : 0;
  return blocks.findIndex((block) => block.kind === 'hunk' && block.hunk === hunk && row < block.to);
}
