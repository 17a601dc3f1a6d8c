import { expect, test } from 'vitest';
import { eachLine, gitDiff, lines, read } from '../testing/read';

const CODE = lines(
  ' a',
  '@@ skipping 10 matching lines @@',
  ' ',
  '-b',
  '+c',
  '+d',
  '@@ skipping 5 matching lines @@',
  '-e',
  ' f',
);
const folded = (title: string, path: string, code = CODE) => `${title}\n\n${path}\n\n${code}`.slice(0, -1);
const raw = (title: string, path: string) => `${title}\n\n${path}\n\nIndex: ${path}\n${gitDiff(path)}`.slice(0, -1);

test('both sides are numbered through the skips', () => {
  expect(read(folded('Title', 'a.cc')).files[0].hunks).toMatchObject([
    { oldStart: 12, newStart: 12, body: ' \n-b\n+c\n+d\n' },
    { oldStart: 19, newStart: 20, body: '-e\n f\n' },
  ]);
});

test.each([
  ['CRLF', (page) => page.replaceAll('\n', '\r\n')],
  ['indentation', (page) => eachLine(`${page}\n`, (line) => `    ${line}`)],
  ['trimmed lines', (page) => eachLine(`${page}\n`, (line) => line.trimEnd())],
  ['a fence', (page) => `Look:\n\`\`\`\n${page}\n\`\`\`\n`],
  ['blank lines around it', (page) => `\n\n${page}\n\n\n`],
])('a page with %s is the same page', (_, change) => {
  expect(read(change(folded('Title', 'a.cc')))).toEqual(read(folded('Title', 'a.cc')));
});

test.each(['', '\n', '\n\n', '\n\n\n'])('pages of one title joined by %j are one commit', (glue) => {
  const pages = [
    folded('Title', 'a.cc'),
    raw('Title', 'b.cc'),
    folded('Title', 'my dir/c d.cc'),
    folded('Title', 'DEPS'),
  ];
  expect(read(pages.join(glue))).toMatchObject({
    titles: ['Title'],
    files: pages.flatMap((page) => read(page).files),
    warnings: [],
  });
});

test('another title is another commit', () => {
  expect(read(`${folded('One', 'a.cc')}\n${raw('Two', 'b.cc')}`).titles).toEqual(['One', 'Two']);
});

test('a new title that runs into code is not guessed', () => {
  expect(read(folded('One', 'a.cc') + folded('Two', 'b.cc'))).toMatchObject({
    titles: ['One', null],
    files: [{ path: 'a.cc' }, { path: 'b.cc' }],
    warnings: [expect.stringMatching(/^Line 13: .*title/)],
  });
});

test('a page of added lines alone is a new file', () => {
  expect(read(folded('Title', 'a.cc', lines('+a;', '+b;'))).files).toMatchObject([
    { status: 'added', hunks: [{ oldStart: 0, newStart: 1 }] },
  ]);
});

test('part of a page has no numbers', () => {
  expect(read(CODE).files[0].hunks).toMatchObject([{ oldStart: null }, { oldStart: null }]);
});

test.each(['-b\n', ' a\n'])('a wrapped line after %j is refused', (line) => {
  const code = CODE.replace(line, `${line}wrapped\n`);
  expect(() => read(folded('Title', 'a.cc', code))).toThrow(/without a diff marker/);
});
