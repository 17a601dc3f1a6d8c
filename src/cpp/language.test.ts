import { expect, test } from 'vitest';
import { languageOf } from './language';

test.each([
  ['cpp', [null, 'a.cc', 'a.h', 'A.CPP', 'a.C', 'a.c++', 'a.tcc', 'a.cuh', 'a.mm', 'a.hpp.in', 'lib/include/vector']],
  ['c', ['a.c', 'a.m', 'a.c.in']],
  ['other', ['a.css', 'a.cc.md', 'a.cc/Makefile', 'include/LICENSE', '.clang-tidy', 'configure.in', '']],
])('%s', (language, paths) => {
  expect(paths.filter((path) => languageOf(path) !== language)).toEqual([]);
});
