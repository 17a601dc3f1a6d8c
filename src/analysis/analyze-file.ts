import type { Declaration } from '../cpp/declaration';
import { hasPlaceholder } from '../cpp/find-declarations';
import { languageOf, type Language } from '../cpp/language';
import type { Token } from '../cpp/tokens';
import { Expansion } from '../cpp/types/aliases';
import { lineNumber } from '../patch/lines';
import type { Hunk, PatchFile, Side } from '../patch/model';
import { describeAutoUse, type AutoUse } from './auto-uses';
import { judge } from './judge';
import type { AnalyzedFile, AnalyzedHunk, Rewrite } from './model';
import { classify, labelOf, type ArrowMayFollow, type RewrittenPair } from './rewrites/classify';
import type { HunkSide } from './rewrites/hunk-side';

const CHANGED_ARROW = /^[-+].*->/m;

export function analyzeFile(file: PatchFile): AnalyzedFile {
  const language = languageOf(file.path);
  // What changes just below a hunk shows in the next one, unless the hunks were pasted without their file.
  const arrowMayFollow = (index: number) => file.path === null || CHANGED_ARROW.test(file.hunks[index + 1]?.body ?? '');
  const hunks = file.hunks.map((hunk, index) => analyzeHunk(hunk, language, () => arrowMayFollow(index)));
  // A spread would give each file a hidden class of its own in V8, which slows every later pass.
  return Object.assign({}, file, { hunks });
}

function analyzeHunk(hunk: Hunk, language: Language, arrowMayFollow: ArrowMayFollow): AnalyzedHunk {
  const found = language === 'other' ? null : classify(hunk.body, arrowMayFollow);
  // In C `auto` is a storage class: it makes no rewrite, but its use is worth a finding.
  const pairs = found && language === 'cpp' ? found.rewrites : [];
  const rewrites = found ? pairs.map((pair) => describeRewrite(hunk, found.sides, pair)) : [];
  const { oldStart, newStart, heading, body, added, deleted } = hunk;
  return {
    oldStart,
    newStart,
    heading,
    body,
    added,
    deleted,
    label: labelOf(pairs),
    pure: pairs.length > 0 && found?.purity === 'pure',
    rewrites,
    uses: found ? describeUses(found.sides.new, pairs, rewrites, language) : [],
  };
}

function describeRewrite(hunk: Hunk, sides: Record<Side, HunkSide>, pair: RewrittenPair): Rewrite {
  const before = writtenTokens(pair.old);
  const after = writtenTokens(pair.new);
  const oldMarks = sides.old.marksOf(before);
  const newMarks = sides.new.marksOf(after);
  const { verdict, reason, findings, shape } = judge(pair.old, pair.new, expansionsAt(sides, pair));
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

function expansionsAt(sides: Record<Side, HunkSide>, pair: RewrittenPair): Record<Side, Expansion> | null {
  if (!sides.old.aliases && !sides.new.aliases) return null;
  const at = (side: Side) => new Expansion(sides[side].aliases ?? new Map(), pair[side].anchor.start);
  return { old: at('old'), new: at('new') };
}

/** For the new side of each rewrite, and for every other declaration with `auto` on an added line. */
function describeUses(
  side: HunkSide,
  pairs: readonly RewrittenPair[],
  rewrites: readonly Rewrite[],
  language: Language,
): AutoUse[] {
  const rewritten = new Map<Declaration, Rewrite | undefined>();
  pairs.forEach((pair, index) => rewritten.set(pair.new, rewrites[index]));
  const isAdded = (token: Token) => side.rowOf(token).changed;
  const uses: AutoUse[] = [];
  for (const found of side.declarations) {
    const rewrite = rewritten.get(found);
    if (!rewrite && !(hasPlaceholder(found) && found.type.some(isAdded))) continue;
    const use = describeAutoUse(found, rewrite?.newMarks ?? side.marksOf(writtenTokens(found)), language);
    if (use) uses.push(use);
  }
  return uses;
}

function writtenTokens({ type, suffix }: Declaration): readonly Token[] {
  return suffix.length === 0 ? type : type.concat(suffix);
}
