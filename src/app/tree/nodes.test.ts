import { expect, test } from 'vitest';
import { treeOf } from './nodes';

/** A path may start with its commit's index and a colon. Depth shows as dots. */
function picture(paths: (string | null)[], closed: string[] = []) {
  const files = paths.map((path, index) => ({
    index,
    commit: path?.[1] === ':' ? Number(path[0]) : 0,
    path: path?.replace(/^\d:/, '') ?? null,
  }));
  const commits = Array.from({ length: files.at(-1)!.commit + 1 }, () => ({ title: 'Tidy' }));
  return treeOf(files, commits, new Set(closed)).map(({ depth, title }) => '.'.repeat(depth) + title);
}

// prettier-ignore
test.each([
  [['a/b/x.cc', 'a/b/y.cc'], ['a/b', '.x.cc', '.y.cc']],
  [['a/b/x.cc', 'a/bc/y.cc', 'z.cc', 'a/w.cc'], ['a', '.b', '..x.cc', '.bc', '..y.cc', '.w.cc', 'z.cc']],
  [['/usr/x.h', '/opt/y.h'], ['', '.usr', '..x.h', '.opt', '..y.h']],
  [[null], ['(no file name)']],
  [['0:a/x.cc', '1:a/x.cc'], ['1. Tidy', '.a', '..x.cc', '2. Tidy', '.a', '..x.cc']],
])('%j', (paths, rows) => expect(picture(paths)).toEqual(rows));

test('a closed folder hides its files', () => {
  expect(picture(['a/x.cc', 'y.cc'], ['0 a/'])).toEqual(['a', 'y.cc']);
});

test('folders nested thousands deep do not overflow the stack', () => {
  const paths = Array.from({ length: 3000 }, (_, depth) => `${'d/'.repeat(depth)}x.cc`);
  expect(picture(paths).filter((row) => row.endsWith('x.cc'))).toHaveLength(3000);
});
