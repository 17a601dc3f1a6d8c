import type { Declaration } from '../cpp/declaration';
import type { Language } from '../cpp/language';
import { compareTypes } from '../cpp/types/compare';
import { isCast, showsType } from '../cpp/types/conventions';
import { declaredType, writtenType, type DeclaredType } from '../cpp/types/declared-type';
import { readExpression } from '../cpp/types/expression';
import { AUTO, baseOf, isPlaceholder, isPointer, printType, withLevels, type Type } from '../cpp/types/type';
import type { Mark } from './model';

/** A fact about a declaration that some style guide cares about. */
export type Trait =
  | 'auto'
  /** In a C file, where `auto` deduces nothing before C23. */
  | 'in-c'
  /** A by-value `auto` with no star. Whether it hides a pointer may show only on the old side. */
  | 'bare'
  | 'bare-pointer'
  | 'loop-copy'
  /** `auto x{1}` or `auto x = {1}`. */
  | 'braces'
  /** From a call that neither names its type nor returns an iterator. */
  | 'opaque-call'
  /** A written type that the initializer names again, with `new` or `cast` if that is how. */
  | 'repeats-type'
  | 'new'
  | 'cast';

/** What style guides need to know of one declaration on the new side. It does not depend on the chosen guide. */
export interface AutoUse {
  /** The written type. */
  readonly marks: readonly [Mark, ...Mark[]];
  readonly traits: readonly Trait[];
  /** The same type in the other spelling: `auto*` for a bare `auto`, and `auto` for a repeated type. */
  readonly respelled: string | null;
}

/** These are null where they fail, so they give pointers. */
const NULLABLE_CAST = /^(?:dyn_cast|cast_or_null|cast_if_present|qobject_cast)/;

/** Null where no guide could have a word to say. */
export function describeAutoUse(declaration: Declaration, marks: AutoUse['marks'], language: Language): AutoUse | null {
  const written = writtenType(declaration);
  if (language === 'c') return isPlaceholder(written) ? { marks, traits: ['in-c'], respelled: null } : null;
  const declared = declaredType(declaration, written, null);
  if (isPlaceholder(written)) {
    const traits = traitsOf(declared);
    return { marks, traits, respelled: traits.includes('bare') ? starred(declared) : null };
  }
  const traits = repetitionIn(declared);
  return traits && { marks, traits, respelled: printType(withLevels(AUTO, written.levels, written.reference)) };
}

function traitsOf(declared: DeclaredType): Trait[] {
  const { declaration, written, expression, real } = declared;
  const traits: Trait[] = ['auto'];
  if (declaration.name.startsWith('[')) return traits;
  if (written.kind === 'auto' && !isPointer(written) && !written.reference) {
    traits.push('bare');
    if (givesPointer(declared)) traits.push('bare-pointer');
    if (declaration.form === 'range' && !real) traits.push('loop-copy');
  }
  if (declaration.form === 'braces' || expression.kind === 'list') traits.push('braces');
  if (expression.kind === 'call' && !showsType(expression)) traits.push('opaque-call');
  return traits;
}

function givesPointer({ declaration, expression, real, words }: DeclaredType): boolean {
  if (real) return isPointer(real);
  if (expression.kind === 'call') return NULLABLE_CAST.test(expression.callee.name);
  const isAddress = expression.kind === 'other' && (words[0] === '&' || (words[0] === 'this' && words.length === 1));
  return expression.kind === 'new' || (isAddress && declaration.form !== 'range');
}

function starred({ written, real }: DeclaredType): string {
  return printType(withLevels(AUTO, [written.levels[0] ?? 0, real?.levels[1] ?? 0]));
}

function repetitionIn({ declaration, written, words }: DeclaredType): Trait[] | null {
  if (declaration.form !== 'equals' || !declaration.complete) return null;
  const expression = readExpression(words, written);
  const cast = expression.kind === 'cast' || (expression.kind === 'call' && isCast(expression.callee));
  const named = expression.kind === 'call' ? cast && expression.callee.arguments?.[0] : expression.type;
  const spelled = cast || expression.kind === 'new' || expression.kind === 'make' || expression.kind === 'construction';
  if (!spelled || !named || !isRepeated(written, named)) return null;
  return cast ? ['repeats-type', 'cast'] : expression.kind === 'new' ? ['repeats-type', 'new'] : ['repeats-type'];
}

function isRepeated(written: Type, named: Type): boolean {
  return named.levels.length <= written.levels.length && compareTypes(baseOf(written), baseOf(named)) === 'same';
}
