import { memo, useDeferredValue, useMemo } from 'react';
import { sumStatistics } from '../../analysis/statistics';
import { selectThreads } from '../comments/remarks';
import { Bar, labelParts } from '../controls/Bar';
import { Icon } from '../controls/Icon';
import { VirtualRows } from '../controls/VirtualRows';
import { counted, formatNumber } from '../controls/wording';
import { goToFile } from '../state/cursor';
import { progressOf } from '../state/selectors';
import { setState, toggled, useStore } from '../state/store';
import { selectTree, type TreeNode } from './nodes';
import { Standing } from './Standing';

export function FileTree() {
  // The code is drawn first, and the tree catches up.
  const nodes = useDeferredValue(useStore(selectTree));
  const currentKey = useStore((state) => String(state.cursor?.file.index));
  const current = useMemo(() => nodes.findIndex(({ key }) => key === currentKey), [nodes, currentKey]);
  return (
    <VirtualRows role="list" items={nodes} heightOf={() => 26} current={current}>
      {(node) => <NodeRow node={node} current={node.key === currentKey} />}
    </VirtualRows>
  );
}

const NodeRow = memo(function NodeRow({ node, current }: { readonly node: TreeNode; readonly current: boolean }) {
  const { kind, key, title, depth, files } = node;
  const closed = useStore((state) => state.closedNodes.has(key));
  const statistics = useMemo(() => sumStatistics(files.map((file) => file.statistics)), [files]);
  const file = kind === 'file' ? files[0] : undefined;
  const open = useStore(({ work, me }) => progressOf(files, work, me.id).open);
  const commented = useStore((state) =>
    selectThreads(state).some((thread) => thread.file === file && !thread.resolved),
  );
  const toggle = () => setState(({ closedNodes }) => ({ closedNodes: toggled(closedNodes, key) }));

  return (
    <button
      type="button"
      className={`node row ${kind}`}
      style={{ paddingLeft: 8 + Math.min(depth, 6) * 12 }}
      title={`${file?.path ?? title}: ${counted(statistics.hunks, 'hunk')}, ${counted(statistics.rewrites, 'rewrite')}`}
      aria-current={current || undefined}
      aria-expanded={file ? undefined : !closed}
      onClick={file ? () => goToFile(file) : toggle}
    >
      {!file && <Icon name={closed ? 'right' : 'down'} />}
      <span className="clip grow">{title}</span>
      {(file ?? closed) && <Bar parts={labelParts(statistics)} />}
      {commented && <Icon name="comment" />}
      <span className="count">
        {0 < open && open < statistics.hunks && `${formatNumber(statistics.hunks - open)}/`}
        {formatNumber(statistics.hunks)}
      </span>
      <Standing files={files} statistics={statistics} />
    </button>
  );
});
