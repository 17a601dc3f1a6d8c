import { InvalidArgumentError, Option, type Command } from 'commander';
import { STYLE_GUIDE_IDS, type StyleGuideId } from '../analysis/style-guides';
import type { Concern } from '../export/concerns';
import { FORMAT_IDS, FORMATS, renderExport, type FormatId } from '../export/formats';
import type { ExportSource } from '../export/source';
import { Refusal } from '../patch/refusal';
import type { Review } from '../review/model';
import { hasWork } from '../review/work';
import type { Input } from './input';
import { printWarnings } from './terminal';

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
export async function printReport(input: Input, options: ReportOptions): Promise<void> {
  const { format, failOn } = options;
  const source = await analyzeInput(input, options);
  process.stdout.write(await renderExport(format, source));
  const { command, extension } = FORMATS.find(({ id }) => id === format) ?? {};
  if (command) console.error(`To post this, save it as review${extension} and run:\n  ${command}`);
  if (failOn) await applyGates(source, failOn, format === 'text');
}

/** Analyses a review under the chosen style guide, and prints the warnings. */
export async function analyzeInput(input: Input, options: ReportOptions): Promise<ExportSource> {
  const { format, style = input.review.style } = options;
  checkGates({ ...options, style });
  const review = { ...input.review, style };
  const { analyzeReview } = await import('../review/analyze-review');
  let hunks = 0;
  const keyOf = needsHashes(review, format) ? undefined : () => String(++hunks);
  const analysis = analyzeReview({ ...review, names: input.names }, keyOf);
  const warnings = [...input.warnings, ...analysis.warnings];
  printWarnings(warnings);
  return { review, analysis: { ...analysis, warnings }, author: null };
}

export function checkGates({ failOn, style = 'none' }: ReportOptions): void {
  if (failOn?.includes('style') && style === 'none') {
    throw new Refusal('--fail-on style could never trip without a style guide. Choose one with --style.');
  }
}

/** Hashed keys tie work and answers to hunks, and are the HTML report's anchors. Elsewhere a number will do. */
function needsHashes(review: Review, format: FormatId): boolean {
  return format === 'html' || hasWork(review);
}

/** What trips a gate is listed on standard error or, `afterText`, below the text report. */
export async function applyGates(
  { analysis, review }: ExportSource,
  gates: readonly Gate[],
  afterText = false,
): Promise<void> {
  const { concernsOf, formatConcern, impuritiesOf } = await import('../export/concerns');
  const concerns: Concern[] = [...concernsOf(analysis.files, review.style), ...impuritiesOf(analysis.files)];
  const tripped = concerns.filter(({ kind }) => gates.some((gate) => gate === kind));
  if (tripped.length === 0) return;

  // The text report has listed all but the impure hunks.
  const unlisted = tripped.filter(({ kind }) => !afterText || kind === 'impure');
  const print = afterText ? console.log : console.error;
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
