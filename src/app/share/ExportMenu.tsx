import { useState } from 'react';
import { type Format, FORMATS } from '../../export/formats';
import { CopyField } from '../controls/CopyField';
import { Dialog } from '../controls/Dialog';
import { Icon } from '../controls/Icon';
import { Popover } from '../controls/Popover';
import { reportProblem } from '../state/notice';
import { selectHeldReview } from '../state/selectors';
import { getState, setState } from '../state/store';
import { worker } from '../worker/client';
import { download } from './download';

export function ExportMenu({ disabled }: { readonly disabled: boolean }) {
  const [posting, setPosting] = useState<Format | null>(null);

  async function run(format: Format) {
    const state = getState();
    setState({ busy: { task: `Making the ${format.title}` } });
    try {
      const content = await worker.export(format.id, selectHeldReview(state), state.me.id);
      download(new Blob([content], { type: format.mediaType }), `review${format.extension}`);
      setPosting(format);
    } catch (error) {
      reportProblem(error);
    }
    setState({ busy: null });
  }

  const button = (
    <>
      Export <Icon name="down" />
    </>
  );
  return (
    <>
      <Popover label="Export" button={button} disabled={disabled}>
        {(close) =>
          FORMATS.map((format) => (
            <button
              key={format.id}
              type="button"
              className="option"
              onClick={() => {
                close();
                void run(format);
              }}
            >
              {format.title}
            </button>
          ))
        }
      </Popover>
      {posting?.command && (
        <Dialog title={`Post the ${posting.title}`} onClose={() => setPosting(null)}>
          <p>
            Your browser has saved <code>review{posting.extension}</code>. Fill in the capitals and run this beside it.
          </p>
          <CopyField label="Command" text={posting.command} wrap />
        </Dialog>
      )}
    </>
  );
}
