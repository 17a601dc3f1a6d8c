import { analyzeReview } from '../../review/analyze-review';
import { decideHunks } from '../../review/decisions';
import { apply, diff, hunk, ME, reviewOf, rewriting } from '../../review/testing/reviews';
import { addComment, anchorOnLines } from '../../review/threads';

/** Lines 10 to 12: a harmless rewrite. From 30: a dropped reference, and a line added below it. From 50: no rewrite. */
export const PATCH = diff([
  rewriting('cat'),
  hunk([' {', '-  const Pet& pet = Next();', '+  auto pet = Next();', '+  pet.Eat();', ' }'], 30),
  hunk([' {', '-  Sleep();', ' }'], 50),
]);

/** An export's source, after edits that each take the work so far and the analysis. */
export function sourceOf(patches: string | string[], edits = [], parts = {}) {
  const start = reviewOf({ patches: [patches].flat() });
  const analysis = analyzeReview(start);
  const work = apply({}, ...edits.map((edit) => (work) => edit(work, analysis.files)));
  const { author = ME.id, ...rest } = parts;
  return { review: { ...start, work, ...rest }, analysis, author };
}

const placesIn = (files) => files.flatMap((file) => file.hunks.map((hunk) => ({ file, hunk })));

/** Hunks are counted through the whole patch. */
export const decide =
  (decision, indexes: number[], who = ME) =>
  (work, files) =>
    decideHunks(
      work,
      who,
      placesIn(files).flatMap(({ hunk }, index) => (indexes.includes(index) ? hunk : [])),
      decision,
    );

export const comment =
  (text: string, anchor, who = ME) =>
  (work, files) => {
    if (!Array.isArray(anchor)) return addComment(work, who, anchor, text);
    const [index, ...rows] = anchor;
    const { file, hunk } = placesIn(files)[index];
    return addComment(work, who, anchorOnLines(file, hunk, ...rows), text);
  };
