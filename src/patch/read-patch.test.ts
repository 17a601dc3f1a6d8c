import { describe, expect, test } from 'vitest';
import { MAX_PATCH_SIZE } from './limit';
import { readPatch } from './read-patch';
import { BODY, DIFFSTAT, eachLine, gitDiff, HUNK, lines, logEntry, mail, read, SIGNATURE } from './testing/read';

const TWO = gitDiff() + gitDiff('zoo/vet.cc');
const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const prefixed = (prefix: string, text = TWO) => eachLine(text, (line) => prefix + line);
const fenced = (text: string, fence = '```') => `${fence}diff\n${text}${fence}\n`;
const base64 = (text: string) => Buffer.from(text).toString('base64');

describe('what happens to a paste', () => {
  test.each([
    ['CRLF', crlf(TWO)],

    ['CR alone', TWO.replaceAll('\n', '\r')],
    ['a byte order mark', `\ufeff${TWO}`],
    [
      'two files with byte order marks, one with CRLF, joined',
      `\ufeff${crlf(gitDiff())}\ufeff${gitDiff('zoo/vet.cc')}`,
    ],
    ['a tab of indentation', prefixed('\t')],
    ['indentation that the first line lost', prefixed('    ').trimStart()],
    ['indentation with blank lines stripped', eachLine(prefixed('  '), (line) => line.trimEnd())],
    ['mail quoting', `On Tuesday, Dev wrote:\n${prefixed('> ')}\nLooks good.\n`],
    ['mail quoting twice, with CRLF', crlf(prefixed('>> '))],
    ['mail quoting with trimmed lines', eachLine(prefixed('> '), (line) => line.trimEnd())],
    ['a fence for each file', `First:\n${fenced(gitDiff())}- and then\n${fenced(gitDiff('zoo/vet.cc'), '~~~')}`],
    ['a fence in a list', `1. Apply this:\n\n${prefixed('   ', fenced(TWO))}2. Build.\n`],
    ['prose and bullets without a fence', `Hello,\n- one\n\n${TWO}\n- is it right?\n+ I think so\n`],
    ['shell prompts', `$ git diff\n${TWO}$ \n`],
    ['blank lines around it', `\n\n${TWO}\n\n\n`],
    ['colours and indentation', eachLine(TWO, (line) => `  \x1b[32m${line}\x1b[m`)],
    ['colours and CRLF', crlf(eachLine(TWO, (line) => `\x1b[1;38;5;2m${line}\x1b[0m`))],
    ['colours on changed lines alone', TWO.replace(/^[+-] .*/gm, '\x1b[31m$&\x1b[0m')],
    ['base64', base64(TWO)],
    ['base64 in lines', `${base64(TWO).replace(/.{76}/g, '$&\r\n')}\r\n`],
  ])('%s changes nothing', (_, text) => {
    expect(read(text)).toEqual(read(TWO));
  });

  test.each([
    ['everywhere', TWO.replaceAll(' ', '\u00a0')],
    ['at the starts of lines', TWO.replace(/^ /gm, '\u00a0')],
    ['in indentation too', prefixed('  ').replaceAll(' ', '\u00a0')],
  ])('non-breaking spaces %s are changed back, with a warning', (_, text) => {
    expect(read(text)).toMatchObject({ files: read(TWO).files, warnings: [expect.stringMatching(/non-breaking/)] });
  });
});

