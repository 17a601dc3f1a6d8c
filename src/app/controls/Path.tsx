import { nameOf } from '../../export/wording';

/** A path that stresses its file's name, and gives up its folders first when room is short. */
export function Path({ path }: { readonly path: string | null }) {
  const title = nameOf({ path });
  const nameStart = title.lastIndexOf('/') + 1;
  return (
    <span className="path" title={title}>
      <span>{title.slice(0, nameStart)}</span>
      <span>{title.slice(nameStart)}</span>
    </span>
  );
}
