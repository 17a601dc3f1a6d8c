import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokenize } from './tokens';

test.each([
  ['auto automatic = été;', ['auto', 'automatic', '=', 'été', ';']],
  ['a<<=b->*c<=>d...', ['a', '<<=', 'b', '->*', 'c', '<=>', 'd', '...']],
  ['Pen<Pen<Cat>> a>>=1', ['Pen', '<', 'Pen', '<', 'Cat', '>', '>', 'a', '>>=', '1']],
  ["1'000ul+.5e-3f-0x1p+2", ["1'000ul", '+', '.5e-3f', '-', '0x1p+2']],
  ['u8"a\\"b"sv L\'\\\'\'', ['u8"a\\"b"sv', "L'\\''"]],
  ['R"x(a)"\n)x"_j;', ['R"x(a)"\n)x"_j', ';']],
  ['"open\nb', ['"open', 'b']],
  ["don't stop", ['don', "'", 't', 'stop']],
  ['a // b \\\n c\nd', ['a', '// b \\\n c', 'd']],
  ['f(int*/*p*/) /* open', ['f', '(', 'int', '*', '/*p*/', ')', '/* open']],
  ['# include <a/b.h>\nc', ['# include', '<a/b.h>', '\n', 'c']],
  ['#define F(a, b) a##b \\\n #a\nc', ['#define F(a, b)', 'a', '##', 'b', '#', 'a', '\n', 'c']],
  ['a \\\n b\nc', ['a', 'b', '\n', 'c']],
  ["it's // over */ a", ["it's // over */", 'a']],
  ['a 5" nail */\nb', ['a 5" nail */', 'b']],
  [' * a\n * b', [' * a\n * b']],
  ['{"a": 1})json";', ['{"a": 1})json"', ';']],
  ['(char*)"*/";', ['(', 'char', '*', ')', '"*/"', ';']],
])('splits %j', (fragment, texts) => {
  expect(tokenize(fragment).map(({ text }) => text)).toEqual(texts);
});

test('tells the kinds apart', () => {
  const kinds = tokenize('#if auto a 1 "s" \'c\' + // c').map(({ kind }) => kind);
  expect(kinds.join(' ')).toBe('preprocessor keyword identifier number string char punctuation comment');
});

test('the tokens of any text lie in order, with only white space and continuations between them', () => {
  const piece = fc.oneof(fc.constantFrom(...'/* */ // " \' R"( )" \\ # a 1'.split(' '), '\n', ' '), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const fragment = pieces.join('');
      let rest = '';
      let at = 0;
      for (const [index, token] of tokenize(fragment).entries()) {
        expect(token).toMatchObject({ index, text: fragment.slice(token.start, token.end) });
        expect(token.start >= at && token.end > token.start).toBe(true);
        rest += fragment.slice(at, token.start);
        at = token.end;
      }
      expect(rest + fragment.slice(at)).toMatch(/^(?:\s|\\ *\n)*$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
