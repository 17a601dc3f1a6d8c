// Shows a pasted patch with the peer that the address names.

/** Does all that can be done before a patch comes, and gives the function that shows one. */
export type Prepare = (viewer: HTMLElement) => Promise<(patch: string) => void>;

const PEERS: Readonly<Record<string, () => Promise<{ prepare: Prepare }>>> = {
  pierre: () => import('./pierre'),
  diff2html: () => import('./diff2html'),
  'react-diff-view': () => import('./react-diff-view'),
};

const viewer = document.getElementById('viewer');
const peer = await PEERS[location.search.slice(1)]?.();
if (!viewer || !peer) throw new Error(`There is no peer at ${location.href}.`);

const show = await peer.prepare(viewer);
window.addEventListener('paste', (event) => show(event.clipboardData?.getData('text/plain') ?? ''));
viewer.classList.add('ready');