describe('code that looks like something else', () => {
  test.each([
    ['non-breaking spaces', lines(' \u00a0a', '-\u00a0b', '+\u00a0c')],
    ['colour codes', lines(' a', '-puts("\x1b[31m");', '+puts("\x1b[32m");')],
    ['carriage returns', lines(' a\r', '-b\r', '+b')],
    ['a carriage return inside a line', lines(' a\r@@ b', '-b\r\\c', '+b\u2028d')],
    ['Markdown fences', lines(' ```diff', '-```', '+~~~')],
    ['a patch', lines(' diff --git a/x b/x', '---- a/x', '++++ b/x')],
    ['a commit', lines(` commit ${'a'.repeat(40)}`, '-Subject: a', '+Subject: b')],
    ['a file header', lines(' a', '--- comment', '+++ i')],
    ['a file header with a path', lines(' a', '--- a/x.cc', '+++ b/x.cc')],
    ['a signature', lines(' a', '+b', '-- ')],
    ['a word diff', lines(' a', '-[-b-]', '+{+c+}')],
  ])('%s stays as it is', (_, body) => {
    const hunks = `@@ -1,2 +1,2 @@\n${body}@@ -9,2 +9,2 @@\n${body}`;
    const { files, warnings } = read(gitDiff('a.txt', hunks) + gitDiff());
    expect(files.map((file) => file.hunks.map((hunk) => hunk.body))).toEqual([[body, body], [BODY]]);
    expect(warnings).toEqual([]);
  });

  test('a CRLF file keeps its line endings when the whole patch gains them', () => {
    const patch = gitDiff('a.cc', `@@ -1 +1 @@\n-a\r\n+b\r\n`);
    expect(read(crlf(patch))).toEqual(read(patch));
  });

  test('a change of line endings shows under headers with CRLF', () => {
    expect(read(`${crlf(gitDiff('a.cc', '@@ -1 +1 @@\n'))}-a\r\n+a\n`).files[0].hunks[0].body).toBe('-a\r\n+a\n');
  });

  test('a translated no-newline marker is one', () => {
    const { files } = read(gitDiff('a.cc', lines('@@ -1 +1 @@', '-a', '\\ Kein Zeilenumbruch am Dateiende.', '+a')));
    expect(files[0].hunks[0].body).toBe(lines('-a', '\\ No newline at end of file', '+a'));
  });
});

describe('damage', () => {
  const withHeader = (header: string) => gitDiff('a.cc', `${header}\n${BODY}`);

  test.each([
    ['counts too small', withHeader('@@ -4,3 +4,3 @@'), /Line 5: .*counts do not match/],
    ['counts that end before the change', withHeader('@@ -4,1 +4,1 @@'), /counts do not match/],
    ['counts of nothing', withHeader('@@ -4,0 +4,0 @@'), /counts do not match/],
    ['counts too large, before a file', withHeader('@@ -4,60 +4,60 @@') + gitDiff(), /counts do not match/],
    ['an old count that reaches a signature', withHeader('@@ -4,7 +4,6 @@') + SIGNATURE, /shorter than its header/],
    ['a header without its closing @@', withHeader('@@ -4,6 +4,6'), /counts do not match/],
    ['a header with dots', withHeader('@@ ... @@'), /no line numbers/],
    ['a header of @@ alone', withHeader('@@'), /no line numbers/],
    ['a header that is a heading', withHeader('@@ void Feed()'), /no line numbers/],
    ['changed lines after a gap', `${gitDiff()}\n+  Stray();\n`, /Line 14: .*belongs to no hunk/],
    ['fewer files than the diffstat counts', mail('A', DIFFSTAT.replace('1 file', '2 files') + gitDiff()), /diffstat/],
    ['a mail that ends in its message', mail('A', gitDiff()) + mail('B', 'Since'), /Line 17: .*no diff/],
    ['a mail that ends after its diffstat', mail('A', gitDiff()) + mail('B', DIFFSTAT), /diffstat/],
  ])('%s: the hunk is whole, with a warning', (_, text, warning) => {
    const { files, warnings } = read(text);
    expect(files[0].hunks).toMatchObject([{ body: BODY, added: 1, deleted: 1 }]);
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });

  test('the wrapped end of a last line is pointed out', () => {
    expect(read(gitDiff('a.cc', lines('@@ -1 +1 @@', '-a', '+auto a =', 'b;'))).warnings).toEqual([
      expect.stringMatching(/^Line 8: .*wrapped/),
    ]);
  });

  test('a patch that starts inside a hunk keeps those lines', () => {
    expect(read(BODY + gitDiff()).files).toMatchObject([{ path: null, added: 1 }, { path: 'zoo/keeper.cc' }]);
  });

  test('many hunks with one fault make one warning', () => {
    expect(read(gitDiff('a.cc', `@@ @@\n${BODY}`.repeat(8))).warnings).toEqual([
      'Lines 5, 13, 21, 29, 37 and 3 more: The patch gives no line numbers here, so none are shown.',
    ]);
  });

  test.each([
    ['nothing', ' \n', /empty/],
    ['a list', lines('- one', '- two', '+ three'), /no diff/],
    ['options', lines('--help', '--style', '++count;'), /no diff/],
    [
      'prose that names a file',
      lines('Hello', '', 'README.md', '', '- is out of date', '- needs an example'),
      /no diff/,
    ],
    ['a log without diffs', logEntry('One', '') + logEntry('Two', ''), /no diff/],
    ['a web page', '<!DOCTYPE html>\n<p>diff</p>', /web page/],
    ['UTF-16 without a mark', Buffer.from(TWO, 'utf16le').toString(), /UTF-16/],
    ['base64 that is cut', base64(TWO).slice(0, 201), /base64/],
    ['a normal diff', lines('3c3', '< a', '---', '> b'), /Line 1: .*normal format/],
    [
      'a context diff of a tree',
      lines('diff -rc a/x b/x', '*** a/x', '--- b/x', '*'.repeat(15), '*** 1 ****'),
      /context diff/,
    ],
    ['a word diff of indented lines', gitDiff('a.cc', lines('@@ -1 +1 @@', '  [-auto-]{+int+} a;')), /word diff/],
    ['a combined diff of conflicts', gitDiff() + lines('diff --cc a.cc', 'index 1,2..0'), /Line 13: .*merge/],
    ['a wrapped line between hunks', gitDiff('a.cc', `${HUNK}wrapped\n${HUNK}`), /Line 13: .*without a diff marker/],
    [
      'a wrapped line that starts with a backslash',
      gitDiff().replace('Next();', '"\n\\n";'),
      /Line 9: .*without a diff marker/,
    ],
    ['lost markers', eachLine(gitDiff(), (line) => line.trim()), /Line 6: .*without a diff marker/],
    ['a wrapped header', gitDiff().replace(' b/zoo', '\nb/zoo'), /Line 2: .*header/],
    [
      'a no-newline marker with no line',
      gitDiff('a.cc', lines('@@ -1 +1 @@', '\\ No newline at end of file')),
      /Line 5/,
    ],
    ['a cut in a new file', gitDiff('a.cc', lines('@@ -0,0 +1,3 @@', '+a', '+b')), /Line 5: .*truncated/],
    ['a cut in a changed line', gitDiff('a.cc', '@@ -1,2 +1,2 @@\n-auto a;\n+in'), /Line 5: .*truncated/],
    [
      'a cut in an added line’s indentation',
      gitDiff('a.cc', '@@ -1,3 +1,3 @@\n x;\n-  a;\n+  '),
      /Line 5: .*truncated/,
    ],
    ['a cut after a statement’s space', gitDiff('a.cc', '@@ -1,2 +1,2 @@\n-a; b;\n+c; '), /Line 5: .*truncated/],
    ['a cut in the context’s indentation', gitDiff('a.cc', '@@ -1,3 +1,3 @@\n-a;\n+b;\n \t'), /Line 5: .*truncated/],
    ['a cut in an @@ line', `${gitDiff()}@@ -18,7 +1`, /Line 13: .*truncated/],
    ['a cut in a diff line', `${gitDiff()}diff --g`, /Line 13: .*truncated/],
    [
      'a cut after an index line',
      gitDiff() + lines('diff --git a/x b/x', 'index 1111111..2222222'),
      /Line 13: .*truncated/,
    ],
    ['more than the limit', ' '.repeat(MAX_PATCH_SIZE + 1), /limit of 100 MB/],
  ])('%s is refused', (_, text, message) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({ name: 'Refusal', message: expect.stringMatching(message) }),
    );
  });
});

