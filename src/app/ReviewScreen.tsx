import { lazy, Suspense, useEffect } from 'react';
import { CommentsView } from './comments/CommentsView';
import { DiffView } from './diff/DiffView';
import { Banners } from './header/Banners';
import { Header } from './header/Header';
import { handleKey } from './keyboard/handle-key';
import { HelpDialog } from './keyboard/HelpDialog';
import { Overview } from './overview/Overview';
import { PatternsView } from './patterns/PatternsView';
import { useStore } from './state/store';
import { FilterReminder, Toolbar } from './toolbar/Toolbar';
import { FileTree } from './tree/FileTree';
import './styles/screen.css';

const ShareDialog = lazy(() => import('./share/ShareDialog'));

const VIEWS = { diff: DiffView, patterns: PatternsView, overview: Overview, comments: CommentsView };

export function ReviewScreen() {
  const View = VIEWS[useStore((state) => state.view)];
  const treeOpen = useStore((state) => state.treeOpen);
  const dialog = useStore((state) => state.dialog);

  useEffect(() => {
    window.addEventListener('keydown', handleKey);
    return () => window.removeEventListener('keydown', handleKey);
  }, []);

  return (
    <div className="screen">
      <Header />
      <Banners />
      <div className="panes">
        {treeOpen && <FileTree />}
        <main>
          <Toolbar />
          <FilterReminder />
          <View />
        </main>
      </div>
      {dialog === 'help' && <HelpDialog />}
      <Suspense>{dialog === 'share' && <ShareDialog />}</Suspense>
    </div>
  );
}
