/** A set of `CONST` and `VOLATILE`. */
export type Qualifiers = number;
export const CONST = 1;
export const VOLATILE = 2;

type TypeKind =
  /** `int`, `unsigned long`, `void`: one name for each, however it was spelled. */
  | 'fundamental'
  /** A class, an enumeration or an alias. The text does not say which. */
  | 'named'
  | 'auto'
  | 'decltype-auto'
  /** A lambda's class or a string literal's array: a type that no other name stands for in practice. */
  | 'unnamed'
  /** Text that is not taken apart: `decltype(x)`, a function type, a value among template arguments. */
  | 'opaque';

export type Reference = '' | '&' | '&&';

/** `const std::vector<int>* const&` has the scope `std::`, the name `vector`, one argument and two levels. */
export interface Type {
  readonly kind: TypeKind;
  /** With its final `::`; empty where there is none. */
  readonly scope: string;
  readonly name: string;
  /** Null where there are no angle brackets. */
  readonly arguments: readonly Type[] | null;
  /** From the outside in: the object itself, what it points at, and so on. The last one qualifies the name. */
  readonly levels: readonly Qualifiers[];
  readonly reference: Reference;
  /** For a number whose type the platform chooses, such as `size_t`: its fundamental type on each of `PLATFORMS`. */
  readonly platforms: readonly string[] | null;
}

const UNQUALIFIED = [0];
const QUALIFIER_WORDS = ['', 'const', 'volatile', 'const volatile'];

export function plainType(
  kind: TypeKind,
  name: string,
  scope = '',
  args: Type['arguments'] = null,
  platforms: Type['platforms'] = null,
): Type {
  return { kind, scope, name, arguments: args, levels: UNQUALIFIED, reference: '', platforms };
}

export const AUTO = plainType('auto', 'auto');
/** A template argument that the text does not show. Two of them need not be one type. */
export const UNSEEN = plainType('opaque', '…');

export function withLevels(type: Type, levels: readonly Qualifiers[], reference: Reference = ''): Type {
  const { kind, scope, name, platforms } = type;
  return { kind, scope, name, arguments: type.arguments, levels, reference, platforms };
}

/** The type without its pointers, qualifiers and reference. */
export function baseOf(type: Type): Type {
  return withLevels(type, UNQUALIFIED);
}

export function pointerTo(type: Type): Type {
  return withLevels(type, [0, ...type.levels]);
}

/** The type of a copy: no reference, and no qualifier on the object itself. */
export function copyOf(type: Type): Type {
  return withLevels(type, type.levels.with(0, 0));
}

export function isPointer(type: Type): boolean {
  return type.levels.length > 1;
}

export function isPlaceholder(type: Type): boolean {
  return type.kind === 'auto' || type.kind === 'decltype-auto';
}

/** A number or a pointer, which costs nothing to copy. */
export function isScalar(type: Type): boolean {
  return isPointer(type) || type.kind === 'fundamental' || type.platforms !== null;
}

export function printBase(type: Type): string {
  const name = type.scope + type.name;
  return type.arguments ? `${name}<${type.arguments.map((argument) => printType(argument)).join(', ')}>` : name;
}

/** One spelling for each type, as `const Pet* const&`. `base` stands in for the name, where given. */
export function printType(type: Type, base = printBase(type)): string {
  const { levels } = type;
  const innermost = QUALIFIER_WORDS[levels[levels.length - 1] ?? 0];
  let text = innermost ? `${innermost} ${base}` : base;
  for (let level = levels.length - 2; level >= 0; level--) {
    const qualifiers = QUALIFIER_WORDS[levels[level] ?? 0];
    text += qualifiers ? `* ${qualifiers}` : '*';
  }
  return text + type.reference;
}
