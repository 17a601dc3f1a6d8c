// Self-contained links: `#link=VERSION.LENGTH.DATA`, where DATA is the packed review in LENGTH characters of base64url.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { Refusal } from '../patch/refusal';
import type { Bytes } from './bytes';
import type { Review } from './model';
import { ALTERED, packReview, unpackReview } from './format/pack';
import { linkTo } from './recognize';
import { checkVersion, FORMAT_VERSION } from './review-file';

export interface Place {
  readonly name: string;
  /** The longest message, or address, that it takes, in characters. */
  readonly limit: number;
}

/** From the tightest. Slack's limit is the length that it advises, and at which it splits posts from its API. */
export const PLACES: readonly Place[] = [
  { name: 'Discord', limit: 2_000 },
  { name: 'Slack', limit: 4_000 },
  { name: 'Gerrit', limit: 16_384 },
  { name: 'GitHub', limit: 65_536 },
  { name: 'Firefox', limit: 1_048_576 },
  { name: 'Chrome', limit: 2_097_152 },
];

const HEADER = /^\d+\.(\d+)\./;
/** What mail and terminals put in when they wrap or quote a long line. */
const WRAPPING = /[\s>]+/g;

export function placesThatFit(link: string): Place[] {
  return PLACES.filter(({ limit }) => link.length <= limit);
}

/** Whether an address works on its own machine only. */
export function isLoopback(url: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** A link to the Autolens at `page` that holds the whole review. */
export async function makeLink(review: Review, page: string): Promise<string> {
  const data = toBase64url(await packReview(review));
  return linkTo(page, 'link', `${FORMAT_VERSION}.${data.length}.${data}`);
}

export async function readLink(payload: string): Promise<Review> {
  checkVersion(Number.parseInt(payload, 10));
  const text = payload.replaceAll(WRAPPING, '');
  const header = HEADER.exec(text);
  if (!header) throw new Refusal(ALTERED);

  const length = Number(header[1]);
  const data = /^[\w-]*/.exec(text.slice(header[0].length, header[0].length + length))?.[0] ?? '';
  if (data.length < length) {
    const [got, wanted] = [data.length, length].map((count) => count.toLocaleString('en'));
    throw new Refusal(
      `This link is cut short: ${got} of its ${wanted} characters arrived. Ask for a short link or a review file.`,
    );
  }
  return unpackReview(decodeLinkPart(data));
}

export function decodeLinkPart(text: string): Bytes {
  try {
    return fromBase64url(text);
  } catch {
    throw new Refusal(ALTERED);
  }
}
