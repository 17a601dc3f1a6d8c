import type { MouseEvent } from 'react';

/** Ignores the second click of a double-click, which would land on whatever the first brought under the pointer. */
export function once(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) action();
  };
}
