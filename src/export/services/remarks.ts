// What a review has to say, in the terms that Gerrit and GitHub share.

import { lineNumber } from '../../patch/lines';
import type { Side } from '../../patch/model';
import { groupBy } from '../../review/group-by';
import type { ReviewFile, ReviewHunk } from '../../review/model';
import { threadsOf, type Thread } from '../../review/threads';
import { concernsIn, firstChange, type HunkConcern } from '../concerns';
import { summaryOf } from '../markdown';
import { code, item, prose, words } from '../markdown-text';
import type { ExportSource } from '../source';
import { standingOf } from '../standing';
import { authorName, count, placeOf, placeOfThread } from '../wording';

export interface Rows {
  readonly hunk: ReviewHunk;
  readonly side: Side;
  /** Both included. */
  readonly from: number;
  readonly to: number;
}

export interface Remark {
  readonly file: ReviewFile | null;
  readonly rows: Rows | null;
  /** In words, for when the service cannot put it there; null for a remark on the review. */
  readonly place: string | null;
  readonly markdown: string;
  /** Advice, such as a finding of style, asks for no answer. */
  readonly state: 'open' | 'resolved' | 'advice';
}

/** More than anyone would read, and well within what the services take. */
const MOST_FINDINGS = 200;

/** People's threads, their flags that no thread explains, and the findings that nobody has accepted or answered. */
export function remarksOf(source: ExportSource): { remarks: Remark[]; summary: string } {
  const { analysis, review } = source;
  const threads = threadsOf(review.work, analysis.files);
  const threadsOn = groupBy(threads, ({ hunk }) => hunk);
  const flags: Remark[] = [];
  const findings: HunkConcern[][] = [];
  for (const file of analysis.files) {
    for (const hunk of file.hunks) {
      const standing = standingOf(source, hunk);
      if (standing === 'accepted') continue;
      const own = threadsOn.get(hunk) ?? [];
      if (standing === 'flagged' && own.every(({ resolved }) => resolved)) flags.push(flagRemark(file, hunk));
      const open = concernsIn(file, hunk, review.style).filter((concern) => !own.some((one) => answers(one, concern)));
      for (const onRow of groupBy(open, ({ row }) => row).values()) {
        if (onRow.some(({ kind }) => kind !== 'note')) findings.push(onRow);
      }
    }
  }

  const urgentFirst = findings.toSorted((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)));
  const leftOut = findings.length - MOST_FINDINGS;
  const abridged = leftOut > 0 ? ` Findings on ${count(leftOut, 'more line')} are left out.` : '';
  return {
    remarks: [
      ...threads.map((thread) => threadRemark(thread, source)),
      ...flags,
      ...urgentFirst.slice(0, MOST_FINDINGS).flatMap(findingRemark),
    ],
    summary: `Autolens: ${summaryOf(source)}${abridged}`,
  };
}

/** The summary, with the remarks that have no place of their own in the service. */
export function withUnplaced(summary: string, remarks: readonly Remark[], { analysis }: ExportSource): string {
  const paragraphs = remarks.map(({ file, place, markdown }) => {
    if (place === null) return markdown;
    const title = file && analysis.commits.length > 1 ? analysis.commits[file.commit]?.title : null;
    return item(`${code(place)}${title ? ` in “${words(title)}”` : ''}: ${markdown}`);
  });
  return [summary, ...paragraphs].join('\n\n');
}

/** Cuts Markdown into pieces of at most `limit` characters, between lines where it can. */
export function splitMessage(markdown: string, limit: number): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (markdown.length - start > limit) {
    const piece = markdown.slice(start, start + limit).replace(/[\ud800-\udbff]$/, '');
    const length = piece.lastIndexOf('\n') + 1 || piece.length;
    pieces.push(piece.slice(0, length));
    start += length;
  }
  return [...pieces, markdown.slice(start)].filter((piece) => piece.trim() !== '');
}

function answers({ anchor }: Thread, { row }: HunkConcern): boolean {
  return anchor.kind === 'lines' && anchor.side === 'new' && anchor.from <= row && row <= anchor.to;
}

function isUrgent(concerns: readonly HunkConcern[]): boolean {
  return concerns.some(({ kind }) => kind === 'risk' || kind === 'changed');
}

/** All is posted under one account, so another person's words carry their name. */
function threadRemark(thread: Thread, { author: me, review }: ExportSource): Remark {
  const { anchor, file, hunk, comments, outdated, resolved } = thread;
  const alone = me === null ? Object.keys(review.work).length === 1 : comments.every(({ author }) => author.id === me);
  const said = comments.map(({ author, text }) => (alone ? '' : `**${words(authorName(author))}**: `) + prose(text));
  return {
    file: outdated ? null : file,
    rows: anchor.kind === 'lines' && hunk ? { hunk, side: anchor.side, from: anchor.from, to: anchor.to } : null,
    place: placeOfThread(thread),
    markdown: said.join('\n\n'),
    state: resolved ? 'resolved' : 'open',
  };
}

function flagRemark(file: ReviewFile, hunk: ReviewHunk): Remark {
  const { side, row } = firstChange(hunk);
  return { ...atRow(file, hunk, side, row), markdown: 'This hunk is flagged: it needs another look.', state: 'open' };
}

function findingRemark(concerns: readonly HunkConcern[]): Remark[] {
  const markdown = concerns.map(({ kind, message }) => `Autolens, **${kind}**: ${prose(message)}`).join('\n\n');
  return concerns.slice(0, 1).map(({ file, hunk, row }) => ({
    ...atRow(file, hunk, 'new', row),
    markdown,
    state: isUrgent(concerns) ? 'open' : 'advice',
  }));
}

function atRow(file: ReviewFile, hunk: ReviewHunk, side: Side, row: number): Pick<Remark, 'file' | 'rows' | 'place'> {
  return { file, rows: { hunk, side, from: row, to: row }, place: placeOf(file, lineNumber(hunk, side, row)) };
}
