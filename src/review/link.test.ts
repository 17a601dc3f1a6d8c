import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { MAX_PATCH_SIZE } from '../patch/limit';
import { isLoopback, makeLink, placesThatFit } from './link';
import { openLink } from './open-link';
import { findLink } from './recognize';
import { writeReviewFile } from './review-file';
import { anyWork, SEEDED } from './testing/arbitraries';
import { diff, hunk, reviewOf } from './testing/reviews';

const PAGE = 'https://example.org/tools/autolens/';
const review = reviewOf();
const link = await makeLink(review, `${PAGE}?from=mail#review=1`);
const open = (text: string) => openLink(findLink(text), 'https://example.com/');

function linkHolding(packed: Buffer): string {
  const data = packed.toString('base64url');
  return `${PAGE}#link=1.${data.length}.${data}`;
}

test('a link opens to what was put in it', () => {
  const patches = fc.array(fc.string({ unit: 'binary' }), { minLength: 1 });
  const law = fc.asyncProperty(patches, anyWork, async (patches, work) => {
    const sent = reviewOf({ patches, work, style: 'llvm', focus: 'h1' });
    expect(await open(await makeLink(sent, PAGE))).toEqual(sent);
  });
  return fc.assert(law, { ...SEEDED, numRuns: 50 });
});

test('a link keeps its page’s path, and ends in nothing that a chat takes for punctuation', () =>
  expect(link).toMatch(/^https:\/\/example\.org\/tools\/autolens\/#link=1\.\d+\.[\w-]+[A-Za-z\d]$/));

test.each([
  ['in a sentence', `Have a look: ${link}. Thanks`],
  ['in Markdown', `[the review](${link})`],
  ['between angle brackets', `<${link}>`],
  ['wrapped and quoted by mail', link.replaceAll(/.{72}/g, '$&\r\n> ')],
  ['without its page', link.slice(PAGE.length)],
])('a link is found %s', async (_, text) => expect(await open(text)).toEqual(review));

test.each([
  ['a patch that quotes one', diff([hunk([`+// ${link}`])])],
  ['a review file that quotes one', writeReviewFile(reviewOf({ patches: [link] }))],
  ['a saved review’s address', `${PAGE}#review=1a2b`],
  ['another site’s fragment', 'https://example.org/#link=top'],
])('no link is found in %s', (_, text) => expect(findLink(text)).toBe(null));

describe('a link is refused', () => {
  const flipped = link.slice(0, -40) + (link.at(-40) === 'A' ? 'B' : 'A') + link.slice(-39);

  test.each([
    ['when cut', link.slice(0, -30), /cut short: \d+ of its \d+ characters/],
    ['when altered', flipped, /altered/],
    ['when too new', link.replace('=1.', '=2.'), /newer Autolens/],
    ['when it holds no review', linkHolding(gzipSync('[]')), /damaged/],
    ['when its review is kept elsewhere', `${PAGE}#short=1-2.key`, /kept at https:\/\/example\.org\/tools/],
  ])('%s', (_, text, message) => expect(open(text)).rejects.toThrow(message));

  test('wherever it is cut', async () => {
    for (let end = link.indexOf('=') + 2; end < link.length; end++) {
      await expect(open(link.slice(0, end))).rejects.toThrow(/cut short/);
    }
  });

  test('when it unpacks past the limit', () =>
    expect(open(linkHolding(gzipSync(Buffer.alloc(2 * MAX_PATCH_SIZE + 1))))).rejects.toThrow(/unpacks to more/));
});

test.each([
  [2_000, 'Discord'],
  [2_001, 'Slack'],
  [13_700, 'Gerrit'],
  [65_537, 'Firefox'],
  [2_097_153, undefined],
])('the tightest place for %i characters is %s', (length, name) =>
  expect(placesThatFit('x'.repeat(length))[0]?.name).toBe(name),
);

test.each([
  ['http://localhost:2011/', true],
  ['http://127.0.0.1/', true],
  ['http://[::1]:2011/', true],
  ['http://127.0.0.1.example.org/', false],
  ['http://notlocalhost/', false],
])('whether %s is on loopback', (url, expected) => expect(isLoopback(url)).toBe(expected));
