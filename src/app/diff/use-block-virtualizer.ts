import { defaultRangeExtractor, type Range, useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { getState, setState, useStore } from '../state/store';
import { type Block, FILE_HEAD_HEIGHT, findCursorBlock } from './blocks';
import { cursorOnBlock } from './line-cursor';
import { useSelectionStartBlock } from './selection';

type BlockVirtualizer = Virtualizer<HTMLElement, Element>;

/** Selected text is lost when its block unmounts, so this many blocks behind the screen are kept for it. */
const LONGEST_SELECTION = 100;

/** Mounts the blocks on screen, their file's head and the cursor's block, and keeps cursor and scrolling together. */
export function useBlockVirtualizer(blocks: readonly Block[], scroller: RefObject<HTMLElement | null>) {
  const cursor = useStore((state) => state.cursor);
  const reveal = useStore((state) => state.reveal);
  const cursorIndex = useMemo(() => findCursorBlock(getState(), blocks, cursor), [blocks, cursor]);
  const selected = useSelectionStartBlock();

  const virtualizer = useVirtualizer<HTMLElement, Element>({
    count: blocks.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => blocks[index]?.key ?? index, [blocks]),
    estimateSize: (index) => blocks[index]?.height ?? 0,
    // With a guess at the size, the very first render has code in it.
    initialRect: { width: window.innerWidth, height: window.innerHeight - 100 },
    overscan: 1,
    rangeExtractor: useCallback(
      (range: Range) => mountedBlocks(blocks, range, cursorIndex, selected),
      [blocks, cursorIndex, selected],
    ),
    onChange: (instance, scrolling) =>
      !scrolling && instance.scrollDirection === null && followScroll(instance, blocks),
  });

  const showCursor = useEffectEvent(({ align }: typeof reveal) => {
    const element = scroller.current;
    if (!element) return;
    const startsFile = blocks[cursorIndex]?.kind === 'file' || blocks[cursorIndex - 1]?.kind !== 'hunk';
    // On coming back from another view the diff is at its top, and the nearest edge would be the bottom one.
    const far = element.scrollTop === 0 && cursorIndex > (virtualizer.range?.endIndex ?? 0) + 1;
    if (align === 'file' && startsFile) {
      const head = fileHeadAbove(blocks, cursorIndex);
      const top = blocks[head - 1]?.kind === 'commit' ? head - 1 : head;
      element.scrollTo({ top: virtualizer.measurementsCache[top]?.start ?? 0 });
    } else {
      scrollToBlock(element, cursorIndex, align === 'nearest' && !far ? 'nearest' : 'center');
    }
  });
  useLayoutEffect(() => showCursor(reveal), [reveal]);

  // This is what brings `range` up to date.
  virtualizer.getVirtualItems();
  return { virtualizer, stickyIndex: fileHeadAbove(blocks, virtualizer.range?.startIndex ?? 0) };
}

/** To the cursor's line in it, where it has one. Of a block taller than the screen, the top is what shows. */
function scrollToBlock(scroller: HTMLElement, index: number, align: 'nearest' | 'center'): void {
  const block = scroller.querySelector(`[data-index="${index}"]`);
  const line = block?.querySelector('.at-cursor');
  if (line) line.scrollIntoView({ block: align });
  else block?.scrollIntoView({ block: block.clientHeight > scroller.clientHeight * 0.6 ? 'start' : align });
}

/** The head of the file that holds this block; -1 for a commit's head, which has none above it. */
function fileHeadAbove(blocks: readonly Block[], index: number): number {
  let head = index;
  while (blocks[head]?.kind === 'hunk' || blocks[head]?.kind === 'remarks') head--;
  return blocks[head]?.kind === 'file' ? head : -1;
}

function mountedBlocks(blocks: readonly Block[], range: Range, cursorIndex: number, selected: number): number[] {
  const reach =
    selected >= 0 && Math.abs(selected - range.startIndex) < LONGEST_SELECTION ? selected : range.startIndex;
  const indices = defaultRangeExtractor({
    ...range,
    startIndex: Math.min(range.startIndex, reach),
    endIndex: Math.max(range.endIndex, reach),
  });
  const kept = new Set([...indices, fileHeadAbove(blocks, range.startIndex), cursorIndex]);
  return [...kept].filter((index) => index >= 0).sort((a, b) => a - b);
}

/** Brings the cursor along once it has been scrolled out of sight, so that no key decides an unseen hunk. */
function followScroll(virtualizer: BlockVirtualizer, blocks: readonly Block[]): void {
  const { scrollElement, range } = virtualizer;
  const state = getState();
  const { cursor } = state;
  if (!scrollElement || !range || !cursor) return;
  const top = scrollElement.scrollTop + FILE_HEAD_HEIGHT;
  const bottom = scrollElement.scrollTop + scrollElement.clientHeight;
  const inSight = virtualizer
    .getVirtualItems()
    .flatMap(({ index, start, end }) => (end > top && start < bottom ? (blocks[index] ?? []) : []));
  const holdsCursor = (block: Block) =>
    cursor.hunk ? block.kind === 'hunk' && block.hunk === cursor.hunk : block.file === cursor.file;
  const first = inSight.find((block) => block.kind === 'hunk') ?? inSight[0];
  if (first && !inSight.some(holdsCursor)) setState({ cursor: cursorOnBlock(state, first) });
}
