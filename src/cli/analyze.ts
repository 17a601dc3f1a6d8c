import type { Command } from 'commander';
import { addReportOptions, printReport, type ReportOptions } from './report';

export function registerAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description('print the analysis of a patch, or an export of a review')
    .argument('[files...]', 'patches, review files or links; standard input if - or absent');
  addReportOptions(command).action(async (files: string[], options: ReportOptions) => {
    const { readReview } = await import('./input');
    const input = await readReview(files);
    await compileLightly();
    await printReport(input, options);
  });
}

/**
 * A run is over before deep inlining pays. Left as it is, V8's optimiser takes more processor time than the analysis,
 * and on a small machine takes it from the analysis.
 */
async function compileLightly(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--max-inlined-bytecode-size=60');
}
