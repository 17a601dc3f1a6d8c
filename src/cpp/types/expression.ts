// Reads an initializer just far enough to know its type, where its text fixes that. The whole of it counts.
import { compareBases, compareTypes } from './compare';
import { decay, isLiteral, isString, literalType, stringType } from './literals';
import { isKnownClass } from './names';
import { BOOL, commonType, numberTraits, SIZE_T } from './numbers';
import { readName, readType } from './parse-type';
import {
  CONST,
  copyOf,
  isPlaceholder,
  isPointer,
  isScalar,
  plainType,
  pointerTo,
  UNSEEN,
  withLevels,
  type Type,
} from './type';
import { closing, isName, MAX_DEPTH, type Words } from './words';

interface Typed {
  /** As `decltype` gives it, so an lvalue has a `&`. Null where the text does not fix it. */
  readonly type: Type | null;
}

export type Expression = Typed &
  (
    | { readonly kind: 'new' | 'cast' | 'make' | 'literal' | 'string' | 'lambda' | 'list' }
    | { readonly kind: 'comparison' | 'subscript' | 'other' }
    | { readonly kind: 'name'; readonly scope: string }
    | { readonly kind: 'construction'; readonly arguments: Words; readonly braces: boolean }
    /** The callee is a qualified name, read as if it were a type's. */
    | { readonly kind: 'call'; readonly callee: Type; readonly member: boolean; readonly arguments: Words }
    | { readonly kind: 'arithmetic'; readonly operands: readonly Expression[]; readonly operators: Words }
  );

interface Operand {
  readonly expression: Expression;
  readonly end: number;
}

interface Context {
  readonly words: Words;
  /** A type known to be one, which tells `T(x)` from a call and `(T)-x` from a subtraction. */
  readonly known: Type | null;
  readonly depth: number;
}

export const OTHER: Expression = { kind: 'other', type: null };
const LAMBDA: Expression = { kind: 'lambda', type: plainType('unnamed', 'lambda') };
const NULLOPT = withLevels(plainType('named', 'nullopt_t', 'std::'), [CONST], '&');

const NAMED_CASTS = new Set(['static_cast', 'dynamic_cast', 'const_cast', 'reinterpret_cast']);
const PREFIXES = new Set(['-', '+', '~', '!', '*', '&', '++', '--']);
const BITWISE = new Set(['&', '|', '^']);
const ARITHMETIC = new Set(['+', '-', '*', '/', '%', ...BITWISE]);
const LOGICAL = new Set(['&&', '||', 'and', 'or']);
const COMPARISONS = new Set(['==', '!=', '<', '>', '<=', '>=']);
const SPELLED_OPERATOR = /^(?:(?:bit)?(?:and|or)|xor|not_eq)$/;
const AFTER_CAPTURES = new Set(['(', '{', '<', '->', 'mutable', 'noexcept']);
const SHIFTS = new Set(['<<', '>>']);
const BINARY = new Set([...ARITHMETIC, ...LOGICAL, ...COMPARISONS, ...SHIFTS]);

/** The standard's functions that wrap their first template argument, with the class that they wrap it in. */
export const WRAPPERS: ReadonlyMap<string, string> = new Map([
  ['make_unique', 'unique_ptr'],
  ['make_unique_for_overwrite', 'unique_ptr'],
  ['make_shared', 'shared_ptr'],
  ['allocate_shared', 'shared_ptr'],
  ['static_pointer_cast', 'shared_ptr'],
  ['dynamic_pointer_cast', 'shared_ptr'],
  ['const_pointer_cast', 'shared_ptr'],
]);

export function readExpression(words: Words, known: Type | null, depth = 0): Expression {
  if (depth > MAX_DEPTH) return OTHER;
  const context = { words, known, depth };
  const operands: Expression[] = [];
  const operators: string[] = [];
  for (let at = 0; ;) {
    const operand = readOperand(context, at);
    if (!operand) return OTHER;
    operands.push(operand.expression);
    if (operand.end >= words.length) return combine(operands, operators);
    if (words[operand.end] === '?') return choose(words.slice(operand.end + 1), known, depth + 1);
    const shift = words[operand.end] === '>' && words[operand.end + 1] === '>';
    const operator = shift ? '>>' : (words[operand.end] ?? '');
    if (!BINARY.has(operator)) return OTHER;
    operators.push(operator);
    at = operand.end + (shift ? 2 : 1);
  }
}

