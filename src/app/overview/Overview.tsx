import { FileTable } from './FileTable';
import { NeedsALook } from './NeedsALook';
import { OtherReviewers } from './OtherReviewers';
import { Totals } from './Totals';
import './overview.css';

export function Overview() {
  return (
    <section className="overview scroller" aria-label="Overview">
      <div className="overview-top">
        <NeedsALook />
        <OtherReviewers />
        <Totals />
      </div>
      <FileTable />
    </section>
  );
}
