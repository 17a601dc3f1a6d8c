import { CopyField } from '../controls/CopyField';
import { Dialog } from '../controls/Dialog';
import type { SavedExport } from './ExportList';

/** What to do with an export that is meant for a review service. */
export function PostingDialog({ format, summary, onClose }: SavedExport & { readonly onClose: () => void }) {
  return (
    <Dialog title={`Post the ${format.title}`} onClose={onClose}>
      {format.command ? (
        <p>
          Your browser has saved <code>review{format.extension}</code>. Fill in the capitals and run this beside it.
        </p>
      ) : (
        <p>Your browser has saved it. Or copy it from here, to paste in a review.</p>
      )}
      <CopyField label={format.command ? 'Command' : 'Summary'} text={format.command ?? summary} wrap />
    </Dialog>
  );
}