/** The `a : b` of a conditional. Only two numbers or pointers of one type are followed. */
function choose(words: Words, known: Type | null, depth: number): Expression {
  let colon = 0;
  while (colon < words.length && words[colon] !== ':') colon = closing(words, colon) + 1;
  const { kind, type } = readExpression(words.slice(0, colon), known, depth);
  const other = readExpression(words.slice(colon + 1), known, depth);
  // Two strings give an array or a pointer, as their lengths decide.
  if (kind === 'string' && other.kind === 'string') return { kind, type: null };
  const agree = type && other.type && isScalar(type) && compareTypes(type, other.type) === 'same';
  return agree ? { kind: 'other', type } : OTHER;
}

/** Needs no tree: the operators that bind loosest decide the kind, and the usual conversions ignore order. */
function combine(operands: readonly Expression[], operators: Words): Expression {
  const [first = OTHER] = operands;
  if (operators.length === 0) return first;
  const numbers = operands.flatMap(({ type }) => (type && numberTraits(type) ? [type] : []));
  const builtIn = numbers.length === operands.length;
  const has = (group: ReadonlySet<string>) => operators.some((operator) => group.has(operator));

  if (has(LOGICAL) || (has(COMPARISONS) && !has(BITWISE))) return { kind: 'comparison', type: builtIn ? BOOL : null };
  if (has(COMPARISONS)) return OTHER;
  const onlyShifts = !has(ARITHMETIC);
  const type = builtIn && (onlyShifts || !has(SHIFTS)) ? commonType(onlyShifts ? numbers.slice(0, 1) : numbers) : null;
  return { kind: 'arithmetic', type, operands, operators };
}

function readOperand(context: Context, at: number): Operand | null {
  const word = context.words[at];
  if (word === undefined || context.depth > MAX_DEPTH) return null;
  if (word === 'new' || (word === '::' && context.words[at + 1] === 'new')) return readNew(context, at);

  const cast = word === '(' ? readCastPrefix(context, at) : null;
  if (!cast && !PREFIXES.has(word)) {
    const primary = readPrimary(context, at, word);
    return primary && readPostfix(context, primary);
  }
  const operand = readOperand({ ...context, depth: context.depth + 1 }, cast?.end ?? at + 1);
  return operand && { expression: cast?.expression ?? applyPrefix(word, operand.expression), end: operand.end };
}

function applyPrefix(operator: string, operand: Expression): Expression {
  const { type: given } = operand;
  if (operator === '*' && given && isPointer(given)) {
    return { kind: 'cast', type: withLevels(given, given.levels.slice(1), '&') };
  }
  const number = given && numberTraits(given) ? given : null;
  if (operator === '!') return { kind: 'comparison', type: number && BOOL };
  if (operator !== '-' && operator !== '+' && operator !== '~') return OTHER;
  const type = number && commonType([number]);
  return operand.kind === 'literal'
    ? { kind: 'literal', type }
    : { kind: 'arithmetic', type, operands: [operand], operators: [operator] };
}

/** The `(T)` of a C-style cast. `(a)(b)` and `(a) - b` are casts only if `a` is known to be a type. */
function readCastPrefix({ words, known }: Context, open: number): Operand | null {
  const read = readType(words, open + 1);
  const next = read && words[read.end] === ')' ? words[read.end + 1] : undefined;
  if (!read || next === undefined) return null;
  const surelyOperand =
    next === '~' || next === '!' || isLiteral(next) || (isName(next) && !SPELLED_OPERATOR.test(next));
  const maybeOperand = next === '(' || next === '::' || PREFIXES.has(next);
  const isCast = surelyOperand || (maybeOperand && isSurelyType(read.type, known));
  return isCast ? { expression: castTo(read.type), end: read.end + 1 } : null;
}

function isSurelyType(type: Type, known: Type | null): boolean {
  if (isScalar(type) || type.reference !== '' || isKnownClass(type)) return true;
  return known !== null && compareBases(type, known) === 'same';
}

function castTo(type: Type | null): Expression {
  if (!type || isPlaceholder(type)) return { kind: 'cast', type: null };
  return { kind: 'cast', type: asValue(type) };
}

/** A number or a pointer that is no object has no qualifiers. */
export function asValue(type: Type): Type {
  return isScalar(type) && !type.reference ? copyOf(type) : type;
}

function readNew({ words }: Context, start: number): Operand | null {
  let at = start + (words[start] === '::' ? 2 : 1);
  if (words[at] === '(') at = closing(words, at) + 1;
  const read = readType(words, at);
  if (!read || read.type.reference) return null;
  let bounds = 0;
  for (at = read.end; words[at] === '['; bounds++) at = closing(words, at) + 1;
  if (words[at] === '(' || words[at] === '{') at = closing(words, at) + 1;
  // With two bounds, the result points at an array.
  const type = bounds > 1 || isPlaceholder(read.type) ? null : pointerTo(read.type);
  return { expression: { kind: 'new', type }, end: at };
}

