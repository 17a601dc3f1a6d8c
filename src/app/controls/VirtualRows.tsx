import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import './controls.css';

interface Props<Item> {
  readonly role: 'list' | 'rowgroup';
  readonly items: readonly Item[];
  /** An estimate: each row is measured once it shows. */
  readonly heightOf: (item: Item) => number;
  /** The index of an item to bring into view whenever it changes, or -1. */
  readonly current: number;
  readonly children: (item: Item) => ReactNode;
}

/** Renders only those rows that are in view of the `.scroller` around it, which may hold other things above them. */
export function VirtualRows<Item extends { readonly key: string | number }>(props: Props<Item>) {
  const { role, items, heightOf, current, children } = props;
  const list = useRef<HTMLDivElement>(null);
  const [offset, setOffset] = useState(0);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => list.current?.closest('.scroller') ?? null,
    getItemKey: useCallback((index: number) => items[index]?.key ?? index, [items]),
    estimateSize: (index) => (items[index] ? heightOf(items[index]) : 0),
    scrollMargin: offset,
    scrollPaddingStart: 40,
    scrollPaddingEnd: 40,
    overscan: 3,
  });

  const width = virtualizer.scrollRect?.width;
  useLayoutEffect(() => setOffset(list.current?.offsetTop ?? 0), [items, width]);
  const show = useEffectEvent((index: number) => index >= 0 && virtualizer.scrollToIndex(index));
  useEffect(() => void show(current), [current]);

  const place = (index: number) =>
    role === 'list'
      ? { role: 'listitem', 'aria-posinset': index + 1, 'aria-setsize': items.length }
      : { role: 'row', 'aria-rowindex': index + 2 };

  return (
    <div ref={list} role={role} className="virtual-rows" style={{ height: virtualizer.getTotalSize() }}>
      {virtualizer.getVirtualItems().map(({ key, index, start }) => (
        <div
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          style={{ top: start - offset }}
          {...place(index)}
        >
          {items[index] && children(items[index])}
        </div>
      ))}
    </div>
  );
}
