// The one table of keys: it drives both the keyboard and the help. Where Gerrit has the action, the key is Gerrit's.
import { startCommentAtCursor, startCommentOnFile } from '../comments/drafts';
import { chooseSide, extendLines, openFoldsAtCursor, stepLine } from '../diff/line-cursor';
import { followScroll } from '../diff/scrolling';
import { stepTableRow } from '../overview/table';
import { decideCurrentPattern, stepPattern, togglePattern } from '../patterns/patterns';
import { focusSearch } from '../search/SearchBox';
import {
  goToFile,
  goToNeedsALook,
  goToOpenFile,
  stepFile,
  stepHunk,
  toggleHideDecided,
  type Way,
} from '../state/cursor';
import { acceptPureSame, decideAndGoOn, decideHunk, toggleReviewed } from '../state/deciding';
import { selectLayout } from '../state/selectors';
import { type Cursor, getState, setState, toggleTree, type View } from '../state/store';
import { redo, undo } from '../state/undo';
import { setLayout } from '../storage/preferences';

type Action = () => void;

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them. `Ctrl+` stands for Command too; `Shift+` is only for keys with no capital. */
  readonly keys: readonly string[];
  readonly help: string;
  /** Holding the key down does it once. */
  readonly once?: boolean;
  /** One action for every view, or one for each view in which the key means something. */
  readonly run: Action | Partial<Record<View, Action>>;
}

const atCursor = (action: (cursor: Cursor) => void) => () => {
  const { cursor } = getState();
  if (cursor) action(cursor);
};

/** A key decides only what is in sight. Where the cursor is not, it just brings the cursor there. */
const inSight = (action: Action) => () => {
  if (!followScroll()) action();
};

const step = (way: Way) => ({
  diff: () => stepLine(way),
  patterns: () => stepPattern(way),
  overview: () => stepTableRow(way),
});

const leap = (way: Way) => ({ ...step(way), diff: () => stepHunk(way) });

export const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Move: [
    { keys: ['j'], help: 'Next line, pattern or row', run: step(1) },
    { keys: ['k'], help: 'Previous line, pattern or row', run: step(-1) },
    { keys: ['n'], help: 'Next hunk', run: leap(1) },
    { keys: ['p'], help: 'Previous hunk', run: leap(-1) },
    { keys: [']'], help: 'Next file', run: () => stepFile(1) },
    { keys: ['['], help: 'Previous file', run: () => stepFile(-1) },
    { keys: ['M'], help: 'Next file with open hunks', run: goToOpenFile },
    { keys: ['l'], help: 'Next open hunk that needs a look', run: goToNeedsALook },
    {
      keys: ['o', 'Enter'],
      help: 'Open the folds, pattern or file',
      run: { diff: openFoldsAtCursor, patterns: togglePattern, overview: atCursor(({ file }) => goToFile(file)) },
    },
    { keys: ['/', 'Ctrl+f'], help: 'Search; Enter for the next match', run: focusSearch },
  ],
  Decide: [
    {
      keys: ['a'],
      help: 'Accept and go on',
      once: true,
      run: { diff: inSight(() => decideAndGoOn('accepted')), patterns: () => decideCurrentPattern('accepted') },
    },
    {
      keys: ['f'],
      help: 'Flag and go on',
      once: true,
      run: { diff: inSight(() => decideAndGoOn('flagged')), patterns: () => decideCurrentPattern('flagged') },
    },
    {
      keys: ['x'],
      help: 'Clear the decision',
      run: {
        diff: inSight(atCursor((cursor) => decideHunk(cursor, null))),
        patterns: () => decideCurrentPattern(null),
      },
    },
    {
      keys: ['r'],
      help: 'Mark the file reviewed, or not',
      once: true,
      run: { diff: inSight(atCursor(({ file }) => toggleReviewed(file))) },
    },
    { keys: ['A'], help: 'Accept all pure same hunks', run: acceptPureSame },
    { keys: ['z', 'Ctrl+z'], help: 'Undo', once: true, run: undo },
    { keys: ['Z', 'Ctrl+Z'], help: 'Redo', once: true, run: redo },
  ],
  Comment: [
    { keys: ['c'], help: 'Comment; Ctrl+Enter saves', run: startCommentAtCursor },
    { keys: ['C'], help: 'Comment on the file', run: atCursor(({ file }) => startCommentOnFile(file)) },
    { keys: ['J'], help: 'Extend the range down', run: { diff: () => extendLines(1) } },
    { keys: ['K'], help: 'Extend the range up', run: { diff: () => extendLines(-1) } },
    { keys: ['Shift+ArrowLeft'], help: 'Old side', run: { diff: () => chooseSide('old') } },
    { keys: ['Shift+ArrowRight'], help: 'New side', run: { diff: () => chooseSide('new') } },
  ],
  View: [
    { keys: ['1'], help: 'Diff', run: () => setState({ view: 'diff' }) },
    { keys: ['2'], help: 'Patterns', run: () => setState({ view: 'patterns' }) },
    { keys: ['3', 'u'], help: 'Overview', run: () => setState({ view: 'overview' }) },
    { keys: ['4'], help: 'Comments', run: () => setState({ view: 'comments' }) },
    { keys: ['h'], help: 'Hide or show what is decided', run: toggleHideDecided },
    {
      keys: ['m'],
      help: 'Split or unified',
      run: () => setLayout(selectLayout(getState()) === 'split' ? 'unified' : 'split'),
    },
    { keys: ['t'], help: 'Hide or show the file tree', run: toggleTree },
    { keys: ['s'], help: 'Share', run: () => setState({ dialog: 'share' }) },
    { keys: ['?'], help: 'This help', run: () => setState({ dialog: 'help' }) },
  ],
};
