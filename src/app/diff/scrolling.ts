// Keeps the cursor and the scroll position together, by what is really on screen.
import { getState, setState, type State } from '../state/store';
import { type Block, FILE_HEAD_HEIGHT } from './blocks';
import { cursorOnBlock } from './line-cursor';
import { blockIndexOf } from './selection';

type Align = State['reveal']['align'];

/** To the cursor's line in a block, where it has one. Of a block that fills the screen, the top is what shows. */
export function scrollToBlock(scroller: HTMLElement, index: number, align: Exclude<Align, 'file'>): void {
  const block = scroller.querySelector(`[data-index="${index}"]`);
  const line = block?.querySelector('.at-cursor');
  if (line) line.scrollIntoView({ block: align });
  else block?.scrollIntoView({ block: block.clientHeight > scroller.clientHeight * 0.6 ? 'start' : align });
}

/** Moves the cursor on once its hunk's changes are out of sight, so that no key decides what was not seen. */
export function followScroll(scroller: HTMLElement, blocks: readonly Block[]): void {
  const state = getState();
  // The cursor is what keeps an editor mounted, and with it the focus.
  if (document.activeElement?.closest('.editor')) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  const inSight = (selector: string) =>
    [...scroller.querySelectorAll(selector)].flatMap((element) => {
      const box = element.getBoundingClientRect();
      const visible = box.bottom > top + FILE_HEAD_HEIGHT && box.top < bottom;
      return (visible && blocks[blockIndexOf(element)]) || [];
    });

  const changes = inSight('.code.added, .code.deleted, .at-cursor, .file-remarks');
  const candidates = changes.length > 0 ? changes : inSight('.hunk');
  const [first] = candidates;
  if (first && !candidates.some((block) => holdsCursor(block, state)))
    setState({ cursor: cursorOnBlock(state, first) });
}

function holdsCursor(block: Block, { cursor }: State): boolean {
  return block.file === cursor?.file && (block.kind === 'hunk' ? block.hunk : null) === cursor.hunk;
}
