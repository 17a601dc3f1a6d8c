import { describe, expect, test } from 'vitest';
import { linesOf } from '../patch/lines';
import type { Side } from '../patch/model';
import { analyzeFile } from './analyze-file';
import type { AnalyzedHunk, Mark } from './model';
import { analyzedFile, analyzedHunk, sidesOf } from './testing/hunks';

const analyze = (notation: string, path?: string | null) => analyzedHunk(...sidesOf(notation), path);
const summary = ({ rewrites }: AnalyzedHunk) =>
  rewrites.map((r) => `${r.name}: ${r.oldType} → ${r.newType}`).join('; ');

function marked(hunk: AnalyzedHunk, side: Side, marks: readonly Mark[]): string[] {
  const lines = linesOf(hunk).filter(({ row }) => row[side] !== null);
  return marks.map(({ row, from, to }) => lines[row]!.text.slice(from, to));
}

/** Each case must also hold from the new side to the old. */
function expectBothWays(notation: string, rewrites: number, pure: boolean) {
  const [before, after] = sidesOf(notation);
  for (const hunk of [analyzedHunk(before, after), analyzedHunk(after, before)]) {
    expect({ rewrites: hunk.rewrites.length, pure: hunk.pure }).toEqual({ rewrites, pure });
  }
}

