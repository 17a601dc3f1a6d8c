import { LABEL_TITLES, type Rewrite } from '../../analysis/model';
import { linesOf, type Line } from '../../patch/lines';
import type { Side } from '../../patch/model';
import { opinionsOn } from '../../review/decisions';
import { groupBy } from '../../review/group-by';
import type { Review, ReviewFile, ReviewHunk } from '../../review/model';
import type { Thread } from '../../review/threads';
import { concernsIn, type Concern } from '../concerns';
import { authorName, nameOf } from '../wording';
import { hunkTable } from './hunk-table';
import { markup, prose, type Markup } from './markup';

/** Threads by the hunk that they are in, or else by their file. */
type ThreadsAt = ReadonlyMap<ReviewHunk | ReviewFile | null, readonly Thread[]>;

const ROW_HEIGHT = 20;
const LONGEST_STATEMENT = 4;

export function fileSection(file: ReviewFile, id: string, review: Review, threads: ThreadsAt): Markup {
  const facts = [
    file.oldPath === null ? file.status !== 'modified' && file.status : `${file.status} from ${file.oldPath}`,
    file.binary && 'binary',
    file.oldMode && file.newMode && file.oldMode !== file.newMode && `mode ${file.oldMode} → ${file.newMode}`,
  ];
  return markup`<section class="file" id="${id}">
<h3><span class="path">${nameOf(file)}</span> <span class="soft">${facts.filter(Boolean).join(' · ')}</span>
<span class="counts"><span class="added">+${file.added}</span> <span class="deleted">−${file.deleted}</span></span></h3>
${threads.get(file)?.map(threadNote)}${file.hunks.map((hunk) => hunkSection(file, hunk, review, threads.get(hunk) ?? []))}
</section>\n`;
}

export function hunkId({ key }: ReviewHunk): string {
  return `hunk-${key}`;
}

export function badge(tone: string, text: string = tone): Markup {
  return markup`<span class="badge ${tone}">${text}</span>`;
}

export function threadNote({ anchor, comments, resolved, outdated }: Thread): Markup {
  const quote = outdated && anchor.kind === 'lines' && anchor.quote.split('\n').map((line) => markup`${line}\n`);
  const state = [outdated && badge('other', 'outdated'), resolved && badge('same', 'resolved')];
  const said = comments.map(({ author, text }) => markup`<p><b>${authorName(author)}</b> ${prose(text)}</p>`);
  return markup`<div class="thread">${state}${quote && markup`<pre>${quote}</pre>`}${said}</div>`;
}

function hunkSection(file: ReviewFile, hunk: ReviewHunk, review: Review, threads: readonly Thread[]): Markup {
  const notes = groupBy(notesOf(file, hunk, review, threads), ({ side, row }) => side + row);
  const notesAt = (side: Side, row: number) => notes.get(side + row)?.map(({ note }) => note) ?? [];
  const decisions = opinionsOn(review.work, hunk).map(({ author, decision }) =>
    badge(decision, `${decision} by ${authorName(author)}`),
  );
  const purity = hunk.label !== 'other' && (hunk.pure ? 'pure' : 'with other edits');
  // A browser lays out only the hunks near the screen, and takes this height for the others.
  const rows = hunk.body.split('\n').length - Math.min(hunk.added, hunk.deleted) + notes.size;
  return markup`<div class="hunk" id="${hunkId(hunk)}" style="contain-intrinsic-height:auto ${rows * ROW_HEIGHT}px">
<header>${badge(hunk.label, LABEL_TITLES[hunk.label])} ${purity} <code>${hunk.heading}</code>${decisions}</header>
${hunkTable(hunk, notesAt)}</div>\n`;
}

function notesOf(file: ReviewFile, hunk: ReviewHunk, review: Review, threads: readonly Thread[]) {
  const lines = linesOf(hunk).filter(({ row }) => row.new !== null);
  const under = (row: number, note: Markup) => ({ side: 'new', row: endOfStatement(lines, row), note });
  // A changed type is among the concerns.
  const others = hunk.rewrites.filter(({ verdict }) => verdict !== 'changed');
  return [
    ...others.map((rewrite) => under(rewrite.newMarks[0].row, verdictNote(rewrite))),
    ...concernsIn(file, hunk, review.style).map((concern) => under(concern.row, concernNote(concern))),
    ...threads.flatMap((thread) =>
      thread.anchor.kind === 'lines'
        ? { side: thread.anchor.side, row: thread.anchor.to, note: threadNote(thread) }
        : [],
    ),
  ];
}

/** So that a note does not split a wrapped declaration. */
function endOfStatement(lines: readonly Line[], start: number): number {
  const goesOn = (row: number) => lines[row + 1]?.kind === 'added' && !/[;{}]/.test(lines[row]?.text.slice(-80) ?? '');
  let row = start;
  while (row < start + LONGEST_STATEMENT && goesOn(row)) row++;
  return row;
}

function verdictNote({ name, verdict, reason }: Rewrite): Markup {
  return markup`<p class="soft">${badge(verdict)} <code>${name}</code>: ${prose(reason)}</p>`;
}

function concernNote({ kind, message }: Concern): Markup {
  return markup`<p>${badge(kind)} ${prose(message)}</p>`;
}
