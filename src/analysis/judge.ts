import type { Declaration } from '../cpp/declaration';
import type { Expansion } from '../cpp/types/aliases';
import { compareTypes } from '../cpp/types/compare';
import { expectationOf, type Convention } from '../cpp/types/conventions';
import { declaredType, expanded, mayDeclareFunction, writtenType, type DeclaredType } from '../cpp/types/declared-type';
import { isKnownTemplate, isSmartPointer } from '../cpp/types/names';
import { alwaysAgree, conflictBetween, deduce } from '../cpp/types/placeholders';
import { isPlaceholder, type Type } from '../cpp/types/type';
import { sameWords } from '../cpp/types/words';
import type { Side } from '../patch/model';
import type { Rewrite } from './model';
import { findHazards } from './verdicts/hazards';
import * as reasons from './verdicts/reasons';
import { abstractShape, concreteShape, type Ground } from './verdicts/shapes';

/** `same` and `likely` stand on a ground that many rewrites share. The others need words of their own. */
type Ruling =
  | { readonly verdict: 'same' | 'likely'; readonly ground: Ground; readonly reason: string }
  | { readonly verdict: 'unknown' | 'changed'; readonly reason: string };

/** What `auto` probably deduces where nothing proves it. That can make a rewrite `likely`, but never `changed`. */
interface Guess {
  readonly type: Type;
  /** Absent where the initializer names the type itself. */
  readonly convention?: Convention;
}

type Judgement = Pick<Rewrite, 'verdict' | 'reason' | 'findings' | 'shape'>;

/** Has the declaration the same type as before? Each side is read with its own initializer, and its own aliases. */
export function judge(before: Declaration, after: Declaration, aliases: Record<Side, Expansion> | null): Judgement {
  const oldWritten = writtenType(before);
  const newWritten = writtenType(after);
  const old = declaredType(before, oldWritten, newWritten);
  const now = declaredType(after, newWritten, oldWritten);
  const asWritten = judgeTypes(old, now);
  if (!aliases) return asWritten;
  const [oldMeant, newMeant] = [expanded(old, aliases.old), expanded(now, aliases.new)];
  if (!aliases.old.used && !aliases.new.used) return asWritten;
  return reconcile(asWritten, judgeTypes(oldMeant, newMeant), aliases.old.sure && aliases.new.sure);
}

/** An alias that may not hold at the declaration proves nothing, but it still casts doubt. */
function reconcile(asWritten: Judgement, asMeant: Judgement, sure: boolean): Judgement {
  // A convention goes by the names as they are written.
  const keepsConvention = asWritten.verdict === 'likely' && asMeant.verdict === 'unknown';
  if ((asWritten.verdict === asMeant.verdict || keepsConvention) && asMeant.findings.length === 0) return asWritten;
  if (sure) return asMeant;
  if (asMeant.verdict === 'same') return { ...asMeant, verdict: 'likely', reason: reasons.ALIAS_AGREES };
  return asMeant.verdict === 'changed' ? { ...asMeant, verdict: 'unknown', reason: reasons.ALIAS_DISAGREES } : asMeant;
}

function judgeTypes(old: DeclaredType, now: DeclaredType): Judgement {
  const guess = guessFor(old, now) ?? guessFor(now, old);
  const ruling = rule(old, now, guess);
  const { verdict, reason } = ruling;
  if ('ground' in ruling) {
    return { verdict, reason, findings: [], shape: abstractShape(old.written, now.written, ruling.ground) };
  }
  const findings = findHazards(old, now, guess?.type ?? null);
  return { verdict, reason, findings, shape: concreteShape(old.written, now.written, guess?.convention) };
}

function guessFor({ written, expression, real }: DeclaredType, other: DeclaredType): Guess | null {
  if (real || isPlaceholder(other.written)) return null;
  const expected: Guess | null = expression.type ? { type: expression.type } : expectationOf(expression, other.written);
  const type = expected && deduce(written, expected.type);
  // `unique_ptr<Pet> p(Pet::create())` is how a raw pointer is adopted.
  const adopts =
    expected?.convention === 'factory' && isSmartPointer(other.written) && other.declaration.form !== 'equals';
  return type && !adopts ? { type, convention: expected.convention } : null;
}

