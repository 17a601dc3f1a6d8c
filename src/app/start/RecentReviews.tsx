import { useEffect, useState } from 'react';
import { Bar } from '../controls/Bar';
import { IconButton } from '../controls/IconButton';
import { once } from '../controls/once';
import { counted, formatNumber, formatTime } from '../controls/wording';
import { openSaved } from '../intake/open';
import { enqueue } from '../intake/queue';
import { notify, reportProblem } from '../state/notice';
import type { Summary } from '../storage/database';
import { deleteReview, listReviews, loadReview, writeReview } from '../storage/saved-reviews';

export function RecentReviews() {
  const [reviews, setReviews] = useState<readonly Summary[] | 'denied'>([]);
  const refresh = () => listReviews().then(setReviews, () => setReviews('denied'));
  useEffect(() => void refresh(), []);

  async function remove({ id, title }: Summary) {
    const saved = await loadReview(id);
    // The patch's blobs go with the record, so Undo needs copies.
    const patches = await Promise.all(
      (saved?.source.patches ?? []).map(async (blob) => new Blob([await blob.arrayBuffer()])),
    );
    await deleteReview(id);
    await refresh();
    if (!saved) return;
    const restore = () =>
      void writeReview({ ...saved, source: { ...saved.source, patches } }).then(refresh, reportProblem);
    notify({ text: `Deleted “${title}”.`, action: { title: 'Undo', run: restore } });
  }

  if (reviews === 'denied') {
    return (
      <p className="callout tone-unknown">
        This browser does not let Autolens use its storage, so reviews will not be saved.
      </p>
    );
  }
  if (reviews.length === 0) return null;
  return (
    <section>
      <h2>Recent reviews</h2>
      <ul className="recent">
        {reviews.map((review) => (
          <li key={review.id} className="row">
            <button type="button" className="option grow" onClick={() => enqueue(() => openSaved(review.id))}>
              <strong className="clip">{review.title}</strong>
              <span className="count row">
                <Bar parts={[{ tone: 'accepted', title: 'decided', count: review.decided }]} whole={review.hunks} />
                {formatNumber(review.decided)} of {counted(review.hunks, 'hunk')} decided
                <span className="wide-only">· {formatTime(review.saved)}</span>
              </span>
            </button>
            <IconButton
              icon="close"
              label={`Delete ${review.title}`}
              onClick={once(() => void remove(review).catch(reportProblem))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
