import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf } from './lines';
import { Refusal } from './refusal';
import { BODY, gitDiff, HUNK, read, SEEDED } from './testing/read';
import { repository } from './testing/repository';

const PATHS = ['a.cc', 'a/x.h', 'b/a b.cc', 'i/größe.cc', 'tab\t"quote".h', 'x b/y.cc', 'Makefile'];
const LINES = [
  '',
  ' ',
  'int a;',
  'auto b;\r',
  '-- a/x',
  '++ b/x',
  '- ',
  '--',
  '@@ -1 +1 @@',
  'diff --git a/x b/x',
  '\\ x',
  '```',
  '\u00a0',
  '\x1b[m',
];
const OPTIONS = ['-U0', '-U1', '-R', '--binary', '--no-renames', '--find-copies-harder', '--stat', '--full-index'];

const content = fc.oneof(
  {
    weight: 9,
    arbitrary: fc.array(fc.constantFrom(...LINES), { maxLength: 30, size: 'max' }).map((lines) => lines.join('\n')),
  },
  { weight: 2, arbitrary: fc.constantFrom('same\n'.repeat(9), `${'same\n'.repeat(9)}more\n`, '\0binary') },
);
const tree = fc.dictionary(fc.constantFrom(...PATHS), content, { minKeys: 1 });

test('patches that git makes from random trees agree with git apply --numstat, and with the trees', () => {
  const { git, commit, apply } = repository();
  fc.assert(
    fc.property(
      tree,
      tree,
      fc.subarray(OPTIONS),
      fc.constantFrom('show', 'format-patch'),
      (before, after, options, command) => {
        commit(before);
        commit(after);
        const patch = git(command, '-1', '-p', ...(command === 'show' ? [] : ['--stdout']), ...options);
        fc.pre(patch.includes('\ndiff --git'));
        const { files, warnings } = read(patch);
        const numstat = files.map(
          ({ path, binary, added, deleted }) => `${binary ? '-\t-' : `${added}\t${deleted}`}\t${path}\0`,
        );
        expect(numstat.join('')).toBe(apply(patch, '--numstat', '-z', '--unidiff-zero'));
        expect(warnings).toEqual([]);

        const newTree = options.includes('-R') ? before : after;
        for (const { path, hunks } of files) {
          for (const hunk of hunks) {
            const side = linesOf(hunk).filter(({ kind }) => kind !== 'deleted');
            const actual = (newTree[path] ?? '')
              .split(/(?<=\n)/)
              .slice(hunk.newStart - 1)
              .slice(0, side.length);
            expect(side.map(({ text, ending }) => text + ending).join('')).toBe(actual.join(''));
          }
        }
      },
    ),
    { ...SEEDED, numRuns: 80 },
  );
});

const folder = new URL('fixtures/', import.meta.url);
const fixtures = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
const scrap = fc.oneof(
  fc.constantFrom('', '\n', ' ', '@@', '\\', '\r', ...LINES),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const edit = fc.tuple(fc.nat(), fc.nat(40), scrap);

function outcome(text: string) {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

test('damaged text gives well-formed hunks or a refusal, never an exception', () => {
  fc.assert(
    fc.property(fc.constantFrom(...fixtures), fc.array(edit, { maxLength: 5 }), (fixture, edits) => {
      const damaged = edits.reduce((text, [place, length, scrap]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + scrap + text.slice(at + length);
      }, fixture);
      for (const hunk of outcome(damaged)?.files.flatMap((file) => file.hunks) ?? []) {
        expect(hunk.body).toMatch(/^(?:[ +\\-][^\n]*\n)+$/);
        const count = (kind: string) => linesOf(hunk).filter((line) => line.kind === kind).length;
        expect([count('added'), count('deleted')]).toEqual([hunk.added, hunk.deleted]);
      }
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

const PATCH = gitDiff('a.cc', HUNK + HUNK) + gitDiff('b.cc');

test('a patch that is cut anywhere but between hunks is refused or warned of', () => {
  const cuts = Array.from({ length: PATCH.length }, (_, at) => PATCH.slice(0, at));
  const silent = cuts.filter((cut) => outcome(cut)?.warnings.length === 0);
  expect(silent.filter((cut) => !cut.endsWith(BODY) && !cut.endsWith(BODY.slice(0, -1)))).toEqual([]);
});

test('no changed line is lost in silence when a line is dropped, doubled, wrapped or put in', () => {
  const lines = PATCH.split(/(?<=\n)/);
  const changes = [
    () => '',
    (line) => line + line,
    (line) => `${line}wrapped\n`,
    (line) => `${line}\n`,
    (line) => `${line}+ new\n`,
  ];
  for (const change of changes) {
    for (const [index, line] of lines.entries()) {
      const text = lines.with(index, change(line)).join('');
      const result = outcome(text);
      if (result === null || result.warnings.length > 0) continue;
      const shown = result.files.reduce((sum, file) => sum + file.added + file.deleted, 0);
      expect(shown, text).toBe(text.match(/^[+-] /gm).length);
    }
  }
});
