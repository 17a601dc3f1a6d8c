// `npm run bench`. The tables go to standard output, and each run's figures to standard error.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { PEERS } from './browser/contenders';
import { type Lab, openLab, VIEWPORT } from './browser/lab';
import { PATCH_NAMES, patchFrom } from './patches/catalogue';
import { actions } from './sections/actions';
import { cli } from './sections/cli';
import { load } from './sections/load';
import { script } from './sections/script';
import { scroll } from './sections/scroll';
import type { Bench } from './sections/section';
import { sharing } from './sections/sharing';

interface Options {
  readonly sections?: string[];
  readonly patches?: string[];
  readonly peers?: string[];
  readonly runs?: number;
  readonly dist?: string;
}

const SECTIONS = { load, scroll, actions, sharing, script, cli };

/** npm runs a script in the package's folder, and says here where it was called from. */
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

/** The help and the parser of an option that takes names with commas between. */
function listOf(names: readonly string[]): [string, (value: string) => string[]] {
  const help = `any of ${names.join(',')}`;
  const parse = (value: string) => {
    const chosen = value.split(',');
    if (chosen.every((name) => names.includes(name))) return chosen;
    throw new InvalidArgumentError(`Give ${help}.`);
  };
  return [help, parse];
}

function parseRuns(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

async function run(files: string[], options: Options): Promise<void> {
  const named = [...(options.patches ?? []), ...files.map(fromCaller)].map(patchFrom);
  const peers = PEERS.filter(({ id }) => options.peers?.includes(id) ?? true);
  const sections = Object.entries(SECTIONS).flatMap(([id, each]) =>
    (options.sections?.includes(id) ?? true) ? each : [],
  );
  const withPeers = peers.length > 0 && sections.some((section) => section === load || section === scroll);
  const dist = options.dist ? fromCaller(options.dist) : join(import.meta.dirname, '../dist');

  const scratch = mkdtempSync(join(tmpdir(), 'autolens-bench-'));
  const cleanUps: (() => unknown)[] = [() => rmSync(scratch, { recursive: true })];
  const atExit = (cleanUp: () => unknown) => cleanUps.unshift(cleanUp);
  let lab: Promise<Lab> | undefined;
  const bench: Bench = {
    lab: () => (lab ??= openLab({ cli: bench.cli, scratch, withPeers, atExit })),
    cli: join(dist, 'cli/main.js'),
    scratch,
    peers,
    runs: options.runs,
  };

  try {
    printMachine();
    for (const section of sections) await section.run(bench, named.length > 0 ? named : section.patches.map(patchFrom));
    if (lab) printVersions(await lab, withPeers ? peers.map(({ title }) => title) : []);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

function printMachine(): void {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${type()}, Node ${process.version}`;
  console.log(`# Benchmark\n\n${machine}. Load at the start: ${loadavg()[0]?.toFixed(1)}. Figures are medians.`);
}

function printVersions({ browser }: Lab, packages: readonly string[]): void {
  const versions = packages.map((name) => {
    const manifest = readFileSync(join(import.meta.dirname, 'node_modules', name, 'package.json'), 'utf8');
    return `${name} ${JSON.parse(manifest).version}`;
  });
  const chromium = `Headless Chromium ${browser.version()} at ${VIEWPORT.width}×${VIEWPORT.height}`;
  console.log(`\n${[chromium, ...versions].join(', ')}.`);
}

await new Command('npm run bench --')
  .description('Measures Autolens beside other diff viewers, and prints Markdown tables.')
  .argument('[files...]', 'unified diffs to measure instead of the generated ones')
  .option('-s, --sections <names>', ...listOf(Object.keys(SECTIONS)))
  .option('-p, --patches <names>', ...listOf(PATCH_NAMES))
  .option('--peers <names>', ...listOf([...PEERS.map(({ id }) => id), 'none']))
  .option('-r, --runs <n>', 'the runs of each measurement (default: 1 to 7, by its cost)', parseRuns)
  .option('--dist <folder>', 'another build of Autolens to measure')
  .action(run)
  .parseAsync();
