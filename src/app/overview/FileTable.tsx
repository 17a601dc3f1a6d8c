import { memo, useMemo, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { Icon } from '../controls/Icon';
import { VirtualRows } from '../controls/VirtualRows';
import { progressOf } from '../state/selectors';
import { useStore } from '../state/store';
import { NothingShown } from '../toolbar/NothingShown';
import type { ListedFile } from '../worker/protocol';
import { COLUMNS, type TableContext } from './columns';
import { selectTable, sortBy } from './table';

export function FileTable() {
  const rows = useStore(selectTable);
  const files = useStore((state) => state.files);
  const series = useStore((state) => state.commits.length > 1);
  const sort = useStore((state) => state.sort);
  const current = useStore((state) => state.cursor?.file);
  // The overview opens at its top, and follows the cursor only once that moves.
  const [atFirst] = useState(current);
  const context = useMemo(
    () => ({ series, mostHunks: files.reduce((most, { hunks }) => Math.max(most, hunks.length), 1) }),
    [files, series],
  );

  if (rows.length === 0) return <NothingShown />;
  return (
    <div className="file-table" role="table" aria-label="Statistics by file" aria-rowcount={rows.length + 1}>
      <div className="table-head" role="row" aria-rowindex={1}>
        {COLUMNS.map(({ title, kind }) => {
          const order = sort?.column !== title ? undefined : sort.descending ? 'descending' : 'ascending';
          return (
            <div key={title} className={`cell ${kind}-cell`} role="columnheader" aria-sort={order}>
              <button type="button" className="row" onClick={() => sortBy(title)}>
                {order && <Icon name={order === 'descending' ? 'down' : 'up'} />}
                {title}
              </button>
            </div>
          );
        })}
      </div>
      <VirtualRows
        role="rowgroup"
        items={rows}
        heightOf={() => 30}
        current={current === atFirst ? -1 : rows.findIndex(({ file }) => file === current)}
      >
        {({ file }) => <Cells file={file} context={context} current={file === current} />}
      </VirtualRows>
    </div>
  );
}

interface CellsProps {
  readonly file: ListedFile;
  readonly context: TableContext;
  readonly current: boolean;
}

const Cells = memo(function Cells({ file, context, current }: CellsProps) {
  const progress = useStore(useShallow(({ work, me }) => progressOf([file], work, me.id)));
  return COLUMNS.map(({ title, kind, cell }) => (
    <div key={title} className={`cell ${kind}-cell`} role="cell" data-current={current || undefined}>
      {cell(file, progress, context)}
    </div>
  ));
});
