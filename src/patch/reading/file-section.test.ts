import { expect, test } from 'vitest';
import { HUNK, lines, read } from '../testing/read';

const RULE = '='.repeat(67);
const ADD = lines('@@ -0,0 +1 @@', '+a');
const TIME = '2024-03-05 10:00:00.000000000 +0000';

test.each([
  [
    'a copy',
    lines('diff --git a/a b b/c d', 'similarity index 100%', 'copy from a b', 'copy to c d'),
    { path: 'c d', oldPath: 'a b', status: 'copied' },
  ],
  [
    'a quoted rename',
    lines('diff --git a/a "b/\\303\\251\\t\\""', 'rename from a', 'rename to "\\303\\251\\t\\""'),
    { path: 'é\t"', status: 'renamed' },
  ],
  [
    'a name that holds " b/"',
    lines('diff --git a/x b/y b/x b/y', 'old mode 100644', 'new mode 100755'),
    { path: 'x b/y', oldMode: '100644', newMode: '100755' },
  ],
  [
    'prefixes of two lengths',
    lines('diff --git before/x y after/x y', 'new file mode 100644'),
    { path: 'x y', status: 'added' },
  ],
  [
    'a new file with no prefix',
    lines('diff --git b/x b/x', 'new file mode 100644', '--- /dev/null', '+++ b/x') + ADD,
    { path: 'b/x' },
  ],
  ['a reversed diff', lines('diff --git b/x a/x', '--- b/x', '+++ a/x') + HUNK, { path: 'x' }],
  [
    'binary data',
    lines(
      'diff --git a/x b/x',
      'index 1111111..2222222 100644',
      'GIT binary patch',
      'literal 2',
      'Jc$@<',
      '',
      'literal 0',
      'Hc$@<',
      '',
    ),
    { path: 'x', binary: true },
  ],
  [
    'a binary file of GNU diff',
    lines('Binary files old/a b.png and new/a b.png differ'),
    { path: 'a b.png', binary: true },
  ],
  ['a submodule’s log', lines('Submodule deps/x 1111111..2222222:', '  > Fix it'), { path: 'deps/x', hunks: [] }],
  ['a backup on the new side', lines('--- x.cc', '+++ x.cc.new') + HUNK, { path: 'x.cc' }],
  ['two names with spaces', lines('--- my old file.cc', '+++ my new file.cc') + HUNK, { path: 'my new file.cc' }],
  ['times after spaces', lines(`--- a/x y   ${TIME}`, `+++ b/x y   ${TIME}`) + HUNK, { path: 'x y' }],
  ['an old file from 1970', lines('--- a/x\t1970-01-01 00:00:01', `+++ b/x\t${TIME}`) + HUNK, { status: 'modified' }],
  [
    'diff -N west of Greenwich',
    lines('--- a/x\t1969-12-31 16:00:00 -0800', `+++ b/x\t${TIME}`) + ADD,
    { status: 'added' },
  ],
  ['an empty file that gains a line', lines(`--- a/x\t${TIME}`, `+++ b/x\t${TIME}`) + ADD, { status: 'modified' }],
  ['quilt', lines('Index: zoo/src/x', RULE, '--- zoo.orig/src/x', '+++ zoo/src/x') + HUNK, { path: 'src/x' }],
  [
    'Mercurial',
    lines(
      'diff -r 1111 -r 2222 x',
      '--- /dev/null\tThu Jan 01 00:00:00 1970 +0000',
      '+++ b/x\tTue Mar 05 10:00:00 2024 +0000',
    ) + ADD,
    { path: 'x', status: 'added' },
  ],
  [
    'a binary file of Mercurial',
    lines('diff -r 1111 -r 2222 a b.png', 'Binary file a b.png has changed'),
    { path: 'a b.png', binary: true },
  ],
  [
    'old Subversion',
    lines('Index: x', RULE, '--- x\t(revision 0)', '+++ x\t(working copy)') + ADD,
    { status: 'added' },
  ],
  [
    'a binary file of Subversion',
    lines('Index: x.png', RULE, 'Cannot display: file marked as a binary type.', 'svn:mime-type = image/png'),
    { path: 'x.png', binary: true },
  ],
  ['a deletion that Subversion only names', lines('Index: x (deleted)', RULE), { path: 'x', status: 'deleted' }],
  [
    'CVS',
    lines(
      'Index: x',
      RULE,
      'RCS file: /cvs/x,v',
      'retrieving revision 1.1',
      'retrieving revision 1.2',
      'diff -u -r1.1 -r1.2',
      '--- x\t1.1',
      '+++ x\t1.2',
    ) + HUNK,
    { path: 'x', added: 1 },
  ],
])('reads %s', (_, text, file) => {
  expect(read(text)).toMatchObject({ files: [file], warnings: [] });
});

test('plain files need nothing between them', () => {
  const plain = (path: string) => lines(`--- ${path}`, `+++ ${path}`) + HUNK;
  expect(read(plain('a') + plain('b c d') + plain('e'))).toMatchObject({
    files: [{ path: 'a' }, { path: 'b c d' }, { path: 'e' }],
    warnings: [],
  });
});

test('a count that is too large does not swallow the next plain file', () => {
  const text = lines('--- a', '+++ a') + HUNK.replaceAll(',6', ',7') + lines('--- b', '+++ b') + HUNK;
  expect(read(text)).toMatchObject({ files: [{ path: 'a', added: 1 }, { path: 'b' }], warnings: [expect.any(String)] });
});

test('Subversion’s properties are no lines of the file', () => {
  const header = (path: string) =>
    lines(`Index: ${path}`, RULE, `--- ${path}\t(revision 1)`, `+++ ${path}\t(working copy)`);
  const properties = lines(
    '',
    'Property changes on: x',
    '_'.repeat(67),
    'Added: svn:eol-style',
    '## -0,0 +1 ##',
    '+native',
  );
  expect(read(header('x') + HUNK + properties + header('y') + properties + header('z') + HUNK)).toMatchObject({
    files: [
      { path: 'x', added: 1 },
      { path: 'y', added: 0 },
      { path: 'z', added: 1 },
    ],
    warnings: [expect.stringContaining('properties')],
  });
});
