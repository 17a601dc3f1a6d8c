import type { Declaration, InitializerForm, Position } from './declaration';
import { Code } from './syntax/code';
import { opensParameters, readDeclarator, readTrailingReturn, type Declarator } from './syntax/declarator';
import { readHead, type Head } from './syntax/head';
import { placeAt, type Place } from './syntax/place';
import { tokenize, type Token } from './tokens';

/** A declaration with what it takes to find it again in its fragment. */
export interface FoundDeclaration extends Declaration {
  /** The first token of the name or, for a parameter with no name, of the type. */
  readonly anchor: Token;
  /** The `auto` and the `->` that carry a trailing return type; else empty. */
  readonly scaffold: readonly Token[];
  /** The `=` before the initializer, if there is one. */
  readonly equals: Token | null;
  readonly inLambda: boolean;
  /** Whether a comma promises another declarator of the same head, which cannot be read or is out of sight. */
  readonly hidesSibling: boolean;
}

interface Initializer {
  readonly form: InitializerForm;
  readonly from: number;
  readonly to: number;
  /** The index of what ends the declarator. */
  readonly end: number;
}

/** A longer initializer is cut, and a longer head is not read. Nesting would otherwise cost quadratic time. */
const MAX_TOKENS = 500;

const UNNAMED = '(unnamed)';
const NONE: readonly Token[] = [];

/** Every declaration of a variable, parameter or function in a piece of C++ text, outer ones first. */
export function findDeclarations(source: string | Code): FoundDeclaration[] {
  const code = typeof source === 'string' ? new Code(tokenize(source)) : source;
  const found: FoundDeclaration[] = [];
  for (let at = 0; at < code.length;) {
    const place = placeAt(code, at);
    const head = place && readHead(code, at);
    const count = found.length;
    if (head && head.type.length <= MAX_TOKENS) readDeclarators(code, place, head, found);
    // Going on from the head's end finds what is nested in the initializers and parameters.
    at = head && found.length > count ? head.end : at + 1;
  }
  return found;
}

function readDeclarators(code: Code, place: Place, head: Head, found: FoundDeclaration[]): void {
  let next = readSibling(code, place, head.end);
  while (next) {
    const { declarator, initializer } = next;
    const holdsStatement = place === 'statement' || place === 'unknown';
    const isFunction = holdsStatement && initializer.form === 'parens' && opensParameters(code, declarator.end);
    const isList = code.text(initializer.end) === ',' && (holdsStatement || place === 'for' || place === 'condition');
    next = isList ? readSibling(code, place, initializer.end + 1) : null;

    const hidesSibling = isList && !next;
    const declaration = isFunction
      ? describeFunction(code, head, declarator)
      : describe(code, place, head, declarator, initializer, hidesSibling);
    if (declaration) found.push(declaration);
  }
}

/** One declarator with its initializer; null unless they end as a declaration does. */
function readSibling(
  code: Code,
  place: Place,
  at: number,
): { declarator: Declarator; initializer: Initializer } | null {
  const declarator = readDeclarator(code, at);
  if (declarator.name.length === 0 && place !== 'lambda') return null;
  const initializer = readInitializer(code, place, declarator.end);
  return initializer && { declarator, initializer };
}

function readInitializer(code: Code, place: Place, at: number): Initializer | null {
  const upToEnd = (form: InitializerForm) => {
    const end = skipExpression(code, at + 1);
    return { form, from: at + 1, to: end, end };
  };
  const bracketed = (form: InitializerForm) => ({ form, from: at + 1, to: code.partner(at), end: code.skip(at) });
  const bare = { form: 'none', from: at, to: at, end: at } as const;
  switch (code.text(at)) {
    case '=':
      return upToEnd('equals');
    case ':':
      return place === 'for' || place === 'unknown' ? upToEnd('range') : null;
    case '(':
      return bracketed('parens');
    case '{':
      return bracketed('braces');
    case ',':
      return place === 'foreach' ? upToEnd('range') : bare;
    case ';':
    case ')':
    case '':
      return bare;
    case '>':
      return place === 'parameters' ? bare : null;
    default:
      return null;
  }
}

