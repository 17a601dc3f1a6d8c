// Keeps the cursor and the scroll position together, by what is really on screen.
import { itemsInSight } from '../controls/in-sight';
import { getState, setState, type State } from '../state/store';
import type { Block } from './blocks';
import { cursorOnBlock } from './line-cursor';
import { selectPart } from './parts';

type Align = State['reveal']['align'];

/** To the cursor's line in a block, where it has one. Of a block that fills the screen, the top is what shows. */
export function scrollToBlock(scroller: HTMLElement, index: number, align: Exclude<Align, 'file'>): void {
  const block = scroller.querySelector(`[data-index="${index}"]`);
  const line = block?.querySelector('.at-cursor');
  if (line) line.scrollIntoView({ block: align });
  else block?.scrollIntoView({ block: block.clientHeight > scroller.clientHeight * 0.6 ? 'start' : align });
}

/** Moves the cursor on once its hunk's changes are out of sight, and returns whether it did. */
export function followScroll(): boolean {
  // The cursor is what keeps an editor mounted, and with it the focus.
  if (document.activeElement?.closest('.editor')) return false;
  const state = getState();
  const inSight = (selector: string) =>
    itemsInSight(document.querySelector('.diff'), selector, selectPart(state).blocks);
  const changes = inSight('.code.added, .code.deleted, .at-cursor, .file-remarks');
  const candidates = changes.length > 0 ? changes : inSight('.hunk');
  const [first] = candidates;
  if (!first || candidates.some((block) => holdsCursor(block, state))) return false;
  setState({ cursor: cursorOnBlock(state, first) });
  return true;
}

function holdsCursor(block: Block, { cursor }: State): boolean {
  return block.file === cursor?.file && (block.kind === 'hunk' ? block.hunk : null) === cursor.hunk;
}
