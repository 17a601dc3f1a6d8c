// Tells a review file or a link from a patch. The start screen runs this on every paste, so it imports nothing.

export const FORMAT_NAME = 'autolens-review';

/** `link` holds its review, `short` names one in a store, and `local` one that the command line has handed over. */
export type LinkKind = 'link' | 'short' | 'local';

export interface FoundLink {
  readonly kind: LinkKind;
  /** The page that it points at; null for a bare fragment. */
  readonly page: string | null;
  /** What follows the `=`, with whatever was pasted after it. */
  readonly payload: string;
}

const KINDS: readonly LinkKind[] = ['link', 'short', 'local'];
const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"${FORMAT_NAME}"`);
const FRAGMENT = new RegExp(`#(${KINDS.join('|')})=(?=\\d)`);
const PATCH_LINE = /^[ \t]*(?:@@ |diff -|\+\+\+ )/m;
const ADDRESS_AT_END = /https?:\/\/[^\s<>()[\]]+$/;
const MAX_ADDRESS_LENGTH = 2000;

export function isReviewFile(text: string): boolean {
  return /^\s*\{/.test(text) && FORMAT_FIELD.test(text);
}

/** Finds a link of any origin in the page's own address, or in pasted text. A patch that quotes a link is a patch. */
export function findLink(text: string): FoundLink | null {
  if (PATCH_LINE.test(text) || isReviewFile(text)) return null;
  const match = FRAGMENT.exec(text);
  const kind = KINDS.find((each) => each === match?.[1]);
  if (!match || !kind) return null;
  const before = text.slice(Math.max(0, match.index - MAX_ADDRESS_LENGTH), match.index);
  return { kind, page: ADDRESS_AT_END.exec(before)?.[0] ?? null, payload: text.slice(match.index + match[0].length) };
}

/** The address of `page`, without its query, and with a fragment that `findLink` finds. */
export function linkTo(page: string, kind: LinkKind, payload: string): string {
  const { origin, pathname } = new URL(page);
  return `${origin}${pathname}#${kind}=${payload}`;
}
