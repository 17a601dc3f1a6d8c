import type { KeyboardEvent } from 'react';
import { Icon } from '../controls/Icon';
import { IconButton } from '../controls/IconButton';
import { formatNumber } from '../controls/wording';
import { useStore } from '../state/store';
import { search, selectMatchCount, stepMatch } from './search';

const ID = 'search';

export function focusSearch(): void {
  const input = document.getElementById(ID);
  if (!(input instanceof HTMLInputElement)) return;
  input.focus();
  input.select();
}

export function SearchBox() {
  const query = useStore((state) => state.query);
  const match = useStore((state) => state.match);
  const count = useStore(selectMatchCount);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') stepMatch(event.shiftKey ? -1 : 1);
  }

  return (
    <div className="search row" role="search">
      <Icon name="search" />
      <input
        id={ID}
        className="grow"
        aria-label="Search the patch"
        placeholder="Search the patch"
        autoComplete="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => search(target.value)}
        onKeyDown={onKeyDown}
      />
      {query === '' ? (
        <kbd className="wide-only">/</kbd>
      ) : (
        <>
          <output className="count">
            {count === 0 ? 'No match' : `${formatNumber(match + 1)} of ${formatNumber(count)}`}
          </output>
          <IconButton icon="up" label="Previous match" onClick={() => stepMatch(-1)} />
          <IconButton icon="down" label="Next match" onClick={() => stepMatch(1)} />
        </>
      )}
    </div>
  );
}