function rule(old: DeclaredType, now: DeclaredType, guess: Guess | null): Ruling {
  const oldDeduces = isPlaceholder(old.written);
  const newDeduces = isPlaceholder(now.written);
  // Such as `auto (*f)(int)`, whose `auto` lies too deep to be read.
  if (!oldDeduces && !newDeduces) return { verdict: 'unknown', reason: reasons.aliased(old.written, now.written) };
  const conflict = conflictBetween(old.written, now.written);
  if (conflict) {
    // A `const` that came or went must not pass for all that can have changed.
    const restIsOpen = conflict === 'qualifiers' && oldDeduces !== newDeduces && !guess && !(old.real && now.real);
    return {
      verdict: 'changed',
      reason: reasons.conflicting(conflict, old, now) + (restIsOpen ? reasons.REST_IS_OPEN : ''),
    };
  }
  if (oldDeduces && newDeduces) return ruleOnPlaceholders(old, now);

  const deducing = oldDeduces ? old : now;
  const explicit = oldDeduces ? now : old;
  if (!old.real || !now.real) return ruleOnGuess(deducing, explicit.written, guess);
  const ruling = ruleOnTypes(old.real, now.real, groundOf(deducing));
  if (ruling.verdict !== 'same') return ruling;
  if (mayDeclareFunction(explicit)) return { ...ruling, verdict: 'likely', reason: reasons.MAY_BE_FUNCTION };
  return doubtTemplate(deducing, explicit) ?? ruling;
}

function ruleOnTypes(old: Type, now: Type, ground: Ground): Ruling {
  switch (compareTypes(old, now)) {
    case 'same':
      return { verdict: 'same', ground, reason: reasons.GROUNDS[ground] };
    case 'alike':
      return { verdict: 'likely', ground, reason: reasons.TWO_SPELLINGS };
    case 'unsure':
      return { verdict: 'unknown', reason: reasons.aliased(old, now) };
    case 'different':
      return { verdict: 'changed', reason: reasons.became(old, now) };
  }
}

function ruleOnGuess(deducing: DeclaredType, written: Type, guess: Guess | null): Ruling {
  const relation = guess && compareTypes(guess.type, written);
  if (relation !== 'same' && relation !== 'alike') {
    return { verdict: 'unknown', reason: reasons.assumption(deducing, written) };
  }
  const convention = guess?.convention;
  if (convention) return { verdict: 'likely', ground: convention, reason: reasons.GROUNDS[convention] };
  const reason = deducing.declaration.complete ? reasons.MAY_HIDE_BINDING : reasons.CUT_OFF;
  return { verdict: 'likely', ground: groundOf(deducing), reason };
}

function ruleOnPlaceholders(old: DeclaredType, now: DeclaredType): Ruling {
  const ground = 'deduction';
  const sameValue = sameWords(old.words, now.words) && isRange(old) === isRange(now);
  if (sameValue && alwaysAgree(old.written, now.written)) {
    return old.declaration.complete && now.declaration.complete
      ? { verdict: 'same', ground, reason: reasons.GROUNDS[ground] }
      : { verdict: 'likely', ground, reason: reasons.CUT_OFF };
  }
  if (!old.real || !now.real) {
    return { verdict: 'unknown', reason: sameValue ? reasons.qualified(old, now) : reasons.edited(old, now) };
  }
  const ruling = ruleOnTypes(old.real, now.real, ground);
  const constructs = now.expression.kind === 'construction' || now.expression.kind === 'new';
  const doubtful = ruling.verdict === 'same' && !sameValue && constructs && mayBeTemplate(now.real);
  return doubtful ? templateRuling(now.real, ground) : ruling;
}

/** A class name without arguments may be a template's, whose arguments each side deduces from its own initializer. */
function doubtTemplate({ expression, words }: DeclaredType, explicit: DeclaredType): Ruling | null {
  const { written, declaration } = explicit;
  // A template's bare name takes no `&`.
  if (expression.kind !== 'construction' || written.reference || !mayBeTemplate(written)) return null;
  const listed = declaration.form === 'equals' && explicit.words[0] === '{';
  const sameArguments = sameWords(expression.arguments, listed ? explicit.words.slice(1, -1) : explicit.words);
  // `std::vector(first, last)` holds elements, but `std::vector{first, last}` two iterators.
  const sameBrackets = expression.braces === (listed || declaration.form === 'braces') || !isKnownTemplate(written);
  const agree = sameWords(words, explicit.words) || (sameArguments && sameBrackets);
  return agree && declaration.complete ? null : templateRuling(written, 'construction');
}

function mayBeTemplate(type: Type): boolean {
  return type.kind === 'named' && !type.arguments && !type.platforms && isKnownTemplate(type) !== false;
}

function templateRuling(type: Type, ground: Ground): Ruling {
  return isKnownTemplate(type)
    ? { verdict: 'unknown', reason: reasons.deducedArguments(type) }
    : { verdict: 'likely', ground, reason: reasons.MAY_BE_TEMPLATE };
}

function isRange({ declaration }: DeclaredType): boolean {
  return declaration.form === 'range';
}

function groundOf({ expression: { kind } }: DeclaredType): Ground {
  return kind === 'new' || kind === 'cast' || kind === 'make' || kind === 'construction' ? kind : 'literal';
}
