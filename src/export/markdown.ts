import { markdownTable } from 'markdown-table';
import { groupPatterns } from '../analysis/patterns';
import { statisticsOf } from '../analysis/statistics';
import { lineNumber } from '../patch/lines';
import { opinionsOn } from '../review/decisions';
import { threadsOf, type Thread } from '../review/threads';
import { firstChange, pressingConcerns } from './concerns';
import { cellsOf, COLUMN_TITLES } from './file-table';
import { code, item, prose, words } from './markdown-text';
import { commitsOf, type ExportSource } from './source';
import { describeProgress } from './standing';
import { authorName, commitTitle, nameOf, placeOf, placeOfThread, reviewTitle, summarize } from './wording';

/** A summary has to fit in a comment, so what the analysis lists is cut here. What people said never is. */
const MOST_ROWS = 50;

export function renderMarkdown(source: ExportSource): string {
  const { analysis, review } = source;
  const blocks = [
    `## ${words(reviewTitle(analysis))}`,
    summaryOf(source),
    section('Warnings', list(analysis.warnings.map(({ message }) => words(message)))),
    section('Needs a look', concernList(source)),
    section('Flagged', list(flags(source))),
    section('Comments', list(threadsOf(review.work, analysis.files).map(describeThread))),
    section('Patterns', patternTable(source)),
    section('Files', fileTable(source)),
  ];
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}

export function summaryOf(source: ExportSource): string {
  return [...summarize(statisticsOf(source.analysis.files)), ...describeProgress(source)].join(' ');
}

function concernList({ analysis, review }: ExportSource): string {
  return abridge(pressingConcerns(analysis.files, review.style), (shown) =>
    list(shown.map(({ file, line, kind, message }) => `${code(placeOf(file, line))} **${kind}**: ${prose(message)}`)),
  );
}

function flags({ analysis, review }: ExportSource): string[] {
  return analysis.files.flatMap((file) =>
    file.hunks.flatMap((hunk) => {
      const flaggers = opinionsOn(review.work, hunk).filter(({ decision }) => decision === 'flagged');
      if (flaggers.length === 0) return [];
      const place = placeOf(file, lineNumber(hunk, 'new', firstChange(hunk).row));
      return `${code(place)}, by ${flaggers.map(({ author }) => words(authorName(author))).join(', ')}`;
    }),
  );
}

function describeThread(thread: Thread): string {
  const place = placeOfThread(thread);
  const comments = thread.comments.map(({ author, text }) => `**${words(authorName(author))}**: ${prose(text)}`);
  return `${place === null ? 'On the review' : code(place)}${thread.resolved ? ', resolved' : ''}\n${list(comments)}`;
}

function patternTable({ analysis }: ExportSource): string {
  return abridge(groupPatterns(analysis.files), (patterns) =>
    table(
      ['Pattern', 'Verdict', 'Rewrites', 'Files'],
      patterns.map(({ shape, verdict, instances, fileCount }) => [
        codeCell(shape),
        verdict,
        String(instances.length),
        String(fileCount),
      ]),
    ),
  );
}

function fileTable({ analysis }: ExportSource): string {
  const series = analysis.commits.length > 1;
  const rows = commitsOf(analysis).flatMap((commit) => [
    ...(series ? [[`**${words(commitTitle(commit))}**`, ...cellsOf(commit.files)]] : []),
    ...commit.files.map((file) => [codeCell(nameOf(file)), ...cellsOf([file])]),
  ]);
  return abridge(rows, (shown) => table(['File', ...COLUMN_TITLES], shown));
}

function abridge<Row>(rows: readonly Row[], render: (rows: Row[]) => string): string {
  if (rows.length === 0) return '';
  const more = rows.length > MOST_ROWS ? `\n\n… and ${rows.length - MOST_ROWS} more.` : '';
  return render(rows.slice(0, MOST_ROWS)) + more;
}

function section(title: string, content: string): string {
  return content === '' ? '' : `### ${title}\n\n${content}`;
}

function list(items: readonly string[]): string {
  return items.map(item).join('\n');
}

function table(titles: string[], rows: string[][]): string {
  const align = titles.map((_, column) => (column === 0 ? 'l' : 'r'));
  return markdownTable([titles, ...rows], { align, alignDelimiters: false });
}

/** A table is split at its bars before code spans are read. */
function codeCell(text: string): string {
  return code(text)
    .replace(/\\(?=\|)/g, '\\ ')
    .replaceAll('|', '\\|');
}
