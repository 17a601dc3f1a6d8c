import { expect, test } from 'vitest';
import { findDeclarations, hasPlaceholder } from './find-declarations';
import type { Token } from './tokens';

const spell = (tokens: readonly Token[]) => tokens.map(({ text }) => text).join(' ');

test.each([
  ['static const Pet* p = adopt(1, 2);', ['variable', 'static', 'const Pet *', 'p', 'equals', 'adopt ( 1 , 2 )']],
  ['auto v = {1, 2};', ['variable', '', 'auto', 'v', 'equals', '{ 1 , 2 }']],
  ['Cage c(3, /* wide */ 4);', ['variable', '', 'Cage', 'c', 'parens', '3 , 4']],
  ['ZOO_API Cage c{3};', ['variable', 'ZOO_API', 'Cage', 'c', 'braces', '3']],
  ['Cage * c;', ['variable', '', 'Cage *', 'c', 'none', '']],
  ['for (int i = 0; a && b; ++i)', ['for-init', '', 'int', 'i', 'equals', '0']],
  ['for (auto& [a,b] : *ages)', ['range-for', '', 'auto &', '[a, b]', 'range', '* ages']],
  ['BOOST_FOREACH(Pet& p, pets)', ['range-for', '', 'Pet &', 'p', 'range', 'pets']],
  ['if constexpr (auto n = f(); n > 1)', ['condition', '', 'auto', 'n', 'equals', 'f ( )']],
  ['f([](auto&&... all) {});', ['parameter', '', 'auto &&', 'all', 'none', '']],
  ['inline Pet WINAPI Zoo::adopt();', ['return', 'inline WINAPI', 'Pet', 'Zoo::adopt', 'none', '']],
  ['auto operator()() const noexcept(true) -> Pet& override;', ['return', '', 'Pet &', 'operator()', 'none', '']],
])('reads %j', (source, expected) => {
  const found = findDeclarations(source);
  const parts = found.map((d) => [
    d.position,
    spell(d.specifiers),
    spell(d.type),
    d.name,
    d.form,
    spell(d.initializer),
  ]);
  expect(parts).toEqual([expected]);
});

test.each([
  ['return', ['Pet f();', 'Pet f(int);', 'Pet f(Cat c);', 'Pet f(Cat* c);', 'Pet f(Cat&);', 'Pet f(Cat) const;']],
  ['variable', ['Pet f(c);', 'Pet f(a * b);', 'Pet f(a[i]);', 'Pet f(int(c));', 'Pet f(Cat{});']],
])('tells a %s by what its brackets hold', (position, sources) => {
  expect(sources.filter((source) => findDeclarations(source)[0]?.position !== position)).toEqual([]);
});

test.each([
  'return a * b;',
  'a[i] = b;',
  'out << a;',
  'if (a & b) f();',
  'n = c ? a : b * d;',
  'typedef Pet Cat;',
  'new auto(a);',
])('finds nothing in %j', (source) => {
  expect(findDeclarations(source)).toEqual([]);
});

test.each([
  ['auto a = f(1);', true],
  ['for (auto a : v)', true],
  ['auto a = f(1)', false],
  ['auto a = f(1,', false],
  ['auto a = f<A, B,', false],
  ['auto a = [] { f();', false],
  ['auto a{1', false],
  ['auto a = 1\n#if WIDE\n + 1L\n#endif\n;', false],
  ['#define A auto a = 1\n;', false],
  ['CHECKED(auto a = f(), 1);', false],
])('knows whether it has seen the end of %j', (source, complete) => {
  expect(findDeclarations(source)[0]!.complete).toBe(complete);
});

test('cuts a very long initializer, and says so', () => {
  expect(findDeclarations(`auto a = f(${'1, '.repeat(300)}1);`)[0]!.complete).toBe(false);
});

test.each([
  ['const auto* a = b;', true],
  ['decltype(auto) a = b;', true],
  ['Fits<int> auto a = b;', true],
  ['auto int a = b;', false],
  ['decltype(auto(b)) a = b;', false],
  ['function<auto() -> int> a = b;', false],
])('%j has a placeholder: %s', (source, expected) => {
  expect(hasPlaceholder(findDeclarations(source)[0]!)).toBe(expected);
});