describe('a pure rewrite', () => {
  test.each([
    ['‹Pet*|auto› p = adopt();', 'p: Pet* → auto'],
    ['‹Pet|auto› *p = adopt();', 'p: Pet * → auto *'],
    ['for (‹auto const|const Pet*› p : pets()) {', 'p: auto const → const Pet*'],
    ['for (‹Bag::iterator|auto› i = b.begin(); i != b.end(); ++i)', 'i: Bag::iterator → auto'],
    ['for (int n = 0; ‹Pet&|auto&› p : pets) {', 'p: Pet& → auto&'],
    ['foreach (‹Pet*|auto*› p, pets) {', 'p: Pet* → auto*'],
    ['if (‹Cat*|auto*› c = as<Cat>(p)) {', 'c: Cat* → auto*'],
    ['} else if (‹Cat*|auto› c{as<Cat>(p)}; c) {', 'c: Cat* → auto'],
    ['while (‹Pet*|auto› p = next())', 'p: Pet* → auto'],
    ['case Tame: ‹int|auto› n = count();', 'n: int → auto'],
    ['‹auto|const auto*› p = adopt();', 'p: auto → const auto*'],
    ['‹const auto|auto const›& p = first();', 'p: const auto& → auto const&'],
    ['‹auto|decltype(auto)› p = first();', 'p: auto → decltype(auto)'],
    ['‹decltype(auto)|Pet&› p = first();', 'p: decltype(auto) → Pet&'],
    ['‹decltype(pets)::iterator|auto› i = f();', 'i: decltype(pets)::iterator → auto'],
    ['‹auto|const auto&› [name, age] = entry;', '[name, age]: auto → const auto&'],
    ['‹unsigned long long int|auto› n = f();', 'n: unsigned long long int → auto'],
    ['‹struct stat*|auto*› s = f();', 's: struct stat* → auto*'],
    ['‹map<int, vector<Pet*>>|auto› m = f();', 'm: map<int, vector<Pet*>> → auto'],
    ['‹typename T::template Pen<(1 > 0)>::type|auto› m = f();', 'm: typename T::template Pen<(1 > 0)>::type → auto'],
    ['‹function<void(Pet* p, int n)>|auto› f = feed;', 'f: function<void(Pet* p, int n)> → auto'],
    ['‹::zoo::Pet|auto› p = f();', 'p: ::zoo::Pet → auto'],
    ['‹void (*feed)(Pet&)|auto feed› = &give;', 'feed: void (*)(Pet&) → auto'],
    ['‹Id (*make)()|auto make› = &next;', 'make: Id (*)() → auto'],
    ['‹int Pet::*|auto ›field = &Pet::age;', 'field: int Pet::* → auto'],
    ['const ‹char name[]|auto name› = "Rex";', 'name: const char[] → const auto'],
    ['‹STACK_OF(Pet)|auto›* all = f();', 'all: STACK_OF(Pet)* → auto*'],
    ['‹EVT|auto› VT = f();', 'VT: EVT → auto'],
    ['const ‹_Tp|auto›& __x = f();', '__x: const _Tp& → const auto&'],
    ['‹DWORD|auto› n = f();', 'n: DWORD → auto'],
    ['‹int|std::integral auto› n = f();', 'n: int → std::integral auto'],
    ['static constexpr ‹int|auto› kLegs = 4;', 'kLegs: int → auto'],
    ['static const ‹int|auto› MAX_LEGS = 4;', 'MAX_LEGS: const int → const auto'],
    ['‹const static int|static const auto› n = 4;', 'n: const int → const auto'],
    ['[[maybe_unused]] alignas(8) ‹Pet|auto› p = f();', 'p: Pet → auto'],
    ['ZOO_UNUSED ‹Pet*|auto› p = f();', 'p: Pet* → auto'],
    ['ZOO_UNUSED ‹::zoo::Pet|auto› p = f();', 'p: ::zoo::Pet → auto'],
    ['static ALIGNED(8) const ‹Pet|auto› p = f();', 'p: const Pet → const auto'],
    ['‹Pet|auto› p ZOO_UNUSED = f();', 'p: Pet → auto'],
    ['‹Pet|auto›* __restrict p = f();', 'p: Pet* → auto*'],
    ['‹Pet|auto› /* why */ *p = f();', 'p: Pet * → auto *'],
    ['‹int|auto› a = f(1, 2), b = g<3, 4>();', 'a: int → auto; b: int → auto'],
    ['‹Pet|auto› *a = f(),\n  &b = g();', 'a: Pet * → auto *; b: Pet & → auto &'],
    ['auto ‹|*›a = f(), b = g();', 'a: auto → auto *'],
    ['‹int|auto› a = x < y, b = z > w;', 'a: int → auto; b: int → auto'],
    ['sort(v, [](const ‹Pet|auto›& a, const Pet& b) {', 'a: const Pet& → const auto&'],
    ['‹int|auto› n = sum([&](‹Pet*|auto› p) { return 1; });', 'n: int → auto; p: Pet* → auto'],
    ['visit([](‹Pet&&|auto&&›) {});', '(unnamed): Pet&& → auto&&'],
    ['visit([]<class T>(T t, ‹int|auto› n = 1) {});', 'n: int → auto'],
    ['visit([](int n) mutable -> ‹Pet&|auto&› {', '(lambda): Pet& → auto&'],
    ['    int count,\n    ‹Pet&|auto&› p,\n    int age) {', 'p: Pet& → auto&'],
    ['template <‹int|auto› N> struct Legs;', 'N: int → auto'],
    ['ASSIGN_OR_RETURN(‹auto|Pet› p, adopt());', 'p: auto → Pet'],
    ['[[nodiscard]] static ‹Weight|auto› weight() const {', 'weight: Weight → auto'],
    ['template <class T>\n‹T&|auto&›\nPen<T>::operator[](int n)\n{', 'Pen<T>::operator[]: T& → auto&'],
    ['  class = Tame<T>>\n‹Pet|auto› operator+(T a, T b) {', 'operator+: Pet → auto'],
    ['template <class T> requires Tame<T>\n‹int|auto› legs(T t) {', 'legs: int → auto'],
    ['auto weight() const ‹-> int |›{', 'weight: int → auto'],
    ['#define ADOPT(p) ‹Pet*|auto› p = adopt()', 'p: Pet* → auto'],
    ['#define ADOPT(n) ‹Pet*|auto› pet_##n = adopt()', 'pet_##n: Pet* → auto'],
    ['#define FEED \\\n  for (‹Pet*|auto› p : pets) ‹|   ›\\\n    feed(p)', 'p: Pet* → auto'],
    ['‹Cage c|auto c = Cage›(3);', 'c: Cage → auto'],
    ['const ‹Pen<Cat> c|auto c = Pen<Cat>›{3, 4};', 'c: const Pen<Cat> → const auto'],
    ['‹Cage c = |auto c = Cage›{3};', 'c: Cage → auto'],
    ['‹Cage c|auto c = Cage›(sizes[n]);', 'c: Cage → auto'],
    ['‹Cage c|auto c = Cage›(width * height);', 'c: Cage → auto'],
    ['‹Cage|auto› c = Cage(3);', 'c: Cage → auto'],
    ['‹Bag::\n    iterator|auto› i =‹\n   |› b.begin();', 'i: Bag::iterator → auto'],
    ['‹const\n|›auto p = f();', 'p: const auto → auto'],
    ['‹Pet|auto› p = as<Pen<Cat‹ |›>‹ |›>(q);', 'p: Pet → auto'],
    ['‹int   |auto› n = 1;   ‹|  ›// Two ‹ |›legs.', 'n: int → auto'],
    ['‹int|auto› n = 1;\r\nfeed();\r', 'n: int → auto'],
    ['#if A\nf(1,\n#else\nf(2,\n#endif\n3); // Both.\n‹int|auto› a = 1, b = 2;', 'a: int → auto; b: int → auto'],
    ['   the end of a comment. */\n‹int|auto› n = 1;', 'n: int → auto'],
    ['  the end of a string)";\n‹int|auto› n = 1;', 'n: int → auto'],
    ['f((char*)"a", "/*");\n‹int|auto› n = 1;', 'n: int → auto'],
    ['‹int|auto› n = 1;\n‹if (n) {\n  f();\n  }\n|if (n) { f();\n  }\n›g();', 'n: int → auto'],
  ])('%j', (notation, expected) => {
    expect(summary(analyze(notation))).toBe(expected);
    expectBothWays(notation, expected.split('; ').length, true);
  });
});

