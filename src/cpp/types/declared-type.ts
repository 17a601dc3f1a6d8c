import type { Declaration } from '../declaration';
import { OTHER, readExpression, type Expression } from './expression';
import { mayHideBinding } from './names';
import { parseType } from './parse-type';
import { deduce } from './placeholders';
import { CONST, isPlaceholder, isPointer, plainType, withLevels, type Type } from './type';
import { spell, wordsOf, type Words } from './words';

/** What one declaration's text says of its type. */
export interface DeclaredType {
  readonly declaration: Declaration;
  /** With the `const` that `constexpr` implies. */
  readonly written: Type;
  readonly words: Words;
  /** What `auto` deduces from: the initializer, or an element of the range. It is not read for a written type. */
  readonly expression: Expression;
  /** The written type, or what `auto` deduces from the initializer as far as the hunk shows it; else null. */
  readonly real: Type | null;
}

export function writtenType({ type, suffix, specifiers, position }: Declaration): Type {
  const words = wordsOf(type);
  // A macro such as `CONST` before the type may be a part of it.
  const qualifiedByMacro = specifiers.some(({ kind, text }) => kind === 'identifier' && /const/i.test(text));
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
  const value = expression.type;
  // `auto` would drop the `&` that an alias such as `reference` hides, and keep it with `auto&`.
  const certain = value && (isPointer(value) || !mayHideBinding(value));
  return { declaration, written, words, expression, real: certain ? deduce(written, value) : null };
}

/** Only a braced list shows what a range holds. */
function elementOf(range: Words, known: Type | null): Expression {
  const list = range[0] === '{' ? readExpression(range, known) : OTHER;
  const element = list.kind === 'list' ? list.type?.arguments?.[0] : undefined;
  return element ? { kind: 'literal', type: withLevels(element, element.levels.with(0, CONST), '&') } : OTHER;
}
