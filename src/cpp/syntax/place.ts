import type { Code } from './code';
import { looksLikeMacro } from './names';

/** The kind of spot at which a declaration could begin. */
export type Place =
  | 'statement'
  | 'for'
  /** The first argument of Qt's `foreach` and its kin. */
  | 'foreach'
  | 'condition'
  | 'parameters'
  | 'lambda'
  /** An argument of a macro, such as `ASSIGN_OR_RETURN(auto pet, adopt())`. */
  | 'macro'
  /** No bracket is open in sight: a statement, or the middle of a parameter list. */
  | 'unknown';

const FOREACH_MACRO = /^(?:foreach|(?:[A-Z]+_)*FOR_?EACH(?:_[A-Z]+)*)$/;

/** Null where no declaration can begin, judging by the token before. */
export function placeAt(code: Code, at: number): Place | null {
  switch (code.text(at - 1)) {
    case '':
    case '\n':
    case ';':
    case '{':
    case '}':
    case '(':
    case ')':
    case ':':
    case 'else':
    case 'do':
      return placeWithin(code, code.parent(at));
    case ',':
      return placeInList(code, at);
    case '<':
      return code.parent(at) === at - 1 ? 'parameters' : null;
    case '>':
      return code.text(code.partner(at - 1) - 1) === 'template' ? placeWithin(code, code.parent(at)) : null;
    default:
      return isDefine(code, at - 2) ? 'statement' : null;
  }
}

export function isDefine(code: Code, at: number): boolean {
  return code.isPreprocessor(at) && code.text(at).endsWith('define');
}

function placeInList(code: Code, at: number): Place | null {
  const place = placeWithin(code, code.parent(at));
  if (place === 'unknown') return 'parameters';
  return place === 'parameters' || place === 'lambda' || place === 'macro' ? place : null;
}

function placeWithin(code: Code, opener: number): Place | null {
  if (opener < 0) return 'unknown';
  const bracket = code.text(opener);
  if (bracket === '{') return 'statement';
  if (bracket === '<') return 'parameters';
  if (bracket === '[') return null;
  const owner = code.text(opener - 1);
  switch (owner) {
    case 'for':
    case 'co_await':
      return 'for';
    case 'if':
    case 'constexpr':
    case 'while':
    case 'switch':
      return 'condition';
    case ']':
      return 'lambda';
    default:
      if (FOREACH_MACRO.test(owner)) return 'foreach';
      return looksLikeMacro(code, opener - 1) ? 'macro' : 'parameters';
  }
}
