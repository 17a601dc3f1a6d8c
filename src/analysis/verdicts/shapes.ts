import type { Convention } from '../../cpp/types/conventions';
import { isPlaceholder, printType, type Type } from '../../cpp/types/type';

/** What a `same` or `likely` verdict stands on. */
export type Ground = 'new' | 'cast' | 'make' | 'construction' | 'literal' | 'deduction' | Convention;

const INITIALIZERS: Readonly<Record<Ground, string>> = {
  new: ' = new T',
  cast: ' = cast<T>(…)',
  make: ' = make_ptr<…>(…)',
  construction: ' = T(…)',
  literal: ' = literal',
  deduction: '',
  'template-argument': ' = f<T>(…)',
  factory: ' = T::create(…)',
  iterator: ' = c.begin()',
  enumerator: ' = T::value',
  comparison: ' = a == b',
  'well-known': ' = size() or the like',
};

/** With the type abstracted: `T* x = new T → auto* x`. */
export function abstractShape(old: Type, now: Type, ground: Ground): string {
  const base = ground === 'iterator' ? 'T::iterator' : 'T';
  const print = (type: Type) => (isPlaceholder(type) ? printType(type) : printType(type, base));
  return `${print(old)} x${INITIALIZERS[ground]} → ${print(now)} x`;
}

/**
 * With the types as written, each in one spelling: `auto x → const Pet* x`.
 * An iterator's container is left out where the call shows an iterator, since only its kind is then in doubt.
 */
export function concreteShape(old: Type, now: Type, convention: Convention | undefined): string {
  if (convention !== 'iterator') return `${printType(old)} x → ${printType(now)} x`;
  const print = (type: Type) => (isPlaceholder(type) ? printType(type) : printType(type, `T::${type.name}`));
  return `${print(old)} x${INITIALIZERS.iterator} → ${print(now)} x`;
}
