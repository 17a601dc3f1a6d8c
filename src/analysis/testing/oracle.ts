// Generated pairs of declarations, with what g++ says of each. Autolens sees none of the prelude.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';

export interface Pair {
  readonly before: string;
  readonly after: string;
  /** Whether the two lines alone fix both types, on any platform. */
  readonly suffices: boolean;
}

export const hasGpp = spawnSync('g++', ['--version']).status === 0;

export const PRELUDE = `#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>
struct Shape { using Ptr = std::shared_ptr<Shape>; static Shape* create(); };
struct Ring : Shape { Ring(int = 0); static Shape* make(); Ring* next(); };
namespace zoo { struct Pet { using Ptr = std::shared_ptr<Pet>; }; template <class T> struct Box { Box(T); }; }
using namespace zoo;
using namespace std::string_literals;
using RingPtr = Ring*; using Index = long; using Count = int; using IntRef = int&; using IntList = std::vector<int>;
extern int n, table[3]; extern const int limit; extern long big; extern short small; extern double ratio;
extern Ring ring, *rings; extern const Ring* viewed; extern void* raw; extern std::vector<int> ints;
extern std::vector<bool> bits; extern const std::vector<Ring*> all;
long Twice(int); const Ring& best(); template <class T> T* get(); long operator""_m(unsigned long long);
`;

/** Initializers and types that convert into one another. Lists are separated by semicolons. */
interface Family {
  /** Initializers whose text fixes their type, under that type. The type only makes equal pairs common: g++ decides. */
  readonly plain: Readonly<Record<string, string>>;
  readonly otherTypes: string;
  /** Initializers and types that need the prelude, or a platform, to be understood. */
  readonly obscureValues: string;
  readonly obscureTypes: string;
}

