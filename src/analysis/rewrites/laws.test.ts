import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { AnalyzedHunk } from '../model';
import { analyzedHunk } from '../testing/hunks';

/** A statement's tokens on each side, and how many rewrites it holds. */
interface Statement {
  before: string[];
  after: string[];
  rewrites: number;
}

const RUNS = { seed: 2011, numRuns: 500 };
const OPPOSITE = { 'to-auto': 'to-explicit', 'to-explicit': 'to-auto', qualifier: 'qualifier' };

const WRITTEN = ['int', 'unsigned long', 'Pet *', 'const Pet &', 'std :: map < int , Pen < Cat > > :: iterator'];
const DEDUCED = ['auto', 'auto *', 'const auto &', 'auto const', 'decltype ( auto )'];
const VALUES = ['0', 'new Pet ( 1 , 2 )', 'as < Cat , Dog > ( pet )', 'a < b', '"auto x"', '[ ] { return 1 ; }'];
const SHAPES = [
  'TYPE NAME = VALUE ;',
  'static TYPE NAME { VALUE } ;',
  'for ( TYPE NAME : VALUE ) { feed ( ) ; }',
  'for ( TYPE NAME = VALUE ; more ( ) ; ) { }',
  'if ( TYPE NAME = VALUE ) feed ( ) ;',
  'each ( [ & ] ( TYPE NAME ) { } ) ;',
  'TYPE NAME ( ) const { return VALUE ; }',
];

const statement: fc.Arbitrary<Statement> = fc
  .record({
    shape: fc.constantFrom(...SHAPES),
    name: fc.constantFrom('a', 'b', 'pet'),
    value: fc.constantFrom(...VALUES),
    deduced: fc.constantFrom(...DEDUCED),
    other: fc.constantFrom(...WRITTEN, ...DEDUCED),
    change: fc.constantFrom('to', 'from', 'none'),
  })
  .map(({ shape, name, value, deduced, other, change }) => {
    const spell = (type: string) =>
      shape
        .replace('TYPE', type)
        .replace('NAME', name)
        .replace('VALUE', value)
        .match(/"[^"]*"|\S+/g)!;
    const [before, after] = change === 'from' ? [deduced, other] : [other, change === 'to' ? deduced : other];
    return { before: spell(before), after: spell(after), rewrites: before === after ? 0 : 1 };
  });

const statements = fc.array(statement, { minLength: 1, maxLength: 6 });
const spaces = fc.array(fc.constantFrom(' ', ' ', '  ', '\t', '\n', '\n    '), { minLength: 1, maxLength: 30 });

const textOf = (list: Statement[], side: 'before' | 'after') => list.map((item) => item[side].join(' ')).join('\n');
const hunkOf = (list: Statement[]) => analyzedHunk(textOf(list, 'before'), textOf(list, 'after'));
const outcome = ({ label, pure, rewrites }: AnalyzedHunk) => [label, pure, rewrites.map((r) => [r.name, r.direction])];

function wrap(list: Statement[], side: 'before' | 'after', gaps: string[]): string {
  return list
    .flatMap((item) => item[side])
    .map((token, index) => token + gaps[index % gaps.length])
    .join('');
}

test('changing only types gives a pure hunk with just those rewrites', () => {
  fc.assert(
    fc.property(statements, (list) => {
      const count = list.reduce((sum, { rewrites }) => sum + rewrites, 0);
      const { rewrites, pure } = hunkOf(list);
      expect([rewrites.length, pure]).toEqual([count, count > 0]);
    }),
    RUNS,
  );
});

test('reversing a hunk flips each direction and keeps purity', () => {
  fc.assert(
    fc.property(statements, fc.constantFrom('', '\nint a;', '\nauto c = 1;'), (list, extra) => {
      const [before, after] = [textOf(list, 'before'), textOf(list, 'after') + extra];
      const [forward, backward] = [analyzedHunk(before, after), analyzedHunk(after, before)];
      expect(backward.pure).toBe(forward.pure);
      expect(backward.rewrites.map((r) => [OPPOSITE[r.direction], r.newType, r.oldType].join()).sort()).toEqual(
        forward.rewrites.map((r) => [r.direction, r.oldType, r.newType].join()).sort(),
      );
    }),
    RUNS,
  );
});

test('re-wrapping and re-indenting change no label, purity or rewrite', () => {
  fc.assert(
    fc.property(statements, spaces, spaces, (list, oldGaps, newGaps) => {
      const wrapped = analyzedHunk(wrap(list, 'before', oldGaps), wrap(list, 'after', newGaps));
      expect(outcome(wrapped)).toEqual(outcome(hunkOf(list)));
    }),
    RUNS,
  );
});

test('one more token edit makes a pure hunk impure', () => {
  const PART_OF_A_TYPE = new Set([...WRITTEN, ...DEDUCED].flatMap((type) => type.split(' ')));
  const edit = fc.record({
    at: fc.nat(),
    removes: fc.boolean(),
    adds: fc.constantFrom('', '7', '!', '/**/', 'static'),
  });
  fc.assert(
    fc.property(statements, fc.nat(), edit, (list, pick, { at, removes, adds }) => {
      const target = list[pick % list.length]!;
      const index = at % target.after.length;
      const token = target.after[index]!;
      fc.pre(hunkOf(list).pure && !PART_OF_A_TYPE.has(token) && adds !== (removes ? token : ''));
      const after = target.after.toSpliced(index, Number(removes), adds);
      expect(hunkOf(list.map((item) => (item === target ? { ...item, after } : item))).pure).toBe(false);
    }),
    RUNS,
  );
});

test('any jumble of tokens gives a result whose marks lie inside its lines', () => {
  const pieces =
    'auto int const Pet MAX a operator for template decltype * & :: < > ( ) [ ] { } = , ; : -> " /* */ // # \\';
  const jumble = fc.array(fc.constantFrom(...pieces.split(' '), '\n', 'auto a ='), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(jumble, jumble, fc.constantFrom(...WRITTEN), (head, tail, type) => {
      const [before, after] = [type, 'auto'].map((middle) => [...head, middle, 'a', ...tail].join(' '));
      const lines = after!.split('\n');
      const { rewrites, uses } = analyzedHunk(before!, after!);
      for (const { row, from, to } of [...rewrites.flatMap((r) => r.newMarks), ...uses.flatMap((use) => use.marks)]) {
        expect(lines[row]!.slice(from, to)).toHaveLength(to - from);
      }
    }),
    { ...RUNS, numRuns: 2000 },
  );
});
