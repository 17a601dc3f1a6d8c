// Reads and edits a compile command's flags. A command line is split but keeps its quoting, for clangd to undo.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sourceOf, type CompileCommand } from './compile-commands';

const WORD = /(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|\S)+/g;
const INCLUDE_FOLDER = /^(?:-I|-isystem|-iquote)(.*)/;
const FORCED_HEADER = /^--?include(?!-)=?(.*)/;
const PASS_ON = '-Xclang';

/** A flag's value, and the words that it takes up, both included. */
interface Use {
  readonly value: string;
  readonly from: number;
  readonly to: number;
}

/** The folders through which the command reaches files, as it spells them. */
export function foldersOf(command: CompileCommand): string[] {
  const included = usesOf(INCLUDE_FOLDER, command).map(({ value }) => resolve(command.directory, value));
  return [dirname(sourceOf(command)), ...included];
}

/** The flags go last, but before a `--`, after which all is a file name. */
export function withFlags(command: CompileCommand, flags: readonly string[]): CompileCommand {
  const words = wordsOf(command);
  const end = words.indexOf('--');
  const added = 'command' in command ? flags.map((flag) => JSON.stringify(flag)) : flags;
  return withWords(command, words.toSpliced(end < 0 ? Infinity : end, 0, ...added));
}

/**
 * clangd reports a header's error at its `#include`, and so drops those of a header that comes by `-include`, as
 * precompiled ones do. This turns such flags into lines to put above the file.
 */
export function liftForcedHeaders(command: CompileCommand): { command: CompileCommand; lines: string[] } {
  const uses = usesOf(FORCED_HEADER, command);
  const kept = wordsOf(command).filter((_, at) => !uses.some(({ from, to }) => from <= at && at <= to));
  const lines = uses.map(({ value }) => {
    // The flag looks in the working folder first, and never beside the file.
    const near = resolve(command.directory, value);
    return `#include <${existsSync(near) ? near : value}>\n`;
  });
  return { command: withWords(command, kept), lines };
}

/** The value is joined to its flag or follows it, and `-Xclang` may stand before each. */
function usesOf(flag: RegExp, command: CompileCommand): Use[] {
  const words = 'command' in command ? wordsOf(command).map(unquote) : command.arguments;
  return words.flatMap((word, at) => {
    const joined = flag.exec(word)?.[1];
    if (joined === undefined) return [];
    const step = words[at - 1] === PASS_ON ? 2 : 1;
    const to = joined === '' ? at + step : at;
    return { value: joined || (words[to] ?? ''), from: at + 1 - step, to };
  });
}

function wordsOf(command: CompileCommand): string[] {
  return 'command' in command ? (command.command.match(WORD) ?? []) : command.arguments;
}

function withWords(command: CompileCommand, words: string[]): CompileCommand {
  return 'command' in command ? { ...command, command: words.join(' ') } : { ...command, arguments: words };
}

/** Enough for a path. A backslash before anything but a space is one of Windows's separators. */
function unquote(word: string): string {
  return word.replaceAll(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3');
}
