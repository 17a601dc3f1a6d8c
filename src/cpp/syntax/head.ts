import { ELABORATORS, FUNDAMENTAL_WORDS, SPECIFIERS } from '../keywords';
import type { Token } from '../tokens';
import type { Code } from './code';
import { looksLikeMacro, skipAttribute, skipName } from './names';

/** The part of a declaration that its declarators share: `static const Pet` of `static const Pet *a, *b`. */
export interface Head {
  readonly specifiers: readonly Token[];
  readonly type: readonly Token[];
  readonly end: number;
}

/** A `core` makes the type by itself. Of the `name`s and `macro`s, at most one is the type. */
type Role = 'core' | 'qualifier' | 'specifier' | 'name' | 'macro';

interface Word {
  readonly role: Role;
  readonly from: number;
  readonly to: number;
}

const KEYWORD_ROLES = new Map<string, Role>([
  ...[...FUNDAMENTAL_WORDS, 'auto'].map((word) => [word, 'core'] as const),
  ...[...ELABORATORS, 'const', 'volatile'].map((word) => [word, 'qualifier'] as const),
  ...[...SPECIFIERS].map((word) => [word, 'specifier'] as const),
]);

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
  const words = readWords(code, start);
  const end = words.at(-1)?.to;
  const main =
    words.find(({ role }) => role === 'core') ??
    words.findLast(({ role }) => role === 'name') ??
    words.findLast(({ role }) => role === 'macro');
  if (end === undefined || main === undefined) return null;

  const specifiers: Token[] = [];
  const type: Token[] = [];
  for (const word of words) {
    const inType = word === main || word.role === 'core' || word.role === 'qualifier' || isConstraint(code, word);
    for (const token of code.slice(word.from, word.to)) (inType ? type : specifiers).push(token);
  }
  return { specifiers, type, end };
}

function readWords(code: Code, start: number): Word[] {
  const words: Word[] = [];
  for (let at = start; words.length < MAX_WORDS;) {
    const word = readWord(code, at, words);
    if (!word) return words;
    words.push(word);
    at = word.to;
  }
  return [];
}

function readWord(code: Code, from: number, before: readonly Word[]): Word | null {
  const role = KEYWORD_ROLES.get(code.text(from));
  if (role) return { role, from, to: from + 1 };
  if (code.text(from - 1) === 'extern' && code.text(from) === '"C"') return { role: 'specifier', from, to: from + 1 };
  const attributeEnd = skipAttribute(code, from);
  if (attributeEnd > from) return { role: 'specifier', from, to: attributeEnd };

  const nameEnd = skipName(code, from);
  if (nameEnd === from) return null;
  const word: Word =
    nameEnd === from + 1 && looksLikeMacro(code, from)
      ? { role: 'macro', from, to: skipMacro(code, from, before.length > 0) }
      : { role: 'name', from, to: nameEnd };
  return isDeclaredName(code, word, before) ? null : word;
}

/**
 * Takes in the arguments of `static ALIGNED(8) Pet pet` and of `STACK_OF(Pet)* pets`. Any other macro call at the
 * start is left alone, since it may be a statement with a declaration inside.
 */
function skipMacro(code: Code, at: number, followsWord: boolean): number {
  if (code.text(at + 1) !== '(') return at + 1;
  const end = code.skip(at + 1);
  if (followsWord)
    return startsWithDeclarationKeyword(code, end) && code.text(end) !== 'const' ? end : nameAfterCall(code, at, end);
  const makesType = isPointerOperator(code.text(end)) || (code.isIdentifier(end) && code.text(end + 1) === '=');
  return makesType && end === at + 4 ? end : at + 1;
}

function nameAfterCall(code: Code, at: number, end: number): number {
  return isPointerOperator(code.text(end)) || (code.isIdentifier(end) && code.text(end + 1) !== '{') ? end : at + 1;
}

/** Once there is a type, a name is the declared one unless more of the declaration follows it. */
function isDeclaredName(code: Code, word: Word, before: readonly Word[]): boolean {
  const hasType = before.some(({ role }) => role === 'core' || role === 'name');
  if (!hasType && !before.some(({ role }) => role === 'macro')) return false;
  if (skipAttribute(code, word.to) > word.to) return true;
  // `Pet pet GUARDED_BY(lock)`, not `Pet WINAPI adopt()`.
  if (hasType && word.role === 'name' && looksLikeMacro(code, word.to)) return true;
  const next = code.text(word.to);
  const goesOn =
    code.isIdentifier(word.to) || KEYWORD_ROLES.has(next) || isPointerOperator(next) || next === 'operator';
  return !goesOn && !(next === '::' && !code.isJoined(word.to));
}

/** The concept of `std::integral auto`. A lone name in lower case is more often a macro. */
function isConstraint(code: Code, { role, from, to }: Word): boolean {
  return role === 'name' && code.text(to) === 'auto' && (to > from + 1 || /^[A-Z]/.test(code.text(from)));
}
