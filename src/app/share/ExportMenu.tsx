import { useState } from 'react';
import type { Format } from '../../export/formats';
import { Icon } from '../controls/Icon';
import { Popover } from '../controls/Popover';
import { ExportList, PostingDialog } from '../later-parts';

export function ExportMenu({ disabled }: { readonly disabled: boolean }) {
  const [saved, setSaved] = useState<Format | null>(null);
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
      {saved?.command && <PostingDialog format={saved} onClose={() => setSaved(null)} />}
    </>
  );
}
