// What an initializer's type is by custom, where the language does not fix it. None of this is proof.
import { compareBases } from './compare';
import { readExpression, WRAPPERS, type Expression } from './expression';
import { isSmartPointer } from './names';
import { BOOL, numberTraits, SIZE_T } from './numbers';
import { parseType } from './parse-type';
import { baseOf, CONST, isPointer, isScalar, plainType, pointerTo, printBase, withLevels, type Type } from './type';
import { firstArgument } from './words';

export type Convention = 'template-argument' | 'factory' | 'iterator' | 'enumerator' | 'comparison' | 'well-known';

interface Expectation {
  readonly convention: Convention;
  readonly type: Type;
}

type Call = Extract<Expression, { kind: 'call' }>;

const FACTORY = /^(?:create|make|new|from|build|alloc|cast|(?:get_?)?instance$|singleton$)/i;
const VERBS = new Set(
  `Get Find Lookup Fetch Take Acquire Compute Calculate Create Make Build Generate Load Read Parse Open Process Convert
  Resolve Try Is Has To As Do Run`.split(/\s+/),
);
const ALLOCATING = /new|alloc/i;
const WRAPPING = /make|create|new|cast|^as$/i;
const ITERATOR_TYPE = /(?:[Ii]terator|(?:(?:^|_)i|I)te?r)(?:_t|_?[Tt]ype)?$/;
const ITERATOR_CALL = /^(?:(?:[a-z]+_)?(c|const)?(r)?(?:begin|end)|(const)?find\w*|(?:lower|upper)_?bound|erase)$/i;
const ITERATOR_ALGORITHM =
  /^(?:find(?:_if|_if_not)?|(?:lower|upper)_bound|m(?:in|ax)_element|remove(?:_if)?|unique|next|prev)$/;

const STRING = plainType('named', 'string', 'std::');
const MEMBER_RESULTS = new Map([
  ['size', SIZE_T],
  ['length', SIZE_T],
  ['empty', BOOL],
  ['c_str', withLevels(plainType('fundamental', 'char'), [0, CONST])],
]);
const FUNCTION_RESULTS = new Map([
  ['strlen', SIZE_T],
  ['to_string', STRING],
  ['QStringLiteral', plainType('named', 'QString')],
  ['operator""s', STRING],
  ['operator""sv', plainType('named', 'string_view', 'std::')],
]);

/** `written` is the type that the other side spells out: it says which of several customs applies. */
export function expectationOf(expression: Expression, written: Type): Expectation | null {
  const iterator = iteratorFor(expression, written);
  if (iterator) return { convention: 'iterator', type: iterator };
  if (expression.kind === 'comparison') return { convention: 'comparison', type: BOOL };
  if (expression.kind === 'name' && isScopeOf(expression.scope, written)) {
    return { convention: 'enumerator', type: baseOf(written) };
  }
  if (expression.kind !== 'call') return null;

  const fromArgument = resultFromArgument(expression.callee, written);
  if (fromArgument) return { convention: 'template-argument', type: fromArgument };
  if (namesElsewhere(expression, written)) return { convention: 'template-argument', type: unqualified(written) };
  if (isFactoryOf(expression, written)) return { convention: 'factory', type: unqualified(written) };
  const known = wellKnownResult(expression, written);
  return known && { convention: 'well-known', type: known };
}

function wellKnownResult({ callee, member, arguments: args }: Call, written: Type): Type | null {
  if (callee.name === 'WrapUnique') {
    const { kind, type } = readExpression(args, null);
    const made = kind === 'new' && type && withLevels(type, type.levels.slice(1));
    return made ? plainType('named', 'unique_ptr', 'std::', [made]) : null;
  }
  const known = (member ? MEMBER_RESULTS : FUNCTION_RESULTS).get(callee.name) ?? null;
  if (known !== SIZE_T) return known;
  // The `length()` of a vector in geometry counts nothing.
  if (numberTraits(written)?.kind === 'floating') return null;
  return written.name === 'size_type' ? baseOf(written) : known;
}

export function isCast(callee: Type): boolean {
  return callee.arguments !== null && /cast/i.test(callee.name);
}

/** Whether a reader could tell the call's type, or has no need to: it names a class, or gives an iterator. */
export function showsType(call: Call): boolean {
  const { name, scope, arguments: args } = call.callee;
  if (args !== null || name.startsWith('operator"') || iteratorCall(call) !== null) return true;
  // A capital may start a constructor's name or a function's. Only a verb tells them apart.
  const mayConstruct = !call.member && /^[A-Z]/.test(name) && !VERBS.has(/^.[a-z]*/.exec(name)?.[0] ?? '');
  return mayConstruct || (scope !== '' && FACTORY.test(name));
}

