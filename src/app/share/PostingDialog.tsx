import type { Format } from '../../export/formats';
import { CopyField } from '../controls/CopyField';
import { Dialog } from '../controls/Dialog';

export function PostingDialog({ format, onClose }: { readonly format: Format; readonly onClose: () => void }) {
  return (
    <Dialog title={`Post the ${format.title}`} onClose={onClose}>
      <p>
        Your browser has saved <code>review{format.extension}</code>. Fill in the capitals and run this beside it.
      </p>
      <CopyField label="Command" text={format.command} wrap />
    </Dialog>
  );
}
