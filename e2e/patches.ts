import { diff, hunk, rewriting } from '../src/review/testing/reviews';

/** One file with a `same`, a `changed` and an impure hunk, at lines 10, 30 and 50. */
export const KEEPER = diff(
  [
    rewriting('cat', 10),
    hunk(
      [' void Feed() {', '-  Bowl& bowl = BowlOf(cat);', '+  auto bowl = BowlOf(cat);', '   bowl.Fill();', ' }'],
      30,
    ),
    hunk([' void Walk() {', '-  auto lead = Fetch(1);', '+  Lead lead = Fetch(2);', ' }'], 50),
  ],
  'zoo/keeper.cc',
);

export const VET = diff([rewriting('dog', 110), rewriting('owl', 120)], 'clinic/vet.cc');

const unchanged = (count: number, word: string) => Array.from({ length: count }, (_, index) => `   ${word}(${index});`);

/** The page of a file in Rietveld, with a re-wrapped loop that starts on line 81. */
export const RIETVELD_PAGE = [
  'Spell out the loop types',
  '',
  'src/aviary.cc',
  '',
  ...unchanged(10, 'Open'),
  '@@ skipping 60 matching lines @@',
  ...unchanged(10, 'Sweep'),
  '-  for (auto& perch : aviary->perches()) {',
  '+  for (const Aviary::NumberedPerch& perch :',
  '+       aviary->perches()) {',
  ...unchanged(10, 'Scrub'),
].join('\n');
