// The wording of each verdict's reason. Those of `same` and `likely` name no type, so that they fit a whole pattern.
import { platformsAgreeing } from '../../cpp/types/compare';
import type { DeclaredType } from '../../cpp/types/declared-type';
import { isConstAt, neededFor, type Conflict } from '../../cpp/types/placeholders';
import { baseOf, CONST, isPointer, printBase, type Type } from '../../cpp/types/type';
import { code, quote, quoteExpression } from './quote';
import type { Ground } from './shapes';

export const GROUNDS: Readonly<Record<Ground, string>> = {
  new: '`new` names the same type',
  cast: 'the cast names the same type',
  make: 'the standard function returns this very type',
  construction: 'the initializer constructs the same type',
  literal: 'the value has the same type',
  deduction: 'both spellings deduce the same type',
  'template-argument': 'the call names the type among its arguments',
  factory: 'a factory of a class usually returns that class',
  iterator: 'the call usually returns this kind of iterator',
  enumerator: 'a constant in the scope of a type usually has that type',
  comparison: 'a comparison usually gives a `bool`',
  'well-known': 'a call of this name usually returns this type',
};

export const TWO_SPELLINGS = 'the initializer has what is usually another spelling of the type';
export const CUT_OFF = 'the type matches so far, but the initializer runs past the hunk';
export const MAY_HIDE_BINDING = 'the initializer names the same type, which could be an alias of a reference';
export const REST_IS_OPEN = ', and the patch does not show whether the rest of the type is the same';
export const ALIAS_AGREES = 'an alias in the hunk makes them one type, if it holds here';
export const ALIAS_DISAGREES = 'same only if the alias in the hunk does not hold here';
export const MAY_BE_FUNCTION = 'the type is the same, unless `T x(U(y))` declares a function here';
export const MAY_BE_TEMPLATE = 'the class is the same, but a template could deduce other arguments';

export function became(old: Type, now: Type): string {
  return `was ${quote(old)}, is now ${quote(now)}`;
}

export function conflicting(conflict: Conflict, old: DeclaredType, now: DeclaredType): string {
  if (old.real && now.real) return became(old.real, now.real);
  const [before, after] = [old.written, now.written];
  switch (conflict) {
    case 'binding':
      return `was ${bindingOf(before)}, is now ${bindingOf(after)}`;
    case 'pointer':
      return before.levels.length > after.levels.length ? 'is no longer such a pointer' : 'was not such a pointer';
    case 'array':
      return '`auto` never declares an array';
    case 'qualifiers':
      return qualifierChange(before, after) ?? `${quote(before)} and ${quote(after)} differ in their qualifiers`;
  }
}

function bindingOf({ reference }: Type): string {
  return reference === '' ? 'a value' : reference === '&' ? 'a reference' : 'a `&&` reference';
}

function qualifierChange(before: Type, after: Type): string | null {
  const [was, is] = [isConstAt(before, 0), isConstAt(after, 0)];
  if (was === null || is === null || was === is) return null;
  const subject = before.reference
    ? 'the reference'
    : isPointer(before) || isPointer(after)
      ? 'the pointer itself'
      : 'it';
  return `${subject} is ${is ? 'now' : 'no longer'} const`;
}

/** For two types that may or may not be one. */
export function aliased(old: Type, now: Type): string {
  const deduced = old.name === now.name && !old.arguments !== !now.arguments;
  if (deduced) return `same if the deduced arguments give ${quote(baseOf(old.arguments ? old : now))}`;
  const sameForm = old.levels.join() === now.levels.join() && old.reference === now.reference;
  const [a, b] = sameForm ? [baseOf(old), baseOf(now)] : [old, now];
  const platforms = sameForm ? platformsAgreeing(a, b) : [];
  const [alias, meaning] = a.kind === 'fundamental' ? [b, a] : [a, b];
  return platforms.length > 0
    ? `same on ${new Intl.ListFormat('en-GB').format(platforms)} only`
    : `same if ${quote(alias)} is ${quote(meaning)}`;
}

export function deducedArguments(template: Type): string {
  return `same if both sides deduce the same arguments for ${code(printBase(template))}`;
}

/** For `auto` against a written type, where the initializer's type is not known. */
export function assumption(deducing: DeclaredType, written: Type): string {
  if (deducing.expression.kind === 'lambda')
    return 'same only if the lambda is called at once, past the end of the hunk';
  return `same if ${yields(deducing)} ${quote(neededFor(deducing.written, written))}`;
}

/** For two placeholders on one initializer, one of which says more. */
export function qualified(old: DeclaredType, now: DeclaredType): string {
  return `same if ${yields(now)} ${neededByBoth(old.written, now.written)}`;
}

function neededByBoth(a: Type, b: Type): string {
  const plain = a.kind === 'auto' ? a : b;
  if (a.kind !== b.kind) return plain.reference ? 'a matching reference' : 'a value, not a reference';
  const levels = a.levels.length > b.levels.length ? a.levels : b.levels;
  const level = levels.findIndex((_, at) => (a.levels[at] ?? 0) !== (b.levels[at] ?? 0));
  if (level < 0) return 'an lvalue';
  const qualifier = ((a.levels[level] ?? 0) ^ (b.levels[level] ?? 0)) & CONST ? 'const' : 'volatile';
  return level === 0 ? `something ${qualifier} already` : `a pointer to ${qualifier} already`;
}

export function edited(old: DeclaredType, now: DeclaredType): string {
  return `same if ${initializerOf(old)} and ${initializerOf(now)} give one type`;
}

function yields(side: DeclaredType): string {
  const { position, form } = side.declaration;
  if (position === 'parameter') return 'every caller passes';
  if (position === 'return') return 'the body returns';
  if (side.words.length === 0) return 'the initializer is';
  return `${initializerOf(side)} ${form === 'range' ? 'holds' : side.expression.kind === 'call' ? 'returns' : 'is'}`;
}

function initializerOf({ declaration: { initializer } }: DeclaredType): string {
  return initializer.length > 0 ? quoteExpression(initializer) : 'nothing';
}
