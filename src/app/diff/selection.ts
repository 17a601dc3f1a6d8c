// Text selection in the diff, which keeps to the side on which it began.
import { type ClipboardEvent, type MouseEvent, useEffect, useState } from 'react';
import { itemIndexOf } from '../controls/in-sight';
import type { Spot } from './rows';

function cellAt(node: Node | EventTarget | null | undefined): HTMLElement | null {
  const element = node instanceof Text ? node.parentElement : node;
  return element instanceof Element ? element.closest<HTMLElement>('[data-side]') : null;
}

/** The line whose number or code holds this node. */
export function spotAt(node: Node | EventTarget | null | undefined): Spot | null {
  const { side, row } = cellAt(node)?.dataset ?? {};
  return side === 'old' || side === 'new' ? { side, row: Number(row) } : null;
}

/** diff.css makes the other side unselectable. */
export function lockSelectionSide({ currentTarget, target, shiftKey }: MouseEvent<HTMLElement>): void {
  if (!shiftKey) currentTarget.dataset.selecting = spotAt(target)?.side ?? '';
}

/** Copies one side's code alone. Browsers differ on unselectable text and on empty lines, so it is put together here. */
export function copySelectedCode(event: ClipboardEvent<HTMLElement>): void {
  const selection = getSelection();
  const { selecting } = event.currentTarget.dataset;
  if (!selection || selection.isCollapsed || !selecting) return;
  const range = selection.getRangeAt(0);
  const cells = event.currentTarget.querySelectorAll(`.code:is([data-side="${selecting}"], .both-sides)`);
  const lines = [...cells]
    .filter((cell) => range.intersectsNode(cell))
    .map((cell) => {
      const part = new Range();
      part.selectNodeContents(cell);
      if (cell.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
      if (cell.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
      return part.toString();
    });
  event.clipboardData.setData('text/plain', lines.join('\n'));
  event.preventDefault();
}

/** The index of the block in which a selection of text begins, or -1. Asking forces a layout, so it is kept. */
export function useSelectionStartBlock(): number {
  const [block, setBlock] = useState(-1);
  useEffect(() => {
    function onChange() {
      const selection = getSelection();
      const cell = selection?.type === 'Range' ? cellAt(selection.anchorNode) : null;
      setBlock(cell ? itemIndexOf(cell) : -1);
    }
    document.addEventListener('selectionchange', onChange);
    return () => document.removeEventListener('selectionchange', onChange);
  }, []);
  return block;
}
