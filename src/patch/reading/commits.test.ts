import { describe, expect, test } from 'vitest';
import { DIFFSTAT, eachLine, gitDiff, HASH, lines, logEntry, mail, read, SIGNATURE } from '../testing/read';
import { repository } from '../testing/repository';

const DIFF = gitDiff();
const QUOTED = gitDiff('quoted.cc');
const indented = (text: string, margin = '    ') => eachLine(text, (line) => margin + line);
const encoded = (encoding: string) => [
  'Content-Type: text/plain; charset=UTF-8',
  `Content-Transfer-Encoding: ${encoding}`,
];
const base64 = (text: string) => `${Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\n')}\n`;
const quotedPrintable = (text: string) =>
  text.replaceAll('=', '=3D').replaceAll('\r', '=0D').replaceAll(' \n', '=20\n').replaceAll('Next', 'Ne=\nxt');

test.each([
  ['a mail’s tags', mail('[RFC PATCH v2 03/12] Title', DIFF), 'Title'],
  ['a tag that is part of the title', mail('[PATCH] [turbofan] Title', DIFF), '[turbofan] Title'],
  ['a subject in base64', mail('=?UTF-8?B?5qKo?= tree', DIFF), '梨 tree'],
  ['a folded subject', mail('[PATCH] A long\n title', DIFF), 'A long title'],
  ['a saved mail', lines('Return-Path: <dev@example.com>', 'subject: [PATCH] Title', '') + DIFF, 'Title'],
  ['a mail after prose', `See this:\n${mail('Title', DIFF).replace(/.*\n/, '')}`, 'Title'],
  ['a quoted mail', indented(mail('[PATCH] Title', DIFFSTAT + DIFF + SIGNATURE), '> '), 'Title'],
  ['a diff in a mail’s message', mail('Title', `Like this:\n\n${QUOTED}\n${DIFFSTAT}${DIFF}`), 'Title'],
  ['a diff in the message of Gerrit’s mail', mail('Title', `${QUOTED}\nChange-Id: I0\n---\n\n${DIFF}`), 'Title'],
  ['fields in a mail’s message', mail('Title', `Bug: 1\nSubject: no\n\n${DIFFSTAT}${DIFF}`), 'Title'],
  ['an interdiff', mail('Title', `---\nInterdiff:\n${indented(QUOTED, '  ')}\n${DIFF}`), 'Title'],
  [
    'a cover letter',
    mail('[PATCH 0/1] Series', `${DIFFSTAT}Interdiff against v1:\n${QUOTED}${SIGNATURE}`) +
      mail('[PATCH 1/1] Title', DIFF),
    'Title',
  ],
  ['a squashed log in a mail’s message', mail('Title', logEntry('Old', '') + DIFFSTAT + DIFF), 'Title'],
  ['another signature', mail('Title', `${DIFF}-- \nDev\n`), 'Title'],
  [
    'a quoted-printable mail',
    mail('Title', quotedPrintable(DIFFSTAT + DIFF + SIGNATURE), ...encoded('quoted-printable')),
    'Title',
  ],
  ['a base64 mail', mail('Title', base64(DIFFSTAT + DIFF), ...encoded('base64')), 'Title'],
  ['a diff in a base64 mail’s message', mail('Title', base64(QUOTED + DIFFSTAT + DIFF), ...encoded('base64')), 'Title'],
  [
    'an attachment',
    mail(
      'Title',
      `--b\n\nSee it.\n--b\nContent-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n\n${base64(DIFF)}--b--\n`,
      'Content-Type: multipart/mixed; boundary=b',
    ),
    'Title',
  ],
  ['a diff in a log’s message', logEntry('Title', `${indented(QUOTED)}\n${DIFF}`), 'Title'],
  ['a log’s title that starts like a margin', logEntry('//base:    _Title', DIFF), '//base:    _Title'],
  ['an indented log', indented(logEntry('Title', DIFF)).trimStart(), 'Title'],
  ['a list in a log’s message', logEntry('Title', `    * Only in tests: this\n\n${DIFF}`), 'Title'],
  ['a diff in what calls itself a cover letter', mail('[PATCH 0/1] Title', DIFFSTAT + DIFF), null],
  ['a log of hashes', `${HASH}\n\n${DIFF}`, null],
  ['an empty commit', logEntry('Empty', '') + logEntry('Title', DIFF), 'Title'],
  ['hg log', lines('changeset:   1:abcdef012345', 'tag:         tip', 'summary:     Title', '') + DIFF, 'Title'],
  [
    'svn log',
    lines('-'.repeat(72), 'r2 | dev | 2024-03-05 | 1 line', '', 'Title', '') + DIFF + lines('', '-'.repeat(72)),
    'Title',
  ],
])('reads past %s', (_, text, title) => {
  expect(read(text)).toMatchObject({ titles: [title], files: read(DIFF).files, warnings: [] });
});

