import { InvalidArgumentError, Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { printLink } from './link';
import { openPage } from './open-page';
import { baseUrlOption, pagePortOption, parseNonEmpty, parsePositive } from './options';
import { addReportOptions, analyzeInput, applyGates, checkGates, printReport, type ReportOptions } from './report';
import type { VerifyOptions } from './verification/verify-change';

interface Options extends VerifyOptions, ReportOptions {
  readonly open?: boolean;
  readonly port?: number;
  readonly link?: boolean;
  readonly baseUrl: string;
}

/** A large file takes clangd a gigabyte, so a big machine is not filled by default. */
const MAX_DEFAULT_JOBS = 8;
const DEFAULT_TIMEOUT_SECONDS = 300;

export function registerVerify(program: Command): void {
  const command = program
    .command('verify')
    .description("as analyze, on a commit of this repository, with the compiler's verdicts")
    .argument('[revision]', 'a commit or a range A..B; the uncommitted changes if absent', parseNonEmpty)
    .option(
      '-p, --build-dir <dir>',
      'the folder of compile_commands.json (default: the top folder, or build)',
      parseNonEmpty,
    )
    .option('--clangd <program>', 'the clangd to run (default: the one on PATH)', parseNonEmpty)
    .option(
      '-j, --jobs <n>',
      'how many files to compile at once',
      parseJobs,
      Math.min(availableParallelism(), MAX_DEFAULT_JOBS),
    )
    .option('--timeout <seconds>', 'how long one file may take', parsePositive, DEFAULT_TIMEOUT_SECONDS);
  addReportOptions(command)
    .addOption(new Option('--open', 'show the result in the page instead').conflicts(['link', 'format']))
    .addOption(pagePortOption())
    .addOption(new Option('--link', 'print a link to the result instead').conflicts('format'))
    .addOption(baseUrlOption())
    .action(verify);
}

async function verify(revision: string | undefined, options: Options): Promise<void> {
  // Now, and not after minutes of compiling.
  checkGates(options);
  const { verifyChange } = await import('./verification/verify-change');
  const input = await verifyChange(revision, options);
  if (!options.open && !options.link) return printReport(input, options);

  const source = await analyzeInput(input, options);
  if (options.failOn) await applyGates(source, options.failOn);
  return options.link
    ? printLink(source.review, options.baseUrl)
    : openPage(source.review, { port: options.port, open: true });
}

function parseJobs(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}
