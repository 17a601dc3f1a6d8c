// Searches the whole patch, of which the browser's own search sees only the rows on screen.
import { linesOf } from '../../patch/lines';
import type { Hunk } from '../../patch/model';
import { type Way, goTo, onLine } from '../state/cursor';
import { derive } from '../state/selectors';
import { type Cursor, getState, type Place, setState } from '../state/store';
import type { ListedFile } from '../worker/protocol';

/** A file whose path matches, or a hunk with the number of its lines that do. */
interface Hit extends Place {
  readonly count: number;
}

export const selectQuery = derive([(state) => state.query], (query) =>
  query === '' ? null : new RegExp(query.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`), 'gi'),
);

const selectHits = derive([(state) => state.files, selectQuery], (files, query) =>
  query ? findHits(files, query) : [],
);

export const selectMatchCount = derive([selectHits], (hits) => hits.reduce((sum, { count }) => sum + count, 0));

function findHits(files: readonly ListedFile[], query: RegExp): Hit[] {
  const hits: Hit[] = [];
  for (const file of files) {
    if (file.path !== null && file.path.search(query) >= 0) hits.push({ file, hunk: null, count: 1 });
    for (const hunk of file.hunks) {
      const count = countMatchingLines(hunk, query);
      if (count > 0) hits.push({ file, hunk, count });
    }
  }
  return hits;
}

/** Works on the body as it is, since opening every hunk into lines would take ten times as long. */
function countMatchingLines({ body }: Hunk, query: RegExp): number {
  let count = 0;
  for (let match = query.exec(body); match; match = query.exec(body)) {
    const lineStart = body.lastIndexOf('\n', match.index) + 1;
    const isCode = match.index > lineStart && body[lineStart] !== '\\';
    if (isCode) count++;
    query.lastIndex = isCode ? body.indexOf('\n', match.index) + 1 : match.index + 1;
  }
  return count;
}

function cursorOnMatch(hits: readonly Hit[], match: number, query: RegExp): Cursor | null {
  let left = match;
  const hit = hits.find(({ count }) => (left -= count) < 0);
  if (!hit?.hunk) return hit ? { file: hit.file, hunk: null } : null;
  const line = linesOf(hit.hunk).filter(({ text }) => text.search(query) >= 0)[left + hit.count];
  const side = line?.kind === 'deleted' ? 'old' : 'new';
  return onLine(hit, { side, row: line?.row[side] ?? 0 });
}

function goToMatch(match: number): void {
  const state = getState();
  const query = selectQuery(state);
  const cursor = query && cursorOnMatch(selectHits(state), match, query);
  setState({ match: cursor ? match : -1 });
  if (cursor) goTo(cursor, cursor.hunk ? 'center' : 'file');
}

/** Goes to the first match from the cursor's file on, as a browser's search starts from what is on screen. */
export function search(query: string): void {
  setState({ query });
  const state = getState();
  const before = selectHits(state).filter(({ file }) => file.index < (state.cursor?.file.index ?? 0));
  goToMatch(before.reduce((sum, { count }) => sum + count, 0) % selectMatchCount(state) || 0);
}

export function stepMatch(way: Way): void {
  const state = getState();
  const count = selectMatchCount(state);
  if (count > 0) goToMatch((state.match + way + count) % count);
}