describe('a rewrite with more', () => {
  test.each([
    ['an edited initializer', '‹int|auto› n = ‹1|1u›;'],
    ['an edited comment', '‹int|auto› n = 1; // ‹One|Two›'],
    ['an added specifier', '‹int|static auto› n = 1;'],
    ['const turned to constexpr', '‹const int|constexpr auto› n = 1;'],
    ['a dropped macro', '‹ZOO_CONST char*|auto› s = f();'],
    ['a dropped __restrict', '‹Pet* __restrict|auto*› p = f();'],
    ['a rename', '‹Pet* p|auto* pet› = adopt();'],
    ['a renamed binding', '‹auto [a, b]|auto& [name, age]› = entry;'],
    ['a merged assignment', '‹Pet* p;\n|›if (x) {\n  ‹|auto* ›p = adopt();'],
    ['a move into an if', '‹Pet* p = f();\nif (p)|if (auto* p = f())› {'],
    ['a move past a statement', '‹int n = f();\n|›g();‹|\nauto n = f();›'],
    ['a type that passes to an assignment', '‹int |›n = f();\n‹|auto ›n = f();'],
    ['a foreach turned into a range-for', '‹foreach (Pet* p,|for (auto* p :› pets) {'],
    ['a value for a bare declaration', '‹int n|auto n = int{}›;'],
    ['another type across the =', '‹Pen<Cat> c|auto c = Pen<Dog>›(3);'],
    ['other brackets across the =', '‹vector<int> v(3)|auto v = vector<int>{3}›;'],
    ['a call after the type across the =', '‹Cage c(3)|auto c = Cage(3).lock()›;'],
    ['a split list', '‹int a = 1,|auto a = 1;\nint› b;'],
    ['a second declarator out of sight', '‹int|auto› a = 1,'],
    ['a dropped template header', '‹template <class T>\n|›void feed(‹T|auto›& pet) {'],
    ['a dropped lambda header', 'f([]‹<class T>|›(‹T|auto› t) {});'],
    ['a change of type with no auto', '‹int|auto› a = 1;\n‹int|long› b = 2;'],
    ['a moved line', '‹f();\n|›g();\n‹|f();\n›h();\n‹int|auto› n = 1;'],
    ['a space in an operator', '‹int|auto› n = a -‹ |›-b;'],
    ['a space in a shift', '‹int|auto› n = a >‹ |›> b;'],
    ['a space in a string', '‹string|auto› s = "a ‹ |›b";'],
    ['a space in a raw string', '‹string|auto› s = R"(a\n‹ |›b)";'],
    ['a space in a raw string that began above', '‹ |›  text)";\n‹int|auto› n = 1;'],
    ['a space in a raw string that ends below', '‹string|auto› s = R"x(a)"\n‹ |›b'],
    ['a space before a macro’s parameters', '#define F‹ |›(x) x\n‹int|auto› n = 1;'],
    ['a space before wrapped parameters', '#define F‹ |›(x, \\\n y) x\n‹int|auto› n = 1;'],
    ['a line drawn into a comment', '‹int|auto› n = 1; // One.‹\n| ›feed();'],
    ['a comment that swallows a line', '‹int|auto› n = 1; // One.‹| \\›\nfeed();'],
    ['a line drawn into a directive', '#define A 1‹\n| ›feed();\n‹int|auto› n = 1;'],
    ['a lost backslash', '  f(); \\\n  ‹int|auto› n = 1;‹ \\|›\n  g();'],
    ['a lost backslash on the last line', '‹int|auto› n = 1;‹ \\|›'],
    ['a backslash that joins two tokens', '‹int|auto› n = a -‹\\\n| ›-b;'],
  ])('%s', (_, notation) => expectBothWays(notation, 1, false));
});

