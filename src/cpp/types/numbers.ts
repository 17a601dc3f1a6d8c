import { isPointer, plainType, type Type } from './type';

/** Nothing is proved about a number unless it holds on all of these. */
export const PLATFORMS = ['64-bit Linux', 'macOS', '64-bit Windows', '32-bit systems'] as const;
const LONG_BITS = [64, 64, 32, 32];

export interface NumberTraits {
  readonly kind: 'bool' | 'integer' | 'floating';
  readonly bits: number;
  /** Null where the platform chooses, as for `char`. */
  readonly signed: boolean | null;
}

/** Bits and sign. A `long` has the bits of its platform. */
const INTEGERS = new Map<string, readonly [bits: number | null, signed: boolean | null]>([
  ['char', [8, null]],
  ['signed char', [8, true]],
  ['unsigned char', [8, false]],
  ['char8_t', [8, false]],
  ['char16_t', [16, false]],
  ['char32_t', [32, false]],
  ['wchar_t', [32, null]],
  ['short', [16, true]],
  ['unsigned short', [16, false]],
  ['int', [32, true]],
  ['unsigned int', [32, false]],
  ['long', [null, true]],
  ['unsigned long', [null, false]],
  ['long long', [64, true]],
  ['unsigned long long', [64, false]],
]);
const FLOATING_BITS = new Map([
  ['float', 32],
  ['double', 64],
  ['long double', 80],
]);

/** The integer types that arithmetic works in, by rank; each unsigned one follows its signed one. */
export const PROMOTED = ['int', 'unsigned int', 'long', 'unsigned long', 'long long', 'unsigned long long'];

const POINTER_SIZED = ['long', 'long', 'long long', 'int'];
const SIGNED_ALIASES: readonly (readonly [signed: string, unsigned: string, platforms: readonly string[]])[] = [
  ['int8_t', 'uint8_t', PLATFORMS.map(() => 'signed char')],
  ['int16_t', 'uint16_t', PLATFORMS.map(() => 'short')],
  ['int32_t', 'uint32_t', PLATFORMS.map(() => 'int')],
  ['int64_t', 'uint64_t', ['long', 'long long', 'long long', 'long long']],
  ['intmax_t', 'uintmax_t', ['long', 'long', 'long long', 'long long']],
  ['intptr_t', 'uintptr_t', POINTER_SIZED],
  ['ptrdiff_t', 'size_t', POINTER_SIZED],
  ['ssize_t', 'size_t', POINTER_SIZED],
];

/** The standard's names for integers, with what each stands for on each platform. */
export const STANDARD_ALIASES: ReadonlyMap<string, readonly string[]> = new Map(
  SIGNED_ALIASES.flatMap(([signed, unsigned, platforms]) => [
    [signed, platforms],
    [unsigned, platforms.map((name) => `unsigned ${name.replace('signed ', '')}`)],
  ]),
);

export const BOOL = plainType('fundamental', 'bool');
export const SIZE_T = plainType('named', 'size_t', '', null, STANDARD_ALIASES.get('size_t'));

export function traitsOf(name: string, platform: number): NumberTraits | null {
  if (name === 'bool') return { kind: 'bool', bits: 1, signed: false };
  const integer = INTEGERS.get(name);
  if (integer) return { kind: 'integer', bits: integer[0] ?? LONG_BITS[platform] ?? 64, signed: integer[1] };
  const bits = FLOATING_BITS.get(name);
  return bits ? { kind: 'floating', bits, signed: true } : null;
}

/** The fundamental type that the base of `type` is on one platform; null where the text does not say. */
export function fundamentalOn(type: Type, platform: number): string | null {
  return type.kind === 'fundamental' ? type.name : (type.platforms?.[platform] ?? null);
}

/** The traits of a number on the first platform; null for any other type. */
export function numberTraits(type: Type): NumberTraits | null {
  const name = isPointer(type) ? null : fundamentalOn(type, 0);
  return name === null ? null : traitsOf(name, 0);
}

/** The type that `choose` gives on each platform; null if it gives none on any of them. */
export function acrossPlatforms(choose: (platform: number) => string | null | undefined): Type | null {
  const platforms: string[] = [];
  for (const platform of PLATFORMS.keys()) {
    const name = choose(platform);
    if (!name) return null;
    platforms.push(name);
  }
  const names = [...new Set(platforms)];
  const name = names.join(' or ');
  return names.length === 1 ? plainType('fundamental', name) : plainType('named', name, '', null, platforms);
}

/** The type of arithmetic on these operands, after promotion and the usual conversions. */
export function commonType(operands: readonly Type[]): Type | null {
  if (operands.some(isPointer)) return null;
  return acrossPlatforms((platform) => {
    let common: string | null = 'int';
    for (const operand of operands) common &&= convert(common, fundamentalOn(operand, platform), platform);
    return common;
  });
}

/** `left` is promoted already. */
function convert(left: string, right: string | null, platform: number): string | null {
  const leftTraits = traitsOf(left, platform);
  const rightTraits = right === null ? null : traitsOf(right, platform);
  if (right === null || !leftTraits || !rightTraits) return null;
  if (leftTraits.kind !== rightTraits.kind) return rightTraits.kind === 'floating' ? right : left;
  if (leftTraits.kind === 'floating') return leftTraits.bits >= rightTraits.bits ? left : right;
  if (rightTraits.bits < 32) return left;
  if (!PROMOTED.includes(right)) return null;
  const leftWins = PROMOTED.indexOf(left) >= PROMOTED.indexOf(right);
  const [name, high, low] = leftWins ? [left, leftTraits, rightTraits] : [right, rightTraits, leftTraits];
  return high.signed && !low.signed && high.bits === low.bits ? `unsigned ${name}` : name;
}