test('a CRLF file keeps its line endings in an encoded mail', () => {
  const diff = gitDiff('a.cc', '@@ -1 +1 @@\n-a\r\n+b\r\n');
  const series =
    mail('A', quotedPrintable(diff), ...encoded('quoted-printable')) + mail('B', base64(diff), ...encoded('base64'));
  expect(read(series)).toMatchObject({ titles: ['A', 'B'], files: read(diff + diff).files });
});

test('a cover letter alone is no fault, since it comes with the files of a series', () => {
  expect(read(mail('[PATCH 0/2] Series', DIFFSTAT))).toMatchObject({
    files: [],
    warnings: [expect.stringMatching(/cover/)],
  });
});

test.each([
  ['in an unknown character set', mail('=?nonsense?Q?a?=', DIFF)],
  ['that is encoded and then indented', indented(mail('A', quotedPrintable(DIFF), ...encoded('quoted-printable')))],
  ['that is encoded twice', mail('A', base64(mail('B', base64(DIFF), ...encoded('base64'))), ...encoded('base64'))],
])('a mail %s is refused', (_, text) => {
  expect(() => read(text)).toThrow(/Line \d: .*encoding/);
});

test('a commit has its hash', () => {
  expect(read(mail('A', DIFF) + logEntry('B', DIFF)).commits).toEqual([
    { title: 'A', hash: HASH },
    { title: 'B', hash: HASH },
  ]);
});

describe('with real git', () => {
  function history() {
    const { git, commit } = repository();
    commit({ 'a.cc': 'a\n', 'b.cc': 'b\n' }, 'Start');
    commit({ 'a.cc': 'a\n1\n', 'b.cc': 'b\n' }, `One\n\n${QUOTED}`);
    git('notes', 'add', '--message', QUOTED);
    commit({ 'a.cc': 'a\n1\n', 'b.cc': 'b\n2\n' }, 'Twö');
    return { git, commit };
  }

  test.each([
    'log -p',
    'log -p --format=fuller --stat --summary',
    'log -p --format=raw',
    'log -p --format=short --decorate --abbrev-commit',
    'log -p --format=email --stat',
    'log -p --raw --numstat',
    'log -p --oneline --decorate',
    'log -p --oneline --stat --notes',
    'log -p --graph',
    'log -p --graph --oneline --color',
    'log -p --graph --stat --color --decorate',
    'format-patch --stdout --cover-letter',
    'format-patch --stdout --notes',
    'format-patch --stdout --attach',
    'format-patch --stdout --base=HEAD~2',
  ])('git %s', (command) => {
    const { titles, files, warnings } = read(history().git(...command.split(' '), 'HEAD~2..'));
    const commits = titles.map((title, index) => `${title} ${files[index].path} +${files[index].added}`);
    expect({ commits: commits.sort(), files: files.length, warnings }).toEqual({
      commits: ['One a.cc +1', 'Twö b.cc +1'],
      files: 2,
      warnings: [],
    });
  });

  test.each(['-p', '--cc', '-p --graph', '--cc --graph'])('git log %s skips a merge, with a warning', (options) => {
    const { git, commit } = history();
    git('switch', '--create', 'side', 'HEAD~');
    commit({ 'a.cc': 'a\n1\n', 'b.cc': 'b\n3\n' }, 'Side');
    git('merge', '--no-commit', '--strategy=ours', 'main');
    commit({ 'a.cc': 'a\n1\n', 'b.cc': 'b\n4\n' }, 'Merge');
    const { titles, files, warnings } = read(git('log', ...options.split(' ')));
    expect(new Set(titles)).toEqual(new Set(['One', 'Side', 'Start', 'Twö']));
    expect(files).toHaveLength(5);
    expect(warnings).toEqual([expect.stringMatching(/^Line 1: This merge commit was skipped/)]);
  });

  test.each(['--word-diff', '--word-diff=porcelain', '--color-words'])('git show %s is refused', (option) => {
    const { git, commit } = repository();
    commit({ 'a.cc': '{\n  auto a = 1;\n}\n' });
    commit({ 'a.cc': '{\n  int a = 1;\n}\n' });
    expect(() => read(git('show', option))).toThrow(/word diff/);
  });
});
