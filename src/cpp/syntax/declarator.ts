import type { Token } from '../tokens';
import type { Code } from './code';
import { isPointerOperator, readHead, startsWithDeclarationKeyword } from './head';
import { looksLikeMacro, skipAttribute, skipDeclaredName, skipName } from './names';

/** One declarator's own part, up to its initializer or its parameters: `* const pets[3]`. */
export interface Declarator {
  readonly pointers: readonly Token[];
  /** Empty for a parameter with no name. */
  readonly name: readonly Token[];
  readonly suffix: readonly Token[];
  readonly end: number;
}

const NONE: readonly Token[] = [];
const FUNCTION_QUALIFIERS = new Set(['const', 'volatile', '&', '&&', 'noexcept', 'throw', 'override', 'final']);
const FUNCTION_BODY_STARTS = new Set(['{', '=', 'requires', 'try']);

export function readDeclarator(code: Code, start: number): Declarator {
  const { pointers, end } = readPointers(code, start);
  const grouped = readGroupedName(code, end);
  if (grouped) return { pointers, ...grouped };

  const from = code.text(end) === '...' ? end + 1 : end;
  const isBinding = code.text(from) === '[' && code.isIdentifier(from + 1);
  const to = isBinding ? code.skip(from) : skipDeclaredName(code, from);
  const boundsEnd = skipBounds(code, to);
  const suffix = boundsEnd > to ? code.slice(to, boundsEnd) : NONE;
  return { pointers, name: code.slice(from, to), suffix, end: skipAnnotations(code, boundsEnd) };
}

/** Macros among the pointers, such as `__restrict`, are passed over: they are no part of the written type. */
function readPointers(code: Code, start: number): { pointers: Token[]; end: number } {
  const pointers: Token[] = [];
  let at = start;
  for (let end = skipPointer(code, at); ; end = skipPointer(code, at)) {
    if (end > at) for (const token of code.slice(at, end)) pointers.push(token);
    else if (pointers.length > 0 && looksLikeMacro(code, at) && code.isIdentifier(at + 1)) end++;
    else return { pointers, end: at };
    at = end;
  }
}

function skipPointer(code: Code, at: number): number {
  const text = code.text(at);
  if (isPointerOperator(text) || text === 'const' || text === 'volatile') return at + 1;
  const owner = skipName(code, at);
  return code.text(owner) === '::' && code.text(owner + 1) === '*' ? owner + 2 : at;
}

/** `(*feed)(Pet&) =` and `(&row)[3] =`. Without the `=` they look just like calls. */
function readGroupedName(code: Code, open: number): Omit<Declarator, 'pointers'> | null {
  if (code.text(open) !== '(' || skipPointer(code, open + 1) === open + 1) return null;
  const close = code.partner(open);
  const name = readPointers(code, open + 1).end;
  if (name !== close - 1 || !code.isIdentifier(name)) return null;
  const end =
    code.text(close + 1) === '(' ? skipFunctionQualifiers(code, code.skip(close + 1)) : skipBounds(code, close + 1);
  if (end === close + 1 || code.text(end) !== '=') return null;
  return { name: code.slice(name, close), suffix: code.slice(open, name).concat(code.slice(close, end)), end };
}

function skipBounds(code: Code, start: number): number {
  let at = start;
  while (code.text(at) === '[' && code.text(at + 1) !== '[') at = code.skip(at);
  return at;
}

/** Attributes and macros after a name or a parameter list. */
function skipAnnotations(code: Code, start: number): number {
  for (let at = start; ;) {
    const attributeEnd = skipAttribute(code, at);
    if (attributeEnd > at) at = attributeEnd;
    else if (looksLikeMacro(code, at)) at = skipCall(code, at);
    else return at;
  }
}

function skipFunctionQualifiers(code: Code, start: number): number {
  let at = skipAnnotations(code, start);
  while (FUNCTION_QUALIFIERS.has(code.text(at))) at = skipAnnotations(code, skipCall(code, at));
  return at;
}

function skipCall(code: Code, at: number): number {
  return code.text(at + 1) === '(' ? code.skip(at + 1) : at + 1;
}

/** Whether the `(` after a declared name opens parameters, as opposed to a constructor's arguments. */
export function opensParameters(code: Code, open: number): boolean {
  const close = code.partner(open);
  if (close === open + 1 || open + 1 === code.length) return true;
  const next = code.text(close + 1);
  if (FUNCTION_QUALIFIERS.has(next) || FUNCTION_BODY_STARTS.has(next) || next === '->') return true;
  if (startsWithDeclarationKeyword(code, open + 1)) return !['(', '{'].includes(code.text(open + 2));
  const head = readHead(code, open + 1);
  if (!head) return false;
  const { pointers, name, end } = readDeclarator(code, head.end);
  // `(width * height)` is far more often a product than a parameter, and `(Pet* pet)` the reverse.
  if (pointers.length === 0) return name.length > 0;
  return name.length === 0
    ? [',', ')'].includes(code.text(end))
    : code.isJoined(head.end) !== code.isJoined(head.end + 1);
}

/** What follows a function's parameters: a trailing return type, none, or null where that is out of sight. */
export function readTrailingReturn(code: Code, open: number): { arrow: Token; type: Token[] } | 'none' | null {
  const at = skipFunctionQualifiers(code, code.skip(open));
  const arrow = code.tokens[at];
  if (!arrow) return null;
  if (arrow.text !== '->') return 'none';
  const head = readHead(code, at + 1);
  return head && { arrow, type: head.type.concat(readPointers(code, head.end).pointers) };
}
