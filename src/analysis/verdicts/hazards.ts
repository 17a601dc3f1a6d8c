// Findings on a rewrite that is not known to be harmless: from its types, and from what its initializer looks like.
import { expectationOf } from '../../cpp/types/conventions';
import type { DeclaredType } from '../../cpp/types/declared-type';
import { isKnownClass, isLazyClass, isSmartPointer } from '../../cpp/types/names';
import { numberTraits, type NumberTraits } from '../../cpp/types/numbers';
import { baseOf, CONST, isPlaceholder, isPointer, isScalar, type Type } from '../../cpp/types/type';
import type { Finding } from '../model';
import { quote } from './quote';
import { CONST_AUTO_REFERENCE, finding } from './finding';
import { findTypeChanges, numberChange } from './type-changes';

/** A written type that gave way to `auto`. */
interface Loss {
  readonly written: Type;
  readonly now: DeclaredType;
}

const NULL_WORDS = new Set(['0', 'NULL', 'nullptr']);
const INT_ALIAS = /^(?:[a-z]{0,2}int(?:32)?|[is]32)$/i;
/** `quint16`, `u8`, `uchar`. */
const NARROW_ALIAS = /^(?:(?:[a-z]{0,2}int|[uis])(?:8|16)|uchar|ushort|word)$/i;
const ELEMENT_CALLS = new Set(['at', 'front', 'back']);
/** Eigen's functions that return an expression instead of a matrix. */
const LAZY_CALLS =
  /^(?:Zero|Ones|Identity|Constant|Random|LinSpaced|Map|Unit[XYZW]?|asDiagonal|replicate|reshaped|transpose|adjoint|inverse|array|matrix|cast|cwise\w+|diagonal|block|col|row|head|tail|segment|(?:top|bottom|left|right)\w+|solve)$/;

const CHECKS = [
  braces,
  stringLiteral,
  nullPointer,
  closure,
  promotion,
  widerOperand,
  lazyProxy,
  untypedLiteral,
  rawOwner,
];

/** `guess` is what custom expects the one side with `auto` to deduce. */
export function findHazards(old: DeclaredType, now: DeclaredType, guess: Type | null): Finding[] {
  const [before, after] = [typeOf(old, guess), typeOf(now, guess)];
  const value = (isPlaceholder(now.written) ? now : old).expression.type;
  const changes = findTypeChanges({
    old: before,
    now: after,
    evidence: guess === null ? 'text' : 'guess',
    oldWritten: old.written,
    newWritten: now.written,
    temporary: value?.reference === '',
  });
  const loss = isPlaceholder(old.written) ? null : { written: old.written, now };
  const hazard = loss ? firstHazard(loss) : (pairCopy(now) ?? truncation(old, now.written));
  // A hazard says what the change of type is about, so the general finding on it would add nothing.
  if (hazard) return [...changes.filter(({ rule }) => rule !== 'conversion-changed'), hazard];
  return loss && guess === null ? [...changes, ...openWidth(loss)] : changes;
}

function firstHazard(loss: Loss): Finding | null {
  for (const check of CHECKS) {
    const found = check(loss);
    if (found) return found;
  }
  return null;
}

function typeOf({ real, written }: DeclaredType, guess: Type | null): Type {
  return real ?? guess ?? written;
}

function braces({ written, now }: Loss): Finding | null {
  if (now.expression.kind !== 'list' || written.name === 'initializer_list') return null;
  return finding('braces', 'risk', 'With `= {…}`, `auto` deduces a `std::initializer_list`.', written);
}

function stringLiteral({ written, now }: Loss): Finding | null {
  const isText = now.expression.kind === 'string' || (now.real !== null && isCString(now.real));
  if (!isText || isPointer(written)) return null;
  const message = `A string literal gives a \`const char*\`, not ${quote(baseOf(written))}: \`==\` now compares addresses.`;
  return finding('string-literal', 'risk', message, written);
}

function isCString(type: Type): boolean {
  return type.name === 'char' && type.levels.length === 2 && type.levels[1] === CONST;
}

function nullPointer({ written, now }: Loss): Finding | null {
  const isNull = now.words.length === 1 && NULL_WORDS.has(now.words[0] ?? '');
  if (!isNull || !(isPointer(written) || isSmartPointer(written))) return null;
  return finding('null-pointer', 'risk', 'A null constant gives `auto` no pointer type.', written);
}

function closure({ now }: Loss): Finding | null {
  const message = 'It now holds the lambda itself, so it cannot be reassigned or call itself.';
  return now.expression.kind === 'lambda' ? finding('closure', 'note', message) : null;
}

/** Whether `auto` takes the result of arithmetic that the other side stores in less than an `int`. */
function isPromoted({ expression, real }: DeclaredType, written: Type): boolean {
  if (real || expression.kind !== 'arithmetic' || isPointer(written)) return false;
  const traits = numberTraits(written);
  return traits ? traits.bits < 32 : NARROW_ALIAS.test(written.name);
}

