// What a reviewer does once the patch is open.
import type { Page } from '@playwright/test';
import { STYLE_GUIDES } from '../../src/analysis/style-guides';
import { AUTOLENS } from '../browser/contenders';
import { time } from '../browser/lab';
import type { Gesture, Sign } from '../browser/probe';
import { atMost, ms, printTable, titleOf } from '../report';
import { type Figures, mediansOf, reportFailure } from '../samples';
import { frameLimit, type Section } from './section';

const key = (key: string): Gesture => ({ kind: 'key', key });
const type = (label: string, text: string): Gesture => ({ kind: 'type', selector: `[aria-label="${label}"]`, text });
const choose = (option: string): Gesture => ({ kind: 'choose', option });
const click = (selector: string): Gesture => ({ kind: 'click', selector });

const shows = (selector: string): Sign => ({ selectors: [selector] });
const changes = (selector: string): Sign => ({ selectors: [selector], changed: true });

const PATIENCE_MS = 10_000;
const PROGRESS = changes('.summary');
const UNFILTERED = shows('main:not(:has(.filter-reminder))');

/** In this order on one page, so each is done for the first time. The sign is the page's answer. */
const ACTIONS: readonly (readonly [string, Gesture, Sign])[] = [
  ['Choose a style guide', choose(STYLE_GUIDES['never-auto'].title), changes('.diff')],
  ['Accept and go on', key('a'), PROGRESS],
  ['Accept all pure same hunks', key('A'), PROGRESS],
  ['Hide decided', key('h'), changes('.diff')],
  ['Show decided', key('h'), changes('.diff')],
  ['Undo accepting all', key('z'), PROGRESS],
  ['Switch to unified', key('m'), shows('.both-sides')],
  ['Filter by path', type('Filter by path', '1'), shows('.filter-reminder')],
  ['Clear the path', type('Filter by path', ''), UNFILTERED],
  ['Open the filters', click('button[aria-label="Filter"]'), shows('.filter-form')],
  ['Filter by verdict', choose('unknown'), shows('.filter-reminder')],
  ['Clear the filters', click('.filter-form button'), UNFILTERED],
  ['Close the filters', click('button[aria-label="Filter"]'), shows('main:not(:has(.filter-form))')],
  ['Search for a letter', type('Search the patch', 'e'), shows('.diff .match')],
  ['Search for a word', type('Search the patch', 'static_cast'), changes('.search output')],
  ['Switch to the overview', key('3'), shows('.overview')],
  ['Switch to the patterns', key('2'), shows('.pattern')],
  ['Accept a pattern', key('a'), changes('[aria-label="Status"]')],
  ['Switch to the diff', key('1'), shows('[data-line]')],
];

export const actions: Section = {
  patches: ['6mb'],
  async run(bench, patches) {
    const lab = await bench.lab();
    for (const patch of patches) {
      const measure = () =>
        lab.inFreshTab(async (page) => {
          await lab.load(page, AUTOLENS, patch);
          return actAll(page);
        });
      const { [AUTOLENS.id]: ours = {} } = await mediansOf(`actions ${patch.name}`, [
        { name: AUTOLENS.id, runs: bench.runs ?? 3, measure },
      ]);
      printTable(
        `Actions on ${titleOf(patch)}`,
        'From the event to the end of the frame that answers it. Frames are watched for half a second more, in which ' +
          'the work is saved.',
        ['Action', 'Answer', 'Longest frame'],
        ACTIONS.map(([name]) => [name, ms(ours[name]), atMost(frameLimit(patch), ours[`${name}: frame`], ms)]),
      );
    }
  },
};

async function actAll(page: Page): Promise<Figures> {
  const figures: Record<string, number | undefined> = {};
  for (const [name, gesture, sign] of ACTIONS) {
    // On a patch from a file, an action may have nothing to change. That loses its own figures only.
    try {
      const timings = await time(page, gesture, { [name]: sign }, PATIENCE_MS);
      figures[name] = timings[name];
      figures[`${name}: frame`] = timings.longestFrame;
    } catch (error) {
      reportFailure(`${name}:`, error);
    }
  }
  return figures;
}
