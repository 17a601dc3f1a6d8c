import { nameOf } from '../../export/wording';
import type { Commit } from '../../patch/model';
import { groupBy } from '../../review/group-by';
import { derive, selectShown } from '../state/selectors';
import type { ListedFile } from '../worker/protocol';

export interface TreeNode {
  readonly kind: 'commit' | 'folder' | 'file';
  readonly key: string;
  readonly title: string;
  readonly depth: number;
  /** All the files at or under it. */
  readonly files: readonly ListedFile[];
}

/** Bounds the recursion, whatever the paths. What lies deeper is shown by its remaining path. */
const DEEPEST = 12;

/** The rows of the tree, in the patch's order. A folder with one folder in it shares that one's row. */
export function treeOf(files: readonly ListedFile[], commits: readonly Commit[], closed: ReadonlySet<string>) {
  const nodes: TreeNode[] = [];

  function addContents(contents: readonly ListedFile[], prefix: string, depth: number) {
    for (const [folder, members] of groupBy(
      contents,
      (file) => (depth < DEEPEST && nextFolder(file, prefix)) || file,
    )) {
      if (typeof folder !== 'string') {
        const title = nameOf(folder).slice(prefix.length);
        nodes.push({ kind: 'file', key: String(folder.index), title, depth, files: members });
        continue;
      }
      const shared = sharedFolder(members);
      const key = `${members[0]?.commit} ${shared}`;
      nodes.push({ kind: 'folder', key, title: shared.slice(prefix.length, -1), depth, files: members });
      if (!closed.has(key)) addContents(members, shared, depth + 1);
    }
  }

  for (const [commit, members] of groupBy(files, (file) => file.commit)) {
    const key = `commit ${commit}`;
    const title = `${commit + 1}. ${commits[commit]?.title ?? 'Untitled'}`;
    if (commits.length > 1) nodes.push({ kind: 'commit', key, title, depth: 0, files: members });
    if (!closed.has(key)) addContents(members, '', commits.length > 1 ? 1 : 0);
  }
  return nodes;
}

/** The file's path up to the next slash after `prefix`; empty where there is none. */
function nextFolder({ path }: ListedFile, prefix: string): string {
  return path?.slice(0, path.indexOf('/', prefix.length) + 1) ?? '';
}

function sharedFolder(files: readonly ListedFile[]): string {
  let shared = files[0]?.path ?? '';
  shared = shared.slice(0, shared.lastIndexOf('/') + 1);
  for (const { path } of files) {
    while (!path?.startsWith(shared)) shared = shared.slice(0, shared.lastIndexOf('/', shared.length - 2) + 1);
  }
  return shared;
}

/** Lists the files on show, each with the counts of the whole file. */
export const selectTree = derive(
  [selectShown, (state) => state.files, (state) => state.commits, (state) => state.closedNodes],
  (shown, files, commits, closed) =>
    treeOf(
      shown.flatMap(({ index }) => files[index] ?? []),
      commits,
      closed,
    ),
);
