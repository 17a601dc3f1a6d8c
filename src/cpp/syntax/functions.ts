import type { Token } from '../tokens';
import type { Code } from './code';
import { readDeclarator, readPointers, skipFunctionQualifiers } from './declarator';
import { readHead, startsWithDeclarationKeyword } from './head';

export interface TrailingReturn {
  readonly arrow: Token;
  readonly type: readonly Token[];
  readonly end: number;
}

const AFTER_PARAMETERS = new Set(['{', '=', '->', 'requires', 'try']);

/** Whether the `(` after a declared name opens parameters, as opposed to a constructor's arguments. */
export function opensParameters(code: Code, open: number): boolean {
  const end = code.skip(open);
  if (end === open + 2 || open + 1 === code.length) return true;
  if (AFTER_PARAMETERS.has(code.text(end)) || skipFunctionQualifiers(code, end) > end) return true;
  return startsParameter(code, open + 1);
}

function startsParameter(code: Code, at: number): boolean {
  // `(int count)`, not `(int(count))`.
  if (startsWithDeclarationKeyword(code, at)) return code.text(at + 1) !== '(' && code.text(at + 1) !== '{';
  const head = readHead(code, at);
  if (!head) return false;
  const { pointers, name, end } = readDeclarator(code, head, head.end);
  if (pointers.length === 0) return name.length > 0;
  if (name.length === 0) return code.text(end) === ',' || code.text(end) === ')';
  // Only the spacing tells `(Pet* pet)` from `(width * height)`.
  return code.isJoined(head.end) !== code.isJoined(head.end + 1);
}

/** Where the `->` of a trailing return type would stand, after the parameters that open at `open`. */
export function arrowAfter(code: Code, open: number): number {
  return skipFunctionQualifiers(code, code.skip(open));
}

export function readTrailingReturn(code: Code, at: number): TrailingReturn | null {
  const arrow = code.token(at);
  const head = arrow?.text === '->' && readHead(code, at + 1);
  if (!head) return null;
  const { pointers, end } = readPointers(code, head.end);
  return { arrow, type: head.type.concat(pointers), end };
}
