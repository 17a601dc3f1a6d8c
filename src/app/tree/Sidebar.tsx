import { FileTree } from '../later-parts';
import { setFilters } from '../state/cursor';
import { useStore } from '../state/store';
import './tree.css';

/** The code comes first: `ready` lets the tree follow. */
export function Sidebar({ ready }: { readonly ready: boolean }) {
  const path = useStore((state) => state.filters.path);
  return (
    <nav className="tree" aria-label="Files">
      <input
        aria-label="Filter by path"
        placeholder="Filter by path"
        title="Words that the path must hold. -word leaves files out."
        spellCheck={false}
        value={path}
        onChange={({ target }) => setFilters({ path: target.value })}
      />
      <div className="scroller">{ready && <FileTree />}</div>
    </nav>
  );
}
