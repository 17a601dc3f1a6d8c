import { groupBy } from '../group-by';
import { contentKeyOf } from '../keys';
import type { Analysis, ReviewHunk } from '../model';

/** A hunk, with what may tell it from its twins. */
interface Twin {
  readonly key: string;
  /** Its commit's title and its heading. */
  readonly scope: string;
  readonly line: number | null;
}

type Pair = readonly [before: Twin, after: Twin];

export interface Matching {
  /** The key in the next revision of each hunk that is unchanged, by its present key. */
  readonly successors: ReadonlyMap<string, string>;
  /** The keys, in either revision, of hunks that have a twin in either. Such a key may now mean another hunk. */
  readonly twins: ReadonlySet<string>;
}

/** Finds each hunk again in the next revision. A twin that cannot be told from the others has no successor. */
export function matchHunks(before: Analysis, after: Analysis): Matching {
  const [oldGroups, newGroups] = [groupTwins(before), groupTwins(after)];
  const successors = new Map<string, string>();
  const twins = new Set<string>();
  for (const content of new Set([...oldGroups.keys(), ...newGroups.keys()])) {
    const [olds, news] = [oldGroups.get(content) ?? [], newGroups.get(content) ?? []];
    if (olds.length > 1 || news.length > 1) {
      for (const { key } of [...olds, ...news]) twins.add(key);
      for (const [old, next] of pairTwins(olds, news)) successors.set(old.key, next.key);
    } else if (olds.length === news.length) {
      successors.set(content, content);
    }
  }
  return { successors, twins };
}

function groupTwins({ commits, files }: Analysis): Map<string, Twin[]> {
  const twinOf = (commit: number, hunk: ReviewHunk) => ({
    key: hunk.key,
    scope: `${commits[commit]?.title}\n${hunk.heading}`,
    line: hunk.oldStart,
  });
  const all = files.flatMap((file) => file.hunks.map((hunk) => twinOf(file.commit, hunk)));
  return groupBy(all, ({ key }) => contentKeyOf(key));
}

function pairTwins(olds: readonly Twin[], news: readonly Twin[]): Pair[] {
  const byScope = pairBy(olds, news, ({ scope }) => scope);
  const byLine = pairBy(olds, news, ({ line }) => line);
  const inOrder = olds.flatMap((old, index): Pair[] => (news[index]?.scope === old.scope ? [[old, news[index]]] : []));

  if (inOrder.length === olds.length && inOrder.length === news.length) {
    if (byLine.every(([old, next]) => old.key === next.key)) return inOrder;
    // Either a rebase has moved one twin to another's very line, or one has gone and one has come.
    const shifts = new Set(inOrder.map(([old, next]) => (next.line ?? 0) - (old.line ?? 0)));
    if (shifts.size === 1) return byScope;
  }
  const taken = new Set(byScope.flat());
  return [...byScope, ...byLine.filter(([old, next]) => !taken.has(old) && !taken.has(next))];
}

/** The pairs that share a clue which no other twin has, in either revision. */
function pairBy(olds: readonly Twin[], news: readonly Twin[], clueOf: (twin: Twin) => string | number | null): Pair[] {
  const candidates = groupBy(news, clueOf);
  return [...groupBy(olds, clueOf)].flatMap(([clue, [old, ...otherOlds]]): Pair[] => {
    const [next, ...otherNews] = candidates.get(clue) ?? [];
    return clue !== null && old && next && otherOlds.length + otherNews.length === 0 ? [[old, next]] : [];
  });
}
