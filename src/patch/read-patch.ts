import { fromBase64 } from '@exodus/bytes/base64.js';
import { checkPatchSize } from './limit';
import type { PatchEvent, Warning } from './model';
import { PatchReader } from './reading/patch-reader';
import { SourceLine } from './reading/source-line';
import { Refusal } from './refusal';
import { decodeText, encodingWarnings } from './text';

const BASE64_START = /^\s{0,100}[A-Za-z\d+/]{60}[A-Za-z\d+/=\r\n]*\s*$/;

/** Reads a patch lazily, a file at a time; warnings come last. It may throw a `Refusal` after it has yielded files. */
export function* readPatch(brought: string): Generator<PatchEvent> {
  checkPatchSize(brought.length);
  const { text, warnings } = unwrap(brought);
  const reader = new PatchReader();
  yield* reader.read(new SourceLine(text));
  if (!reader.finish()) throw new Refusal(whyNoDiff(text));
  for (const warning of [...warnings, ...reader.warnings.list()]) yield { kind: 'warning', warning };
}

/** Undoes what can only happen to a text as a whole. */
function unwrap(text: string): { text: string; warnings: Warning[] } {
  if (BASE64_START.test(text.slice(0, 1000))) {
    const decoded = decodeBase64(text);
    return { text: decoded, warnings: encodingWarnings(decoded) };
  }
  if (text.slice(0, 100).includes('\0')) {
    throw new Refusal('This is no text, or it is UTF-16 without a byte order mark. Unpack it, or save it as UTF-8.');
  }
  const lineFeeds = text.includes('\n') ? text : text.replaceAll('\r', '\n');
  return { text: lineFeeds.startsWith('\ufeff') ? lineFeeds.slice(1) : lineFeeds, warnings: [] };
}

function decodeBase64(text: string): string {
  try {
    return decodeText(fromBase64(text.replace(/\s+/g, '')));
  } catch {
    throw new Refusal('This looks like base64, but it is cut short or damaged. Download the patch again.');
  }
}

function whyNoDiff(text: string): string {
  const head = text.slice(0, 100_000);
  if (text.trim() === '') return 'There is no diff: the text is empty.';
  if (/\n \d+ files? changed/.test(head)) return 'There is no diff here, only a diffstat. Add -p to the git command.';
  if (/^\s*<(?:!doctype|html)/i.test(head)) return 'There is no diff here, only a web page. Download the raw patch.';
  return 'There is no diff in this text. Bring the output of git diff, git show or diff -u, or a Rietveld page.';
}
