import type { Warning } from '../patch/model';

/** Ctrl+C, `kill`, and a terminal that is closed. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function printWarnings(warnings: readonly Warning[]): void {
  for (const { message } of warnings) console.error(`autolens: warning: ${message}`);
}
