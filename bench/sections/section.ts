import type { Contender } from '../browser/contenders';
import type { Lab } from '../browser/lab';
import type { Patch } from '../patches/catalogue';

export interface Bench {
  /** Starts the browser when it is first asked for. */
  readonly lab: () => Promise<Lab>;
  /** The path of the built command line. */
  readonly cli: string;
  readonly scratch: string;
  readonly peers: readonly Contender[];
  /** The number of runs that was asked for, if any. */
  readonly runs: number | undefined;
}

export interface Section {
  /** The patches that it measures where none is asked for. */
  readonly patches: readonly string[];
  /** Measures, and prints its tables. */
  readonly run: (bench: Bench, patches: readonly Patch[]) => Promise<void>;
}

/** The target for every frame of the 6 MB patch, which holds for smaller ones too. */
export function frameLimit({ bytes, awkward }: Patch): number | undefined {
  return bytes < 6.5e6 && !awkward ? 50 : undefined;
}
