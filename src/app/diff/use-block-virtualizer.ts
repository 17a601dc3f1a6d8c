import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback, useEffectEvent, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { getState, type State, useStore } from '../state/store';
import { type Block, findCursorBlock } from './blocks';
import { followScroll, scrollToBlock } from './scrolling';
import { useSelectionStartBlock } from './selection';

/** Selected text is lost when its block unmounts, so this many blocks behind the screen are kept for it. */
const LONGEST_SELECTION = 100;
/** A jump lands by estimates, and the blocks around it take a few frames to be measured. */
const SETTLING_FRAMES = 3;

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
  });

  const showCursor = useEffectEvent((align: State['reveal']['align']) => {
    if (!scroller.current) return;
    if (align !== 'file') return scrollToBlock(scroller.current, cursorIndex, align);
    const head = fileHeadAbove(blocks, cursorIndex);
    const top = blocks[head - 1]?.kind === 'commit' ? head - 1 : head;
    scroller.current.scrollTo({ top: virtualizer.measurementsCache[top]?.start ?? 0 });
  });

  const alignmentFor = useEffectEvent(({ align }: State['reveal']) => {
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    const startsFile = blocks[cursorIndex]?.kind === 'file' || blocks[cursorIndex - 1]?.kind !== 'hunk';
    const near = startIndex - 2 <= cursorIndex && cursorIndex <= endIndex + 2;
    return (align === 'file' && startsFile) || (align === 'nearest' && near) ? align : 'center';
  });

  useLayoutEffect(() => {
    const align = alignmentFor(reveal);
    let frame = 0;
    function settle(framesLeft: number) {
      showCursor(align);
      // At the very top nothing above is an estimate.
      if (framesLeft > 0 && scroller.current?.scrollTop) frame = requestAnimationFrame(() => settle(framesLeft - 1));
    }
    settle(SETTLING_FRAMES);
    return () => cancelAnimationFrame(frame);
  }, [reveal, scroller]);

  const { isScrolling } = virtualizer;
  const hasScrolled = useRef(false);
  useEffect(() => {
    if (isScrolling) hasScrolled.current = true;
    else if (hasScrolled.current) followScroll();
  }, [isScrolling]);

  // This is what brings `range` up to date.
  virtualizer.getVirtualItems();
  return { virtualizer, cursorIndex, stickyIndex: fileHeadAbove(blocks, virtualizer.range?.startIndex ?? 0) };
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
