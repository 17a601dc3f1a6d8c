import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import { startCommentOnFile } from '../comments/drafts';
import { IconButton } from '../controls/IconButton';
import { LineCounts } from '../controls/LineCounts';
import { once } from '../controls/once';
import { Path } from '../controls/Path';
import { counted } from '../controls/wording';
import { decideFile, toggleReviewed } from '../state/deciding';
import { progressOf } from '../state/selectors';
import { useStore } from '../state/store';
import type { ListedFile } from '../worker/protocol';

export const FileHead = memo(function FileHead({ file }: { readonly file: ListedFile }) {
  const { hunks, open } = useStore(useShallow((state) => progressOf([file], state.work, state.me.id)));
  const { oldPath, status, oldMode, newMode } = file;
  const modeChanged = oldMode !== null && newMode !== null && oldMode !== newMode;

  return (
    <div className="file-head row">
      <h2 className="clip">
        <Path path={file.path} />
      </h2>
      {status !== 'modified' && <span className="status clip">{oldPath ? `${status} from ${oldPath}` : status}</span>}
      {modeChanged && <span className="status clip">{`mode ${oldMode} → ${newMode}`}</span>}
      <LineCounts added={file.added} deleted={file.deleted} />
      <span className="count wide-only">{counted(file.statistics.rewrites, 'rewrite')}</span>
      <span className="grow" />
      <IconButton icon="comment" label="Comment on the file" onClick={() => startCommentOnFile(file)} />
      {hunks > 0 && (
        <>
          <IconButton icon="flag" label="Flag the file" onClick={once(() => decideFile(file, 'flagged'))} />
          <IconButton
            icon="clear"
            label="Clear the file’s decisions"
            disabled={open === hunks}
            onClick={() => decideFile(file, null)}
          />
          <label className="reviewed row" title="Accepts the file’s open hunks (r)">
            <input
              type="checkbox"
              checked={open === 0}
              aria-label="Reviewed"
              readOnly
              onClick={once(() => toggleReviewed(file))}
            />
            <span className="wide-only">Reviewed</span>
            <span className="count">{`${hunks - open}/${hunks}`}</span>
          </label>
        </>
      )}
    </div>
  );
});
