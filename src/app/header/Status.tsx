import { useEffect } from 'react';
import { percent } from '../../export/wording';
import { IconButton } from '../controls/IconButton';
import { Sentence } from '../controls/Sentence';
import { notify, useNotice } from '../state/notice';
import { useStore } from '../state/store';

const NOTICE_MS = 6000;

/** Floats over the page: progress on long work, and the latest notice. */
export function Status() {
  const busy = useStore((state) => state.busy);
  const notice = useNotice();

  useEffect(() => {
    if (!notice || notice.problem) return;
    const timer = setTimeout(() => notify(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  function act() {
    notify(null);
    notice?.action?.run();
  }

  return (
    <aside className="status-area" aria-label="Status">
      {busy && (
        <div className="toast busy row">
          {busy.task} <progress value={busy.share} aria-label={busy.task} />
          {busy.share !== undefined && <span className="count">{percent(busy.share)}</span>}
        </div>
      )}
      <div role={notice?.problem ? 'alert' : 'status'}>
        {notice && (
          <div className="toast row" data-problem={notice.problem}>
            <span className="sentence grow">
              <Sentence text={notice.text} />
            </span>
            {notice.action && (
              <button type="button" className="button small" onClick={act}>
                {notice.action.title}
              </button>
            )}
            <IconButton icon="close" label="Dismiss" onClick={() => notify(null)} />
          </div>
        )}
      </div>
    </aside>
  );
}