function promotion({ written, now }: Loss): Finding | null {
  if (!isPromoted(now, written)) return null;
  const message = `Arithmetic gives at least an \`int\`, so the result is no longer cut to ${quote(baseOf(written))}.`;
  return finding('promotion', 'risk', message, written);
}

function truncation(old: DeclaredType, written: Type): Finding | null {
  if (!isPromoted(old, written)) return null;
  const message = `Arithmetic gives at least an \`int\`, and the result is now cut to ${quote(baseOf(written))}.`;
  return finding('narrowed', 'risk', message);
}

/** One operand is enough to decide `int last = pets.size() - 1` or `int half = n * 0.5`. */
function widerOperand({ written, now: { expression, real, written: newWritten } }: Loss): Finding | null {
  const own = numberTraits(written);
  if (!own || real || expression.kind !== 'arithmetic') return null;
  if (expression.operators.some((operator) => operator === '<<' || operator === '>>')) return null;
  for (const operand of expression.operands) {
    const now = operand.type ?? expectationOf(operand, written)?.type;
    const traits = now && numberTraits(now);
    if (!traits || !outranks(traits, own)) continue;
    return numberChange({ old: written, now, evidence: 'guess', oldWritten: written, newWritten, temporary: true });
  }
  return null;
}

function outranks(a: NumberTraits, b: NumberTraits): boolean {
  if (a.kind !== b.kind) return a.kind === 'floating';
  return a.bits > b.bits || (a.bits === b.bits && a.signed === false && b.signed === true);
}

function lazyProxy({ written, now }: Loss): Finding | null {
  const message = isPointer(written) ? null : describeProxy(written, now);
  return message ? finding('lazy-proxy', 'risk', message, written) : null;
}

function describeProxy(written: Type, { expression, declaration }: DeclaredType): string | null {
  const operators = expression.kind === 'arithmetic' ? expression.operators : [];
  const isElement =
    expression.kind === 'call' ? ELEMENT_CALLS.has(expression.callee.name) : expression.kind === 'subscript';
  if (written.name === 'bool' && (isElement || declaration.form === 'range')) {
    return 'From a `vector<bool>` or a `bitset`, `auto` holds a proxy that follows the container.';
  }
  if (written.name === 'QString' || written.name === 'QByteArray') {
    const joins = operators.includes('%') || operators.includes('+');
    return joins ? 'Joined strings may give a `QStringBuilder`, which refers to temporaries that are gone.' : null;
  }
  const lazy = operators.length > 0 || (expression.kind === 'call' && LAZY_CALLS.test(expression.callee.name));
  return lazy && isLazyClass(written)
    ? `\`auto\` may hold an unevaluated expression that refers to its operands, not ${quote(baseOf(written))}.`
    : null;
}

/** `qreal x = 0` or `Index i = 0`: the alias is not known, but it is seldom there to stand for `int`. */
function untypedLiteral({ written, now: { expression, real } }: Loss): Finding | null {
  if (expression.kind !== 'literal' || real?.name !== 'int' || written.kind !== 'named') return null;
  if (isScalar(written) || isSmartPointer(written) || INT_ALIAS.test(written.name)) return null;
  const message = `The literal makes it an \`int\`, ${isKnownClass(written) ? 'not' : 'which may not be'} ${quote(baseOf(written))}.`;
  return finding('literal-type', 'risk', message, written);
}

/** Whoever wrote an integer type other than `int` chose its width or its sign. */
function openWidth({ written, now }: Loss): Finding[] {
  const chosen = numberTraits(written)?.kind === 'integer' && written.name !== 'int' && !written.reference;
  return chosen && !now.real ? [finding('width-deduced', 'note', 'Width and sign now follow the initializer.')] : [];
}

function rawOwner({ written, now }: Loss): Finding | null {
  if (now.expression.kind !== 'new' || written.kind !== 'named' || isPointer(written) || isSmartPointer(written))
    return null;
  const message = `If ${quote(baseOf(written))} owned or watched the object, nothing does now.`;
  return finding('ownership-lost', 'risk', message, written);
}

/** A map holds `pair<const K, V>`, so a reference to `pair<K, V>` binds to a copy. */
function pairCopy({ written, declaration, words }: DeclaredType): Finding | null {
  const key = written.name === 'pair' && written.reference && !isPointer(written) ? written.arguments?.[0] : null;
  const isElement = declaration.form === 'range' || declaration.position === 'parameter' || words[0] === '*';
  if (!key || (key.levels[0] ?? 0) & CONST || !isElement) return null;
  if (written.reference === '&' && !((written.levels[0] ?? 0) & CONST)) return null;
  const message = "If this comes from a map, it is now a copy: a map's key is const, and this pair's is not.";
  return finding('pair-copy', 'risk', message, CONST_AUTO_REFERENCE);
}
