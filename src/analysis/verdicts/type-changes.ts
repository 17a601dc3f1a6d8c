// Findings that follow from the two types alone, whether the patch shows them or a compiler does.
import { compareTypes } from '../../cpp/types/compare';
import { isConstIterator, isIterator } from '../../cpp/types/conventions';
import { isKnownClass, isProxyClass, isSmartPointer } from '../../cpp/types/names';
import { numberTraits, type NumberTraits } from '../../cpp/types/numbers';
import { baseOf, CONST, copyOf, isPlaceholder, isPointer, printBase, type Type } from '../../cpp/types/type';
import type { Finding } from '../model';
import { constChange, referenceChange } from './binding-changes';
import { CONST_AUTO_REFERENCE, finding, type TypeChange } from './finding';
import { quote } from './quote';

/** The first of these that has something to say explains the change of the type's base. */
const BASE_CHECKS = [numberChange, proxyChange, pairChange, iteratorChange, ownershipChange, targetChange, valueChange];

export function findTypeChanges(change: TypeChange): Finding[] {
  const findings = [referenceChange(change), constChange(change), baseChange(change)];
  return findings.filter((one) => one !== null);
}

function baseChange(change: TypeChange): Finding | null {
  const { old, now } = change;
  if (isPlaceholder(old) || isPlaceholder(now)) return null;
  if (old.levels.length === now.levels.length && printBase(old) === printBase(now)) return null;
  for (const check of BASE_CHECKS) {
    const found = check(change);
    if (found) return found;
  }
  return null;
}

/** A compiler prints no aliases, so there any two names are two types. */
function differ(old: Type, now: Type, { evidence }: TypeChange): boolean {
  const relation = compareTypes(old, now);
  return evidence === 'compiler' ? relation !== 'same' : relation === 'different';
}

function becomes({ old, now, evidence }: TypeChange): string {
  return `${quote(baseOf(old))} ${evidence === 'guess' ? 'may become' : 'becomes'} ${quote(baseOf(now))}`;
}

/** Going back is a suggestion only where the old side named a type. */
function spelledBefore({ oldWritten }: TypeChange): Type | undefined {
  return isPlaceholder(oldWritten) ? undefined : oldWritten;
}

export function numberChange(change: TypeChange): Finding | null {
  const [before, after] = [numberTraits(change.old), numberTraits(change.now)];
  if (!before || !after) return null;
  const effect = effectOnValues(before, after);
  if (effect) return finding(effect.rule, 'risk', `${becomes(change)}: ${effect.text}.`, spelledBefore(change));
  if (!differ(baseOf(change.old), baseOf(change.now), change)) return null;
  return finding('overloads-changed', 'note', `${becomes(change)}: it may hold the same values, but overloads differ.`);
}

function effectOnValues(before: NumberTraits, after: NumberTraits): { rule: string; text: string } | null {
  if (before.kind !== after.kind) {
    const kept = before.kind === 'bool' ? 'values other than 0 and 1 are kept' : 'fractions are kept';
    const lost = after.kind === 'bool' ? 'all but 0 becomes 1' : 'fractions are cut off';
    return { rule: 'number-kind-changed', text: before.kind === 'bool' || after.kind === 'floating' ? kept : lost };
  }
  if (after.kind === 'floating') {
    const narrowed = after.bits < before.bits;
    return narrowed
      ? { rule: 'narrowed', text: 'precision is lost' }
      : { rule: 'widened', text: 'results round differently' };
  }
  if (after.bits < before.bits) {
    const sign = before.signed === after.signed || after.signed === null ? '' : ', and the sign differs';
    return { rule: 'narrowed', text: `large values no longer fit${sign}` };
  }
  if (before.signed && after.signed === false) return { rule: 'sign-changed', text: 'negative values wrap round' };
  if (after.bits > before.bits) return { rule: 'widened', text: 'values are no longer cut to fit' };
  return before.signed === after.signed ? null : { rule: 'sign-changed', text: 'large values change sign' };
}

