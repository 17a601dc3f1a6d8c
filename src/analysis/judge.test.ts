import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyzedHunk, sidesOf } from './testing/hunks';

/** The one rewrite in `‹old|new›`, as a statement of a function. Without `close`, the hunk ends where the text does. */
function rewriteOf(notation: string, close = '\n}') {
  const { rewrites } = analyzedHunk(...sidesOf(`void f() {\n${notation}${close}`));
  expect(rewrites).toHaveLength(1);
  return rewrites[0];
}

const lines = (text: string) => text.trim().split(/\s*\n\s*/);

const VERDICTS = {
  same: lines(`
    ‹Pet*|auto*› p = new Pet;
    ‹Pet*|auto› p = new (arena) Pet[n];
    ‹unsigned|auto› n = static_cast<unsigned int>(m);
    ‹Pet const*|const auto*› p = (Pet*)q->next();
    ‹Id|auto› id = (Id)-n;
    ‹Id|auto› id = Id(n);
    ‹uint32_t|auto› n = *reinterpret_cast<const uint32_t*>(bytes);
    ‹Cage c(3)|auto c = Cage(3)›;
    ‹Cage c|auto c = Cage{}›;
    ‹std::array a{1, 2}|auto a = std::array{1, 2}›;
    ‹long n = 0|auto n = 0L›;
    ‹std::size_t|auto› n = sizeof(Pet);
    ‹std::unique_ptr<Pet>|auto› p = std::make_unique<Pet>(1);
    ‹const int|constexpr auto› n = 60 * 60;
    ‹auto|auto*› p = adopt();
    ‹const auto|auto* const› p = adopt();
    for (‹const auto&|auto const&› p : pets) {}
    for (‹int|auto› n : {1, 2}) {}
    ‹int|auto› n = tame ? 1 : -1;
    using Shape = Ring; ‹Shape*|auto*› s = new Ring;
    typedef int Count; ‹Count|auto› n = 0;
    using Leash = Pet*; ‹const Leash|auto* const› p = new Pet;
    using Shape = Ring; ‹std::unique_ptr<Shape>|auto› s = std::make_unique<Ring>();
  `),
  likely: lines(`
    ‹Pet*|auto*› p = Pet::create();
    ‹Pet::Ptr|auto› p = Pet::create();
    ‹std::unique_ptr<Pet>|auto› p = Pet::Create();
    ‹Pet*|auto*› p = dyn_cast<Pet>(x);
    ‹Pet&|auto&› p = box.get<Pet>();
    ‹Pet*|auto*› p = NEW(Pet, 3);
    ‹scoped_refptr<Pet>|auto› p = base::MakeRefCounted<Pet>();
    ‹unique_ptr<Pet>|auto› p = make_unique<Pet>();
    ‹Bag::iterator|auto› i = bag.begin() + 1;
    ‹Bag::const_iterator i = bag.begin()|auto i = bag.cbegin()›;
    ‹Bag::reverse_iterator|auto› i = std::find(bag.rbegin(), bag.rend(), x);
    ‹Pet*|auto*› p = new zoo::Pet;
    ‹int32_t|auto› n = 0;
    ‹QSharedPointer<Pet>|auto› p = QSharedPointer<Pet>::create();
    ‹std::unique_ptr<Pet>|auto› p = base::WrapUnique(new Pet);
    ‹Function::arg_iterator|auto› i = f.arg_begin();
    { using Shape = Ring; } ‹Shape*|auto*› s = new Ring;
    using T = int; template <class T> ‹T|auto› zero = 0;
    using Item = typename Bag::reference; ‹Item|auto› i = static_cast<Item>(x);
    ‹size_t|auto› n = pets.size();
    ‹bool|auto› b = x == y;
    ‹Colour|auto› c = Colour::Red;
    ‹std::string|auto› s = "cat"s;
    ‹Bag::reference|auto› r = static_cast<Bag::reference>(x);
    ‹Box b(1)|auto b = Box(1.0)›;
    ‹Lock l(Mutex(m))|auto l = Lock(Mutex(m))›;
  `),
  unknown: lines(`
    for (‹auto|Pet*› p : pets) {}
    for (‹auto&|const Pet&› p : pets) {}
    ‹auto|const auto*› p = adopt();
    ‹auto&|auto&&› p = best();
    ‹auto|decltype(auto)› p = best();
    ‹auto p = adopt()|auto* p = steal()›;
    ‹int|auto› n = static_cast<int>(a) * b;
    ‹int|auto› n = (int)a + b;
    ‹int|auto› n = (a) - b;
    ‹Shape|auto› s = Ring(3);
    ‹Shape*|auto*› s = dyn_cast<Ring>(x);
    ‹Pet*|auto*› p = (new Pet)->mother();
    ‹Pet::Ptr|auto› p = std::make_shared<Pet>();
    ‹PetPtr|auto*› p = new Pet;
    ‹PetList*|auto*› p = new List<Pet>;
    ‹uint|auto› n = quint32{1};
    ‹SharedPet|auto› p = std::make_shared<Pet>();
    ‹std::unique_ptr<Pet>|auto› p(Pet::create());
    ‹Pet::Tag*|auto*› t = new PetTag;
    ‹a::Pet*|auto*› p = new b::Pet;
    ‹size_t|auto› n = 0ul;
    ‹long|auto› n = 3000000000;
    ‹long|auto› n = 5_m;
    ‹Bag::const_reference|const auto&› r = bag[0];
    ‹Bag::const_iterator|auto› i = bag.begin();
    ‹std::pair p(1, 2)|auto p = std::pair(1.0, 2)›;
    ‹std::vector v(a, b)|auto v = std::vector{a, b}›;
    ‹Writer|auto› w = all.findWriter();
    ‹int|auto› n = tame ? 1 : weight;
    ‹id<Pet>|auto› p = [[Cat alloc] init];
    ‹_Complex double|auto› z = 0.0;
    ‹const char*|decltype(auto)› s = tame ? "cat" : "dog";
    ‹int|auto› n = tame ? small ? 1.0 : 2 : 3;
    ‹Id (*callback)()|auto callback› = &next;
    ‹Eigen::Vector3d|auto› v = Eigen::Matrix<double, 3, 1>{};
    ‹Clock::duration|auto› d = std::chrono::seconds{1};
    typedef Pet& Animal; ‹Animal|auto&› a = best();
    { using Animal = Pet&; } ‹Animal|auto› a = (Animal)x;
    { using Count = long; } using Count = int; ‹Count|auto› n = 0;
  `),
  changed: lines(`
    ‹const Pet&|auto› p = best();
    ‹const StringRef&|auto› s = name();
    ‹long|auto› n = 0;
    ‹size_t|auto› n = 0;
    ‹int|auto› n = static_cast<char>(c);
    ‹int|constexpr auto› n = 0;
    ‹auto|const auto› n = count();
    for (‹auto const|const Pet*› p : pets) {}
    ‹Pet*|const auto*› p = adopt();
    ‹Base*|auto*› b = new Derived;
    ‹Shape*|auto*› s = new Point;
    ‹Pet*|auto› p = NULL;
    ‹std::optional<int>|auto› n = std::nullopt;
    ‹void*|auto*› v = new Pet;
    ‹auto*|bool› found = adopt();
    ‹std::shared_ptr<Shape>|auto› s = std::make_shared<Ring>();
    ‹std::shared_ptr<Pet>|auto› p = std::make_unique<Pet>();
    ‹Pet|auto› p = {1};
    ‹double|auto› n = tame ? 1 : 0;
    using Count = const int; ‹Count|decltype(auto)› n = Count{};
    ‹RefPtr<Pet>|auto› p = new Pet;
    ‹QPointer<Dialog>|auto› d = new Dialog;
    using Animal = Pet&; ‹Animal|auto› a = (Animal)x;
    using Count = const int; ‹Count|auto› n = static_cast<Count>(x);
    using Count = ‹int|long›; ‹Count|auto› n = Count{1};
    ‹auto|auto&› [name, age] = entry;
  `),
};

