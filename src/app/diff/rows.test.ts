import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzedHunk } from '../../analysis/testing/hunks';
import { type Layout, layOut } from './rows';

/** Each row as `old|new`, and a fold as the number of its lines. */
function picture(before: string, after: string, layout: Layout = 'split', revealed = []) {
  return layOut(analyzedHunk(before, after), layout, revealed).map((row) =>
    row.kind === 'fold' ? row.rows.length : `${row.old?.text ?? ''}|${row.new?.text ?? ''}`,
  );
}

const context = (count: number) => Array.from({ length: count }, (_, index) => `c${index};\n`).join('');

// prettier-ignore
test.each([
  ['a re-wrap leaves the next line beside its twin', 'auto a = f();\ng(1);', 'A a =\nf();\ng(2);', ['auto a = f();|A a =', '|f();', 'g(1);|g(2);']],
  ['an added comment does not push a rewrite from its twin', 'auto a = f();', '// Why.\nA a = f();', ['|// Why.', 'auto a = f();|A a = f();']],
  ['lines with no rewrite pair in order', 'a\nb', 'c', ['a|c', 'b|']],
])('%s', (_, before, after, rows) => expect(picture(before, after)).toEqual(rows));

test('the unified layout puts deleted lines before added ones', () => {
  expect(picture('a\nb', 'c\nd', 'unified')).toEqual(['a|', 'b|', '|c', '|d']);
});

test.each([
  [6, []],
  [7, [4]],
  [30, [27]],
])('%i lines of leading context fold as %j', (count, folds) => {
  expect(picture(`${context(count)}a`, `${context(count)}b`).filter((row) => typeof row === 'number')).toEqual(folds);
});

test('a fold that holds a revealed line is open', () => {
  expect(picture(`${context(9)}a`, `${context(9)}b`, 'split', [{ side: 'old', row: 5 }])).toHaveLength(10);
});

test('the rows rebuild both sides exactly, in either layout', () => {
  const declaration = fc
    .tuple(fc.constantFrom('auto', 'Pet*', 'const auto&'), fc.constantFrom(' ', '\n'), fc.constantFrom('a', 'b', 'c'))
    .map(([type, gap, name]) => `${type}${gap}${name} =${gap}f();`);
  const side = fc.array(fc.oneof(declaration, fc.constantFrom('{', '}', '// x', `${context(12)}end;`)), {
    minLength: 1,
  });
  fc.assert(
    fc.property(side, side, fc.constantFrom('split', 'unified'), (before, after, layout) => {
      const texts = { old: before.join('\n'), new: after.join('\n') };
      const rows = layOut(analyzedHunk(texts.old, texts.new), layout).flatMap((row) =>
        row.kind === 'fold' ? row.rows : row,
      );
      for (const each of ['old', 'new'])
        expect(rows.flatMap((row) => row[each]?.text ?? []).join('\n')).toBe(texts[each]);
    }),
    { seed: 2011, numRuns: 500 },
  );
});
