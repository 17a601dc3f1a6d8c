import type { AutoUse, Trait } from './auto-uses';
import type { AnalyzedHunk, Finding, PlacedFinding, Rewrite } from './model';
import { STYLE_GUIDES, type StyleGuideId, type StyleRule } from './style-guides';

const AUTO_IN_C: Finding = {
  rule: 'auto-in-c',
  level: 'risk',
  message: 'This is a C file: before C23, `auto` deduces nothing and the type is `int`.',
};

/** The rules that `AutoUse.respelled` satisfies. */
const RESPELLED: ReadonlySet<Trait> = new Set(['bare-pointer', 'repeats-type']);

/** All of a hunk's findings under one style guide, in the order of its lines. */
export function findingsOf(hunk: AnalyzedHunk, guide: StyleGuideId): PlacedFinding[] {
  const placed: PlacedFinding[] = [];
  for (const rewrite of hunk.rewrites) {
    for (const finding of rewrite.findings) placed.push({ ...finding, marks: rewrite.newMarks, rewrite });
  }
  const { rules } = STYLE_GUIDES[guide];
  const rewrites = rules.length > 0 ? new Map(hunk.rewrites.map((one) => [placeOf(one.newMarks), one])) : null;
  for (const use of hunk.uses) {
    const rewrite = rewrites?.get(placeOf(use.marks)) ?? null;
    const finding = use.traits.includes('in-c') ? AUTO_IN_C : styleFinding(use, rewrite, rules);
    if (finding) placed.push({ ...finding, marks: use.marks, rewrite });
  }
  return placed.sort((a, b) => a.marks[0].row - b.marks[0].row || a.marks[0].from - b.marks[0].from);
}

function placeOf(marks: AutoUse['marks']): string {
  const { row, to } = marks.at(-1) ?? marks[0];
  return `${row}:${to}`;
}

function styleFinding(use: AutoUse, rewrite: Rewrite | null, rules: readonly StyleRule[]): Finding | null {
  const broken = rules.find(({ when }) => when.every((trait) => hasTrait(use, rewrite, trait)));
  if (!broken) return null;
  const { rule, message, when } = broken;
  const spelledBefore = rewrite?.direction === 'to-auto' && (when.includes('opaque-call') || when.includes('auto'));
  const suggestion = spelledBefore ? rewrite.oldType : when.some((trait) => RESPELLED.has(trait)) && use.respelled;
  return suggestion ? { rule, level: 'style', message, suggestion } : { rule, level: 'style', message };
}

/** The old side may show what the initializer does not: that `auto` stands for a pointer, or for an iterator. */
function hasTrait({ traits }: AutoUse, rewrite: Rewrite | null, trait: Trait): boolean {
  const oldType = rewrite?.oldType ?? '';
  if (trait === 'bare-pointer' && traits.includes('bare') && /\*\s*(?:const)?$/.test(oldType)) return true;
  return traits.includes(trait) && !(trait === 'opaque-call' && /iterator$/i.test(oldType));
}
