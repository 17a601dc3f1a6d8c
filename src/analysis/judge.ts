import type { Declaration } from '../cpp/declaration';
import { compareTypes, type Relation } from '../cpp/types/compare';
import { expectationOf } from '../cpp/types/conventions';
import { declaredType, writtenType, type DeclaredType } from '../cpp/types/declared-type';
import { isKnownTemplate } from '../cpp/types/names';
import { alwaysAgree, conflictBetween, deduce } from '../cpp/types/placeholders';
import { isPlaceholder, type Type } from '../cpp/types/type';
import { sameWords } from '../cpp/types/words';
import type { Rewrite, Verdict } from './model';
import { findHazards } from './verdicts/hazards';
import * as reasons from './verdicts/reasons';
import { abstractShape, concreteShape, type Ground } from './verdicts/shapes';

/** `same` and `likely` stand on a ground that many rewrites share. The others need words of their own. */
type Ruling =
  | { readonly verdict: 'same' | 'likely'; readonly ground: Ground; readonly reason: string }
  | {
      readonly verdict: 'unknown' | 'changed';
      readonly reason: string;
      /** What `auto` probably deduces, where the text does not prove it. */
      readonly guess?: Type | null;
    };

const VERDICT_OF: Readonly<Record<Relation, Verdict>> = {
  same: 'same',
  alike: 'likely',
  unsure: 'unknown',
  different: 'changed',
};

/** Has the declaration the same type as before? Each side is read with its own initializer. */
export function judge(
  before: Declaration,
  after: Declaration,
): Pick<Rewrite, 'verdict' | 'reason' | 'findings' | 'shape'> {
  const oldWritten = writtenType(before);
  const newWritten = writtenType(after);
  const old = declaredType(before, oldWritten, newWritten);
  const now = declaredType(after, newWritten, oldWritten);
  const ruling = rule(old, now);
  const { verdict, reason } = ruling;
  return 'ground' in ruling
    ? { verdict, reason, findings: [], shape: abstractShape(oldWritten, newWritten, ruling.ground) }
    : { verdict, reason, findings: findHazards(old, now, ruling.guess ?? null), shape: concreteShape(old, now) };
}

function rule(old: DeclaredType, now: DeclaredType): Ruling {
  const oldDeduces = isPlaceholder(old.written);
  const newDeduces = isPlaceholder(now.written);
  if (!oldDeduces && !newDeduces) return { verdict: 'unknown', reason: reasons.aliased(old.written, now.written) };
  const conflict = conflictBetween(old.written, now.written);
  if (conflict) return { verdict: 'changed', reason: reasons.conflicting(conflict, old, now) };
  if (oldDeduces && newDeduces) return ruleOnPlaceholders(old, now);

  const [deducing, explicit] = oldDeduces ? [old, now] : [now, old];
  if (!old.real || !now.real || !deducing.declaration.complete) return ruleByCustom(deducing, explicit.written);
  const ruling = ruleOnTypes(old.real, now.real, groundOf(deducing));
  return ruling.verdict === 'same' ? (doubtTemplate(deducing, explicit) ?? ruling) : ruling;
}

function ruleOnTypes(old: Type, now: Type, ground: Ground): Ruling {
  const verdict = VERDICT_OF[compareTypes(old, now)];
  if (verdict === 'same') return { verdict, ground, reason: reasons.GROUNDS[ground] };
  if (verdict === 'likely') return { verdict, ground, reason: reasons.TWO_SPELLINGS };
  return { verdict, reason: verdict === 'changed' ? reasons.became(old, now) : reasons.aliased(old, now) };
}

/** Where nothing is proved, what the initializer looks like can still make a rewrite `likely`, but never `changed`. */
function ruleByCustom(deducing: DeclaredType, written: Type): Ruling {
  const { expression, declaration } = deducing;
  const expectation = expression.type ? null : expectationOf(expression, written);
  const value = expression.type ?? expectation?.type;
  const guess = value && deduce(deducing.written, value);
  const relation = guess && compareTypes(guess, written);
  if (relation !== 'same' && relation !== 'alike') {
    return { verdict: 'unknown', reason: reasons.assumption(deducing, written), guess };
  }
  const ground = expectation?.convention ?? groundOf(deducing);
  const doubt = declaration.complete ? reasons.MAY_HIDE_BINDING : reasons.CUT_OFF;
  return { verdict: 'likely', ground, reason: expectation ? reasons.GROUNDS[ground] : doubt };
}

/** A class name without arguments may be a template's, whose arguments each side deduces from its own initializer. */
function doubtTemplate({ expression, words }: DeclaredType, explicit: DeclaredType): Ruling | null {
  const { written, declaration } = explicit;
  if (expression.kind !== 'construction' || written.kind !== 'named' || written.arguments) return null;
  // A template's bare name takes no `&`, and these are no templates.
  if (written.reference || written.platforms || isKnownTemplate(written) === false) return null;

  const listed = declaration.form === 'equals' && explicit.words[0] === '{';
  const sameArguments = sameWords(expression.arguments, listed ? explicit.words.slice(1, -1) : explicit.words);
  const sameBrackets = expression.braces === (listed || declaration.form === 'braces');
  const known = isKnownTemplate(written) === true;
  if (declaration.complete && (sameWords(words, explicit.words) || (sameArguments && (sameBrackets || !known)))) {
    return null;
  }
  return known
    ? { verdict: 'unknown', reason: reasons.deducedArguments(written) }
    : { verdict: 'likely', ground: 'construction', reason: reasons.MAY_BE_TEMPLATE };
}

function ruleOnPlaceholders(old: DeclaredType, now: DeclaredType): Ruling {
  const complete = old.declaration.complete && now.declaration.complete;
  const sameValue = sameWords(old.words, now.words) && isRange(old) === isRange(now);
  if (sameValue && alwaysAgree(old.written, now.written)) {
    const ground = 'deduction';
    return complete
      ? { verdict: 'same', ground, reason: reasons.GROUNDS[ground] }
      : { verdict: 'likely', ground, reason: reasons.CUT_OFF };
  }
  if (complete && old.real && now.real) {
    const ruling = ruleOnTypes(old.real, now.real, 'deduction');
    const mayDeduceArguments = !sameValue && now.expression.kind === 'construction' && !now.real.arguments;
    if (!(ruling.verdict === 'same' && mayDeduceArguments && now.real.kind === 'named')) return ruling;
  }
  return { verdict: 'unknown', reason: sameValue ? reasons.qualified(old, now) : reasons.edited(old, now) };
}

function isRange({ declaration }: DeclaredType): boolean {
  return declaration.form === 'range';
}

function groundOf({ expression: { kind } }: DeclaredType): Ground {
  return kind === 'new' || kind === 'cast' || kind === 'make' || kind === 'construction' ? kind : 'literal';
}
