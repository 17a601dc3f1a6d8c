import { describe, expect, test } from 'vitest';
import { decideHunks, decidePattern, decisionOn, decisionOnRewrite } from './decisions';
import { carryWork } from './revision';
import { analyze, apply, diff, hunk, ME, OTHER, rewriting } from './testing/reviews';
import { addComment, anchorOnLines, threadsOf } from './threads';

/** `cat@10 cat@50:f` is two hunks that rewrite `cat`: at line 10, and at line 50 in the function `f`. */
function revision(notation: string) {
  const parts = notation.split(' ').map((word) => word.split(/[@:]/));
  return analyze(diff(parts.map(([name, line, heading]) => rewriting(name, Number(line), heading))));
}

function revise(work, ...revisions) {
  return apply(work, ...revisions.slice(1).map((next, index) => (now) => carryWork(now, revisions[index], next)));
}

describe('with the first hunk accepted and the second flagged', () => {
  test.each([
    ['an unchanged hunk keeps its decision', ['cat@10 dog@50', 'cat@14 eel@54'], 'a-'],
    ['a hunk that comes back has its decision again', ['cat@10 dog@50', 'cat@10', 'cat@10 dog@50'], 'af'],
    ['the first twin goes', ['cat@10 cat@50', 'cat@50'], 'f'],
    ['the second twin goes', ['cat@10 cat@50', 'cat@10'], 'a'],
    ['the first twin changes', ['cat@10 cat@50', 'dog@10 cat@50'], '-f'],
    ['a twin comes first', ['cat@10 cat@50', 'cat@1 cat@10 cat@50'], '-af'],
    ['a lone hunk gains a twin', ['cat@50 dog@90', 'cat@10 cat@50 dog@90'], '-af'],
    ['one twin goes and another comes', ['cat@10 cat@50', 'cat@50 cat@70'], 'f-'],
    ['a rebase moves both', ['cat@10 cat@50', 'cat@13 cat@58'], 'af'],
    ['twins that may have moved or been replaced are open', ['cat@10 cat@50', 'cat@50 cat@90'], '--'],
    ['headings tell twins apart after a rebase', ['cat@10:f cat@50:g', 'cat@10:g'], 'f'],
    ['a twin in another function is new', ['cat@10:f cat@50:g', 'cat@15:g cat@55:h'], 'f-'],
    ['a twin that cannot be told is open', ['cat@10 cat@50', 'cat@30'], '-'],
    ['a twin that comes back alone is open', ['cat@10 cat@50', 'dog@10', 'cat@50'], '-'],
    ['a twin that comes back later is open', ['cat@10 cat@50', 'cat@50', 'cat@10 cat@50'], '-f'],
  ])('%s', (_, notations, expected) => {
    const revisions = notations.map(revision);
    const [first, second] = revisions[0].hunks;
    const decided = (who) => [
      (work) => decideHunks(work, who, [first], 'accepted'),
      (work) => decideHunks(work, who, [second], 'flagged'),
    ];
    const work = revise(apply({}, ...decided(ME), ...decided(OTHER)), ...revisions);
    for (const { id } of [ME, OTHER]) {
      const marks = revisions.at(-1).hunks.map((each) => decisionOn(work, id, each)?.[0] ?? '-');
      expect(marks.join('')).toBe(expected);
    }
  });
});

test('a pattern’s decision follows its twin', () => {
  const [before, after] = ['cat@10 cat@50', 'cat@50'].map(revision);
  const instances = [{ hunk: before.hunks[1], rewrite: before.hunks[1].rewrites[0] }];
  const work = revise(decidePattern({}, ME, { instances }, 'flagged'), before, after);
  expect(decisionOnRewrite(work, ME.id, after.hunks[0], after.hunks[0].rewrites[0])).toBe('flagged');
});

describe('a comment on the first hunk’s new line', () => {
  const LINES = ['-  Pet* cat = new Pet;', '+  auto* cat = new Pet;'];
  const of = (...hunks) => analyze(diff(hunks));
  const grown = (call, at) => hunk([' {', `+  ${call}();`, ...LINES, ' }'], at);

  test.each([
    ['stays on an unchanged hunk', [revision('cat@10'), revision('dog@1 cat@20')], [1, 1]],
    ['follows its line into a changed hunk', [revision('cat@10'), of(grown('Feed'))], [0, 2]],
    ['follows it back', [revision('cat@10'), of(grown('Feed')), revision('cat@10')], [0, 1]],
    ['finds a line that returns', [revision('cat@10'), revision('dog@10'), of(grown('Feed'))], [0, 2]],
    ['follows its twin', [revision('cat@10 cat@50'), revision('cat@1 cat@10 cat@50')], [1, 1]],
    ['follows a twin that changed', [revision('cat@10 cat@50'), of(grown('Feed'), rewriting('cat', 50))], [0, 2]],
    ['is outdated when the line changes', [revision('cat@10'), revision('dog@10')], null],
    ['is not handed to the other twin', [revision('cat@10 cat@50'), revision('cat@50')], null],
    ['nor to a like line that was there', [of(rewriting('cat'), grown('Feed', 50)), of(grown('Feed', 50))], null],
    ['nor to one whose hunk changed', [of(rewriting('cat'), grown('Feed', 50)), of(grown('Wash', 50))], null],
    ['keeps its turn among like lines', [revision('cat@10 cat@50'), of(grown('Feed', 50), grown('Wash', 90))], [0, 2]],
    ['picks the nearer of two new lines', [revision('cat@10'), of(grown('Feed', 10), grown('Wash', 50))], [0, 2]],
  ])('%s', (_, revisions, expected) => {
    const [{ files, hunks }] = revisions;
    const work = revise(addComment({}, OTHER, anchorOnLines(files[0], hunks[0], 'new', 1), 'Why?'), ...revisions);
    const last = revisions.at(-1);
    const [thread] = threadsOf(work, last.files);
    expect(thread.outdated ? null : [last.hunks.indexOf(thread.hunk), thread.anchor.from]).toEqual(expected);
    expect(thread.anchor.quote).toBe('  auto* cat = new Pet;');
  });
});