describe.each(Object.entries(VERDICTS))('%s', (verdict, notations) => {
  test.each(notations)('%s', (notation) => {
    expect(rewriteOf(notation).verdict).toBe(verdict);
    expect(rewriteOf(notation.replaceAll(/‹([^|›]*)\|([^›]*)›/g, '‹$2|$1›')).verdict, 'reversed').toBe(verdict);
  });
});

test.each([
  ['‹Pet*|auto*› p = new Pet(a,', 'likely'],
  ['‹auto|auto*› p = adopt(a,', 'likely'],
  ['‹long|auto› n = 0', 'unknown'],
  ['‹Pet&|auto› p = best(a,', 'changed'],
])('an initializer that runs past the hunk proves nothing: %s is %s', (notation, verdict) => {
  expect(rewriteOf(notation, '').verdict).toBe(verdict);
});

test('an alias on a line of context counts', () => {
  expect(rewriteOf('using Shape = Ring;\nfeed();\n‹Shape*|auto*› s = new Ring;').verdict).toBe('same');
});

test.each([
  ['for (‹auto|Pet*› p : pets) {}', 'same if `pets` holds `Pet*`'],
  ['for (‹auto&|const Pet&› p : zoo->pets()) {}', 'same if `zoo->pets()` holds `const Pet`'],
  ['‹const Pet&|const auto&› p = best();', 'same if `best()` returns `Pet`'],
  ['‹int|auto› n = a * b;', 'same if `a * b` is `int`'],
  [`‹int|auto› n = pen.weigh(${'heavy, '.repeat(20)}1);`, 'same if `pen.weigh(…)` returns `int`'],
  ['‹auto|const auto*› p = adopt();', 'same if `adopt()` returns a pointer to const already'],
  ['each([](‹auto*|Pet*› p) {});', 'same if every caller passes `Pet*`'],
  ['‹Index|auto› i = 0L;', 'same if `Index` is `long`'],
  ['‹auto|Index› i = 0L;', 'same if `Index` is `long`'],
  [
    '‹int|const auto› n = f();',
    'it is now const, and the patch does not show whether the rest of the type is the same',
  ],
  ['‹size_t|auto› n = 0ul;', 'same on 64-bit Linux and macOS only'],
  ['‹Shape*|auto› s = new Ring;', 'was `Shape*`, is now `Ring*`'],
  ['‹Pet&|auto› p = best();', 'was a reference, is now a value'],
])('the reason for %s is: %s', (notation, reason) => {
  expect(rewriteOf(notation).reason).toBe(reason);
});

