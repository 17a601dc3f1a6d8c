import { VERDICTS, type AnalyzedFile, type Finding, type Rewrite, type Verdict } from './model';
import { needsALook } from './statistics';

export interface Instance<File extends AnalyzedFile = AnalyzedFile> {
  readonly file: File;
  readonly hunk: File['hunks'][number];
  readonly rewrite: Rewrite;
}

/** A set of rewrites that one look decides. */
export interface Pattern<File extends AnalyzedFile = AnalyzedFile> {
  /** The same for the same pattern in any patch. */
  readonly key: string;
  readonly shape: string;
  readonly verdict: Verdict;
  /** That of the first instance. Only an `unknown` one differs among instances, since it names the initializer. */
  readonly reason: string;
  readonly findings: readonly Finding[];
  readonly fileCount: number;
  /** In the patch's order. */
  readonly instances: readonly [Instance<File>, ...Instance<File>[]];
}

interface Group<File extends AnalyzedFile> extends Pattern<File> {
  fileCount: number;
  readonly instances: [Instance<File>, ...Instance<File>[]];
}

/** Risks first, then by verdict from `changed` to `same`, then the largest first. */
export function groupPatterns<File extends AnalyzedFile>(files: readonly File[]): Pattern<File>[] {
  const groups = new Map<string, Group<File>>();
  for (const file of files) {
    for (const hunk of file.hunks) {
      for (const rewrite of hunk.rewrites) add(groups, { file, hunk, rewrite });
    }
  }
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.instances.length - a.instances.length);
}

function add<File extends AnalyzedFile>(groups: Map<string, Group<File>>, instance: Instance<File>): void {
  const key = keyOf(instance.rewrite);
  const group = groups.get(key);
  if (group) {
    if (group.instances.at(-1)?.file !== instance.file) group.fileCount++;
    group.instances.push(instance);
  } else {
    const { shape, verdict, reason, findings } = instance.rewrite;
    groups.set(key, { key, shape, verdict, reason, findings, fileCount: 1, instances: [instance] });
  }
}

function keyOf({ verdict, shape, reason, findings }: Rewrite): string {
  let key = `${verdict}\n${shape}\n${verdict === 'unknown' ? '' : reason}`;
  for (const { message } of findings) key += `\n${message}`;
  return key;
}

function rank({ verdict, findings, instances }: Pattern): number {
  const urgency = findings.some(({ level }) => level === 'risk') ? 0 : needsALook(instances[0].rewrite) ? 1 : 2;
  return urgency * VERDICTS.length + VERDICTS.indexOf(verdict);
}
