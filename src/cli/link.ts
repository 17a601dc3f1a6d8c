import type { Command } from 'commander';
import { Refusal } from '../patch/refusal';
import type { Review } from '../review/model';
import { baseUrlOption } from './options';

export function registerLink(program: Command): void {
  program
    .command('link')
    .description('print a link that holds the whole review')
    .argument('[files...]', 'patches or review files; standard input if - or absent')
    .addOption(baseUrlOption())
    .action(async (files: string[], { baseUrl }: { baseUrl: string }) => {
      const { readSoundReview } = await import('./sound-review');
      await printLink(await readSoundReview(files), baseUrl);
    });
}

/** The link alone goes to standard output, for `$(…)`. What the sender should know of it goes to standard error. */
export async function printLink(review: Review, baseUrl: string): Promise<void> {
  const { isLoopback, makeLink, placesThatFit } = await import('../review/link');
  const link = await makeLink(review, baseUrl);
  const length = `${link.length.toLocaleString('en')} characters`;
  const places = placesThatFit(link).map(({ name }) => name);
  if (places.length === 0) {
    throw new Refusal(
      `The link would be ${length} long, more than a browser opens. ` +
        'Open the page with `autolens` or `autolens verify --open`, and share a short link or a review file there.',
    );
  }
  console.log(link);
  console.error(`This link holds the code. At ${length}, it fits ${new Intl.ListFormat('en-GB').format(places)}.`);
  if (isLoopback(baseUrl)) {
    console.error('Its address works where `autolens` is running. Elsewhere, paste it into any Autolens page.');
  }
}
