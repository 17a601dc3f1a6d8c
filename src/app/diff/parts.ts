// Browsers cap an element's height (Firefox at about 17 million pixels), so a diff of tens of megabytes is in parts.
import { derive } from '../state/selectors';
import { type Block, findCursorBlock, selectBlocks } from './blocks';

/** Leaves room for lines that wrap, which the estimates do not count. */
const TALLEST_PART = 6_000_000;

export interface Part {
  readonly blocks: readonly Block[];
  /** The blocks on either side of it. */
  readonly before?: Block;
  readonly after?: Block;
}

function splitIntoParts(blocks: readonly Block[]): Part[] {
  const starts = [0];
  let height = 0;
  for (const [index, block] of blocks.entries()) {
    if (height >= TALLEST_PART && blocks[index - 1]?.kind === 'hunk') {
      starts.push(index);
      height = 0;
    }
    height += block.height;
  }
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? blocks.length;
    return { blocks: blocks.slice(start, end), before: blocks[start - 1], after: blocks[end] };
  });
}

const selectParts = derive([selectBlocks], splitIntoParts);

const NO_PART: Part = { blocks: [] };

/** The part that holds the cursor. */
export const selectPart = derive([selectParts, (state) => state], (parts, state) => {
  const found = parts.length > 1 && parts.find(({ blocks }) => findCursorBlock(state, blocks, state.cursor) >= 0);
  return found || (parts[0] ?? NO_PART);
});
