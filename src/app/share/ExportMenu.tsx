import { useState } from 'react';
import { Icon } from '../controls/Icon';
import { Popover } from '../controls/Popover';
import { ExportList, PostingDialog } from '../later-parts';
import type { SavedExport } from './ExportList';

export function ExportMenu({ disabled }: { readonly disabled: boolean }) {
  const [saved, setSaved] = useState<SavedExport | null>(null);
  const button = (
    <>
      Export <Icon name="down" />
    </>
  );
  return (
    <>
      <Popover label="Export" button={button} disabled={disabled}>
        {(close) => <ExportList onChoose={close} onSaved={setSaved} />}
      </Popover>
      {saved && (saved.format.command ?? saved.summary) && <PostingDialog {...saved} onClose={() => setSaved(null)} />}
    </>
  );
}
