const NOUNS = (
  'animal badge barn basket bird burrow cage camera chart coat crate diet door egg feeder fence fish flock gate guide ' +
  'habitat hatch heater herd hive keeper ladder lamp ledger meal nest otter paddock path pen perch pond pump ration ' +
  'record roster route sample seed shed shift sign stall supply tank ticket tour trail trough valve visitor ward'
).split(' ');
const VERBS = 'Add Build Check Clean Close Count Feed Fill Find Load Move Open Read Reset Save Update Weigh'.split(' ');

const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** Seeded numbers, and names made from them. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Both ends included. A linear congruential generator, read from its high bits. */
  between(low: number, high: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((this.#state / 2 ** 32) * (high - low + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  noun = () => this.pick(NOUNS);
  variable = () => `${this.noun()}_${this.noun()}`;
  type = () => capitalized(this.noun()) + capitalized(this.noun());
  method = () => this.pick(VERBS) + capitalized(this.noun());
}
