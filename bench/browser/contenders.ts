// What each viewer's page looks like when it has got somewhere.
import type { Patch } from '../patches/catalogue';
import type { Sign, Signs } from './probe';

export interface Contender {
  readonly id: string;
  readonly title: string;
  /** Matches once a paste would be taken. */
  readonly ready: string;
  readonly scroller: string;
  /** It draws every line at once, and so takes many seconds on a large patch. */
  readonly slow?: boolean;
  readonly signs: (patch: Patch) => Signs & { readonly code: Sign };
}

const PEER_PAGE = { ready: '#viewer.ready', scroller: '#viewer' };

export const AUTOLENS = {
  id: 'autolens',
  title: 'Autolens',
  ready: '[data-takes-patches]',
  scroller: '.diff.scroller',
  signs: ({ hunks }) => ({
    code: { selectors: ['[data-line] [class*="syntax-"]', '.hunk-head .badge'] },
    classified: { selectors: ['.summary'], text: ` of ${hunks.toLocaleString('en')} hunks? decided` },
    saved: { selectors: ['.summary'], fragment: '#review=' },
  }),
} satisfies Contender;

/** The peer that the targets are set against. */
export const PIERRE: Contender = {
  ...PEER_PAGE,
  id: 'pierre',
  title: '@pierre/diffs',
  // It may draw plain code first and colour it later. Then the plain code is what counts.
  signs: () => ({ code: { hosts: 'diffs-container', selectors: ['[data-line]'] } }),
};

export const PEERS: readonly Contender[] = [
  PIERRE,
  {
    ...PEER_PAGE,
    id: 'react-diff-view',
    title: 'react-diff-view',
    slow: true,
    signs: () => ({ code: { selectors: ['.diff-code'] } }),
  },
  {
    ...PEER_PAGE,
    id: 'diff2html',
    title: 'diff2html',
    slow: true,
    signs: () => ({ code: { selectors: ['.d2h-code-line-ctn'] } }),
  },
];
