import { describe, expect, test } from 'vitest';
import { HASH, logEntry } from '../../patch/testing/read';
import { diff, hunk, ME, OTHER, rewriting } from '../../review/testing/reviews';
import { resolveThread, threadsOf } from '../../review/threads';
import { comment, decide, PATCH, sourceOf } from '../testing/sources';
import { renderGerrit } from './gerrit';
import { renderGithub } from './github';

const gerrit = (...source) => JSON.parse(renderGerrit(sourceOf(...source)));
const github = (...source) => JSON.parse(renderGithub(sourceOf(...source)));
const QUIET = decide('accepted', [1]);
const SERIES =
  logEntry('One', diff([rewriting('cat')])) +
  logEntry('Two', diff([rewriting('dog')]) + diff([rewriting('eel')], 'b.cc'));

describe('what is posted', () => {
  test('a risk is one open comment on its line, and no vote is cast', () => {
    expect(gerrit(PATCH)).toEqual({
      message: expect.stringContaining('2 rewrites'),
      comments: { 'zoo.cc': [{ line: 31, message: expect.stringMatching(/changed[^]*risk/), unresolved: true }] },
      omit_duplicate_comments: true,
    });
  });

  test.each([
    ['accepted', QUIET, []],
    ['commented on', comment('Mine', [1, 'new', 1]), ['Mine']],
  ])('a finding is left out once it is %s', (_, edit, bodies) => {
    expect(github(PATCH, [edit]).comments.map(({ body }) => body)).toEqual(bodies);
  });

  test('a flag with no comment gets one on the first changed line', () => {
    expect(github(PATCH, [QUIET, decide('flagged', [2])]).comments).toMatchObject([{ line: 51, side: 'LEFT' }]);
  });

  test('another person’s words carry their name', () => {
    expect(github(PATCH, [QUIET, comment('Why?', [0, 'new', 1], OTHER)]).comments[0].body).toBe(
      `**${OTHER.name}**: Why?`,
    );
  });

  test('markup and mentions stay text', () => {
    expect(github(PATCH, [QUIET, comment('# <b> @all `a<b>`', [0, 'new', 1])]).comments[0].body).toBe(
      '\\# \\<b\\> `@all` `a<b>`',
    );
  });

  test('findings are capped, and the rest counted', () => {
    const risky = (at) => hunk(['-  const Pet& pet = Next();', '+  auto pet = Next();'], at + 1);
    const { comments, body } = github(diff(Array.from({ length: 203 }, (_, at) => risky(at))));
    expect([comments.length, body]).toEqual([200, expect.stringContaining('3 more lines')]);
  });
});

