import type { Declaration } from '../cpp/declaration';
import { hasPlaceholder } from '../cpp/find-declarations';
import { languageOf, type Language } from '../cpp/language';
import type { Token } from '../cpp/tokens';
import { lineNumber } from '../patch/lines';
import type { Hunk, PatchFile, Side } from '../patch/model';
import { describeAutoUse, type AutoUse } from './auto-uses';
import { judge } from './judge';
import type { AnalyzedFile, AnalyzedHunk, Rewrite } from './model';
import { findRewrites, labelOf, type RewrittenPair } from './rewrites/find-rewrites';
import { isPure } from './rewrites/purity';
import { readSides, type HunkSide } from './rewrites/sides';

export function analyzeFile(file: PatchFile): AnalyzedFile {
  const language = languageOf(file.path);
  return { ...file, hunks: file.hunks.map((hunk) => analyzeHunk(hunk, language)) };
}

function analyzeHunk(hunk: Hunk, language: Language): AnalyzedHunk {
  const sides = language === 'other' ? null : readSides(hunk.body);
  if (!sides) return { ...hunk, label: 'other', pure: false, rewrites: [], uses: [] };
  const pairs = language === 'cpp' ? findRewrites(sides) : [];
  return {
    ...hunk,
    label: labelOf(pairs),
    pure: isPure(sides, pairs),
    rewrites: pairs.map((pair) => describeRewrite(hunk, sides, pair)),
    uses: describeUses(sides.new, pairs, language),
  };
}

function describeRewrite(hunk: Hunk, sides: Record<Side, HunkSide>, pair: RewrittenPair): Rewrite {
  const before = writtenTokens(pair.old);
  const after = writtenTokens(pair.new);
  const oldMarks = sides.old.marksOf(before);
  const newMarks = sides.new.marksOf(after);
  const { verdict, reason, findings, shape } = judge(pair.old, pair.new);
  return {
    name: pair.new.name,
    direction: pair.direction,
    oldType: sides.old.quote(before),
    newType: sides.new.quote(after),
    oldLine: lineNumber(hunk, 'old', oldMarks[0].row),
    newLine: lineNumber(hunk, 'new', newMarks[0].row),
    oldMarks,
    newMarks,
    verdict,
    reason,
    findings,
    shape,
  };
}

/** For the new side of each rewrite, and for every other declaration with `auto` on an added line. */
function describeUses(side: HunkSide, pairs: readonly RewrittenPair[], language: Language): AutoUse[] {
  const rewritten = new Set(pairs.map((pair) => pair.new));
  const isAdded = (token: Token) => side.rowOf(token).context === null;
  return side.declarations
    .filter((found) => rewritten.has(found) || (hasPlaceholder(found) && found.type.some(isAdded)))
    .map((found) => describeAutoUse(found, side.marksOf(writtenTokens(found)), language))
    .filter((use) => use !== null);
}

function writtenTokens({ type, suffix }: Declaration): readonly Token[] {
  return suffix.length === 0 ? type : type.concat(suffix);
}