const FAMILIES: readonly Family[] = [
  {
    plain: {
      int: `0; -1; +'a'; 017; 0b11; 1'000'000; 0x7fffffff; 2147483647; (3); -true; 1 << 4; 60 * 60; 'a' + 'b'; -(char)n;
        int(ratio); static_cast<const int>(big); static_cast<const int&>(n); const_cast<int&>(limit); (short)n + (short)n`,
      unsigned: '7u; 0xFFFFFFFF; 4294967295u; ~0u; 1u - 2; static_cast<unsigned int>(n); unsigned(n)',
      long: '7L; (long int)table[0]; 1L << 2u',
      'long unsigned int': '7UL; 7lu; (unsigned long)-n; 1u + 2ul',
      'long long': '7ll; 1 + 2LL; 1u * 2ll',
      'unsigned long long': '7ULL; 1ull << 40',
      short: 'static_cast<short int>(n)',
      char: "'a'; '\\n'; (char)n",
      wchar_t: "L'a'",
      char16_t: "u'a'",
      bool: 'true; 1 < 2; !0',
      float: '1.5f; .5F; 1.0f / 3; float{}',
      double: '1.5; 1e3; 0x1p3; static_cast<float>(n) * 2.0',
      'long double': '1.5L',
    },
    otherTypes: 'signed; int unsigned; long int; unsigned short; signed char; unsigned char; char32_t',
    obscureValues: `n; limit; big; small; table[0]; bits[0]; Twice(1); (Twice)(1); (n) - big; (n) * ratio; (n) bitand big;
      static_cast<int>(n) * big; (int)n + ratio; (short)n << small; 3000000000; 0x100000000; 3000000000L; sizeof(n); 5_m;
      ints.size(); n ? 1 : 2.0; (1, 2L); small + small; n < big; Count(big); Index{1}; static_cast<IntRef>(n); (size_t)n;
      uint8_t(n); int64_t{1}; u8'a'; 'ab'; *get<int>(); *(const int*)raw; *new long; NULL; sizeof(n) * 2; 1u + 2l`,
    obscureTypes: 'size_t; std::size_t; int32_t; uint32_t; int64_t; uint8_t; Index; Count; IntRef; IntList::value_type',
  },
  {
    plain: {
      'Ring*': `new Ring; new Ring(1); new Ring{}; new Ring[n]; new (raw) Ring; (new Ring); static_cast<Ring*>(raw);
        reinterpret_cast<Ring*>(n); (Ring*)raw; const_cast<Ring*>(viewed); static_cast<Ring*&>(rings); nullptr`,
      'Shape*': 'new Shape(); ::new Shape; (Shape*)&ring',
      'Ring const*': 'new const Ring; (const Ring*)rings->next()',
      'const Shape*': 'static_cast<Shape const*>(rings)',
      'void*': 'static_cast<void*>(rings)',
    },
    otherTypes: 'struct Ring*; const void*; volatile Ring*',
    obscureValues: `rings; viewed; &ring; Shape::create(); Ring::make(); get<Ring>(); (new Ring)->next(); new Ring + 1;
      all[0]; static_cast<Shape*>(rings)->create(); (RingPtr)raw; static_cast<RingPtr>(raw); new (Ring); NULL`,
    obscureTypes: 'RingPtr; ::Ring*; bool',
  },
  {
    plain: {
      'int*': 'new int; new int[n]{}',
      'long*': 'new long(1)',
      'unsigned int*': 'new unsigned[3]',
      'int**': 'new int*[n]',
      'const int**': 'new const int*',
      'const char*': '"text"; "a" "b"; R"(raw)"; (char*)raw',
      'const wchar_t*': 'L"wide"',
    },
    otherTypes: 'const int*; int* const*; char*; std::string; const void*',
    obscureValues: 'table; &n; &limit; new int[n][3]; new Count; new auto(1); "text" + 1; u8"text"; "text"s',
    obscureTypes: 'Count*; Index*; uint32_t*',
  },
  {
    plain: {
      'std::unique_ptr<Ring>': 'std::make_unique<Ring>(); std::unique_ptr<Ring>()',
      'std::unique_ptr<Shape>': 'std::make_unique<Shape>()',
      'std::shared_ptr<Ring>': 'std::make_shared<Ring>(1); std::shared_ptr<Ring>{}',
      'std::shared_ptr<Shape>': 'std::make_shared<Shape>()',
      'std::shared_ptr<Shape const>': 'std::make_shared<const Shape>()',
    },
    otherTypes: 'std::weak_ptr<Shape>',
    obscureValues: 'std::make_shared<Pet>(); std::make_shared<zoo::Pet>(); Shape::Ptr(); Pet::Ptr{}',
    obscureTypes: 'Shape::Ptr; Pet::Ptr; std::shared_ptr<Pet>; std::unique_ptr<Ring, std::default_delete<Ring>>',
  },
  {
    plain: {
      Ring: 'Ring{}; Ring{1}; static_cast<const Ring&>(ring); static_cast<Ring&&>(ring)',
      Shape: 'Shape{}; static_cast<Shape&>(ring)',
    },
    otherTypes: 'struct Shape',
    obscureValues: 'ring; *viewed; best(); Ring(1); Ring(); std::move(ring); *new Ring; (Ring)1; {1}; 1',
    obscureTypes: '::Ring; decltype(ring)',
  },
  {
    plain: {
      'std::vector<int>': 'std::vector<int>{1}; std::vector<int>(3)',
      'std::vector<long>': 'std::vector<long>{}',
      'Box<int>': 'Box<int>{1}',
      'Box<long>': 'Box<long>{1}',
      'std::initializer_list<int>': '{1, 2}; {1L}',
    },
    otherTypes: 'std::vector<unsigned>',
    obscureValues: `std::vector{1L}; std::vector(3, 1); Box{1}; Box(1L); new Box(1); new Box(1L); IntList{}; ints; {n, n};
      {big}; ints.begin(); ints.cbegin()`,
    obscureTypes: 'std::vector; Box; IntList; zoo::Box<int>; IntList::iterator; std::vector<int>::const_iterator',
  },
];

const list = (text: string) => text.trim().split(/\s*;\s*/);

/** Each placeholder beside the written type that it is most likely to equal. */
const SPELLINGS =
  list(`auto|T; auto|T; auto|T; auto*|T; const auto|T const; auto const|constexpr T; constexpr auto|T const;
  auto&|T&; const auto&|T const&; auto&&|T&&; const auto*|const T; auto* const|T const; auto**|T; auto* const&|T const&;
  volatile auto|T volatile; decltype(auto)|T; constexpr decltype(auto)|T const`).map((pair) => pair.split('|'));
const FORMS = ['x = V;', 'x = V;', 'x = V;', 'x = V;', 'x(V);', 'x{V};'];

