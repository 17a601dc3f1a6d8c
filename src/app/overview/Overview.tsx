import { FileTable } from './FileTable';
import { NeedsALook } from './NeedsALook';
import { Totals } from './Totals';
import './overview.css';

export function Overview() {
  return (
    <section className="overview scroller" aria-label="Overview">
      <div className="overview-top">
        <NeedsALook />
        <Totals />
      </div>
      <FileTable />
    </section>
  );
}
