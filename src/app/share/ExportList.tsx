import { type Format, FORMATS } from '../../export/formats';
import { reportProblem } from '../state/notice';
import { selectHeldReview } from '../state/selectors';
import { getState, setState } from '../state/store';
import { worker } from '../worker/client';
import { download, fileStem } from './download';

export interface SavedExport {
  readonly format: Format;
  /** The text of an export that is meant to be pasted. */
  readonly summary?: string;
}

interface Props {
  readonly onChoose: () => void;
  readonly onSaved: (saved: SavedExport) => void;
}

export function ExportList({ onChoose, onSaved }: Props) {
  async function run(format: Format) {
    const state = getState();
    onChoose();
    setState({ busy: { task: `Making the ${format.title}` } });
    try {
      const content = await worker.export(format.id, selectHeldReview(state), state.me.id);
      download(
        new Blob([content], { type: format.mediaType }),
        (format.command ? 'review' : fileStem()) + format.extension,
      );
      onSaved({ format, summary: format.id === 'markdown' ? await content.text() : undefined });
    } catch (error) {
      reportProblem(error);
    }
    setState({ busy: null });
  }

  return FORMATS.map((format) => (
    <button key={format.id} type="button" className="option" onClick={() => void run(format)}>
      {format.title}
    </button>
  ));
}
