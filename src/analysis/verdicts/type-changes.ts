// Findings that follow from the two types alone, whether the patch shows them or a compiler does.
import { compareBases } from '../../cpp/types/compare';
import { isConstIterator } from '../../cpp/types/conventions';
import { isKnownClass, isSmartPointer, mayHideBinding } from '../../cpp/types/names';
import { numberTraits } from '../../cpp/types/numbers';
import { isConstAt } from '../../cpp/types/placeholders';
import { baseOf, CONST, isPointer, isScalar, printBase, printType, withLevels, type Type } from '../../cpp/types/type';
import type { Finding, Level } from '../model';
import { quote } from './quote';

export interface TypeChange {
  /** Each side's real type where it is known, else its placeholder. */
  readonly old: Type;
  readonly now: Type;
  /** False where a real type is only a guess. */
  readonly certain: boolean;
  /** As the two sides spell them, for suggestions. */
  readonly oldWritten: Type;
  readonly newWritten: Type;
  /** Whether the initializer is known to be a temporary, which no copy can part from its original. */
  readonly temporary: boolean;
}

const CHECKS = [referenceChange, constChange, numberChange, ownershipChange, classChange, iteratorChange];

export function findTypeChanges(change: TypeChange): Finding[] {
  return CHECKS.flatMap((check) => check(change) ?? []);
}

/** A finding that suggests a spelling, unless that would be the new side's own. */
export function finding(rule: string, level: Level, message: string, better?: Type): Finding {
  return better && better.kind !== 'unnamed' && better.kind !== 'opaque'
    ? { rule, level, message, suggestion: printType(better) }
    : { rule, level, message };
}

function becomes({ old, now, certain }: TypeChange): string {
  return `${quote(baseOf(old))} ${certain ? 'becomes' : 'may become'} ${quote(baseOf(now))}`;
}

/** The written type with `const` at one level, and with pointers enough to reach it. */
function withConstAt(type: Type, level: number, reference = type.reference): Type {
  const levels = Array.from({ length: Math.max(type.levels.length, level + 1) }, (_, at) => type.levels[at] ?? 0);
  return withLevels(type, levels.with(level, (levels[level] ?? 0) | CONST), reference);
}

function showsBinding(type: Type): boolean {
  return type.kind !== 'decltype-auto' && (type.reference !== '' || isPointer(type) || !mayHideBinding(type));
}

function referenceChange({ old, now, newWritten, temporary }: TypeChange): Finding | null {
  if (!old.reference === !now.reference || !showsBinding(old) || !showsBinding(now)) return null;
  const readOnly = isConstAt(old.reference ? old : now, 0) === true;
  if (now.reference) {
    if (temporary) return finding('reference-added', 'note', 'A reference to a temporary replaces the value.');
    return readOnly
      ? finding('reference-added', 'note', 'No longer a copy: the original must outlive it, and its changes show.')
      : finding('reference-added', 'risk', 'No longer a copy: writes now reach the original.');
  }
  const rule = 'reference-dropped';
  if (temporary) return finding(rule, 'note', 'A value replaces the reference to a temporary.');
  if (!readOnly) {
    const better = withLevels(newWritten, newWritten.levels, old.reference);
    return finding(rule, 'risk', 'The `&` is gone: this is now a copy, and writes miss the original.', better);
  }
  return isScalar(old) || isScalar(now)
    ? finding(rule, 'note', 'The `&` is gone: this is now a cheap copy.')
    : finding(rule, 'risk', 'The `&` is gone: the object is now copied.', withConstAt(newWritten, 0, '&'));
}

