// One side of a change, as the compiler sees it: the working tree, under an overlay of the files that differ there.
// So generated headers and the build's own paths keep working, and a huge checkout is not copied.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { realPathOf, type CompileCommand } from './compile-commands';
import { foldersOf } from './flags';
import { differencesFrom, readBlobs } from './git';
import { PROBE_HEADER } from './probes';

const BLOBS_AT_A_TIME = 500;

export interface Snapshot {
  /** Where this side's content lies, by real path. A file that this side lacks leads to one that does not exist. */
  readonly replaced: ReadonlyMap<string, string>;
  /** Submodules and symbolic links that differ, and are read from the working tree all the same. */
  readonly unreplaced: readonly string[];
}

/** Writes what `commit` has otherwise than the working tree into `folder`. A null commit is the working tree. */
export async function takeSnapshot(root: string, commit: string | null, folder: string): Promise<Snapshot> {
  await mkdir(folder);
  const differences = commit === null ? [] : await differencesFrom(root, commit);
  const files = differences.filter(({ kind }) => kind === 'file');
  // Copies are numbered, not named by content: `#pragma once` tells two headers apart by their files.
  const replaced = new Map(files.map(({ path }, index) => [join(root, path), join(folder, String(index))]));
  for (let start = 0; start < files.length; start += BLOBS_AT_A_TIME) {
    const blobs = files.slice(start, start + BLOBS_AT_A_TIME).map(({ blob }) => blob);
    const contents = await readBlobs(root, blobs);
    for (const [index, content] of contents.entries()) {
      if (content) await writeFile(join(folder, String(start + index)), content);
    }
  }
  for (const { kind, path } of differences) if (kind === 'absent') replaced.set(join(root, path), join(folder, 'none'));
  return { replaced, unreplaced: differences.filter(({ kind }) => kind === 'link').map(({ path }) => path) };
}

/** Null where it cannot be read, as in a sparse checkout. */
export async function readSource({ replaced }: Snapshot, path: string): Promise<string | null> {
  const bytes = await readFile(replaced.get(path) ?? path).catch(() => null);
  return bytes && new TextDecoder().decode(bytes);
}

/** Writes the overlay for one command into `folder`, and returns the flags that make the compiler use it. */
export async function writeOverlay(snapshot: Snapshot, command: CompileCommand, folder: string): Promise<string[]> {
  const header = join(folder, 'header');
  // The header has this name only in the overlay. A compiler that ignored the overlay would fail, not answer wrongly.
  const virtualHeader = join(folder, 'autolens-probe.h');
  const files = new Map([...snapshot.replaced, [virtualHeader, header]]);
  for (const [spelled, real] of linkedFolders(command)) {
    for (const [path, content] of snapshot.replaced) {
      if (path.startsWith(real + sep)) files.set(join(spelled, relative(real, path)), content);
    }
  }
  const roots = Array.from(files, ([name, content]) => ({ type: 'file', name, 'external-contents': content }));
  const overlay = join(folder, 'overlay.json');
  await writeFile(header, PROBE_HEADER);
  await writeFile(overlay, JSON.stringify({ version: 0, 'use-external-names': false, roots }));
  return ['-ivfsoverlay', overlay, '-include', virtualHeader];
}

/** The overlay matches paths by their spelling, so each symbolic link on the command's way needs its own entries. */
function linkedFolders(command: CompileCommand): Map<string, string> {
  const links = new Map<string, string>();
  for (const folder of foldersOf(command)) {
    for (let spelled = folder; !links.has(spelled) && realPathOf(spelled) !== spelled; spelled = dirname(spelled)) {
      links.set(spelled, realPathOf(spelled));
    }
  }
  return links;
}