test.each([
  ['‹const Pet&|auto› p = best();', 'risk reference-dropped: const auto&'],
  ['‹auto&|auto› p = best();', 'risk reference-dropped: auto&'],
  ['for (‹const auto&|int› n : ages) {}', 'note reference-dropped'],
  ['‹const Pet&|auto› p = Pet{};', 'note reference-dropped'],
  ['‹auto|auto&› p = best();', 'risk reference-added'],
  ['‹auto|const auto&› p = best();', 'note reference-added'],
  ['for (‹auto const|const Pet*› p : pets) {}', 'note const-moved'],
  ['‹const Pet*|const auto› p = adopt();', 'note const-moved: const auto*'],
  ['‹const Pet*|auto*› p = adopt();', 'note const-lost: const auto*'],
  ['‹const int|auto› n = count();', 'note const-lost: const auto'],
  ['‹Pet*|const auto*› p = new Pet;', 'note const-added'],
  ['‹size_t|auto› sum = 0;', 'risk narrowed: size_t'],
  ['‹float|auto› ratio = 0.5;', 'risk widened: float'],
  ['‹unsigned|auto› n = 0;', 'risk sign-changed: unsigned int'],
  ['‹double|auto› sum = 0;', 'risk number-kind-changed: double'],
  ['‹uint16_t|auto› d = a - b;', 'risk promotion: uint16_t'],
  ['‹uint32_t|auto› n = glyph.width;', 'note width-deduced'],
  ['‹qreal|auto› x = 0;', 'risk literal-type: qreal'],
  ['‹Shape*|auto*› s = new Ring;', 'note base-or-derived'],
  ['‹Shape|auto› s = Ring{};', 'risk conversion-changed: Shape'],
  ['for (‹const auto&|const std::pair<std::string, int>&› e : ages) {}', 'risk pair-copy: const auto&'],
  ['for (‹const auto&|const std::pair<const std::string, int>&› e : ages) {}', ''],
  ['‹Bag::const_iterator|auto› i = bag.begin();', 'note const-iterator-lost'],
  ['‹QList<int>::const_iterator|auto› i = list.begin();', 'risk const-iterator-lost'],
  ['‹QString|auto› s = first % last;', 'risk lazy-proxy: QString'],
  ['‹Eigen::Matrix3d|auto› m = a * b;', 'risk lazy-proxy: Eigen::Matrix3d'],
  ['‹Eigen::Matrix3d|auto› m = (a * b).eval();', ''],
  ['‹bool|auto› b = bits[i];', 'risk lazy-proxy: bool'],
  ['for (‹bool|auto› b : bits) {}', 'risk lazy-proxy: bool'],
  ['‹std::shared_ptr<const Pet>|auto› p = std::make_shared<Pet>();', 'note const-lost: std::shared_ptr<const Pet>'],
  ['‹std::shared_ptr<Pet>|auto› p = std::make_unique<Pet>();', 'risk conversion-changed: std::shared_ptr<Pet>'],
  ['‹std::string|auto› s = name.c_str();', 'risk conversion-changed: std::string'],
  ['‹SharedPet|auto› p = std::make_shared<Pet>();', ''],
  ['‹int|auto› n = {1};', 'risk braces: int'],
  ['‹std::string|auto› s = "cat";', 'risk string-literal: std::string'],
  ['‹Pet*|auto› p = nullptr;', 'risk null-pointer: Pet*'],
  ['‹std::unique_ptr<Pet>|auto› p(new Pet);', 'risk ownership-lost: std::unique_ptr<Pet>'],
  ['‹std::function<void()>|auto› f = [] {};', 'note closure'],
  ['‹int|auto› n = count();', ''],
  ['‹uint32_t|const auto› n = glyph.width;', 'note const-added, note width-deduced'],
  ['‹Eigen::Quaterniond|auto› q = a * b;', ''],
  ['‹Eigen::VectorXd|auto› v = Eigen::VectorXd::LinSpaced(3, 0, 1);', 'risk lazy-proxy: Eigen::VectorXd'],
  ['using Level = uint8_t; ‹Level|auto› d = a - b;', 'risk promotion: uint8_t'],
  ['‹int|auto› last = pets.size() - 1;', 'risk sign-changed: int'],
  ['‹size_t|auto› last = pets.size() - 1;', 'note width-deduced'],
  ['‹int|auto› half = n * 0.5;', 'risk number-kind-changed: int'],
  ['‹float|auto› half = n * 0.5;', 'risk widened: float'],
  ['‹double|auto› half = n * 0.5;', ''],
  ['‹bool|auto› tame = flags & kTame;', 'risk promotion: bool'],
  ['‹quint16|auto› d = a - b;', 'risk promotion: quint16'],
  ['‹auto|uint16_t› d = a - b;', 'risk narrowed'],
  ['‹bool|auto› b = bits.at(i);', 'risk lazy-proxy: bool'],
  ['‹cv::Mat|auto› m = a * b;', 'risk lazy-proxy: cv::Mat'],
  ['‹std::string|auto› s = tame ? "cat" : "lion";', 'risk string-literal: std::string'],
  ['const ‹auto|std::pair<Name, int>›& e = *ages.begin();', 'risk pair-copy: const auto&'],
  ['each([](const ‹auto|std::pair<Name, int>›& e) {});', 'risk pair-copy: const auto&'],
  ['for (‹auto&&|Pet› p : pets) {}', 'risk reference-dropped: Pet&'],
  ['for (‹const Pet*|const auto&› p : pets) {}', 'note reference-added, note const-moved: const auto*'],
  ['‹int (*rows)[3]|auto rows› = new int[n][3];', ''],
  ['using Animal = Pet&; ‹Animal|auto› a = best();', 'risk reference-dropped: auto&'],
  ['‹int|auto› n = pets.size();', 'risk sign-changed: int'],
  ['‹double|auto› n = arrow.length();', ''],
  ['‹long|auto› n = 0LL;', 'note overloads-changed'],
])('%s has the findings: %s', (notation, expected) => {
  const findings = rewriteOf(notation).findings.map(({ level, rule, suggestion }) =>
    suggestion ? `${level} ${rule}: ${suggestion}` : `${level} ${rule}`,
  );
  expect(findings.join(', ')).toBe(expected);
});

test('any initializer gets a verdict, and one with an unknown operand is never `same`', () => {
  const word = fc.constantFrom(...'( ) < > [ ] { } :: , . * & - ! new int Pet auto static_cast 1 "a" const'.split(' '));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (words) => {
      const { rewrites } = analyzedHunk(...sidesOf(`void f() {\n‹int|auto› x = y + ${words.join(' ')};\n}`));
      expect(rewrites.filter(({ name, verdict }) => name === 'x' && verdict === 'same')).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['(', '-', '(int)', 'a<', '{'])('deep nesting of %s is not followed', (opening) => {
  const { rewrites } = analyzedHunk(...sidesOf(`void f() {\n‹long|auto› x = ${opening.repeat(20_000)}1`));
  expect(rewrites.map(({ verdict }) => verdict)).toEqual(['unknown']);
});