function mostly<Value>(common: readonly Value[], rare: readonly Value[]): fc.Arbitrary<Value> {
  return fc.oneof({ arbitrary: fc.constantFrom(...common), weight: 2 }, fc.constantFrom(...rare));
}

function pairsOf({ plain, otherTypes, obscureValues, obscureTypes }: Family): fc.Arbitrary<Pair> {
  const ownTypes = new Map(Object.entries(plain).flatMap(([type, texts]) => list(texts).map((text) => [text, type])));
  const plainTypes = [...Object.keys(plain), ...list(otherTypes)];
  const values = mostly([...ownTypes.keys()], list(obscureValues));
  const parts = fc.record({
    value: values,
    edit: mostly([false], [true]),
    edited: values,
    type: mostly(plainTypes, list(obscureTypes)),
    ownType: fc.boolean(),
    spelling: fc.constantFrom(...SPELLINGS),
    rival: fc.constantFrom(...SPELLINGS),
    ownSpelling: mostly([true], [false]),
    form: fc.constantFrom(...FORMS),
    direction: fc.constantFrom('to-auto', 'to-auto', 'to-explicit', 'qualifier'),
  });
  return parts.map(({ value, spelling, rival, form, direction, ...choice }) => {
    const declare = (written: string, text: string) => `${written} ${form.replace('V', () => text)}`;
    const deduced = declare(spelling[0], value);
    const otherValue = choice.edit ? choice.edited : value;
    // With two initializers, `Ring` could be a template that deduces other arguments.
    const fixed =
      ownTypes.has(value) && (otherValue === value || !/^(?:new |::new |\(new )?(?:const )?(?:Ring|Shape)/.test(value));
    if (direction === 'qualifier') {
      return { before: deduced, after: declare(rival[0], otherValue), suffices: fixed && ownTypes.has(otherValue) };
    }
    const type = (choice.ownType && ownTypes.get(value)) || choice.type;
    const explicit = declare((choice.ownSpelling ? spelling : rival)[1].replace('T', type), otherValue);
    const [before, after] = direction === 'to-auto' ? [explicit, deduced] : [deduced, explicit];
    return { before, after, suffices: fixed && plainTypes.includes(type) };
  });
}

/** `T x(U());` declares a function, and is no pair of variables. */
const NO_FUNCTION = 'static_assert(!std::is_function_v<A> && !std::is_function_v<decltype(x)>);';

/** Of `count` random pairs, those that are well formed, each with whether `std::is_same_v` holds. One compile. */
export function judgedPairs(count: number, seed: number): (Pair & { same: boolean })[] {
  const sampled = fc.sample(fc.oneof(...FAMILIES.map(pairsOf)), { numRuns: count, seed, unbiased: true });
  // Beside the initializer, a rewrite changes the written type.
  const writtenOf = (line: string) => line.slice(0, line.search(/ x[ ({]/)).replace('constexpr ', '');
  // g++ reports a `constexpr` vector in a header, with no line of ours.
  const isFair = (line: string) => !line.startsWith('constexpr') || !/vector|IntList/.test(line);
  const pairs = sampled.filter(
    ({ before, after }) => writtenOf(before) !== writtenOf(after) && isFair(before) && isFair(after),
  );
  const lines = pairs.map(
    ({ before, after }, index) =>
      `void f${index}() { ${before} using A = decltype(x); { ${after} ${NO_FUNCTION} static_assert(std::is_same_v<A, decltype(x)>, "DIFFER"); } }`,
  );
  const { stderr } = spawnSync(
    'g++',
    ['-std=c++20', '-pedantic-errors', '-fsyntax-only', '-fdiagnostics-plain-output', '-xc++', '-'],
    { input: `${PRELUDE}#line 1 "pairs"\n${lines.join('\n')}\n`, encoding: 'utf8', maxBuffer: 1 << 28 },
  );
  if (/^<stdin>.* error: /m.test(stderr)) throw new Error(`The prelude does not compile:\n${stderr.slice(0, 2000)}`);
  const [differing, illFormed] = [new Set<number>(), new Set<number>()];
  for (const [, line, message] of stderr.matchAll(/^pairs:(\d+):\d+: +((?:error:|required from).*)/gm)) {
    (message.includes('DIFFER') ? differing : illFormed).add(Number(line) - 1);
  }
  return pairs.flatMap((pair, index) => (illFormed.has(index) ? [] : [{ ...pair, same: !differing.has(index) }]));
}
