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

Exit status: 0 done, 1 a --fail-on gate tripped, 2 input refused or wrong usage.`;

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
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
  } else if (error instanceof Refusal) {
    console.error(`autolens: ${error.message}`);
    process.exitCode = REFUSED;
  } else {
    throw error;
  }
}
