// Figures as Markdown. One that was not measured is a dash, and neither meets nor misses its target.
import { markdownTable } from 'markdown-table';
import type { Patch } from './patches/catalogue';

type Figure = number | undefined;
type Unit = (value: Figure) => string;

function unit(suffix: string, digits: number, size = 1): Unit {
  const format = new Intl.NumberFormat('en', { maximumFractionDigits: digits });
  return (value) => (value === undefined ? '–' : format.format(value / size) + suffix);
}

export const count = unit('', 0);
export const ms = unit(' ms', 0);
export const fineMs = unit(' ms', 1);
export const kb = unit(' KB', 1, 1e3);
export const mb = unit(' MB', 1, 1e6);
export const times = unit('×', 2);

export function ratio(part: Figure, whole: Figure): Figure {
  return part === undefined || whole === undefined ? undefined : part / whole;
}

/** A figure with its target, if it has one. */
export function atMost(limit: Figure, value: Figure, format: Unit): string {
  if (limit === undefined || value === undefined) return format(value);
  return `${format(value)} (≤ ${format(limit)}: ${value <= limit ? 'met' : '**missed**'})`;
}

export function titleOf({ name, bytes, hunks }: Patch): string {
  return `${name} (${(bytes < 1e5 ? kb : mb)(bytes)}, ${count(hunks)} ${hunks === 1 ? 'hunk' : 'hunks'})`;
}

export function printTable(title: string, method: string, head: string[], rows: string[][]): void {
  if (rows.length === 0) return;
  const align = head.map((_, column) => (column === 0 ? 'l' : 'r'));
  console.log(`\n## ${title}\n\n${method}\n\n${markdownTable([head, ...rows], { align })}`);
}
