#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from '../patch/refusal';
import { registerAnalyze } from './analyze';

const REFUSED = 2;

const program = new Command('autolens').description(`${description}.`).version(version).exitOverride();

registerAnalyze(program);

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
