// What `verify` tells its user beside the report. All of it goes to standard error.
import { printable } from '../../export/wording';
import { groupBy } from '../../review/group-by';
import { rewriteKey } from '../../review/keys';
import type { Review, ReviewFile } from '../../review/model';

const BAR_WIDTH = 30;

/** A bar that redraws itself on a terminal and is wiped at the end. A log gets one line. */
export function showProgress(done: number, total: number): void {
  const { stderr } = process;
  if (!stderr.isTTY) {
    if (done === 0) console.error(`Compiling both sides of ${total} ${total === 1 ? 'file' : 'files'}.`);
    return;
  }
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  stderr.cursorTo(0);
  if (done < total) stderr.write(`Compiling ${bar} ${done}/${total} files`);
  stderr.clearLine(1);
}

/** How many rewrites the compiler settled, and why not the others: a line for each file and cause. */
export function showSummary(compiler: string, files: readonly ReviewFile[], answers: Review['answers']): void {
  const all = Object.values(answers);
  const settled = all.filter((answer) => 'same' in answer);
  const changed = settled.filter(({ same }) => !same).length;
  const verdicts = `${settled.length - changed} same, ${changed} changed`;
  console.error(`${compiler} settled ${settled.length} of ${all.length} rewrites: ${verdicts}.`);
  for (const file of files) {
    for (const [cause, rewrites] of groupBy(unsettledIn(file, answers), (one) => one.cause)) {
      const others = rewrites.length > 1 ? ` (and ${rewrites.length - 1} more)` : '';
      console.error(printable(`${file.path}:${rewrites[0]?.line}: not settled${others}: ${cause}`));
    }
  }
}

function* unsettledIn({ hunks }: ReviewFile, answers: Review['answers']) {
  for (const hunk of hunks) {
    for (const rewrite of hunk.rewrites) {
      const answer = answers[rewriteKey(hunk, rewrite)];
      if (answer && 'unsettled' in answer) yield { line: rewrite.newLine, cause: answer.unsettled };
    }
  }
}
