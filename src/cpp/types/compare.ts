import { isKnownClass, isSmartPointer, looksLikeAlias, mayHideBinding } from './names';
import { fundamentalOn, PLATFORMS } from './numbers';
import { UNSEEN, type Type } from './type';

/** From the closest to the furthest. */
const RELATIONS = ['same', 'alike', 'unsure', 'different'] as const;
/** `alike` is one type by convention: `string` and `std::string`, `int32_t` and `int`. */
type Relation = (typeof RELATIONS)[number];

function furthest(a: Relation, b: Relation): Relation {
  return RELATIONS.indexOf(a) > RELATIONS.indexOf(b) ? a : b;
}

/** How two types without placeholders relate, as far as their text shows. */
export function compareTypes(a: Type, b: Type): Relation {
  if (a.levels.length !== b.levels.length) {
    const shallow = a.levels.length < b.levels.length ? a : b;
    if (!mayBePointer(shallow)) return 'different';
    return mayHideBinding(shallow) || sameOuterForm(a, b) ? 'unsure' : 'different';
  }
  const bases = compareBases(a, b);
  if (sameOuterForm(a, b)) return bases;
  const hidden = bases !== 'same' && (mayHideBinding(a) || mayHideBinding(b));
  return hidden ? 'unsure' : 'different';
}

/** Whether the base could be an alias of a pointer. */
export function mayBePointer(type: Type): boolean {
  if (type.kind !== 'named') return type.kind === 'opaque';
  return !type.platforms && !isKnownClass(type) && !isSmartPointer(type);
}

/** The same reference, and the same qualifiers on the levels that both have. */
function sameOuterForm(a: Type, b: Type): boolean {
  return a.reference === b.reference && a.levels.every((level, index) => level === (b.levels[index] ?? level));
}

/** As `compareTypes`, leaving pointers, qualifiers and references aside. */
export function compareBases(a: Type, b: Type): Relation {
  if (a.kind === 'unnamed' || b.kind === 'unnamed') {
    return a.kind === b.kind || a.name.startsWith('decltype') || b.name.startsWith('decltype') ? 'unsure' : 'different';
  }
  if (a.name === UNSEEN.name) return 'unsure';
  if (a.name === b.name && a.kind === b.kind) return compareNamesakes(a, b);
  if (a.kind === 'opaque' || b.kind === 'opaque') return isDecimal(a) && isDecimal(b) ? 'different' : 'unsure';

  const [aIsNumber, bIsNumber] = [fundamentalOn(a, 0) !== null, fundamentalOn(b, 0) !== null];
  if (aIsNumber && bIsNumber) {
    const agreeing = platformsAgreeing(a, b).length;
    return agreeing === 0 ? 'different' : agreeing === PLATFORMS.length ? 'alike' : 'unsure';
  }
  if (aIsNumber) return compareWithFundamental(b, a);
  if (bIsNumber) return compareWithFundamental(a, b);
  return looksLikeAlias(a, b) || looksLikeAlias(b, a) ? 'unsure' : 'different';
}

/** The platforms on which two numbers have one type. */
export function platformsAgreeing(a: Type, b: Type): string[] {
  return PLATFORMS.filter((_, platform) => {
    const name = fundamentalOn(a, platform);
    return name !== null && name === fundamentalOn(b, platform);
  });
}

/** A name that converts to or from a number is as often an alias as not, but hardly ever one of `void`. */
function compareWithFundamental(named: Type, fundamental: Type): Relation {
  const mayBeAlias = fundamental.name === 'void' ? looksLikeAlias(named, fundamental) : !isKnownClass(named);
  return mayBeAlias ? 'unsure' : 'different';
}

function compareNamesakes(a: Type, b: Type): Relation {
  if (a.platforms && b.platforms) return a.platforms.join() === b.platforms.join() ? 'same' : 'unsure';
  const scopes = compareScopes(a.scope, b.scope);
  if (!a.arguments && !b.arguments) return scopes;
  // Arguments that are left out may be deduced, or have defaults.
  if (!a.arguments || a.arguments.length !== b.arguments?.length) return 'unsure';
  let args: Relation = 'same';
  for (const [index, argument] of a.arguments.entries()) {
    args = furthest(args, compareTypes(argument, b.arguments[index] ?? argument));
  }
  // An alias template, such as `decay_t`, may give one type for several arguments.
  return args === 'different' && mayHideBinding(a) ? 'unsure' : furthest(scopes, args);
}

function compareScopes(a: string, b: string): Relation {
  if (a === b) return 'same';
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short === '' || long.endsWith(`::${short}`) ? 'alike' : 'unsure';
}

function isDecimal(type: Type): boolean {
  return /^(?:0|[1-9]\d*)$/.test(type.name);
}
