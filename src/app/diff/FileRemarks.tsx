import { selectRemarks } from '../comments/remarks';
import { RemarkView } from '../comments/RemarkView';
import { useStore } from '../state/store';
import type { ListedFile } from '../worker/protocol';

/** What stands between a file's head and its hunks: comments on the file, and why it has no hunks. */
export function FileRemarks({ file }: { readonly file: ListedFile }) {
  const remarks = useStore((state) => selectRemarks(state).onFile.get(file));
  return (
    <div className="file-remarks">
      {file.hunks.length === 0 && (
        <p className="soft">{file.binary ? 'A binary file, whose content is not shown.' : 'No lines changed.'}</p>
      )}
      {remarks?.map((remark) => (
        <RemarkView key={remark.key} remark={remark} />
      ))}
    </div>
  );
}
