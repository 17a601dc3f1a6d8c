import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Rewrite } from '../../analysis/model';
import { lineNumber } from '../../patch/lines';
import type { Side } from '../../patch/model';
import type { ReviewHunk } from '../../review/model';
import { rowsOf } from '../../review/threads';
import { withCompiled } from './clangd';
import { realPathOf, sourceOf, type CompileCommand } from './compile-commands';
import { liftForcedHeaders, withFlags } from './flags';
import { insertProbes, type Subject, type Unsettled } from './probes';
import { readProbes, type RealType } from './real-types';
import { readSource, writeOverlay, type Snapshot } from './snapshot';

export interface Question {
  readonly hunk: ReviewHunk;
  readonly rewrite: Rewrite;
}

/** One side of one file. */
export interface Job {
  readonly side: Side;
  /** The real path. */
  readonly path: string;
  readonly snapshot: Snapshot;
  readonly command: CompileCommand;
  readonly questions: readonly Question[];
}

interface Workshop {
  readonly program: string;
  readonly scratch: string;
  readonly timeoutSeconds: number;
}

const STALE: Unsettled = { unsettled: 'the file is missing, or does not read as the patch shows it' };

/** The real type of each rewrite on this side, in the order asked. */
export async function compileSide(job: Job, workshop: Workshop): Promise<(RealType | Unsettled)[]> {
  const { side, questions } = job;
  const source = await readSource(job.snapshot, job.path);
  const subjects = source && locateSubjects(source, side, questions);
  if (!source || !subjects) return questions.map(() => STALE);
  const { text: probed, skipped } = insertProbes(source, subjects);
  if (skipped.every((reason) => reason !== null)) return [...skipped];

  const { command, lines } = liftForcedHeaders(job.command);
  const text = lines.join('') + probed;
  const folder = await mkdtemp(join(workshop.scratch, 'file-'));
  // With -Werror, a warning about a probe would be an error. Modules must not be built into the user's own cache.
  const moduleCache = `-fmodules-cache-path=${join(workshop.scratch, `${side}-modules`)}`;
  const ownFlags = ['-w', moduleCache, ...(await writeOverlay(job.snapshot, command, folder))];
  const flags = ownFlags.flatMap((flag) => ['-Xclang', flag]);
  await writeFile(join(folder, 'compile_commands.json'), JSON.stringify([withFlags(command, flags)]));
  const path = realPathOf(sourceOf(command)) === job.path ? sourceOf(command) : job.path;

  const types = await withCompiled({ ...workshop, folder, path, text }, async (compiled) => {
    // After an error the compiler guesses, most often at `int`, so no type in the file can be trusted.
    const [error] = compiled.errors;
    if (!error) return readProbes(compiled, text, questions.length);
    const line = Math.max(1, error.line - lines.length);
    const unsettled = `the ${side} side does not compile (line ${line}: ${error.message.split('\n', 1)[0]})`;
    return questions.map(() => ({ unsettled }));
  });
  await rm(folder, { recursive: true });
  return types.map((type, index) => skipped[index] ?? type);
}

/** Null if a line is not what the patch says, as when the file was saved again in the meantime. */
function locateSubjects(source: string, side: Side, questions: readonly Question[]): Subject[] | null {
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), (match) => match.index + 1)];
  const subjects: Subject[] = [];
  for (const { hunk, rewrite } of questions) {
    const marks = side === 'old' ? rewrite.oldMarks : rewrite.newMarks;
    const { row, to } = marks.at(-1) ?? marks[0];
    const start = lineStarts[(lineNumber(hunk, side, row) ?? 0) - 1];
    // The decoder has taken a byte order mark off the file, but not off the patch's line.
    const upToType = rowsOf(hunk, side)
      [row]?.slice(0, to)
      .replace(/^\uFEFF/, '');
    if (start === undefined || upToType === undefined || !source.startsWith(upToType, start)) return null;
    subjects.push({ typeEnd: start + upToType.length, name: rewrite.name });
  }
  return subjects;
}