describe('no rewrite', () => {
  test.each([
    ['an added declaration', 'f();‹|\nauto n = 1;›'],
    ['a moved declaration', '‹auto n = 1;\n|›f();\ng();‹|\nauto n = 1;›'],
    ['an edited initializer', 'auto n = ‹1|2›;'],
    ['a moved specifier', '‹auto constexpr|constexpr auto› n = 1;'],
    ['a moved star', 'auto‹* | *›p = f();'],
    ['an assignment turned into a declaration', '‹|auto ›n = 1;'],
    ['another variable', '‹int a = 1|auto b = 2›;'],
    ['the same name in another function', '‹  int n = f();\n|›}\nvoid g() {‹|\n  auto n = h();›'],
    ['a trailing return type', '‹int size() const|auto size() const -> int› {'],
    ['a trailing return type on its own line', '‹int|auto› size(Pen pen)‹|\n  -> int›\n{'],
    ['an iterator loop turned into a range-for', 'for (‹It p = v.begin(); p != v.end(); ++p|auto& p : v›) {'],
    ['an index loop turned into a range-for', 'for (‹int i = 0; i < n; ++i) {\n  Pet& p = v[i];|auto& p : v) {›'],
    ['a variable turned into a binding', 'for (‹const Entry& e|const auto& [name, age]› : ages) {'],
    ['a condition', '‹if (tame && fed) {|auto fed = feed();›'],
    ['a product', '‹n = big ? 0 : legs * count;|auto count = f();›'],
    ['an assertion', '‹CHECK(tame && fed);|auto fed = feed();›'],
    ['a storage class', '‹auto |›int n = 1;'],
    ['a name', '‹int|auto_ptr<Pet>› p = f();'],
    ['a line comment', '// ‹int|auto› n = 1;'],
    ['a declaration commented out', '‹int|// auto› n = 1;'],
    ['a block comment', '/*\nf();\n‹int|auto› n = 1;\n*/'],
    ['a comment that began above', "f(); // It's old.\n‹int|auto› n = 1;\ng();\n*/"],
    ['a comment that ends after a URL', '‹int|auto› n = 1;\nhttps://example.org */'],
    ['the middle of a comment', ' * f();\n * for (‹int|auto› n : v) {\n * g();'],
    ['a string', 'f("; ‹int|auto› n = 1;");'],
    ['a raw string', 'f(R"cpp(\ng();\n‹int|auto› n = 1;'],
    ['a raw string that began above', 'f();\n‹int|auto› n = 1;\ng();\n)cpp", "a");'],
    ['a raw string that ends in a comment', '‹int|auto› n = 1;\nf(); // Done.)cpp";'],
    ['a raw string with an odd delimiter', '‹int|auto› n = 1;\nf();\n)--";'],
    ['a raw string before another', '‹int|auto› n = 1;\n)", R"(\nf();'],
  ])('%s', (_, notation) => expectBothWays(notation, 0, false));

  test.each(['zoo.c', 'zoo.css', 'README.md', 'Makefile'])('in %s', (path) => {
    expect(analyze('‹int|auto› n = 1;', path)).toMatchObject({ label: 'other', pure: false, rewrites: [] });
  });
});

describe('a function whose head runs past the hunk', () => {
  const head = sidesOf('‹int|auto› feed(Pet* pet,\n  int portions,');

  test('has a deduced type if nothing below could add a trailing one', () => {
    expect(analyzedFile([head, sidesOf('f(‹1|2›);')]).hunks[0]).toMatchObject({ label: 'to-auto', pure: true });
  });

  test('is no rewrite if the next hunk could, or is unknown', () => {
    expect(analyzedFile([head, sidesOf('  int last)‹| -> int›')]).hunks[0]!.label).toBe('other');
    expect(analyzedFile([head], null).hunks[0]!.label).toBe('other');
  });
});

