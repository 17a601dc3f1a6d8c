import { groupBy } from './group-by';
import type { Comment, Contribution, Decision, Review, Stamped, Work } from './model';

/** The person who makes an edit. The id comes from `newId`; the name may be empty. */
export interface Author {
  readonly id: string;
  readonly name: string;
}

/** New values for parts of one person's contribution, by key. */
export interface Changes {
  readonly decisions?: Iterable<readonly [string, Decision | null]>;
  readonly comments?: Iterable<readonly [string, Comment]>;
  readonly resolutions?: Iterable<readonly [string, boolean]>;
}

export type Entries<Value> = Readonly<Record<string, Stamped<Value>>>;

/** For an author or a comment. `crypto.randomUUID` is longer, and missing from pages served over plain HTTP. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** Whether a person or a compiler has added anything to the patch. */
export function hasWork({ work, answers }: Review): boolean {
  return Object.keys(work).length > 0 || Object.keys(answers).length > 0;
}

/** Commutative, associative and idempotent. All that `b` leaves as it is stays the same object as in `a`. */
export function mergeWork(a: Work, b: Work): Work {
  return mergeAll(a, [b]);
}

/** As merging each edit in turn, but in linear time: for replaying a long log. */
export function mergeAll(work: Work, edits: readonly Work[]): Work {
  let merged: Record<string, Contribution> | undefined;
  const entries = edits.flatMap((edit) => Object.entries(edit));
  for (const [id, group] of groupBy(entries, ([author]) => author)) {
    const contributions = group.map(([, contribution]) => contribution);
    const base = work[id] ?? contributions[0];
    const next = base && mergeContributions(base, contributions);
    if (next && next !== work[id]) (merged ??= { ...work })[id] = next;
  }
  return merged ?? work;
}

function mergeContributions(base: Contribution, others: readonly Contribution[]): Contribution {
  const name = others.reduce((held, other) => later(held, other.name), base.name);
  const decisions = mergeEntries(base, others, (each) => each.decisions);
  const comments = mergeEntries(base, others, (each) => each.comments);
  const resolutions = mergeEntries(base, others, (each) => each.resolutions);
  const untouched =
    name === base.name &&
    decisions === base.decisions &&
    comments === base.comments &&
    resolutions === base.resolutions;
  return untouched ? base : { name, decisions, comments, resolutions };
}

function mergeEntries<Value>(
  base: Contribution,
  others: readonly Contribution[],
  partOf: (contribution: Contribution) => Entries<Value>,
): Entries<Value> {
  const start = partOf(base);
  let merged: Record<string, Stamped<Value>> | undefined;
  for (const other of others) {
    for (const [key, entry] of Object.entries(partOf(other))) {
      const held = (merged ?? start)[key];
      if (!held || later(held, entry) !== held) (merged ??= { ...start })[key] = entry;
    }
  }
  return merged ?? start;
}

/** Equal times fall back on the values' JSON, so that every browser picks alike; a flag then beats an accept. */
function later<Value>(held: Stamped<Value>, other: Stamped<Value>): Stamped<Value> {
  if (held.at !== other.at) return other.at > held.at ? other : held;
  return other.value !== held.value && JSON.stringify(other.value) > JSON.stringify(held.value) ? other : held;
}

/** Everyone's latest word on whether a thread is resolved. */
export function resolutionOf(work: Work, thread: string): Stamped<boolean> | undefined {
  const words = Object.values(work).flatMap(({ resolutions }) => resolutions[thread] ?? []);
  return words.length > 0 ? words.reduce(later) : undefined;
}

/**
 * The edit that makes these changes, and records the author's name. Each value is stamped later than the one that it
 * replaces, whatever the clock says.
 */
export function makeEdit(work: Work, me: Author, changes: Changes): Work {
  const now = Date.now();
  const mine = work[me.id];
  const stamp = <Value>(value: Value, held?: Stamped<Value>) => ({ value, at: Math.max(now, (held?.at ?? 0) + 1) });
  const stampAll = <Value>(
    values: Iterable<readonly [string, Value]> | undefined,
    heldAt: (key: string) => Stamped<Value> | undefined,
  ) => Object.fromEntries(Array.from(values ?? [], ([key, value]) => [key, stamp(value, heldAt(key))]));

  return {
    [me.id]: {
      name: mine?.name.value === me.name ? mine.name : stamp(me.name, mine?.name),
      decisions: stampAll(changes.decisions, (key) => mine?.decisions[key]),
      comments: stampAll(changes.comments, (key) => mine?.comments[key]),
      resolutions: stampAll(changes.resolutions, (key) => resolutionOf(work, key)),
    },
  };
}

/**
 * The changes that take back one of my edits, from the work as it stood before that edit. Keep them, and undo with
 * `makeEdit` on the work as it stands then; the inverse of that edit redoes.
 */
export function inverseOf(before: Work, me: Author, edit: Work): Changes {
  const mine = before[me.id];
  const { decisions = {}, comments = {}, resolutions = {} } = edit[me.id] ?? {};
  return {
    decisions: Object.keys(decisions).map((key) => [key, mine?.decisions[key]?.value ?? null]),
    comments: Object.entries(comments).map(([id, { value }]) => [
      id,
      mine?.comments[id]?.value ?? { ...value, text: null },
    ]),
    resolutions: Object.keys(resolutions).map((id) => [id, resolutionOf(before, id)?.value ?? false]),
  };
}
