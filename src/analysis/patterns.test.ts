import { expect, test } from 'vitest';
import { groupPatterns } from './patterns';
import { analyzedFile, sidesOf } from './testing/hunks';

function fileOf(...notations: string[]) {
  return analyzedFile(notations.map((notation) => sidesOf(`void f() {\n${notation}\n}`)));
}

test.each([
  ['‹Pet*|auto*› p = new Pet;', '‹Cage *|auto *›c = new Cage(3);', 1],
  ['‹Pet*|auto*› p = new Pet;', '‹Pet*|auto› p = new Pet;', 2],
  ['‹Pet*|auto*› p = new Pet;', '‹Pet*|auto*› p = Pet::create();', 2],
  ['for (‹auto|Pet*› p : pets) {}', '‹auto|Pet *› q = adopt();', 1],
  ['for (‹auto|Pet*› p : pets) {}', 'for (‹auto|Cage*› c : cages) {}', 2],
  ['‹bool|auto› a = ready();', '‹bool|auto› b = bits[0];', 2],
  ['‹Shape*|auto*› s = new Ring;', '‹Shape*|auto*› s = new Square;', 2],
  ['‹Bag::const_iterator|auto› i = bag.begin();', '‹Pen::const_iterator|auto› i = pen.find(x);', 1],
])('%s and %s make %d', (first, second, count) => {
  expect(groupPatterns([fileOf(first, second)])).toHaveLength(count);
});

test('risks come first, then each verdict with its largest pattern first', () => {
  const [made, cast] = ['‹Pet*|auto*› p = new Pet;', '‹int|auto› n = (int)x;'];
  const patterns = groupPatterns([
    fileOf(cast, made, made, '‹auto|Pet*› p = adopt();', '‹auto|const auto› n = count();'),
    fileOf(made, '‹bool|auto› b = bits[0];', '‹Pet*|auto*› p = Pet::create();'),
  ]);
  expect(
    patterns.map(({ verdict, shape, instances, fileCount }) => [verdict, shape, instances.length, fileCount]),
  ).toEqual([
    ['unknown', 'bool x → auto x', 1, 1],
    ['changed', 'auto x → const auto x', 1, 1],
    ['unknown', 'auto x → Pet* x', 1, 1],
    ['likely', 'T* x = T::create(…) → auto* x', 1, 1],
    ['same', 'T* x = new T → auto* x', 3, 2],
    ['same', 'T x = cast<T>(…) → auto x', 1, 1],
  ]);
});
