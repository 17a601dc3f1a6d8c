import type { Convention } from '../../cpp/types/conventions';
import type { DeclaredType } from '../../cpp/types/declared-type';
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
  'well-known': ' = c.size()',
};

/** With the type abstracted: `T* x = new T → auto* x`. */
export function abstractShape(old: Type, now: Type, ground: Ground): string {
  const base = ground === 'iterator' ? 'T::iterator' : 'T';
  const print = (type: Type) => (isPlaceholder(type) ? printType(type) : printType(type, base));
  return `${print(old)} x${INITIALIZERS[ground]} → ${print(now)} x`;
}

/** With the types as written, each in one spelling: `auto x → const Pet* x`. */
export function concreteShape(old: DeclaredType, now: DeclaredType): string {
  return `${printType(old.written)} x → ${printType(now.written)} x`;
}