function readPrimary(context: Context, at: number, word: string): Operand | null {
  const { words, known, depth } = context;
  if (word === '(' || word === '{') {
    const close = closing(words, at);
    const inner = words.slice(at + 1, close);
    const expression = word === '(' ? readExpression(inner, known, depth + 1) : listOf(inner, known, depth + 1);
    return { expression, end: close + 1 };
  }
  if (word === '[') return readLambda(words, at);
  if (isLiteral(word)) return readLiteral(words, at, word);
  if (word === 'this') return { expression: OTHER, end: at + 1 };
  if ((word === 'sizeof' || word === 'alignof') && words[at + 1] === '(') {
    return { expression: { kind: 'literal', type: SIZE_T }, end: closing(words, at + 1) + 1 };
  }
  const name = readName(words, word === 'typename' ? at + 1 : at);
  if (!name) return null;
  const bracket = words[name.end];
  if (bracket !== '(' && bracket !== '{') return { expression: named(name.type), end: name.end };
  const close = closing(words, name.end);
  return { expression: invoke(name.type, words.slice(name.end + 1, close), bracket, known), end: close + 1 };
}

function named({ scope, name }: Type): Expression {
  if (scope === 'std::' && name === 'nullopt') return { kind: 'literal', type: NULLOPT };
  return { kind: 'name', type: null, scope };
}

function invoke(callee: Type, args: Words, bracket: '(' | '{', known: Type | null): Expression {
  const [first] = callee.arguments ?? [];
  if (NAMED_CASTS.has(callee.name)) return castTo(first ?? null);
  const braces = bracket === '{';
  if (callee.name === 'auto') return OTHER;
  if (braces || isSurelyType(callee, known)) return { kind: 'construction', type: callee, arguments: args, braces };
  const wrapper = callee.scope === 'std::' ? WRAPPERS.get(callee.name) : undefined;
  if (wrapper && first) return { kind: 'make', type: plainType('named', wrapper, 'std::', [first]) };
  return { kind: 'call', type: null, callee, member: false, arguments: args };
}

/** All elements of a list that `auto` accepts have one type, so the first one speaks for them. */
function listOf(words: Words, known: Type | null, depth: number): Expression {
  const first = readOperand({ words, known, depth }, 0);
  const alone = first && (first.end >= words.length || words[first.end] === ',');
  const element = alone && first.expression.type && copyOf(decay(first.expression.type));
  return { kind: 'list', type: plainType('named', 'initializer_list', 'std::', [element || UNSEEN]) };
}

function readLambda(words: Words, start: number): Operand | null {
  let at = closing(words, start) + 1;
  // With neither parameters nor a body, it is a message of Objective-C++.
  if (!AFTER_CAPTURES.has(words[at] ?? '')) return null;
  while (at < words.length && words[at] !== '{') at = words[at] === '(' ? closing(words, at) + 1 : at + 1;
  return { expression: LAMBDA, end: closing(words, at) + 1 };
}

function readLiteral(words: Words, at: number, word: string): Operand {
  if (!isString(word)) return { expression: { kind: 'literal', type: literalType(word) }, end: at + 1 };
  let end = at + 1;
  while (isString(words[end])) end++;
  const type = stringType(words.slice(at, end));
  if (type) return { expression: { kind: 'string', type }, end };
  // A suffix calls a function that anyone may have defined.
  const callee = plainType('named', `operator"${word.slice(word.lastIndexOf('"'))}`);
  return { expression: word[0] === '"' ? { kind: 'call', type, callee, member: false, arguments: [] } : OTHER, end };
}

function readPostfix({ words }: Context, primary: Operand): Operand | null {
  let { expression, end } = primary;
  for (;;) {
    const word = words[end];
    if (word === '.' || word === '->') {
      const member = readName(words, end + 1);
      if (!member) return null;
      const called = words[member.end] === '(';
      end = called ? closing(words, member.end) + 1 : member.end;
      expression = called
        ? {
            kind: 'call',
            type: null,
            callee: member.type,
            member: true,
            arguments: words.slice(member.end + 1, end - 1),
          }
        : OTHER;
    } else if (word === '[' || word === '(') {
      expression = word === '[' ? { kind: 'subscript', type: null } : OTHER;
      end = closing(words, end) + 1;
    } else if (word === '++' || word === '--') {
      expression = OTHER;
      end++;
    } else return { expression, end };
  }
}