test.each([
  ['to-auto', '‹int|auto› a = 1;\n‹auto|const auto› b = 2;'],
  ['to-explicit', '‹auto|int› a = 1;\n‹auto|const auto› b = 2;'],
  ['mixed', '‹int|auto› a = 1;\n‹auto|int› b = 2;'],
  ['qualifier', '‹auto|const auto› b = 2;'],
  ['other', 'auto b = ‹1|2›;'],
])('labels a hunk %s', (label, notation) => {
  expect(analyze(notation).label).toBe(label);
});

test('pairs the right ones among declarations of one name', () => {
  const hunk = analyze('‹{ auto n = f(); }\n|›{ ‹int|auto› n = g(); }\n{ ‹long|auto› n = h(); }');
  expect(summary(hunk)).toBe('n: int → auto; n: long → auto');
});

test.each([
  ['  static ‹const Pet *|auto ›p = f();', ['const Pet *']],
  ['‹const static int|auto› n = 1;', ['const', 'int']],
  ['f();\ng();\n‹const Bag::\n    iterator&|auto› i = f();', ['const Bag::', 'iterator&']],
  ['‹Pet|auto› *a = f(), *b = g();', ['Pet', '*']],
  ['‹char s[4]|auto s› = "Rex";', ['char', '[4]']],
  ['auto f()‹ -> Pet*|› {', ['Pet*']],
])('marks exactly the written type in %j', (notation, expected) => {
  const hunk = analyze(notation);
  expect(marked(hunk, 'old', hunk.rewrites.at(-1)!.oldMarks)).toEqual(expected);
});

test('gives the lines where the types start, or null where the patch has no numbers', () => {
  const file = analyzedFile([sidesOf('a();\n‹|b();\n›c();\nd();\n‹const\nPet|auto› p = f();\ne();')]);
  const linesAt = (oldStart: number | null, newStart: number | null) => {
    const [rewrite] = analyzeFile({ ...file, hunks: [{ ...file.hunks[0]!, oldStart, newStart }] }).hunks[0]!.rewrites;
    return [rewrite!.oldLine, rewrite!.newLine];
  };
  expect(linesAt(10, 20)).toEqual([13, 24]);
  expect(linesAt(null, null)).toEqual([null, null]);
});

test.each([
  [true, '‹Pet*|auto*› p =\n  new Pet(1,\n  2);'],
  [false, '‹Pet*|auto*› p = static_cast<Pet*>(q)'],
  [false, '  ‹int|auto› portions = 1) {'],
  [false, '‹Pet*|auto*› p = static_cast<Pet*>(q)\n  ->mate();'],
])('proves only from a whole initializer: %s for %j', (proved, notation) => {
  expect(analyze(notation).rewrites[0]!.verdict === 'same').toBe(proved);
});

test('describes each rewrite and each added `auto`, but none in the context', () => {
  const hunk = analyze('auto a = f(\n‹1|2›);\n‹auto|Pet*› b = new Pet;‹|\nconst auto c = g();›');
  expect(hunk.uses.map(({ marks }) => marked(hunk, 'new', marks))).toEqual([['Pet*'], ['const auto']]);
});

describe('input of any size', () => {
  const deep = (open: string, close: string) => open.repeat(10_000) + close.repeat(10_000);

  test.each([
    ['round brackets', deep('(', ')')],
    ['angle brackets', `${deep('Pen<', '>')}()`],
    ['calls in template arguments', deep('f(Pen<', '>)')],
    ['lambdas', deep('[] { int m = ', '; }')],
    ['a line of a megabyte', 'feed_the_animals() Pet pet = '.repeat(35_000)],
  ])('%s', (_, value) => {
    expect(analyze(`‹int|auto› n = ${value};`)).toMatchObject({ label: 'to-auto', pure: true });
  });

  test('a long run of context with no end of a statement in it', () => {
    expect(analyze(`${'f(); // g();\n'.repeat(50_000)}‹int|auto› n = 1;`).pure).toBe(true);
  });

  test('a hunk of 50,000 lines', () => {
    const lines = (prefix: string) => Array.from({ length: 25_000 }, (_, n) => `${prefix} n = ${n};\n`).join('');
    const file = analyzedFile([['', 'f();']]);
    const body = `${lines('-int')}+int extra;\n${lines('+auto')}`;
    expect(analyzeFile({ ...file, hunks: [{ ...file.hunks[0]!, body }] }).hunks[0]!.rewrites).toHaveLength(25_000);
  });
});
