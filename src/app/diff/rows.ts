import type { AnalyzedHunk } from '../../analysis/model';
import { type Line, linesOf } from '../../patch/lines';
import type { Side } from '../../patch/model';
import { statementEnd } from '../code/statement';

export type Layout = 'split' | 'unified';

/** One line of one side of a hunk. */
export interface Spot {
  readonly side: Side;
  readonly row: number;
}

/** A context line stands on both sides. In the unified layout a changed row has one side only. */
export interface CodeRow {
  readonly kind: 'code';
  readonly old: Line | null;
  readonly new: Line | null;
  /** Carries on the rewritten statement of the row above, so that no note should come between them. */
  readonly continues: boolean;
}

export interface Fold {
  readonly kind: 'fold';
  readonly rows: readonly CodeRow[];
}

export type Row = CodeRow | Fold;

const CONTEXT_KEPT = 3;
/** A fold takes a row itself, so hiding fewer lines would gain nothing. */
const SHORTEST_FOLD = 4;

/** The rows that show a hunk. A fold that holds a `revealed` line is open. */
export function layOut(hunk: AnalyzedHunk, layout: Layout, revealed: readonly Spot[] = []): Row[] {
  const partners = new Map(hunk.rewrites.map((rewrite) => [rewrite.oldMarks[0].row, rewrite.newMarks[0].row]));
  const runs = splitRuns(linesOf(hunk), (line) => line.kind === 'context');
  return runs.flatMap((run, index) => {
    if (run[0]?.kind === 'context') {
      const above = index === 0 ? 0 : CONTEXT_KEPT;
      const below = index === runs.length - 1 ? 0 : CONTEXT_KEPT;
      return foldContext(run, above, below, revealed);
    }
    const rows = pairLines(run, partners);
    return layout === 'split' ? rows : unify(rows);
  });
}

export function holds(row: Row, { side, row: wanted }: Spot): boolean {
  if (row.kind === 'code') return row[side]?.row[side] === wanted;
  const first = row.rows[0]?.[side]?.row[side] ?? Infinity;
  return first <= wanted && wanted < first + row.rows.length;
}

/** Splits a list wherever `kindOf` changes. */
export function splitRuns<Item>(items: readonly Item[], kindOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  let kind: unknown;
  for (const item of items) {
    const run = runs.at(-1);
    if (run && kindOf(item) === kind) run.push(item);
    else runs.push([item]);
    kind = kindOf(item);
  }
  return runs;
}

function codeRow(before: Line | null | undefined, after: Line | null | undefined, continues = false): CodeRow {
  return { kind: 'code', old: before ?? null, new: after ?? null, continues };
}

function foldContext(lines: readonly Line[], above: number, below: number, revealed: readonly Spot[]): Row[] {
  const rows = lines.map((line) => codeRow(line, line));
  const end = Math.max(above, rows.length - below);
  const fold: Fold = { kind: 'fold', rows: rows.slice(above, end) };
  if (fold.rows.length < SHORTEST_FOLD || revealed.some((spot) => holds(fold, spot))) return rows;
  return [...rows.slice(0, above), fold, ...rows.slice(end)];
}

/** Sets each rewrite's old statement beside its new one, however they wrap, and pairs what lies between in order. */
function pairLines(run: readonly Line[], partners: ReadonlyMap<number, number>): CodeRow[] {
  const deleted = run.filter((line) => line.kind === 'deleted');
  const added = run.filter((line) => line.kind === 'added');
  const anchors = findAnchors(deleted, added, partners);
  const rows: CodeRow[] = [];
  let done = { old: 0, new: 0 };

  function pairUpTo(end: Record<Side, number>, oneStatement: boolean) {
    const before = deleted.slice(done.old, end.old);
    const after = added.slice(done.new, end.new);
    for (let index = 0; index < Math.max(before.length, after.length); index++) {
      rows.push(codeRow(before[index], after[index], oneStatement && index > 0));
    }
    done = end;
  }

  const last = { old: deleted.length, new: added.length };
  for (const [index, anchor] of anchors.entries()) {
    const next = anchors[index + 1] ?? last;
    pairUpTo(anchor, false);
    pairUpTo(
      { old: statementEnd(deleted, anchor.old, next.old), new: statementEnd(added, anchor.new, next.new) },
      true,
    );
  }
  pairUpTo(last, false);
  return rows;
}

/** The indices at which rewrites start on both sides, less those that would cross an earlier one. */
function findAnchors(deleted: readonly Line[], added: readonly Line[], partners: ReadonlyMap<number, number>) {
  const anchors: Record<Side, number>[] = [];
  const firstAdded = added[0]?.row.new ?? 0;
  for (const [index, line] of deleted.entries()) {
    const partner = (partners.get(line.row.old ?? -1) ?? -1) - firstAdded;
    if (partner > (anchors.at(-1)?.new ?? -1) && partner < added.length) anchors.push({ old: index, new: partner });
  }
  return anchors;
}

function unify(rows: readonly CodeRow[]): CodeRow[] {
  return [
    ...rows.filter((row) => row.old).map((row) => codeRow(row.old, null)),
    ...rows.filter((row) => row.new).map((row) => codeRow(null, row.new, row.continues)),
  ];
}