function constChange({ old, now, newWritten }: TypeChange): Finding | null {
  if (!showsBinding(old) || !showsBinding(now)) return null;
  const pointers = isPointer(old) || isPointer(now);
  const [was, is] = [isConstAt(old, 0), isConstAt(now, 0)];
  const [wasTo, isTo] = pointers ? [isConstAt(old, 1), isConstAt(now, 1)] : [null, null];
  const pointerToConst = withConstAt(withLevels(newWritten, newWritten.levels.with(0, 0), newWritten.reference), 1);

  if (was && is === false && isTo && !wasTo) {
    return finding('const-moved', 'note', '`const` moved from the pointer to what it points at.');
  }
  if (is && was === false && wasTo && !isTo) {
    return finding('const-moved', 'note', '`const` moved to the pointer, from what it points at.', pointerToConst);
  }
  if (wasTo && !isTo && (isPointer(now) || isTo === null)) {
    const message = `What it points at ${isTo === null ? 'is now const only if the initializer says so' : 'is no longer const'}.`;
    return finding('const-lost', 'note', message, pointerToConst);
  }
  // A reference that came or went is the larger news.
  if (!old.reference !== !now.reference) return null;
  if (was && !is) {
    const message = is === null ? 'It is now const only if the initializer is.' : 'It is no longer const.';
    return finding('const-lost', 'note', message, withConstAt(newWritten, 0));
  }
  if (is && was === false) return finding('const-added', 'note', 'It is now const.');
  const addedTo = isTo && wasTo === false && isPointer(old);
  return addedTo ? finding('const-added', 'note', 'What it points at is now const.') : null;
}

function numberChange(change: TypeChange): Finding | null {
  const [before, after] = [numberTraits(change.old), numberTraits(change.now)];
  if (!before || !after) return null;
  const risk = (rule: string, effect: string) =>
    finding(
      rule,
      'risk',
      `${becomes(change)}: ${effect}.`,
      change.oldWritten.kind === 'auto' ? undefined : change.oldWritten,
    );

  if (before.kind !== after.kind) {
    const effects = {
      bool: 'only zero or one is kept',
      integer: 'fractions are cut off',
      floating: 'fractions are kept',
    };
    return risk(
      'number-kind-changed',
      before.kind === 'bool' ? 'values other than 0 and 1 are kept' : effects[after.kind],
    );
  }
  if (after.bits < before.bits) {
    return risk('narrowed', after.kind === 'floating' ? 'precision is lost' : 'large values no longer fit');
  }
  if (before.signed !== null && after.signed !== null && before.signed !== after.signed && before.bits >= 32) {
    return risk('sign-changed', after.signed ? 'it no longer wraps round' : 'negative values wrap round');
  }
  if (after.bits > before.bits) {
    return risk('widened', after.kind === 'floating' ? 'results round differently' : 'values are no longer cut to fit');
  }
  return before.signed === after.signed ? null : risk('sign-changed', 'large values change sign');
}

function ownershipChange({ old, now, oldWritten }: TypeChange): Finding | null {
  const message = 'A raw pointer replaces the smart pointer, so nothing owns the object.';
  return isSmartPointer(old) && isPointer(now) ? finding('ownership-lost', 'risk', message, oldWritten) : null;
}

/** The class that a pointer, a reference or a smart pointer leads to. */
function targetOf(type: Type): Type | null {
  if (isSmartPointer(type)) return type.arguments?.[0] ?? null;
  return isPointer(type) || type.reference ? type : null;
}

function isOwnClass(type: Type): boolean {
  return type.kind === 'named' && !type.platforms && !isKnownClass(type);
}

function classChange(change: TypeChange): Finding | null {
  const [oldTarget, newTarget] = [targetOf(change.old), targetOf(change.now)];
  const [old, now] = [oldTarget ?? change.old, newTarget ?? change.now];
  if (!isOwnClass(old) || !isOwnClass(now) || compareBases(old, now) !== 'different') return null;
  const lead = becomes({ ...change, old, now });
  return oldTarget && newTarget
    ? finding('base-or-derived', 'note', `${lead}: overloads and non-virtual calls may resolve differently.`)
    : finding('conversion-changed', 'risk', `${lead}: a conversion, or slicing, came or went.`);
}

function iteratorChange({ old, now, certain }: TypeChange): Finding | null {
  if (!isConstIterator(old) || isConstIterator(now) || !/iterator$/i.test(now.name)) return null;
  const lead = certain ? 'The iterator is now mutable' : 'The iterator is mutable unless the container is const';
  // Qt's containers share their data until a mutable iterator is asked for.
  return /^Q[A-Z]/.test(printBase(old))
    ? finding('const-iterator-lost', 'risk', `${lead}, which makes a shared Qt container detach.`)
    : finding('const-iterator-lost', 'note', `${lead}; \`cbegin()\` would keep it const.`);
}
