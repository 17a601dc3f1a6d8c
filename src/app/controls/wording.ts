const NUMBER = new Intl.NumberFormat('en');

export function formatNumber(count: number): string {
  return NUMBER.format(count);
}

/** "1 hunk", "1,212 hunks". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
