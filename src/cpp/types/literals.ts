import { acrossPlatforms, BOOL, PROMOTED, traitsOf } from './numbers';
import { CONST, plainType, withLevels, type Type } from './type';

const INTEGER = /^(0x[\da-f]+|0b[01]+|\d+)(u?(?:ll?|z)?|(?:ll?|z)u)$/;
const FLOATING = /^(?:(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+|0x[\da-f.]+p[+-]?\d+)([fl]?)$/;
const CHARACTER = /^(u8|[uUL])?'(?:[ -&(-[\]-~]|\\(?:[^\dxuU]|[0-7]{1,3}|x[\da-fA-F]+))'$/;
const STRING_START = /^(u8|[uUL])?R?"/;
const LITERAL_START = /^(?:\.?\d|(?:u8|[uUL])?(?:'|R?"))/;
/** Longer than any integer that fits 64 bits, written in binary with separators. */
const MAX_NUMBER_LENGTH = 140;

const INT = plainType('fundamental', 'int');
const WORD_LITERALS = new Map<string, Type>([
  ['true', BOOL],
  ['false', BOOL],
  ['nullptr', plainType('named', 'nullptr_t', 'std::')],
  // An integer of the library's choice, and never a pointer.
  ['NULL', plainType('named', 'decltype(NULL)', '', null, ['long', 'long', 'int', 'int'])],
]);

/** `u8` is left out: it gives `char` before C++20 and `char8_t` since. */
const CHARACTER_TYPES = new Map([
  [undefined, 'char'],
  ['L', 'wchar_t'],
  ['u', 'char16_t'],
  ['U', 'char32_t'],
]);

export function isLiteral(word: string): boolean {
  return WORD_LITERALS.has(word) || LITERAL_START.test(word);
}

export function isString(word: string | undefined): boolean {
  return word !== undefined && STRING_START.test(word);
}

/** The type of any literal but a string. Null where the text does not fix it, as with a user-defined suffix. */
export function literalType(word: string): Type | null {
  const plain = /^\d{1,9}$/.test(word) ? INT : WORD_LITERALS.get(word);
  if (plain) return plain;
  if (word.length > MAX_NUMBER_LENGTH) return null;
  const character = CHARACTER.exec(word);
  if (character) return fundamental(CHARACTER_TYPES.get(character[1]));

  const number = word.replaceAll("'", '').toLowerCase();
  const floating = FLOATING.exec(number);
  if (floating) return fundamental(floating[1] === 'f' ? 'float' : floating[1] === 'l' ? 'long double' : 'double');
  const [, digits, suffix = ''] = INTEGER.exec(number) ?? [];
  return digits === undefined || suffix.includes('z') ? null : integerType(digits, suffix);
}

/** The array that adjacent string literals make, as an lvalue. Null with a user-defined suffix. */
export function stringType(words: readonly string[]): Type | null {
  if (!words.every((word) => word.endsWith('"'))) return null;
  const prefix = words.map((word) => STRING_START.exec(word)?.[1]).find(Boolean);
  const character = CHARACTER_TYPES.get(prefix);
  return character ? withLevels(plainType('unnamed', `${character}[]`), [CONST], '&') : null;
}

/** What a string literal's array becomes when it is copied; any other type stays as it is. */
export function decay(type: Type): Type {
  if (type.kind !== 'unnamed' || !type.name.endsWith('[]')) return type;
  return withLevels(plainType('fundamental', type.name.slice(0, -2)), [0, CONST]);
}

function fundamental(name: string | undefined): Type | null {
  return name ? plainType('fundamental', name) : null;
}

/** The first type that the suffix allows and that holds the value. Only a decimal without `u` is never unsigned. */
function integerType(digits: string, suffix: string): Type | null {
  if (/^0\d*[89]/.test(digits)) return null;
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  const unsigned = suffix.includes('u');
  const longs = suffix.replace('u', '').length;
  const candidates = PROMOTED.slice(2 * longs).filter((name) =>
    name.startsWith('unsigned') ? unsigned || digits.startsWith('0') : !unsigned,
  );
  return acrossPlatforms((platform) =>
    candidates.find((name) => {
      const traits = traitsOf(name, platform);
      return traits && value < 2n ** BigInt(traits.signed ? traits.bits - 1 : traits.bits);
    }),
  );
}
