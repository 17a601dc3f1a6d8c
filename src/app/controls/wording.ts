const NUMBER = new Intl.NumberFormat('en');

export function formatNumber(count: number): string {
  return NUMBER.format(count);
}

/** "1 hunk", "1,212 hunks". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rounds down, so that 100% means all. */
export function formatShare(share: number | null): string {
  return share === null ? '–' : `${Math.floor(share * 100)}%`;
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function pathTitle(path: string | null): string {
  return path ?? '(no file name)';
}
