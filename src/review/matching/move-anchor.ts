import { groupBy } from '../group-by';
import { contentKeyOf } from '../keys';
import type { ReviewFile } from '../model';
import { rowsOf, type LinesAnchor } from '../threads';
import type { Matching } from './twins';

/** Where an anchor's quoted lines stand. */
interface Sighting {
  readonly hunk: string;
  readonly from: number;
  /** Roughly where in the old file, which a revision moves less than the new one. */
  readonly line: number;
}

/** In an anchor, in place of the key of a twin that has gone: that key may have passed to another. */
const GONE = 'gone';

/** Returns a function that finds an anchor's place in the next revision. One that has none comes out outdated. */
export function createAnchorMover(
  before: readonly ReviewFile[],
  after: readonly ReviewFile[],
  { successors, twins }: Matching,
): (anchor: LinesAnchor) => LinesAnchor {
  // The same text in an unchanged hunk is another line, which was there all along.
  const findBefore = createFinder(before, new Set(successors.keys()));
  const findAfter = createFinder(after, new Set(successors.values()));
  const present = new Set(after.flatMap((file) => file.hunks.map((hunk) => hunk.key)));

  return (anchor) => {
    const successor = successors.get(anchor.hunk);
    if (successor) return { ...anchor, hunk: successor };
    const isBack = present.has(anchor.hunk) && !twins.has(anchor.hunk);
    if (isBack) return anchor;

    const outsideTwins = findAfter(anchor).filter(({ hunk }) => contentKeyOf(hunk) !== contentKeyOf(anchor.hunk));
    const next = follow(anchor, findBefore(anchor), outsideTwins);
    if (next) return { ...anchor, hunk: next.hunk, from: next.from, to: next.from + anchor.to - anchor.from };
    return twins.has(anchor.hunk) ? { ...anchor, hunk: GONE } : anchor;
  };
}

function createFinder(files: readonly ReviewFile[], unchanged: ReadonlySet<string>) {
  const filesByPath = groupBy(files, (file) => file.path);
  return ({ path, side, quote }: LinesAnchor): Sighting[] => {
    const quoted = quote.split('\n');
    const hunks = (filesByPath.get(path) ?? []).flatMap((file) => file.hunks.filter(({ key }) => !unchanged.has(key)));
    return hunks.flatMap((hunk) => {
      const rows = rowsOf(hunk, side);
      const starts = [...rows.keys()].filter((from) => quoted.every((text, row) => rows[from + row] === text));
      return starts.map((from) => ({ hunk: hunk.key, from, line: (hunk.oldStart ?? 0) + from }));
    });
  };
}

/** A cleanup repeats itself, so the quoted lines may stand in several places, of which one is the anchor's. */
function follow(anchor: LinesAnchor, olds: readonly Sighting[], news: readonly Sighting[]): Sighting | undefined {
  const own = olds.find(({ hunk, from }) => hunk === anchor.hunk && from === anchor.from);
  if (!own) return olds.length === 0 && news.length === 1 ? news[0] : undefined;
  if (olds.length === news.length) return news[olds.indexOf(own)];
  const next = nearest(news, own);
  return next && nearest(olds, next) === own ? next : undefined;
}

function nearest(sightings: readonly Sighting[], { line }: Sighting): Sighting | undefined {
  return sightings.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))[0];
}
