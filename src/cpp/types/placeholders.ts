// The rules of `auto`: what it deduces from a known type, and what it can and cannot be where the type is unknown.
import { mayBePointer } from './compare';
import { decay } from './literals';
import { hidesBinding, mayHideBinding } from './names';
import { CONST, isPlaceholder, withLevels, type Qualifiers, type Type } from './type';

/** The first thing that keeps two written types apart, whatever the initializer is. */
export type Conflict = 'binding' | 'qualifiers' | 'pointer' | 'array';

function isForwarding(type: Type): boolean {
  return type.kind === 'auto' && type.reference === '&&' && type.levels.length === 1 && type.levels[0] === 0;
}

/** Whether the initializer may add qualifiers of its own at this level. A copy's own are only those written. */
function isOpen(type: Type, level: number): boolean {
  if (type.kind === 'decltype-auto') return true;
  const innermost = type.levels.length - 1;
  return level > innermost || (type.kind === 'auto' && level === innermost && (level > 0 || type.reference !== ''));
}

/** Whether a level is const: 0 is the object itself, 1 what it points at. Null where the initializer decides. */
export function isConstAt(type: Type, level: number): boolean | null {
  if ((type.levels[level] ?? 0) & CONST) return true;
  return isOpen(type, level) ? null : false;
}

/** The type that `written` becomes for an initializer whose `decltype` is `value`. Null where the text cannot tell. */
export function deduce(written: Type, value: Type): Type | null {
  if (written.kind === 'decltype-auto') {
    return value.reference
      ? value
      : withLevels(value, value.levels.with(0, (value.levels[0] ?? 0) | (written.levels[0] ?? 0)));
  }
  const source = written.reference ? value : decay(value);
  if (written.levels.length > source.levels.length) return null;
  const levels = source.levels.map((own, level) => (written.levels[level] ?? 0) | (isOpen(written, level) ? own : 0));
  return withLevels(source, levels, isForwarding(written) && value.reference === '&' ? '&' : written.reference);
}

/** Why no initializer can give both written types one meaning; null if some initializer can. */
export function conflictBetween(a: Type, b: Type): Conflict | null {
  if (a.kind === 'decltype-auto' || b.kind === 'decltype-auto') return null;
  if (a.kind === 'unnamed' || b.kind === 'unnamed') return 'array';
  if (hidesBinding(a) || hidesBinding(b)) return null;
  const forwards = a.reference !== '' && b.reference !== '' && (isForwarding(a) || isForwarding(b));
  if (a.reference !== b.reference && !forwards) return 'binding';
  if (lacksPointer(a, b) || lacksPointer(b, a)) return 'pointer';
  return lacksQualifier(a, b) || lacksQualifier(b, a) ? 'qualifiers' : null;
}

function lacksPointer(type: Type, other: Type): boolean {
  return !isPlaceholder(type) && type.levels.length < other.levels.length && !mayBePointer(type);
}

function lacksQualifier(type: Type, other: Type): boolean {
  const settled = mayHideBinding(type) ? type.levels.slice(0, -1) : type.levels;
  return settled.some((own, level) => !isOpen(type, level) && ((other.levels[level] ?? 0) & ~own) !== 0);
}

/** Whether two placeholders without a conflict deduce one type from every initializer that both accept. */
export function alwaysAgree(a: Type, b: Type): boolean {
  if (a.kind !== b.kind || a.reference !== b.reference || isForwarding(a) !== isForwarding(b)) return false;
  const deeper = a.levels.length > b.levels.length ? a : b;
  return deeper.levels.every((_, level) => (a.levels[level] ?? 0) === (b.levels[level] ?? 0));
}

/** The type that an initializer needs for `placeholder` to deduce `target`, less the qualifiers that it adds itself. */
export function neededFor(placeholder: Type, target: Type): Type {
  if (placeholder.kind === 'decltype-auto') return target;
  const levels = target.levels.map((own, level): Qualifiers => own & ~(placeholder.levels[level] ?? 0));
  return withLevels(target, levels, isForwarding(placeholder) ? target.reference : '');
}
