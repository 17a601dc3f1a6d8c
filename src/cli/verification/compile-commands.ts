import { existsSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import * as v from 'valibot';
import { languageOf } from '../../cpp/language';
import { Refusal } from '../../patch/refusal';

const DATABASE = 'compile_commands.json';
const SOURCE = /\.(?:cc|cpp|cxx|c\+\+|cp|cu|mm|C)$/;

const place = { directory: v.string(), file: v.string() };
const database = v.array(
  v.union([v.object({ ...place, arguments: v.array(v.string()) }), v.object({ ...place, command: v.string() })]),
);
export type CompileCommand = v.InferOutput<typeof database>[number];

/** A project's compile commands, by the real path of each source. */
export type CompileCommands = ReadonlyMap<string, CompileCommand>;

/** `location` is the database or its folder. Without one, the top folder and `build` are tried. */
export async function readCompileCommands(root: string, location: string | undefined): Promise<CompileCommands> {
  const places = location === undefined ? [root, join(root, 'build')] : [resolve(location)];
  const path = places.map((one) => (one.endsWith('.json') ? one : join(one, DATABASE))).find(existsSync);
  if (path === undefined) {
    throw new Refusal(
      `There is no ${DATABASE} in ${places.join(' or ')}. Name its folder with -p. ` +
        'CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and GN with --export-compile-commands.',
    );
  }
  const commands = new Map<string, CompileCommand>();
  for (const entry of await readDatabase(path)) {
    const command = { ...entry, directory: resolve(dirname(path), entry.directory) };
    const source = realPathOf(sourceOf(command));
    if (source.startsWith(root + sep) && !commands.has(source)) commands.set(source, command);
  }
  if (commands.size === 0) throw new Refusal(`${path} compiles no file of ${root}. Was it made for another checkout?`);
  return commands;
}

async function readDatabase(path: string): Promise<CompileCommand[]> {
  try {
    return v.parse(database, JSON.parse(new TextDecoder().decode(await readFile(path))));
  } catch (error) {
    const cause = error instanceof v.ValiError ? 'it is no list of compile commands' : String(Object(error).message);
    throw new Refusal(`Cannot read ${path}: ${cause}.`);
  }
}

/** With links resolved as far as the path exists: a file of an older commit may be gone. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}

export function sourceOf({ directory, file }: CompileCommand): string {
  return resolve(directory, file);
}

/**
 * The command for a file that has had these real paths. A header has none of its own and borrows that of its source,
 * or of the nearest one. A source that the build leaves out gets none, since borrowed macros could change its types.
 */
export function commandFor(commands: CompileCommands, paths: readonly [string, ...string[]]): CompileCommand | null {
  const own = paths.map((path) => commands.get(path)).find(Boolean);
  if (own || SOURCE.test(paths[0])) return own ?? null;
  let best: { command: CompileCommand; closeness: number } | null = null;
  for (const [source, command] of commands) {
    const closeness = languageOf(source) === 'cpp' ? closenessOf(paths[0], source) : -1;
    if (closeness > (best?.closeness ?? -1)) best = { command, closeness };
  }
  return best?.command ?? null;
}

/** A shared stem outweighs any number of shared folders. */
function closenessOf(header: string, source: string): number {
  const [a, b] = [header.split(sep), source.split(sep)];
  const sharedFolders = a.findIndex((part, index) => part !== b[index]);
  return sharedFolders + (parse(header).name === parse(source).name ? a.length : 0);
}
