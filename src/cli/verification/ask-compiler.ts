import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { CompilerAnswer } from '../../analysis/model';
import { printable } from '../../export/wording';
import type { Side, Warning } from '../../patch/model';
import { Refusal } from '../../patch/refusal';
import { rewriteKey } from '../../review/keys';
import type { ReviewFile } from '../../review/model';
import { STOP_SIGNALS } from '../terminal';
import { ClangdFailure } from './clangd';
import { commandFor, type CompileCommands } from './compile-commands';
import { compileSide, type Job } from './compile-side';
import type { Clangd } from './find-clangd';
import type { Change } from './git';
import type { Unsettled } from './probes';
import { answerFrom, type RealType } from './real-types';
import { takeSnapshot } from './snapshot';

interface Inquiry {
  readonly change: Change;
  readonly commands: CompileCommands;
  readonly clangd: Clangd;
  readonly jobs: number;
  readonly timeoutSeconds: number;
  readonly onProgress: (done: number, total: number) => void;
}

export interface Outcome {
  /** One for every rewrite, by its key. */
  readonly answers: Readonly<Record<string, CompilerAnswer>>;
  readonly warnings: readonly Warning[];
}

type KeyedAnswer = readonly [key: string, answer: CompilerAnswer];
type Compile = (job: Omit<Job, 'snapshot'>) => Promise<(RealType | Unsettled)[]>;

interface FileOutcome {
  readonly answers: readonly KeyedAnswer[];
  /** How clangd failed on it, if it did. */
  readonly failure: string | null;
}

const NO_COMMAND: Unsettled = { unsettled: 'the compile database has no command for this file' };

/** Compiles each file that has rewrites, once a side. */
export async function askCompiler(files: readonly ReviewFile[], inquiry: Inquiry): Promise<Outcome> {
  const rewritten = files.filter(({ hunks }) => hunks.some(({ rewrites }) => rewrites.length > 0));
  if (rewritten.length === 0) return { answers: {}, warnings: [] };
  return withScratchFolder((scratch) => askAbout(rewritten, inquiry, scratch));
}

async function askAbout(files: readonly ReviewFile[], inquiry: Inquiry, scratch: string): Promise<Outcome> {
  const { change, clangd, timeoutSeconds, onProgress } = inquiry;
  const snapshots = {
    old: await takeSnapshot(change.root, change.old, join(scratch, 'old')),
    new: await takeSnapshot(change.root, change.new, join(scratch, 'new')),
  };
  const limit = pLimit(inquiry.jobs);
  const compile: Compile = (job) =>
    limit(compileSide, { ...job, snapshot: snapshots[job.side] }, { program: clangd.program, scratch, timeoutSeconds });

  let done = 0;
  onProgress(done, files.length);
  const results = await Promise.all(
    files.map((file) => askAboutFile(file, inquiry, compile).finally(() => onProgress(++done, files.length))),
  );
  const answers = results.flatMap((result) => result.answers);
  const failures = results.flatMap(({ failure }) => failure ?? []);
  if (failures.length > 0 && !answers.some(([, answer]) => 'same' in answer)) {
    throw new Refusal(`Nothing was verified. ${failures[0]}.`);
  }
  const links = new Set([...snapshots.old.unreplaced, ...snapshots.new.unreplaced]);
  const messages = [
    ...failures.map((failure) => `${failure}. Its rewrites keep the verdicts that the patch gives.`),
    ...Array.from(
      links,
      (path) => `The submodule or link ${printable(path)} was read as checked out, not as committed.`,
    ),
  ];
  return { answers: Object.fromEntries(answers), warnings: messages.map((message) => ({ message })) };
}

async function askAboutFile(file: ReviewFile, inquiry: Inquiry, compile: Compile): Promise<FileOutcome> {
  const { change, commands, clangd } = inquiry;
  const name = file.path ?? '';
  const paths = { old: join(change.root, file.oldPath ?? name), new: join(change.root, name) };
  const questions = file.hunks.flatMap((hunk) => hunk.rewrites.map((rewrite) => ({ hunk, rewrite })));
  const command = commandFor(commands, [paths.new, paths.old]);
  let failure: string | null = null;

  async function ask(side: Side): Promise<(RealType | Unsettled)[]> {
    try {
      return command ? await compile({ side, path: paths[side], command, questions }) : [];
    } catch (error) {
      if (!(error instanceof ClangdFailure)) throw error;
      failure = printable(`On ${name}, ${error.message}`);
      return questions.map(() => ({ unsettled: error.message }));
    }
  }

  const [old, now] = await Promise.all([ask('old'), ask('new')]);
  const answers = questions.map(({ hunk, rewrite }, index): KeyedAnswer => [
    rewriteKey(hunk, rewrite),
    answerFrom(clangd.title, old[index] ?? NO_COMMAND, now[index] ?? NO_COMMAND),
  ]);
  return { answers, failure };
}

/** The folder holds copies of the user's code, so it goes even when the run is interrupted. */
async function withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'autolens-'));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const interrupt = (signal: NodeJS.Signals) => {
    remove();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  try {
    return await work(folder);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
    remove();
  }
}