function proxyChange(change: TypeChange): Finding | null {
  const [was, is] = [isProxyClass(change.old), isProxyClass(change.now)];
  if (was === is) return null;
  const proxy = `It is now a proxy that refers to its source, not a ${quote(baseOf(change.old))}.`;
  return is
    ? finding('lazy-proxy', 'risk', proxy, spelledBefore(change))
    : finding('proxy-dropped', 'risk', 'It was a proxy and is now a value, so writes no longer reach the source.');
}

function pairChange({ old, now }: TypeChange): Finding | null {
  const [oldKey, newKey] = [old, now].map((type) => (type.name === 'pair' ? type.arguments?.[0] : undefined));
  if (!oldKey || !newKey || oldKey.levels[0] === newKey.levels[0]) return null;
  const copied = "Each element is now copied: the map's key is const, and this pair's is not.";
  if (oldKey.levels[0] === CONST) {
    return now.reference
      ? finding('pair-copy', 'risk', copied, CONST_AUTO_REFERENCE)
      : finding('const-lost', 'note', "The copy's key is no longer const.");
  }
  return old.reference
    ? finding('pair-copy-removed', 'note', "The map's elements were copied, and no longer are.")
    : finding('const-added', 'note', "The copy's key is now const.");
}

function iteratorChange({ old, now, oldWritten, evidence }: TypeChange): Finding | null {
  if (!isIterator(old) || !isIterator(now) || isConstIterator(old) === isConstIterator(now)) return null;
  if (isConstIterator(now))
    return finding('const-added', 'note', 'The iterator is now const, even if the container is not.');
  const lead = `The iterator is ${evidence === 'guess' ? 'mutable unless the container is const' : 'now mutable'}`;
  // Qt's containers share their data until a mutable iterator is asked for.
  return /^Q[A-Z]/.test(old.scope || oldWritten.scope)
    ? finding('const-iterator-lost', 'risk', `${lead}, which makes a shared Qt container detach.`)
    : finding('const-iterator-lost', 'note', `${lead}.`);
}

function ownershipChange(change: TypeChange): Finding | null {
  if (!isSmartPointer(change.old) || !isPointer(change.now)) return null;
  const message = 'A raw pointer replaces the smart pointer, so it no longer owns the object.';
  return finding('ownership-lost', 'risk', message, spelledBefore(change));
}

/** What both sides lead to, where both are pointers, or references, or one kind of smart pointer. */
function targetsOf({ old, now }: TypeChange): [Type, Type] | null {
  if (isSmartPointer(old) || isSmartPointer(now)) {
    const [a, b] = [old.arguments?.[0], now.arguments?.[0]];
    return old.name === now.name && a && b ? [a, b] : null;
  }
  const indirect = old.levels.length === now.levels.length && (isPointer(old) || (old.reference && now.reference));
  return indirect ? [baseOf(old), baseOf(now)] : null;
}

function targetChange(change: TypeChange): Finding | null {
  const [old, now] = targetsOf(change) ?? [];
  if (!old || !now) return null;
  if (printBase(old) === printBase(now)) {
    if (old.levels[0] === now.levels[0]) return null;
    return old.levels[0] === CONST
      ? finding('const-lost', 'note', 'What it points at is no longer const.', spelledBefore(change))
      : finding('const-added', 'note', 'What it points at is now const.');
  }
  // A reference to a standard class or to a number binds to a converted temporary, not to a base.
  const converts = !isPointer(change.old) && [old, now].some((type) => isKnownClass(type) || type.kind !== 'named');
  if (converts || !differ(baseOf(old), baseOf(now), change)) return null;
  const message = `${becomes({ ...change, old, now })}: overloads and non-virtual calls may resolve differently.`;
  return finding('base-or-derived', 'note', message);
}

function valueChange(change: TypeChange): Finding | null {
  const [old, now] = [copyOf(change.old), copyOf(change.now)];
  if (!differ(old, now, change)) return null;
  const verb = change.evidence === 'guess' ? 'may become' : 'becomes';
  const message = `What was ${quote(old)} ${verb} ${quote(now)}, which has other operators, overloads and conversions.`;
  return finding('conversion-changed', 'risk', message, spelledBefore(change));
}
