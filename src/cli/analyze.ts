import type { Command } from 'commander';
import { addReportOptions, printReport, type ReportOptions } from './report';

export function registerAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description('print the analysis of a patch, or an export of a review')
    .argument('[files...]', 'patches, review files or links; standard input if - or absent');
  addReportOptions(command).action(async (files: string[], options: ReportOptions) => {
    const { readReview } = await import('./input');
    const { review, warnings } = await readReview(files);
    await printReport(review, warnings, options);
  });
}
