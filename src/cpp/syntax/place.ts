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

const STATEMENT_ENDS = new Set(['', '\n', ';', '{', '}']);
const DEFINE = /^#\s*define\b/;
const FOREACH_MACRO = /^(?:foreach|(?:[A-Z]+_)*FOR_?EACH(?:_[A-Z]+)*)$/;

/** Null where no declaration can begin, judging by the token before. */
export function placeAt(code: Code, at: number): Place | null {
  const kind = code.kind(at - 1);
  if (kind === 'identifier') return null;
  if (kind === 'preprocessor' && DEFINE.test(code.text(at - 1))) return 'statement';
  switch (code.text(at - 1)) {
    case ';':
    case '}':
      return placeAfterStatement(code, at);
    case '':
    case '\n':
    case '{':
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
      return mayEndTemplateHeader(code, at - 1) ? placeWithin(code, code.parent(at)) : null;
    default:
      return null;
  }
}

/** Stricter than `placeAt`: nothing but a statement can begin here. */
export function startsStatement(code: Code, at: number): boolean {
  const place = placeAt(code, at);
  return (place === 'statement' || place === 'unknown') && STATEMENT_ENDS.has(code.text(at - 1));
}

/** The header's `template <` may be out of sight, and it may end in a clause such as `requires Tame<T>`. */
function mayEndTemplateHeader(code: Code, closer: number): boolean {
  return (code.partner(closer) >= 0 || code.parent(closer) < 0) && code.text(closer + 1) !== '::';
}

/** No parameter list holds a statement: its bracket was left open, as by the two branches of an `#if`. */
function placeAfterStatement(code: Code, at: number): Place {
  const place = placeWithin(code, code.parent(at));
  return place === 'parameters' || place === 'lambda' || place === null ? 'statement' : place;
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
    case '>':
      return code.text(code.partner(opener - 1) - 1) === ']' ? 'lambda' : 'parameters';
    default:
      if (FOREACH_MACRO.test(owner)) return 'foreach';
      return looksLikeMacro(code, opener - 1) ? 'macro' : 'parameters';
  }
}
