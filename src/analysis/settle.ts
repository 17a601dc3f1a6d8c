import { tokenize } from '../cpp/tokens';
import { isProxyClass } from '../cpp/types/names';
import { parseType } from '../cpp/types/parse-type';
import { CONST, isPlaceholder, plainType, printType, withLevels, type Type } from '../cpp/types/type';
import { wordsOf } from '../cpp/types/words';
import type { CompilerAnswer, Direction, Finding, Rewrite } from './model';
import { code, quote } from './verdicts/quote';
import { finding, findTypeChanges } from './verdicts/type-changes';

const CHECKED_SHAPES: Readonly<Record<Direction, string>> = {
  'to-explicit': 'auto x → T x',
  'to-auto': 'T x → auto x',
  qualifier: 'auto x → auto x',
};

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
  return parseType(wordsOf(tokenize(text))) ?? plainType('opaque', text);
}

function findingsFrom(rewrite: Rewrite, old: Type, now: Type): Finding[] {
  const [oldWritten, newWritten] = [typeFrom(rewrite.oldType), typeFrom(rewrite.newType)];
  const special = proxy(old, now, oldWritten) ?? pairCopy(old, now) ?? iterator(old, now);
  const changes = special
    ? [special]
    : findTypeChanges({ old, now, oldWritten, newWritten, certain: true, temporary: false });
  // What the patch proved knows the initializer, which the types do not show. What it only suspected is dropped.
  const proved = rewrite.verdict === 'changed' ? rewrite.findings.filter(({ rule }) => !SUSPICIONS.has(rule)) : [];
  return [...proved, ...changes.filter(({ rule }) => proved.every((other) => other.rule !== rule))];
}

const SUSPICIONS = new Set(['lazy-proxy', 'pair-copy']);

function proxy(old: Type, now: Type, oldWritten: Type): Finding | null {
  if (isProxyClass(old) === isProxyClass(now)) return null;
  if (isProxyClass(old)) {
    return finding(
      'proxy-dropped',
      'risk',
      'It was a proxy and is now a value: writes and later changes no longer pass through.',
    );
  }
  const message = `It is now a proxy that refers to its source, not ${quote(old)}.`;
  return finding('lazy-proxy', 'risk', message, isPlaceholder(oldWritten) ? undefined : oldWritten);
}

function pairCopy(old: Type, now: Type): Finding | null {
  const [oldKey, newKey] = [old, now].map((type) =>
    type.name === 'pair' && type.reference ? type.arguments?.[0] : null,
  );
  if (!oldKey || !newKey || (oldKey.levels[0] === CONST) === (newKey.levels[0] === CONST)) return null;
  const better = withLevels(plainType('auto', 'auto'), [CONST], '&');
  return oldKey.levels[0] === CONST
    ? finding(
        'pair-copy',
        'risk',
        "Each element is now copied: the map's key is const, and this pair's is not.",
        better,
      )
    : finding('pair-copy-removed', 'note', "Each element was copied, since the map's key is const; now none is.");
}

/** Real iterators show their constness in their name, or in their first argument: `__normal_iterator<const int*, …>`. */
function iterator(old: Type, now: Type): Finding | null {
  if (!/iter/i.test(old.name) || !/iter/i.test(now.name)) return null;
  const [was, is] = [old, now].map((type) => {
    const first = type.arguments?.[0];
    return /const/i.test(type.name) || (first !== undefined && /^const |const_?iter/i.test(printType(first)));
  });
  if (was === is) return finding('iterator-changed', 'note', 'It is now another kind of iterator.');
  if (is) return finding('const-added', 'note', 'The iterator is now const.');
  return /^Q[A-Z]/.test(old.scope) ? null : finding('const-iterator-lost', 'note', 'The iterator is now mutable.');
}
