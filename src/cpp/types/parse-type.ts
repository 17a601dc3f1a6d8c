import { STANDARD_ALIASES } from './numbers';
import {
  AUTO,
  CONST,
  plainType,
  printBase,
  VOLATILE,
  withLevels,
  type Qualifiers,
  type Reference,
  type Type,
} from './type';
import { closing, isName, MAX_DEPTH, spell, templateArguments, type Words } from './words';

/** A type that was read, and the index of the first word after it. */
interface ReadType {
  readonly type: Type;
  readonly end: number;
}

const FUNDAMENTAL_WORDS = new Set(
  'void bool char wchar_t char8_t char16_t char32_t short int long signed unsigned float double'.split(' '),
);
const ELABORATIONS = new Set(['typename', 'struct', 'class', 'enum', 'union']);
/** Words that look like names, but never name a type. */
const VALUE_WORDS = new Set('true false nullptr this new sizeof alignof operator throw co_await not'.split(' '));
const STANDARD_SCOPES = new Set(['', '::', 'std::', '::std::']);

function qualifierOf(word: string | undefined): Qualifiers {
  return word === 'const' ? CONST : word === 'volatile' ? VOLATILE : 0;
}

/** The type that all of the words spell. Null for anything else, such as an array or a pointer to a function. */
export function parseType(words: Words, depth = 0): Type | null {
  const read = readType(words, 0, depth);
  return read?.end === words.length ? read.type : null;
}

/** The longest type that starts at `start`. */
export function readType(words: Words, start: number, depth = 0): ReadType | null {
  const fundamental: string[] = [];
  let base: Type | null = null;
  let qualifiers = 0;
  let at = start;
  for (let word = words[at]; word !== undefined; word = words[++at]) {
    if (qualifierOf(word)) qualifiers |= qualifierOf(word);
    // A name before `auto` is a concept, which constrains the type and does not change it.
    else if (word === 'auto') base = AUTO;
    else if (base) break;
    else if (FUNDAMENTAL_WORDS.has(word)) fundamental.push(word);
    else if (fundamental.length > 0) break;
    else if (!ELABORATIONS.has(word)) {
      const name = readName(words, at, depth);
      if (!name) return null;
      base = name.type;
      at = name.end - 1;
    }
  }
  base ??= fundamental.length > 0 ? plainType('fundamental', fundamentalName(fundamental)) : null;
  return base && readDeclarator(words, at, base, qualifiers);
}

function readDeclarator(words: Words, start: number, base: Type, qualifiers: Qualifiers): ReadType {
  const levels = [qualifiers];
  let at = start;
  while (words[at] === '*') {
    let own = 0;
    while (qualifierOf(words[++at])) own |= qualifierOf(words[at]);
    levels.push(own);
  }
  const word = words[at];
  const reference: Reference = word === '&' || word === '&&' ? word : '';
  return { type: withLevels(base, levels.reverse(), reference), end: reference ? at + 1 : at };
}

function fundamentalName(words: Words): string {
  const longs = words.filter((word) => word === 'long').length;
  const core = words.find((word) => word !== 'long' && word !== 'int' && word !== 'signed' && word !== 'unsigned');
  const name = core === 'double' && longs > 0 ? 'long double' : (core ?? ['int', 'long'][longs] ?? 'long long');
  if (words.includes('unsigned')) return `unsigned ${name}`;
  return name === 'char' && words.includes('signed') ? 'signed char' : name;
}

/** A qualified name with its template arguments, such as `std::map<K, V>::iterator`. It may as well name a function. */
export function readName(words: Words, start: number, depth = 0): ReadType | null {
  let at = words[start] === '::' ? start + 1 : start;
  let scope = at > start ? '::' : '';
  for (;;) {
    const part = readPart(words, words[at] === 'template' ? at + 1 : at, scope, depth);
    if (!part || words[part.end] !== '::') return part;
    scope = `${printBase(part.type)}::`;
    at = part.end + 1;
  }
}

function readPart(words: Words, at: number, scope: string, depth: number): ReadType | null {
  const name = words[at];
  if (!isName(name) || VALUE_WORDS.has(name)) return null;
  if (name === 'decltype') {
    const end = closing(words, at + 1) + 1;
    const text = spell(words.slice(at, end));
    return { type: plainType(text === 'decltype(auto)' ? 'decltype-auto' : 'opaque', text), end };
  }
  if (FUNDAMENTAL_WORDS.has(name)) return { type: plainType('fundamental', fundamentalName([name])), end: at + 1 };

  const list = words[at + 1] === '<' ? templateArguments(words, at + 1) : null;
  if (list) {
    const args = list.parts.map((part) => parseArgument(part, depth + 1));
    return { type: plainType('named', name, scope, args), end: list.end };
  }
  const platforms = STANDARD_SCOPES.has(scope) ? STANDARD_ALIASES.get(name) : undefined;
  return { type: plainType('named', name, scope, null, platforms), end: at + 1 };
}

function parseArgument(words: Words, depth: number): Type {
  return (depth < MAX_DEPTH ? parseType(words, depth) : null) ?? plainType('opaque', spell(words));
}
