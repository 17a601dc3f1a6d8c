import type { Contribution, Work } from './model';
import { mergeAll, type Entries } from './work';

/**
 * The edit that takes in the work from a link or a review file, where `me` is my author id. Nothing in a link proves
 * who wrote it, so it can neither replace what I did here nor add to it in my name.
 */
export function receiveWork(mine: Work, received: Work, me: string): Work {
  const here = mine[me];
  // Where I have done nothing yet, work under my id is my own, coming back from a file or a link.
  if (!here) return received;

  const parts = Object.entries(received).map(([id, contribution]): Work => {
    const comments = without(contribution.comments, here.comments);
    if (id !== me) return { [id]: { ...contribution, comments } };

    // What claims to be mine and is new to me is kept as another person's, so that nothing is lost.
    const { name } = contribution;
    const unknown: Contribution = {
      name: { value: `${name.value} (from a link)`.trim(), at: name.at },
      decisions: newerThan(contribution.decisions, here.decisions),
      comments,
      resolutions: newerThan(contribution.resolutions, here.resolutions),
    };
    return isEmpty(unknown) ? {} : { [`${me}-elsewhere`]: unknown };
  });
  return mergeAll({}, parts);
}

function isEmpty({ decisions, comments, resolutions }: Contribution): boolean {
  return [decisions, comments, resolutions].every((entries) => Object.keys(entries).length === 0);
}

function newerThan<Value>(entries: Entries<Value>, held: Entries<Value>): Entries<Value> {
  return Object.fromEntries(Object.entries(entries).filter(([key, { at }]) => at > (held[key]?.at ?? -1)));
}

function without<Value>(entries: Entries<Value>, held: Entries<Value>): Entries<Value> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => !(key in held)));
}
