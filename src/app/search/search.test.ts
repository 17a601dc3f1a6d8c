import { expect, test } from 'vitest';
import { NO_REVIEW } from '../state/store';
import { selectMatchCount } from './search';

const body = ' a + a\n-Pet* p;\n+auto p;\n\\ No newline at end of file\n';
const files = [{ path: 'zoo/pet.cc', hunks: [{ body }] }];

test.each([
  ['a', 2, 'counts lines, not occurrences'],
  ['PET', 2, 'ignores case, and finds paths'],
  ['pet*', 1, 'is no regular expression'],
  ['+', 1, 'does not see markers'],
  ['newline', 0, 'does not see the diff’s own remarks'],
  ['', 0, 'finds nothing when empty'],
])('"%s" matches %i: it %s', (query, count) => expect(selectMatchCount({ ...NO_REVIEW, files, query })).toBe(count));
