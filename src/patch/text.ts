import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Warning } from './model';
import { countLines } from './reading/source-line';

/** Decodes as a browser does: by the byte order mark, and as UTF-8 where there is none. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function encodingWarnings(decoded: string): Warning[] {
  const at = decoded.indexOf('\ufffd');
  if (at === -1) return [];
  const line = countLines(decoded.slice(0, at)) + 1;
  return [{ message: `Line ${line}: The patch has bytes that are not UTF-8. They are shown as “\ufffd”.` }];
}