/** Which kind of iterator the expression gives by its name; null if it does not look like one. */
function iteratorCall(expression: Expression): { constant: boolean; reverse: boolean } | null {
  let call = (expression.kind === 'arithmetic' && isStep(expression) && expression.operands[0]) || expression;
  if (call.kind === 'call' && !call.member && ITERATOR_ALGORITHM.test(call.callee.name)) {
    // An algorithm returns the kind of iterator that it is given.
    const given = readExpression(firstArgument(call.arguments), null);
    if (given.kind === 'call') call = given;
    else if (call.callee.scope === 'std::') return { constant: false, reverse: false };
  }
  const match = call.kind === 'call' ? ITERATOR_CALL.exec(call.callee.name) : null;
  return match && { constant: Boolean(match[1] ?? match[3]), reverse: Boolean(match[2]) };
}

/** `begin() + n` is an iterator, but `end() - first` may be a distance. */
function isStep({ operators }: Extract<Expression, { kind: 'arithmetic' }>): boolean {
  return operators[0] === '+' && operators.every((operator) => operator === '+' || operator === '-');
}

export function isIterator(type: Type): boolean {
  return !isPointer(type) && ITERATOR_TYPE.test(type.name);
}

/** By its name or, as a compiler prints it, by its first argument: `__normal_iterator<const int*, …>`. */
export function isConstIterator(type: Type): boolean {
  const first = type.arguments?.[0];
  if (/const/i.test(type.name) || !first) return /const/i.test(type.name);
  return isIterator(first) ? isConstIterator(first) : isPointer(first) && first.levels[1] === CONST;
}

function iteratorFor(expression: Expression, written: Type): Type | null {
  const call = isIterator(written) ? iteratorCall(expression) : null;
  if (!call) return null;
  if (call.constant === isConstIterator(written) && call.reverse === /reverse/i.test(written.name)) {
    return baseOf(written);
  }
  return plainType('named', `${call.constant ? 'const_' : ''}${call.reverse ? 'reverse_' : ''}iterator`, written.scope);
}

/** `get<T>()` gives a `T`, `dyn_cast<T>(p)` a `T*`, and `MakeRefCounted<T>()` a smart pointer to one. */
function resultFromArgument(callee: Type, written: Type): Type | null {
  const argument = callee.arguments?.[0];
  if (!argument || argument.kind === 'opaque') return null;
  const wrapper = WRAPPERS.get(callee.name.replace(/^(make)_?(unique|shared)$/i, '$1_$2').toLowerCase());
  if (wrapper) return plainType('named', wrapper, written.name === wrapper ? written.scope : 'std::', [argument]);

  const named = isOneName(argument, written);
  if (!named && written.arguments?.length === 1 && WRAPPING.test(callee.name)) {
    return isOneName(argument, written.arguments[0] ?? written) ? baseOf(written) : null;
  }
  if (!named && !isCast(callee)) return null;
  const result = isPointer(written) && !isPointer(argument) ? pointerTo(argument) : argument;
  return withLevels(result, result.levels, written.reference);
}

/** `Registry<Pet>::get()` gives a `Pet`, and a macro such as `NEW(Pet, 3)` a pointer to one. */
function namesElsewhere({ callee, arguments: args }: Call, written: Type): boolean {
  if (callee.scope.endsWith(`<${printBase(written)}>::`)) return !isScalar(written) || callee.scope.includes('limits<');
  const given = isPointer(written) && ALLOCATING.test(callee.name) ? parseType(firstArgument(args)) : null;
  return given !== null && isOneName(given, written) && given.levels.length === written.levels.length - 1;
}

/** `Pet::create()` for a `Pet`, a `Pet::Ptr` or a smart pointer to a `Pet`; `Pet(x)` under another namespace. */
function isFactoryOf({ callee, member }: Call, written: Type): boolean {
  if (member) return false;
  if (isOneName(callee, written)) return true;
  if (callee.scope !== '' && callee.scope === written.scope && /ptr$/i.test(written.name)) return true;
  if (!FACTORY.test(callee.name)) return false;
  const product = isSmartPointer(written) ? (written.arguments?.[0] ?? written) : written;
  return isScopeOf(callee.scope, product) || isScopeOf(callee.scope, written);
}

/** `Pet::` and `zoo::Pet::` are both scopes of `Pet`, and of `zoo::Pet`. */
function isScopeOf(scope: string, type: Type): boolean {
  const [own, given] = [`::${printBase(type)}::`, `::${scope}`];
  return scope !== '' && scope !== '::' && (own.endsWith(given) || given.endsWith(own));
}

function isOneName(a: Type, b: Type): boolean {
  const relation = compareBases(a, b);
  return relation === 'same' || relation === 'alike';
}

function unqualified(type: Type): Type {
  const levels = type.levels.map(() => 0);
  return withLevels(type, levels, type.reference);
}
