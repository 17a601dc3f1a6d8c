#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from '../patch/refusal';
import { registerAnalyze } from './analyze';
import { registerLink } from './link';
import { registerOpen } from './open-page';
import { registerServe } from './serve';
import { registerVerify } from './verify';

const REFUSED = 2;

const EPILOGUE = `
Examples:
  git show | autolens                    review the last commit in the browser
  autolens analyze cleanup.patch         print what a patch does
  autolens link cleanup.patch            print a link that holds the patch

Exit status: 0 done, 1 a --fail-on gate tripped, 2 any other failure.`;

const program = new Command('autolens')
  .description(`${description}.\nWith no command, opens the page on the files or on standard input.`)
  .version(version)
  .addHelpText('after', EPILOGUE)
  .showHelpAfterError('(--help lists the commands and options)')
  .helpCommand(true)
  // The bare command and `serve` each have a --port.
  .enablePositionalOptions()
  .exitOverride();

registerOpen(program);
registerAnalyze(program);
registerLink(program);
registerServe(program);
registerVerify(program);

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(`The output could not be written: ${error.message}`);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
  } else if (error instanceof Refusal || isSystemError(error)) {
    fail(error.message);
  } else {
    throw error;
  }
}

/** Exits, since a server may have been started by now. */
function fail(message: string): void {
  process.stderr.write(`autolens: ${message}\n`, () => process.exit(REFUSED));
}

/** Such as a full disk. Left to Node, it would end in status 1, as a tripped gate does. */
function isSystemError(error: unknown): error is Error {
  return error instanceof Error && 'syscall' in error;
}