describe('bare lines', () => {
  test.each([
    ['two', lines('-auto a = 1;', '+int a = 1;')],
    ['with a space after the marker', lines('- auto a = 1;', '+ int a = 1;')],
    ['only added', lines(' {', '+  auto a = 1;', ' }')],
    ['with context', BODY],
  ])('%s are one hunk with no numbers, in a fence too', (_, body) => {
    for (const text of [body, `Try:\n${fenced(body)}Thanks.\n`]) {
      expect(read(text).files).toMatchObject([{ path: null, hunks: [{ body, oldStart: null, newStart: null }] }]);
    }
  });

  test('keep the name of a header above them', () => {
    expect(read(lines('--- a/a.cc', '+++ b/a.cc') + BODY).files).toMatchObject([
      { path: 'a.cc', hunks: [{ body: BODY, oldStart: null }] },
    ]);
  });

  test('may be indented', () => {
    expect(read(prefixed('    ', BODY)).files).toEqual(read(BODY).files);
  });
});

test('the first file comes before the rest is read', () => {
  const events = readPatch(gitDiff() + gitDiff('cut.cc', '@@ -1,9 +1,9 @@\n-a\n'));
  expect([events.next().value, events.next().value]).toMatchObject([
    { kind: 'commit' },
    { kind: 'file', progress: expect.closeTo(0.65, 1) },
  ]);
  expect(() => events.next()).toThrow(/truncated/);
});
