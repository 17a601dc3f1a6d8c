import type { Token } from '../tokens';
import type { Code } from './code';
import { isPointerOperator, type Head } from './head';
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
const FUNCTION_QUALIFIERS = new Set('const volatile & && mutable constexpr noexcept throw override final'.split(' '));
const MAX_ANNOTATIONS = 8;

export function readDeclarator(code: Code, head: Head, start: number): Declarator {
  const { pointers, end } = readPointers(code, start);
  const grouped = readGroupedName(code, end);
  if (grouped) return { pointers, ...grouped };

  const from = code.text(end) === '...' ? end + 1 : end;
  const isBinding =
    code.text(from) === '[' && code.kind(from + 1) === 'identifier' && head.type.some(({ text }) => text === 'auto');
  const to = isBinding ? code.skip(from) : skipDeclaredName(code, from);
  const boundsEnd = to > from ? skipBounds(code, to) : to;
  const suffix = boundsEnd > to ? code.slice(to, boundsEnd) : NONE;
  return { pointers, name: code.slice(from, to), suffix, end: skipAnnotations(code, boundsEnd) };
}

/** Macros among the pointers, such as `__restrict`, are passed over: they are no part of the written type. */
export function readPointers(code: Code, start: number): { pointers: Token[]; end: number } {
  const pointers: Token[] = [];
  let at = start;
  for (let end = skipPointer(code, at); ; end = skipPointer(code, at)) {
    if (end > at) for (const token of code.slice(at, end)) pointers.push(token);
    else if (pointers.length > 0 && looksLikeMacro(code, at) && code.kind(at + 1) === 'identifier') end++;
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
  if (name !== close - 1 || code.kind(name) !== 'identifier') return null;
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
  let at = start;
  for (let count = 0; count < MAX_ANNOTATIONS; count++) {
    const end = Math.max(skipAttribute(code, at), looksLikeMacro(code, at) ? skipCall(code, at) : at);
    if (end === at) break;
    at = end;
  }
  return at;
}

/** The `const noexcept` and the like after a parameter list. */
export function skipFunctionQualifiers(code: Code, start: number): number {
  let at = skipAnnotations(code, start);
  for (let count = 0; count < MAX_ANNOTATIONS && FUNCTION_QUALIFIERS.has(code.text(at)); count++) {
    at = skipAnnotations(code, skipCall(code, at));
  }
  return at;
}

/** The index after a word and, if it has any, its arguments. */
function skipCall(code: Code, at: number): number {
  return code.text(at + 1) === '(' ? code.skip(at + 1) : at + 1;
}
