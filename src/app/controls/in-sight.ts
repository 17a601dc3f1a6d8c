/** The height of what sticks to the top of a scroller, or of a row that is as good as gone. */
const HIDDEN_AT_TOP = 40;

/** The index of the virtualised item that holds this element, or -1. */
export function itemIndexOf(element: Element): number {
  return Number(element.closest<HTMLElement>('[data-index]')?.dataset.index ?? -1);
}

/** Those items of a virtualised list that have an element of this kind on screen. */
export function itemsInSight<Item>(scroller: Element | null, selector: string, items: readonly Item[]): Item[] {
  if (!scroller) return [];
  const { top, bottom } = scroller.getBoundingClientRect();
  return [...scroller.querySelectorAll(selector)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    return (box.bottom > top + HIDDEN_AT_TOP && box.top < bottom && items[itemIndexOf(element)]) || [];
  });
}
