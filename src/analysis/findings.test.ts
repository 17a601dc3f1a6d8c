import { expect, test } from 'vitest';
import { findingsOf } from './findings';
import { STYLE_GUIDE_IDS, type StyleGuideId } from './style-guides';
import { analyzedHunk, sidesOf } from './testing/hunks';

function findingsIn(notation: string, guide: StyleGuideId, path?: string) {
  return findingsOf(analyzedHunk(...sidesOf(`void f() {\n${notation}\n}`), path), guide);
}

test.each([
  ['auto* p = new Pet;', 'never-auto'],
  ['auto p = new Pet;', 'llvm chromium never-auto'],
  ['auto p = dyn_cast<Pet>(x);', 'llvm chromium never-auto'],
  ['auto p = &pet;', 'llvm chromium never-auto'],
  ['auto p = std::make_unique<Pet>();', 'never-auto'],
  ['auto i = pets.begin();', 'never-auto'],
  ['auto* p = Pet::create();', 'never-auto'],
  ['auto s = "cat"s;', 'never-auto'],
  ['auto i = f.arg_begin();', 'never-auto'],
  ['auto c = Cage(3);', 'never-auto'],
  ['auto w = pet.weight();', 'llvm google chromium qt never-auto'],
  ['auto w = GetWeight(pet);', 'llvm google chromium qt never-auto'],
  ['auto [name, age] = describe(pet);', 'never-auto'],
  ['auto feed = [] {};', 'never-auto'],
  ['auto n{1};', 'chromium never-auto'],
  ['for (auto p : pets) {}', 'llvm never-auto'],
  ['for (const auto& p : pets) {}', 'never-auto'],
  ['Pet* p = new Pet;', ''],
  ['// auto p = adopt();', ''],
])('the added line %s is against: %s', (line, guides) => {
  const objecting = STYLE_GUIDE_IDS.filter((guide) => findingsIn(`‹|${line}›`, guide).length > 0);
  expect(objecting.join(' ')).toBe(guides);
});

test.each([
  ['‹Pet*|auto› p = pets[0];', 'chromium', 'bare-pointer: auto*'],
  ['‹const Pet* const|const auto› p = new const Pet;', 'llvm', 'bare-pointer: const auto* const'],
  ['‹Weight|auto› w = pet.weight();', 'google', 'type-not-obvious: Weight'],
  ['‹Bag::iterator|auto› i = lookUp(x);', 'llvm', ''],
  ['‹Pet*|auto*› p = new Pet;', 'never-auto', 'no-auto: Pet*'],
  ['‹auto*|Pet*› p = cast<Pet>(x);', 'llvm', 'type-repeated: auto*'],
  ['‹auto|std::unique_ptr<Pet>› p = std::make_unique<Pet>();', 'core-guidelines', 'type-repeated: auto'],
  ['‹auto|std::unique_ptr<Pet>› p = std::make_unique<Pet>();', 'chromium', ''],
  ['‹auto*|Shape*› s = new Ring;', 'core-guidelines', ''],
  ['auto w = pet.weight();\n‹a|b›();', 'never-auto', ''],
])('%s under %s gives: %s', (notation, guide, expected) => {
  const style = findingsIn(notation, guide).filter(({ level }) => level === 'style');
  expect(style.map(({ rule, suggestion }) => `${rule}: ${suggestion}`).join()).toBe(expected);
});

test('`auto` in a C file is a risk under any guide', () => {
  for (const guide of STYLE_GUIDE_IDS) {
    expect(findingsIn('‹double|auto› d = ratio();', guide, 'pen.c')).toMatchObject([
      { rule: 'auto-in-c', level: 'risk', rewrite: null },
    ]);
  }
});

test('findings come in the order of the lines, each with its place and its rewrite', () => {
  const findings = findingsIn('‹|auto a = weigh();›\n‹Pet&|auto› p = pets[0];', 'google');
  expect(findings.map(({ rule, marks, rewrite }) => [rule, marks[0].row, rewrite?.name])).toEqual([
    ['type-not-obvious', 1, undefined],
    ['reference-dropped', 2, 'p'],
  ]);
});
