import { expect, test } from 'vitest';
import { foldersOf, liftForcedHeaders, withFlags } from './flags';

const PLACE = { directory: '/zoo/build', file: '../a.cc' };

test.each([
  ['-include /zoo/pch.h', '', '/zoo/pch.h'],
  ['-includepch.h', '', 'pch.h'],
  ['--include=pch.h', '', 'pch.h'],
  ['-include "a b/pch.h" -DA="b  c"', '-DA="b  c" ', 'a b/pch.h'],
  ['-include a\\ b/pch.h', '', 'a b/pch.h'],
  ['-Xclang -include-pch -Xclang a.pch -Xclang -include -Xclang a.h', '-Xclang -include-pch -Xclang a.pch ', 'a.h'],
])('%s becomes a line', (flags, kept, header) => {
  expect(liftForcedHeaders({ ...PLACE, command: `c++ ${flags} a.cc` })).toEqual({
    command: { ...PLACE, command: `c++ ${kept}a.cc` },
    lines: [`#include <${header}>\n`],
  });
});

test.each([
  [{ command: `c++ -I"../a b" -isystem '/c d' -- ../a.cc` }, { command: expect.stringContaining(`d' "e f" -- `) }],
  [
    { arguments: ['c++', '-I../a b', '-isystem', '/c d', '../a.cc'] },
    { arguments: ['c++', '-I../a b', '-isystem', '/c d', '../a.cc', 'e f'] },
  ],
])('%j gives its folders and takes a flag', (line, extended) => {
  expect(foldersOf({ ...PLACE, ...line })).toEqual(['/zoo', '/zoo/a b', '/c d']);
  expect(withFlags({ ...PLACE, ...line }, ['e f'])).toMatchObject(extended);
});
