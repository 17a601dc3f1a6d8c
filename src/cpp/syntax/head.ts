import { ELABORATORS, FUNDAMENTAL_WORDS, SPECIFIERS } from '../keywords';
import type { Token } from '../tokens';
import { MAX_TOKENS, type Code } from './code';
import { isBuiltInCall, looksLikeMacro, skipAttribute, skipName } from './names';

/** The part of a declaration that its declarators share: `static const Pet` of `static const Pet *a, *b`. */
export interface Head {
  readonly specifiers: readonly Token[];
  readonly type: readonly Token[];
  readonly end: number;
}

/** Where no `auto` or `fundamental` word makes the type, one of the `name`s or `macro`s does. */
type Role = 'auto' | 'fundamental' | 'qualifier' | 'specifier' | 'name' | 'macro';

interface Word {
  readonly role: Role;
  readonly from: number;
  readonly to: number;
}

const KEYWORD_ROLES = new Map<string, Role>([
  ['auto', 'auto'],
  ...[...FUNDAMENTAL_WORDS].map((word) => [word, 'fundamental'] as const),
  ...[...ELABORATORS, 'const', 'volatile'].map((word) => [word, 'qualifier'] as const),
  ...[...SPECIFIERS].map((word) => [word, 'specifier'] as const),
]);

/** Each role's claim to make the type. In C and C++98, the `auto` of `auto int` is only a storage class. */
const CLAIMS: Readonly<Record<Role, number>> = {
  fundamental: 4,
  auto: 3,
  name: 2,
  macro: 1,
  qualifier: 0,
  specifier: 0,
};

const OTHER_STARTS = new Set(['::', '[', 'decltype', 'alignas']);
const AFTER_TYPE_NAME = new Set(['::', '<', '*', '&', '&&', '...']);

const MAX_WORDS = 24;

export function isPointerOperator(text: string): boolean {
  return text === '*' || text === '&' || text === '&&';
}

/** Whether a keyword that only a declaration can begin with stands here. */
export function startsWithDeclarationKeyword(code: Code, at: number): boolean {
  return KEYWORD_ROLES.has(code.text(at));
}

/** Reads what would be the head if a declaration began here. Only the declarator can tell whether one does. */
export function readHead(code: Code, start: number): Head | null {
  const words: Word[] = [];
  let main: Word | null = null;
  let end = start;
  for (let word = readWord(code, end, true, main); word; word = readWord(code, end, false, main)) {
    end = word.to;
    if (words.push(word) > MAX_WORDS || end - start > MAX_TOKENS) return null;
    if (CLAIMS[word.role] >= (main ? CLAIMS[main.role] : 1)) main = word;
  }
  if (!main) return null;

  const specifiers: Token[] = [];
  const type: Token[] = [];
  for (const word of words) {
    const inType =
      word === main || word.role === 'fundamental' || word.role === 'qualifier' || isConstraint(code, word);
    for (const token of code.slice(word.from, word.to)) (inType ? type : specifiers).push(token);
  }
  return { specifiers, type, end };
}

/** A quick test that spares most expressions a closer look: a name by itself is no declaration. */
export function mayStartDeclaration(code: Code, at: number): boolean {
  if (code.kind(at) !== 'identifier') return KEYWORD_ROLES.has(code.text(at)) || OTHER_STARTS.has(code.text(at));
  const next = code.token(at + 1);
  if (next?.kind !== 'punctuation' || AFTER_TYPE_NAME.has(next.text)) return true;
  // Only the space tells `Id (*next)() = …` from `row(*next)[0] = …`.
  return (
    next.text === '(' && (isBuiltInCall(code, at) || (isPointerOperator(code.text(at + 2)) && !code.isJoined(at + 1)))
  );
}

function readWord(code: Code, from: number, isFirst: boolean, main: Word | null): Word | null {
  const role = KEYWORD_ROLES.get(code.text(from));
  if (role) return { role, from, to: from + 1 };
  if (code.text(from) === '"C"' && code.text(from - 1) === 'extern') return { role: 'specifier', from, to: from + 1 };
  const attributeEnd = skipAttribute(code, from);
  if (attributeEnd > from) return { role: 'specifier', from, to: attributeEnd };

  const to = skipName(code, from);
  if (to === from) return null;
  const isMacro = to === from + 1 && looksLikeMacro(code, from);
  // `static ALIGNED(8) Pet pet`. A call that comes first is left alone: it may hold a declaration of its own.
  if (isMacro && !main && !isFirst && code.text(to) === '(') return { role: 'specifier', from, to: code.skip(to) };
  const word: Word = { role: isMacro ? 'macro' : 'name', from, to };
  return main && isDeclaredName(code, word, main) ? null : word;
}

/** Once there is a type, a name is the declared one unless more of the declaration follows it. */
function isDeclaredName(code: Code, word: Word, type: Word): boolean {
  if (skipAttribute(code, word.to) > word.to) return true;
  // `Pet pet GUARDED_BY(lock)`, not `Pet WINAPI adopt()`.
  if (type.role !== 'macro' && word.role === 'name' && looksLikeMacro(code, word.to)) return true;
  const next = code.text(word.to);
  const goesOn =
    code.kind(word.to) === 'identifier' || KEYWORD_ROLES.has(next) || isPointerOperator(next) || next === 'operator';
  return !goesOn && !(next === '::' && !code.isJoined(word.to));
}

/** The concept of `std::integral auto`. A lone name in lower case is more often a macro. */
function isConstraint(code: Code, { role, from, to }: Word): boolean {
  return role === 'name' && code.text(to) === 'auto' && (to > from + 1 || /^[A-Z]/.test(code.text(from)));
}
