import type { FoundDeclaration } from '../../cpp/find-declarations';
import { sameTokens, type Token } from '../../cpp/tokens';
import type { Side } from '../../patch/model';
import type { Row } from './excerpt';
import type { HunkSide } from './hunk-side';

/** One declaration as it stands on each side. */
export type Pair = Readonly<Record<Side, FoundDeclaration>>;

/** What a declaration is known by. */
interface Candidate {
  readonly declaration: FoundDeclaration;
  readonly row: Row;
  /** Its kind and name. */
  readonly identity: string;
  readonly type: string;
  readonly value: string;
}

/** Candidates with the same key are paired in order. Null takes no part. */
type Key = (candidate: Candidate) => string | null;

/** Says which declarations of the two sides are the same one. The pairs come in the new side's order. */
export function alignDeclarations(sides: Record<Side, HunkSide>): Pair[] {
  return pairInStep(sides) ?? pairByEvidence(sides);
}

/** The usual case: the same declarations in the same order. */
function pairInStep(sides: Record<Side, HunkSide>): Pair[] | null {
  const pairs: Pair[] = [];
  const isInStep = (before: FoundDeclaration, index: number) => {
    const after = sides.new.declarations[index];
    if (after?.name !== before.name || kindOf(after) !== kindOf(before)) return false;
    pairs.push({ old: before, new: after });
    const staysInScope = sides.old.rowOf(before.anchor).stretch === sides.new.rowOf(after.anchor).stretch;
    return staysInScope || sameTokens(before.initializer, after.initializer);
  };
  const { declarations } = sides.old;
  return declarations.length === sides.new.declarations.length && declarations.every(isInStep) ? pairs : null;
}

function pairByEvidence(sides: Record<Side, HunkSide>): Pair[] {
  let olds = candidatesOf(sides.old);
  let news = candidatesOf(sides.new);
  const pairs: Pair[] = [];
  for (const key of keysFor([...olds, ...news])) {
    if (olds.length === 0 || news.length === 0) break;
    const waiting = queuesBy(key, olds);
    const taken = new Set<Candidate>();
    for (const candidate of news) {
      const partner = waiting.get(key(candidate))?.pop();
      if (!partner) continue;
      taken.add(partner).add(candidate);
      pairs.push({ old: partner.declaration, new: candidate.declaration });
    }
    olds = olds.filter((candidate) => !taken.has(candidate));
    news = news.filter((candidate) => !taken.has(candidate));
  }
  return pairs.sort((a, b) => a.new.anchor.start - b.new.anchor.start);
}

/** From the strongest evidence to the weakest. */
function keysFor(candidates: readonly Candidate[]): Key[] {
  const bare = new Set(candidates.filter(isBareVariable).map(({ identity }) => identity));
  return [
    // Named on the same unchanged line.
    ({ row, identity }) => (row.changed ? null : `${row.block}\n${identity}`),
    // Unchanged, or only moved.
    ({ row, identity, type, value }) => `${row.block}\n${identity}\n${type}\n${value}`,
    ({ row, identity, value }) => `${row.block}\n${identity}\n${value}`,
    ({ identity, type, value }) => `${identity}\n${type}\n${value}`,
    // With an edited initializer.
    ({ row, identity, type }) => `${row.block}\n${identity}\n${type}`,
    ({ row, identity }) => `${row.block}\n${identity}`,
    ({ row, identity }) => `${row.stretch}\n${identity}`,
    // Moved as well, or merged with a later assignment.
    ({ identity, value }) => (value === '' ? null : `${identity}\n${value}`),
    ({ identity }) => (bare.has(identity) || identity.startsWith('return ') ? identity : null),
    // Renamed in place.
    ({ row, declaration, value }) =>
      value === '' ? null : `${row.block}\n${declaration.position}\n${kindOf(declaration)}\n${value}`,
  ];
}

/** Each queue is reversed, so that `pop` gives the first. */
function queuesBy(key: Key, candidates: readonly Candidate[]): Map<string | null, Candidate[]> {
  const queues = new Map<string | null, Candidate[]>();
  for (const candidate of candidates.toReversed()) {
    const name = key(candidate);
    const queue = queues.get(name);
    if (queue) queue.push(candidate);
    else if (name !== null) queues.set(name, [candidate]);
  }
  return queues;
}

function candidatesOf(side: HunkSide): Candidate[] {
  return side.declarations.map((declaration) => ({
    declaration,
    row: side.rowOf(declaration.anchor),
    identity: `${kindOf(declaration)} ${declaration.name}`,
    type: textOf(declaration.type),
    value: textOf(declaration.initializer),
  }));
}

/** Declarations of different kinds are never the same one, whatever their names: an iterator is not the element. */
function kindOf({ position, name, place }: FoundDeclaration): string {
  if (place === 'lambda' || place === 'macro') return `${place}-${position}`;
  const kind = position === 'for-init' || position === 'condition' ? 'variable' : position;
  return name.startsWith('[') ? `${kind}-binding` : kind;
}

function isBareVariable({ declaration }: Candidate): boolean {
  return declaration.position === 'variable' && declaration.form === 'none';
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(' ');
}
