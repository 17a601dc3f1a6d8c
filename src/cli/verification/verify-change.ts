import { decodePatches } from '../../patch/decode';
import { Refusal } from '../../patch/refusal';
import { analyzeReview } from '../../review/analyze-review';
import type { Review } from '../../review/model';
import type { Input } from '../input';
import { askCompiler } from './ask-compiler';
import { readCompileCommands } from './compile-commands';
import { findClangd } from './find-clangd';
import { patchOf, resolveChange } from './git';
import { showProgress, showSummary } from './progress';

export interface VerifyOptions {
  readonly buildDir?: string;
  readonly clangd?: string;
  readonly jobs: number;
  /** In seconds, for one side of one file. */
  readonly timeout: number;
}

/** The review of a change to the current repository, with the compiler's answer for each rewrite. */
export async function verifyChange(revision: string | undefined, options: VerifyOptions): Promise<Input> {
  const change = await resolveChange(process.cwd(), revision);
  const commands = await readCompileCommands(change.root, options.buildDir);
  const clangd = await findClangd(options.clangd);
  const patch = await patchOf(change);
  if (patch.length === 0) {
    const empty = 'There are no uncommitted changes. To verify the last commit, run: autolens verify HEAD';
    throw new Refusal(revision === undefined ? empty : `${revision} changes nothing.`);
  }
  const decoded = await decodePatches(patch);
  const unverified: Review = { patches: decoded.texts, work: {}, style: 'none', answers: {}, focus: null };
  const { files } = analyzeReview(unverified);

  const { jobs, timeout: timeoutSeconds } = options;
  const inquiry = { change, commands, clangd, jobs, timeoutSeconds, onProgress: showProgress };
  const { answers, warnings } = await askCompiler(files, inquiry);
  showSummary(clangd.title, files, answers);
  return { review: { ...unverified, answers }, warnings: [...decoded.warnings, ...warnings] };
}
