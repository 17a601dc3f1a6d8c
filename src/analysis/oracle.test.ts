import { beforeAll, describe, expect, test } from 'vitest';
import { readPatch } from '../patch/read-patch';
import { analyzeFile } from './analyze-file';
import { hasGpp, judgedPairs, type Pair } from './testing/oracle';

const COUNT = Number(process.env['ORACLE_PAIRS'] ?? 6000);
const SEED = Number(process.env['ORACLE_SEED'] ?? 2011);

function patchOf(pairs: readonly Pair[]): string {
  const hunks = pairs.map(({ before, after }, index) => {
    const line = 10 * index + 1;
    return `@@ -${line},3 +${line},3 @@\n void f() {\n-  ${before}\n+  ${after}\n }\n`;
  });
  return `--- a/pairs.cc\n+++ b/pairs.cc\n${hunks.join('')}`;
}

if (!hasGpp) console.warn('The oracle test is skipped: there is no g++ on PATH.');

describe.skipIf(!hasGpp)('against g++', () => {
  let results: { text: string; same: boolean; suffices: boolean; verdict: string | undefined }[];

  beforeAll(() => {
    const pairs = judgedPairs(COUNT, SEED);
    const hunks = [...readPatch(patchOf(pairs))].flatMap((event) =>
      event.kind === 'file' ? analyzeFile(event.file).hunks : [],
    );
    results = pairs.map(({ before, after, same, suffices }, index) => ({
      text: `${before} → ${after}`,
      same,
      suffices,
      verdict: hunks[index]?.rewrites[0]?.verdict,
    }));
  }, 600_000);

  const texts = (keep: (result: (typeof results)[number]) => boolean) => results.filter(keep).map(({ text }) => text);

  test('the pairs hold plenty of both answers', () => {
    expect(texts(({ same }) => same).length).toBeGreaterThan(COUNT / 12);
    expect(texts(({ same }) => !same).length).toBeGreaterThan(COUNT / 10);
  });

  test('no `same` is wrong', () => {
    expect(texts(({ verdict, same }) => verdict === 'same' && !same)).toEqual([]);
  });

  test('no `changed` is wrong', () => {
    expect(texts(({ verdict, same }) => verdict === 'changed' && same)).toEqual([]);
  });

  test.each([true, false])('where the text suffices and is_same is %s, 19 pairs in 20 are decided', (answer) => {
    const decidable = texts(({ suffices, same }) => suffices && same === answer);
    const open = texts(
      ({ suffices, same, verdict }) => suffices && same === answer && verdict !== 'same' && verdict !== 'changed',
    );
    expect(open.length / decidable.length, open.join('\n')).toBeLessThanOrEqual(0.05);
  });
});
