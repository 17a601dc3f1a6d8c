// From a paste to code on the screen, and the memory that is then held.
import { AUTOLENS, type Contender, PIERRE } from '../browser/contenders';
import { memoryOf } from '../browser/memory';
import { type Patch, PATCH_NAMES } from '../patches/catalogue';
import { atMost, mb, ms, printTable, ratio, times, titleOf } from '../report';
import { type Figures, mediansOf } from '../samples';
import { type Bench, frameLimit, type Section } from './section';

interface Result {
  readonly patch: Patch;
  readonly byContender: Record<string, Figures>;
  readonly ours: Figures;
  readonly pierre: Figures;
}

const isHuge = ({ bytes }: Patch) => bytes > 10e6;

export const load: Section = {
  patches: PATCH_NAMES,
  async run(bench, patches) {
    const results: Result[] = [];
    for (const patch of patches) results.push(await measure(bench, patch));
    printFirstScreen(results, bench.peers);
    printClassified(results);
    printMemory(results);
    printGrowth(results);
  },
};

function runsFor({ slow }: Contender, patch: Patch, asked: number | undefined): number {
  const heavy = isHuge(patch) || patch.awkward;
  if (slow) return heavy ? 0 : (asked ?? (patch.bytes > 1e6 ? 1 : 3));
  return asked ?? (heavy ? 3 : 5);
}

async function measure(bench: Bench, patch: Patch): Promise<Result> {
  const lab = await bench.lab();
  const trials = [AUTOLENS, ...bench.peers].map((contender: Contender) => ({
    name: contender.id,
    runs: runsFor(contender, patch, bench.runs),
    measure: () =>
      lab.inFreshTab(async (page) => {
        const timings = await lab.load(page, contender, patch);
        return contender.slow ? timings : { ...timings, memory: await memoryOf(page) };
      }),
  }));
  const byContender = await mediansOf(`load ${patch.name}`, trials);
  return { patch, byContender, ours: byContender[AUTOLENS.id] ?? {}, pierre: byContender[PIERRE.id] ?? {} };
}

function firstScreenLimit({ bytes, awkward }: Patch): number | undefined {
  if (awkward) return undefined;
  return bytes < 450_000 ? 1 : 0.5;
}

function printFirstScreen(results: readonly Result[], peers: readonly Contender[]): void {
  const contenders = [AUTOLENS, ...peers];
  printTable(
    'First screen',
    'From the paste event to the end of the first frame with code: coloured and labelled in Autolens, any in a peer.',
    ['Patch', ...contenders.map(({ title }) => title), `Ratio to ${PIERRE.title}`],
    results.map(({ patch, byContender, ours, pierre }) => [
      titleOf(patch),
      ...contenders.map(({ id }) => ms(byContender[id]?.code)),
      atMost(firstScreenLimit(patch), ratio(ours.code, pierre.code), times),
    ]),
  );
}

function printClassified(results: readonly Result[]): void {
  printTable(
    'Every hunk classified',
    'From the paste event to the final statistics, and to the review being saved. The longest frame is the longest ' +
      'wait from one frame to the next, until half a second after that.',
    ['Patch', 'Classified', `Ratio to ${PIERRE.title}’ first screen`, 'Saved', 'Longest frame', `In ${PIERRE.title}`],
    results.map(({ patch, ours, pierre }) => [
      patch.name,
      ms(ours.classified),
      atMost(patch.awkward ? undefined : 2, ratio(ours.classified, pierre.code), times),
      ms(ours.saved),
      atMost(frameLimit(patch), ours.longestFrame, ms),
      ms(pierre.longestFrame),
    ]),
  );
}

function printMemory(results: readonly Result[]): void {
  printTable(
    'Memory',
    'Page and workers together, after garbage collection: script heap, DOM, buffers and strings. Blobs are left out.',
    ['Patch', AUTOLENS.title, 'Ratio to the patch’s size', PIERRE.title],
    results
      .filter(({ patch }) => patch.bytes > 1e6)
      .map(({ patch, ours, pierre }) => [
        patch.name,
        mb(ours.memory),
        atMost(isHuge(patch) ? 10 : undefined, ratio(ours.memory, patch.bytes), times),
        mb(pierre.memory),
      ]),
  );
}

function printGrowth(results: readonly Result[]): void {
  const [small, large] = ['6mb', '60mb'].map((name) => results.find(({ patch }) => patch.name === name));
  if (!small || !large) return;
  const titles = { code: 'First screen', classified: 'Every hunk classified', memory: 'Memory' };
  printTable(
    'Growth',
    'From 6 MB to 60 MB.',
    ['Figure', AUTOLENS.title, PIERRE.title],
    Object.entries(titles).map(([name, title]) => [
      title,
      atMost(11, ratio(large.ours[name], small.ours[name]), times),
      times(ratio(large.pierre[name], small.pierre[name])),
    ]),
  );
}
