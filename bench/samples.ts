// Repeats measurements, and sums them up.

/** One run's figures, or the medians of several, by name. */
export type Figures = Readonly<Record<string, number | undefined>>;

export interface Trial {
  readonly name: string;
  readonly runs: number;
  readonly measure: () => Promise<Figures>;
}

/** Between the two nearest values, where the share falls on neither. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [low = NaN, high = low] = sorted.slice(Math.floor(place));
  return low + (high - low) * (place % 1);
}

/**
 * Each trial's medians, by its name. The trials take turns, so that a busy spell of the machine falls on all alike.
 * One that fails has no figures at all.
 */
export async function mediansOf(title: string, trials: readonly Trial[]): Promise<Record<string, Figures>> {
  const samples = new Map<Trial, Figures[]>(trials.map((trial) => [trial, []]));
  const rounds = Math.max(...trials.map(({ runs }) => runs));
  for (let round = 1; round <= rounds; round++) {
    for (const [trial, taken] of samples) {
      if (round > trial.runs) continue;
      const heading = `${title}, ${trial.name}, ${round} of ${trial.runs}:`;
      try {
        const figures = await trial.measure();
        taken.push(figures);
        console.error(heading, describe(figures));
      } catch (error) {
        reportFailure(heading, error);
        samples.delete(trial);
      }
    }
  }
  return Object.fromEntries(Array.from(samples, ([{ name }, taken]) => [name, medians(taken)]));
}

/** The rest is still measured, and the process fails at its end. */
export function reportFailure(heading: string, error: unknown): void {
  console.error(heading, 'FAILED.', error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

function medians(samples: readonly Figures[]): Figures {
  const valuesOf = (name: string) => samples.flatMap((sample) => sample[name] ?? []);
  return Object.fromEntries(Object.keys(samples[0] ?? {}).map((name) => [name, quantile(valuesOf(name), 0.5)]));
}

function describe(figures: Figures): string {
  return Object.entries(figures)
    .map(([name, value]) => `${name} ${value?.toFixed(0)}`)
    .join(', ');
}
