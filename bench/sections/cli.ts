import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatePatch } from '../generate';
import { describePatch } from '../patches/catalogue';
import { atMost, ms, printTable, ratio, times, titleOf } from '../report';
import { mediansOf } from '../samples';
import type { Section } from './section';

const PARSE_ONLY = `require('parse-diff')(require('node:fs').readFileSync(process.argv[1], 'utf8'))`;

export const cli: Section = {
  patches: ['6mb'],
  async run({ cli, scratch, runs = 7 }, patches) {
    const file = join(scratch, 'measured.patch');
    const trial = (name: string, args: string[]) => ({ name, runs, measure: async () => ({ time: timeNode(args) }) });
    const trials = [trial('analyze', [cli, 'analyze', file]), trial('parse', ['--eval', PARSE_ONLY, file])];

    const rows: string[][] = [];
    const startUp = describePatch('Start-up', generatePatch({ hunks: 1, seed: 1 }));
    for (const patch of [startUp, ...patches]) {
      writeFileSync(file, patch.text);
      const { analyze, parse } = await mediansOf(`cli ${patch.name}`, trials);
      const limit = patch.name === '6mb' ? 3 : undefined;
      rows.push([
        titleOf(patch),
        ms(analyze?.time),
        ms(parse?.time),
        atMost(limit, ratio(analyze?.time, parse?.time), times),
      ]);
    }
    printTable(
      'The command line',
      'Whole processes, from start to exit.',
      ['Patch', '`autolens analyze`', 'parse-diff alone', 'Ratio'],
      rows,
    );
  },
};

function timeNode(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { cwd: import.meta.dirname, stdio: ['ignore', 'ignore', 'pipe'] });
  return performance.now() - start;
}
