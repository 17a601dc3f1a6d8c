import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodePatches } from './decode';
import expected from './fixtures/expected.json';
import { lineNumber, linesOf } from './lines';
import { read } from './testing/read';

async function readFixture(name: string) {
  const decoded = await decodePatches(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
  const { files, warnings } = read(decoded.texts[0]);
  return { files, warnings: [...decoded.warnings.map(({ message }) => message), ...warnings] };
}

function changedLines(file, kind: string, side: string) {
  return file.hunks.flatMap((hunk) =>
    linesOf(hunk).flatMap((line) => (line.kind === kind ? (lineNumber(hunk, side, line.row[side]) ?? []) : [])),
  );
}

const cases = Object.entries(expected);

test.each(cases.filter(([, { files }]) => files))('reads %s', async (name, wanted) => {
  const { files, warnings } = await readFixture(name);
  const summaries = files.map((file) => ({
    ...file,
    hunks: file.hunks.length,
    deletedLines: changedLines(file, 'deleted', 'old'),
    addedLines: changedLines(file, 'added', 'new'),
  }));
  expect(summaries).toMatchObject(wanted.files.map((file) => ({ deletedLines: [], addedLines: [], ...file })));
  expect(warnings).toEqual(wanted.warn ? expect.arrayContaining([expect.stringContaining(wanted.warn)]) : []);
});

test.each(cases.filter(([, { refuse }]) => refuse))('refuses %s', async (name, { refuse }) => {
  await expect(readFixture(name)).rejects.toMatchObject({ name: 'Refusal', message: expect.stringContaining(refuse) });
});
