import { LABEL_TITLES, LABELS, VERDICTS } from '../../analysis/model';
import { groupPatterns } from '../../analysis/patterns';
import { statisticsOf, type Statistics } from '../../analysis/statistics';
import { STYLE_GUIDES } from '../../analysis/style-guides';
import { Refusal } from '../../patch/refusal';
import { groupBy } from '../../review/group-by';
import type { Analysis, ReviewFile } from '../../review/model';
import { threadsOf, type Thread } from '../../review/threads';
import { pressingConcerns } from '../concerns';
import { cellsOf, COLUMN_TITLES } from '../file-table';
import { commitsOf, type CommitFiles, type ExportSource } from '../source';
import { describeProgress } from '../standing';
import { commitTitle, nameOf, placeOf, placeOfThread, reviewTitle, summarize } from '../wording';
import { badge, fileSection, hunkId, threadNote } from './files';
import { Markup, markup, prose } from './markup';
import styles from './report.css?inline';

/** The rest of a longer list is folded, so that the code stays within reach. */
const ROWS_SHOWN = 12;
/** The report is about five times the patch's size. */
const LARGEST_PATCH = 20_000_000;

/** One file that runs no script and asks for nothing, which its policy makes sure of. */
export function renderHtml(source: ExportSource): string {
  const { analysis, review } = source;
  if (review.patches.reduce((size, patch) => size + patch.length, 0) > LARGEST_PATCH) {
    throw new Refusal(
      `An HTML report of more than ${LARGEST_PATCH / 1e6} MB of patch would not open. Share a review file instead.`,
    );
  }
  const commits = commitsOf(analysis);
  const threads = threadsOf(review.work, analysis.files);
  const threadsAt = groupBy(threads, ({ hunk, file }) => hunk ?? file);
  const ids = new Map(analysis.files.map((file, index) => [file, `file-${index + 1}`]));
  const idOf = (file: ReviewFile) => ids.get(file) ?? '';
  const diffs = commits.map(
    (commit) =>
      markup`<h2>${commits.length > 1 ? commitTitle(commit) : 'Diff'}</h2>
${commit.files.map((file) => fileSection(file, idOf(file), review, threadsAt))}`,
  );
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${reviewTitle(analysis)} · Autolens</title>
<style>${new Markup(styles)}</style>
<main>
${head(source)}
${section(
  'Warnings',
  analysis.warnings.map(({ message }) => markup`<li>${message}`),
)}
${section('Needs a look', concernItems(source))}
${section(
  'Comments',
  threads.map((thread) => threadItem(thread, idOf)),
)}
${section('Patterns', patternItems(analysis))}
<h2>Files</h2>
${fileTable(commits, idOf)}
${diffs}
</main>
</html>
`.source;
}

function head(source: ExportSource): Markup {
  const { analysis, review } = source;
  const totals = statisticsOf(analysis.files);
  const guide = review.style === 'none' ? [] : [`Style guide: ${STYLE_GUIDES[review.style].title}.`];
  const tile = (tone: string, number: number, title: string) =>
    markup`<li class="${number > 0 && tone}"><b>${number}</b> ${title}`;
  return markup`<p class="soft">Autolens report</p>
<h1>${reviewTitle(analysis)}</h1>
<p>${[...summarize(totals), ...describeProgress(source), ...guide].join(' ')}</p>
<ul class="tiles">${tile('', totals.rewrites, 'rewrites')}${tile('risk', totals.risks, 'with a risk')}
${VERDICTS.map((verdict) => tile(verdict, totals.verdicts[verdict], verdict))}</ul>`;
}

function section(title: string, items: readonly Markup[]): Markup | null {
  if (items.length === 0) return null;
  const rest = items.slice(ROWS_SHOWN);
  const folded = rest.length > 0 && markup`<details><summary>${rest.length} more</summary><ul>${rest}</ul></details>`;
  return markup`<h2>${title}</h2><div class="list"><ul>${items.slice(0, ROWS_SHOWN)}</ul>${folded}</div>`;
}

function concernItems({ analysis, review }: ExportSource): Markup[] {
  return pressingConcerns(analysis.files, review.style).map(
    ({ file, hunk, line, kind, message }) =>
      markup`<li>${badge(kind)} <a class="path" href="#${hunkId(hunk)}">${placeOf(file, line)}</a> ${prose(message)}`,
  );
}

function threadItem(thread: Thread, idOf: (file: ReviewFile) => string): Markup {
  const { hunk, file } = thread;
  const place = placeOfThread(thread) ?? 'On the review';
  const link = file ? markup`<a class="path" href="#${hunk ? hunkId(hunk) : idOf(file)}">${place}</a>` : place;
  return markup`<li>${link}${threadNote(thread)}`;
}

function patternItems({ files }: Analysis): Markup[] {
  return groupPatterns(files).map(
    ({ verdict, shape, instances, findings }) =>
      markup`<li>${badge(verdict)} <a class="count" href="#${hunkId(instances[0].hunk)}">${instances.length}×</a> <code>${shape}</code>
<span class="soft">${findings.map(({ message }) => markup` ${prose(message)}`)}</span>`,
  );
}

function fileTable(commits: readonly CommitFiles[], idOf: (file: ReviewFile) => string): Markup {
  const files = commits.flatMap((commit) => commit.files);
  const mostHunks = files.reduce((most, { hunks }) => Math.max(most, hunks.length), 1);
  const cells = (of: readonly ReviewFile[]) =>
    cellsOf(of).map((cell) => (cell === '0' ? markup`<td class="zero">0` : markup`<td>${cell}`));
  const fileRow = (file: ReviewFile) =>
    markup`<tr><td><a class="path" href="#${idOf(file)}">${nameOf(file)}</a><td>${bar(statisticsOf([file]), mostHunks)}${cells([file])}\n`;
  const commitRow = (commit: CommitFiles) =>
    commits.length > 1 && markup`<tr class="total"><td colspan="2">${commitTitle(commit)}${cells(commit.files)}`;
  return markup`<p class="legend">${LABELS.map((label) => badge(label, LABEL_TITLES[label]))}</p>
<div class="list scrolls"><table class="files">
<thead><tr><th>File<th>Hunks by label${COLUMN_TITLES.map((title) => markup`<th>${title}`)}
<tbody>${commits.map((commit) => [commitRow(commit), commit.files.map(fileRow)])}
<tfoot><tr class="total"><td colspan="2">Total${cells(files)}</table></div>`;
}

function bar({ labels }: Statistics, mostHunks: number): Markup {
  const parts = LABELS.filter((label) => labels[label] > 0).map((label) => {
    const width = ((100 * labels[label]) / mostHunks).toFixed(1);
    return markup`<i class="${label}" style="width:${width}%" title="${labels[label]} ${LABEL_TITLES[label]}"></i>`;
  });
  return markup`<span class="bar">${parts}</span>`;
}
