import { tokenize } from '../cpp/tokens';
import { parseType } from '../cpp/types/parse-type';
import { plainType, type Type } from '../cpp/types/type';
import { wordsOf } from '../cpp/types/words';
import type { CompilerAnswer, Direction, Finding, Rewrite } from './model';
import { code } from './verdicts/quote';
import { findTypeChanges } from './verdicts/type-changes';

const CHECKED_SHAPES: Readonly<Record<Direction, string>> = {
  'to-explicit': 'auto x → T x',
  'to-auto': 'T x → auto x',
  qualifier: 'auto x → auto x',
};

/** These come from the initializer, which the compiler's answer does not show, and say more than its types do. */
const FROM_INITIALIZER = new Set(['braces', 'string-literal', 'null-pointer', 'closure', 'promotion']);

/** The rewrite as the compiler's answer leaves it. The compiler overrules whatever the patch suggested. */
export function settle(rewrite: Rewrite, answer: CompilerAnswer): Rewrite {
  if ('unsettled' in answer) return { ...rewrite, answer };
  if (answer.same) {
    const reason = `checked by ${answer.compiler}`;
    return { ...rewrite, answer, verdict: 'same', reason, findings: [], shape: CHECKED_SHAPES[rewrite.direction] };
  }
  return {
    ...rewrite,
    answer,
    verdict: 'changed',
    reason: `was ${code(answer.oldType)}, is now ${code(answer.newType)}`,
    findings: findingsFrom(rewrite, typeFrom(answer.oldType), typeFrom(answer.newType)),
    shape: `${answer.oldType} x → ${answer.newType} x`,
  };
}

function typeFrom(text: string): Type {
  // A compiler puts what has no name in brackets, as `(anonymous namespace)::Pet` and `(lambda)`.
  const named = text.replaceAll(/\((anonymous|lambda|unnamed)[ a-z]*\)/g, '$1');
  return parseType(wordsOf(tokenize(named))) ?? plainType('opaque', text);
}

function findingsFrom(rewrite: Rewrite, old: Type, now: Type): Finding[] {
  const specific = rewrite.findings.filter(({ rule }) => FROM_INITIALIZER.has(rule));
  if (specific.length > 0) return specific;
  const [oldWritten, newWritten] = [typeFrom(rewrite.oldType), typeFrom(rewrite.newType)];
  return findTypeChanges({ old, now, oldWritten, newWritten, evidence: 'compiler', temporary: false });
}
