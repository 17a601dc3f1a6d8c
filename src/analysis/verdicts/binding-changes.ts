// Findings on the `&` and the `const` of a declaration, which show even where its type is not known.
import { hidesBinding } from '../../cpp/types/names';
import { isConstAt } from '../../cpp/types/placeholders';
import { CONST, copyOf, isPointer, isScalar, withLevels, type Type } from '../../cpp/types/type';
import type { Finding } from '../model';
import { finding, type TypeChange } from './finding';

function showsBindings({ old, now, evidence }: TypeChange): boolean {
  return evidence === 'compiler' || [old, now].every((type) => type.kind !== 'decltype-auto' && !hidesBinding(type));
}

/** The type with `const` at one level, and with pointers enough to reach it. */
function withConstAt(type: Type, level: number, reference = type.reference): Type {
  const levels = level < type.levels.length ? type.levels : [...type.levels, 0];
  return withLevels(type, levels.with(level, (levels[level] ?? 0) | CONST), reference);
}

export function referenceChange(change: TypeChange): Finding | null {
  if (!change.old.reference === !change.now.reference || !showsBindings(change)) return null;
  return change.now.reference ? referenceAdded(change) : referenceDropped(change);
}

/** If either side is const, nothing writes through it. */
function isReadOnly({ old, now }: TypeChange): boolean {
  return isConstAt(old, 0) === true || isConstAt(now, 0) === true;
}

function referenceAdded(change: TypeChange): Finding {
  const rule = 'reference-added';
  if (change.temporary) return finding(rule, 'note', 'A reference to a temporary replaces the value.');
  return isReadOnly(change)
    ? finding(rule, 'note', 'No longer a copy: the original must outlive it, and its changes show.')
    : finding(rule, 'risk', 'No longer a copy: writes now reach the original.');
}

function referenceDropped(change: TypeChange): Finding {
  const { old, now, newWritten } = change;
  const rule = 'reference-dropped';
  if (change.temporary) return finding(rule, 'note', 'A value replaces the reference to a temporary.');
  if (!isReadOnly(change)) {
    // `auto&&` binds to an lvalue, which `Pet&&` would not.
    const forwarded = old.kind === 'auto' && newWritten.kind !== 'auto';
    const better = withLevels(newWritten, newWritten.levels, forwarded ? '&' : old.reference);
    const effect =
      isPointer(old) || isPointer(now)
        ? 'the pointer is now a copy, and assigning to it misses the original'
        : 'this is now a copy, and writes miss the original';
    return finding(rule, 'risk', `The \`&\` is gone: ${effect}.`, better);
  }
  return isScalar(old) || isScalar(now)
    ? finding(rule, 'note', 'The `&` is gone: this is now a cheap copy.')
    : finding(rule, 'risk', 'The `&` is gone: the object is now copied.', withConstAt(newWritten, 0, '&'));
}

export function constChange(change: TypeChange): Finding | null {
  if (!showsBindings(change)) return null;
  const { old, now } = change;
  const onPointee = isPointer(old) || isPointer(now) ? pointeeChange(change) : null;
  // A reference that came or went is larger news than its own `const`.
  return onPointee ?? (!old.reference === !now.reference ? objectChange(change) : null);
}

function pointeeChange({ old, now, newWritten, evidence }: TypeChange): Finding | null {
  const [was, is] = [isConstAt(old, 0), isConstAt(now, 0)];
  const [wasTo, isTo] = [pointsAtConst(old), pointsAtConst(now)];
  if (was && is === false && isTo && !wasTo) {
    return finding('const-moved', 'note', '`const` moved from the pointer to what it points at.');
  }
  if (isTo && wasTo === false && evidence !== 'guess')
    return finding('const-added', 'note', 'What it points at is now const.');
  if (!wasTo || isTo || (!isPointer(now) && now.kind !== 'auto')) return null;
  if (is && was === false) {
    const better = withConstAt(copyOf(newWritten), 1);
    return finding('const-moved', 'note', '`const` moved to the pointer, from what it points at.', better);
  }
  const state = isTo === null || evidence === 'guess' ? 'now const only if the initializer says so' : 'no longer const';
  return finding('const-lost', 'note', `What it points at is ${state}.`, withConstAt(newWritten, 1));
}

/** Null where the text does not show a pointer's target. */
function pointsAtConst(type: Type): boolean | null {
  return isPointer(type) ? isConstAt(type, 1) : null;
}

function objectChange({ old, now, newWritten, evidence }: TypeChange): Finding | null {
  const [was, is] = [isConstAt(old, 0), isConstAt(now, 0)];
  const subject = isPointer(old) || isPointer(now) ? 'The pointer itself' : 'It';
  if (is && was === false && !(evidence === 'guess' && old.reference))
    return finding('const-added', 'note', `${subject} is now const.`);
  if (!was || is) return null;
  const state =
    is === null || (evidence === 'guess' && now.reference) ? 'now const only if the initializer is' : 'no longer const';
  return finding('const-lost', 'note', `${subject} is ${state}.`, withConstAt(newWritten, 0));
}
