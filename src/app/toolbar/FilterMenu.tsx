import { Icon } from '../controls/Icon';
import { Popover } from '../controls/Popover';
import { FilterForm } from '../later-parts';
import { countHunkFilters } from '../state/filters';
import { useStore } from '../state/store';

export function FilterMenu() {
  const count = useStore((state) => countHunkFilters(state.filters));
  const button = (
    <>
      <Icon name="filter" />
      <span className="roomy-only">Filter</span>
      {count > 0 && <span className="badge tone-to-explicit">{count}</span>}
    </>
  );
  return (
    <Popover label="Filter" button={button}>
      {() => <FilterForm />}
    </Popover>
  );
}
