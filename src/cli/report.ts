import { InvalidArgumentError, Option, type Command } from 'commander';
import { STYLE_GUIDE_IDS, type StyleGuideId } from '../analysis/style-guides';
import type { Concern } from '../export/concerns';
import { FORMAT_IDS, FORMATS, renderExport, type FormatId } from '../export/formats';
import type { ExportSource } from '../export/source';
import type { Warning } from '../patch/model';
import { Refusal } from '../patch/refusal';
import type { Review } from '../review/model';

const GATES = ['risk', 'style', 'changed', 'impure'] as const;
type Gate = (typeof GATES)[number];

const TRIPPED = 1;

export interface ReportOptions {
  readonly format: FormatId;
  /** Where absent, a review file's own guide holds. */
  readonly style?: StyleGuideId;
  readonly failOn?: readonly Gate[];
}

export function addReportOptions(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'what to print').choices(FORMAT_IDS).default('text'))
    .addOption(new Option('--style <guide>', 'the style guide to check against').choices(STYLE_GUIDE_IDS))
    .option('--fail-on <gates>', `exit with 1 on any of these, separated by commas: ${GATES.join(', ')}`, parseGates);
}

/** Analyses a review and prints it. Only the export goes to standard output. */
export async function printReport(read: Review, warnings: readonly Warning[], options: ReportOptions): Promise<void> {
  const { format, style = read.style, failOn = [] } = options;
  if (failOn.includes('style') && style === 'none') {
    throw new Refusal('--fail-on style could never trip without a style guide. Choose one with --style.');
  }
  const review = { ...read, style };
  const { analyzeReview } = await import('../review/analyze-review');
  const analyzed = analyzeReview(review);
  if (analyzed.files.length === 0) throw new Refusal('There is no diff here, only a cover letter.');
  const source = { review, analysis: { ...analyzed, warnings: [...warnings, ...analyzed.warnings] }, author: null };

  for (const { message } of source.analysis.warnings) console.error(`autolens: warning: ${message}`);
  process.stdout.write(await renderExport(format, source));
  const { command, extension } = FORMATS.find(({ id }) => id === format) ?? {};
  if (command) console.error(`To post this, save it as review${extension} and run:\n  ${command}`);
  if (failOn.length > 0) await applyGates(source, failOn, format);
}

async function applyGates({ analysis, review }: ExportSource, gates: readonly Gate[], format: FormatId): Promise<void> {
  const { concernsOf, formatConcern, impuritiesOf } = await import('../export/concerns');
  const concerns: Concern[] = [...concernsOf(analysis.files, review.style), ...impuritiesOf(analysis.files)];
  const tripped = concerns.filter(({ kind }) => gates.some((gate) => gate === kind));
  if (tripped.length === 0) return;

  // The text report has listed all but the impure hunks.
  const unlisted = tripped.filter(({ kind }) => format !== 'text' || kind === 'impure');
  const print = format === 'text' ? console.log : console.error;
  if (unlisted.length > 0) print(unlisted.map(formatConcern).join('\n'));
  const counts = gates.map((gate) => `${gate} ${tripped.filter(({ kind }) => kind === gate).length}`);
  console.error(`autolens: --fail-on tripped: ${counts.join(', ')}`);
  process.exitCode = TRIPPED;
}

/** The option may be given more than once. */
function parseGates(text: string, earlier: readonly Gate[] = []): Gate[] {
  const gates = text.split(',').map((name) => {
    const gate = GATES.find((each) => each === name.trim());
    if (gate === undefined) throw new InvalidArgumentError(`The gates are ${GATES.join(', ')}.`);
    return gate;
  });
  return [...new Set([...earlier, ...gates])];
}