function skipExpression(code: Code, start: number): number {
  let at = start;
  while (at < code.length && !endsExpression(code, at)) at = code.skip(at);
  return at;
}

function endsExpression(code: Code, at: number): boolean {
  const text = code.text(at);
  if (text === '>') return code.partner(at) >= 0;
  return text === ';' || text === ',' || text === ')' || text === '}' || code.isPreprocessor(at);
}

function describe(
  code: Code,
  place: Place,
  head: Head,
  { pointers, name, suffix }: Declarator,
  initializer: Initializer,
  hidesSibling: boolean,
): FoundDeclaration | null {
  const anchor = name[0] ?? head.type[0];
  if (!anchor) return null;
  const { form, from, to, end } = initializer;
  const position = positionOf(code, place, initializer, hidesSibling);
  const isParameter = position === 'parameter';
  // What a macro makes of its argument is out of sight, and so is what a directive cuts off.
  const seen = place !== 'macro' && end < code.length && !code.isPreprocessor(end) && to - from <= MAX_TOKENS;
  return {
    name: spellName(name),
    position,
    specifiers: head.specifiers,
    type: pointers.length > 0 ? head.type.concat(pointers) : head.type,
    suffix,
    form: isParameter ? 'none' : form,
    initializer: isParameter ? NONE : code.slice(from, Math.min(to, from + MAX_TOKENS)),
    complete: isParameter || seen,
    anchor,
    scaffold: NONE,
    equals: form === 'equals' ? (code.tokens[from - 1] ?? null) : null,
    inLambda: place === 'lambda',
    hidesSibling: hidesSibling && !isParameter,
  };
}

function positionOf(code: Code, place: Place, { form, end }: Initializer, hidesSibling: boolean): Position {
  if (form === 'range') return 'range-for';
  switch (place) {
    case 'for':
      return 'for-init';
    case 'condition':
      return 'condition';
    case 'parameters':
    case 'lambda':
      return 'parameter';
    case 'unknown':
      return form === 'none' && (hidesSibling || code.text(end) === ')') ? 'parameter' : 'variable';
    default:
      return 'variable';
  }
}

/** Where a trailing return type could stand out of sight, a leading `auto` says nothing, so the function is left out. */
function describeFunction(code: Code, head: Head, { pointers, name, end }: Declarator): FoundDeclaration | null {
  const leading = head.type.concat(pointers);
  const trailing = leading.length === 1 && leading[0]?.text === 'auto' ? readTrailingReturn(code, end) : 'none';
  const [anchor] = name;
  if (!trailing || !anchor) return null;
  return {
    name: spellName(name),
    position: 'return',
    specifiers: head.specifiers,
    type: trailing === 'none' ? leading : trailing.type,
    suffix: NONE,
    form: 'none',
    initializer: NONE,
    complete: true,
    anchor,
    scaffold: trailing === 'none' ? NONE : [...leading, trailing.arrow],
    equals: null,
    inLambda: false,
    hidesSibling: false,
  };
}

function spellName(name: readonly Token[]): string {
  let text = '';
  for (const token of name) text += token.text === ',' ? ', ' : token.text;
  return text || UNNAMED;
}

/** Whether the type is deduced: `auto` with any qualifiers, or `decltype(auto)`. */
export function hasPlaceholder({ type }: Pick<Declaration, 'type'>): boolean {
  let depth = 0;
  for (const [index, { text }] of type.entries()) {
    if (text === '<' || text === '(') depth++;
    else if (text === '>' || text === ')') depth--;
    else if (text === 'auto' && (depth === 0 || (depth === 1 && type[index - 2]?.text === 'decltype'))) return true;
  }
  return false;
}
