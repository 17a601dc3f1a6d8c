const SAVED_REVIEW = /^#review=(\w+)$/;

export function reviewInAddress(): string | null {
  return SAVED_REVIEW.exec(location.hash)?.[1] ?? null;
}

/** Makes a reload come back to this saved review, or to the start screen. */
export function showInAddress(id: string | null): void {
  const hash = id === null ? '' : `#review=${id}`;
  if (hash === location.hash) return;
  // A link that has been opened leaves the history, which should hold neither code nor keys.
  const fromLink = location.hash !== '' && reviewInAddress() === null;
  history[fromLink ? 'replaceState' : 'pushState'](null, '', location.pathname + location.search + hash);
}

/** This page, without the fragment. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
