import type { Declaration } from '../declaration';
import type { Expansion } from './aliases';
import { asValue, OTHER, readExpression, WRAPPERS, type Expression } from './expression';
import { mayHideBinding } from './names';
import { parseType, readType } from './parse-type';
import { deduce } from './placeholders';
import { CONST, isPlaceholder, isPointer, plainType, UNSEEN, withLevels, type Type } from './type';
import { closing, isName, spell, wordsOf, type Words } from './words';

/** What one declaration's text says of its type. */
export interface DeclaredType {
  readonly declaration: Declaration;
  /** With the `const` that `constexpr` implies. */
  readonly written: Type;
  readonly words: Words;
  /** What `auto` deduces from: the initializer, or an element of the range. It is not read for a written type. */
  readonly expression: Expression;
  /** The written type, or what `auto` is proved to deduce; else null. */
  readonly real: Type | null;
}

const TYPE_MACRO = /const|volatile|signed|complex|atomic/i;

export function writtenType({ type, suffix, specifiers, position }: Declaration): Type {
  const words = wordsOf(type);
  // A macro such as `CONST` or `_Complex` beside the type may be a part of it.
  const qualifiedByMacro = specifiers.some(({ kind, text }) => kind === 'identifier' && TYPE_MACRO.test(text));
  const parsed = suffix.length === 0 && !qualifiedByMacro ? parseType(words) : null;
  if (!parsed) {
    const isArray = suffix[0]?.text === '[' && position !== 'parameter';
    const parts = qualifiedByMacro ? [...specifiers, ...type, ...suffix] : [...type, ...suffix];
    return plainType(isArray ? 'unnamed' : 'opaque', spell(wordsOf(parts)));
  }
  const impliesConst =
    position !== 'return' && !parsed.reference && specifiers.some(({ text }) => text === 'constexpr');
  return impliesConst ? withLevels(parsed, parsed.levels.with(0, (parsed.levels[0] ?? 0) | CONST)) : parsed;
}

/** `known` is a type that the initializer may name, such as the one that the other side of a rewrite spells out. */
export function declaredType(declaration: Declaration, written: Type, known: Type | null): DeclaredType {
  const words = wordsOf(declaration.initializer);
  if (!isPlaceholder(written)) return { declaration, written, words, expression: OTHER, real: written };
  const expression = declaration.form === 'range' ? elementOf(words, known) : readExpression(words, known);
  return deduced({ declaration, written, words, expression });
}

/** The same declaration with the aliases in sight replaced. */
export function expanded(declared: DeclaredType, expansion: Expansion): DeclaredType {
  const { expression } = declared;
  const written = expansion.expand(declared.written);
  if (!isPlaceholder(written)) return { ...declared, written, real: written };
  const type = expression.type && asValue(expansion.expand(expression.type));
  return deduced({ ...declared, expression: { ...expression, type } });
}

function deduced({ declaration, written, words, expression }: Omit<DeclaredType, 'real'>): DeclaredType {
  const value = expression.type;
  // `auto` would drop the `&` that an alias such as `reference` hides, and keep it with `auto&`.
  const certain = value && declaration.complete && (isPointer(value) || !mayHideBinding(value));
  return { declaration, written, words, expression, real: certain ? deduce(written, value) : null };
}

/** Only a braced list shows what a range holds. */
function elementOf(range: Words, known: Type | null): Expression {
  const list = range[0] === '{' ? readExpression(range, known) : OTHER;
  const element = list.kind === 'list' ? list.type?.arguments?.[0] : undefined;
  return element && element !== UNSEEN
    ? { kind: 'literal', type: withLevels(element, element.levels.with(0, CONST), '&') }
    : OTHER;
}

/** The most vexing parse: `Lock lock(Mutex(m));` declares a function, if `Mutex` is a type. */
export function mayDeclareFunction({ declaration, words }: DeclaredType): boolean {
  const head = declaration.form === 'parens' ? readType(words, 0) : null;
  if (!head || words[head.end] !== '(') return false;
  const { kind, name, scope } = head.type;
  const looksLikeType = kind === 'fundamental' || scope === 'std::' || /^[A-Z]|_t$/.test(name);
  const close = closing(words, head.end);
  const inner = words.slice(head.end + 1, close);
  const isParameter = inner.every((word) => isName(word) || word === '*' || word === '&');
  return looksLikeType && isParameter && (words[close + 1] ?? ',') === ',' && !WRAPPERS.has(name);
}