describe('Gerrit', () => {
  test.each([
    ['a line', [0, 'new', 1], 'zoo.cc', { line: 11 }],
    ['an old line', [2, 'old', 1], 'zoo.cc', { side: 'PARENT', line: 51 }],
    [
      'a range',
      [1, 'new', 0, 2],
      'zoo.cc',
      { line: 32, range: { start_line: 30, start_character: 0, end_line: 32, end_character: 12 } },
    ],
    ['a file', { kind: 'file', path: 'zoo.cc' }, 'zoo.cc', {}],
    ['the review', { kind: 'review' }, '/PATCHSET_LEVEL', {}],
  ])('a comment on %s', (_, anchor, path, position) => {
    expect(gerrit(PATCH, [QUIET, comment('Why?', anchor)]).comments).toEqual({
      [path]: [{ ...position, message: 'Why?', unresolved: true }],
    });
  });

  test.each([
    ['Is p->ids a vector<int>?', 'Is p->ids a vector<int>?'],
    ['&amp; *a*', '&amp; \\*a\\*'],
    ['\\< `\\<` ` <', '\\\\< `\\<` \\` <'],
    ['a\n> b', 'a\n\u200b> b'],
  ])('%j is posted as %j, since Gerrit escapes HTML itself', (text, message) => {
    expect(gerrit(PATCH, [QUIET, comment(text, [0, 'new', 1])]).comments['zoo.cc']).toMatchObject([{ message }]);
    expect(gerrit(rewriting('cat'), [comment(text, [0, 'new', 1])]).message.replaceAll('\n  ', '\n')).toContain(
      message,
    );
  });

  test('a resolved thread is resolved', () => {
    const resolve = (work, files) => resolveThread(work, ME, threadsOf(work, files)[0].id, true);
    expect(gerrit(PATCH, [QUIET, comment('Done', [0, 'new', 1]), resolve]).comments['zoo.cc'][0].unresolved).toBe(
      false,
    );
  });

  test.each([
    ['a file that has left the patch', diff([rewriting('cat')]), { kind: 'file', path: 'gone.cc' }],
    ['a hunk with no file name', rewriting('cat'), [0, 'new', 1]],
    ['a hunk with no numbers', diff([rewriting('cat').replace(/@@.*@@/, '@@ @@')]), [0, 'new', 1]],
  ])('a comment on %s goes in the message', (_, patch, anchor) => {
    const { comments, message } = gerrit(patch, [comment('Why?', anchor)]);
    expect([comments, message]).toEqual([{}, expect.stringContaining('Why?')]);
  });

  test('in a series, comments keep their lines while they are all on one commit', () => {
    const [cat, eel] = [comment('Cat', [0, 'new', 1]), comment('Eel', [2, 'new', 1])];
    expect(gerrit(SERIES, [eel]).comments).toMatchObject({ 'b.cc': [{ line: 11 }] });
    expect(gerrit(SERIES, [cat, eel])).toEqual(
      expect.objectContaining({ comments: {}, message: expect.stringContaining('“Two”: Eel') }),
    );
  });

  test('a long comment is split, and nothing of it lost', () => {
    const text = 'word\n'.repeat(8000).trim();
    const messages = gerrit(PATCH, [QUIET, comment(text, [0, 'new', 1])]).comments['zoo.cc'].map(
      ({ message }) => message,
    );
    expect(messages.map(({ length }) => length < 16_384)).toEqual([true, true, true]);
    expect(messages.join('')).toBe(text);
  });

  test('a path may be called __proto__', () => {
    expect(
      Object.keys(gerrit(diff([rewriting('cat')], '__proto__'), [comment('Why?', [0, 'new', 1])]).comments),
    ).toEqual(['__proto__']);
  });
});

describe('GitHub', () => {
  test('the review is pending, and names its commit', () => {
    expect(github(logEntry('One', diff([rewriting('cat')])))).toEqual({
      commit_id: HASH,
      body: expect.any(String),
      comments: [],
    });
  });

  test.each([
    ['an added line', [0, 'new', 1], { line: 11, side: 'RIGHT' }],
    ['a deleted line', [0, 'old', 1], { line: 11, side: 'LEFT' }],
    ['a range with context', [1, 'new', 0, 3], { start_line: 31, start_side: 'RIGHT', line: 32, side: 'RIGHT' }],
    ['a range with one changed line', [0, 'new', 0, 2], { line: 11, side: 'RIGHT' }],
  ])('a comment on %s is anchored on changed lines', (_, anchor, position) => {
    expect(github(PATCH, [QUIET, comment('Why?', anchor)]).comments).toEqual([
      { path: 'zoo.cc', ...position, body: 'Why?' },
    ]);
  });

  test.each([
    ['context', [0, 'new', 0], '- `zoo.cc:10`: Why?'],
    ['a file', { kind: 'file', path: 'zoo.cc' }, '- `zoo.cc`: Why?'],
  ])('a comment on %s goes in the body', (_, anchor, text) => {
    expect(github(PATCH, [QUIET, comment('Why?', anchor)])).toMatchObject({
      comments: [],
      body: expect.stringContaining(text),
    });
  });

  test('in a series, only a file that one commit changes has sure line numbers', () => {
    const { comments, body } = github(SERIES, [comment('Cat', [0, 'new', 1]), comment('Eel', [2, 'new', 1])]);
    expect([comments, body]).toMatchObject([[{ path: 'b.cc' }], expect.stringContaining('`zoo.cc:11` in “One”: Cat')]);
  });
});
