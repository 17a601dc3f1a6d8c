import { useEffect, useState } from 'react';
import { CommentsView } from './comments/CommentsView';
import { DiffView } from './diff/DiffView';
import { Banners } from './header/Banners';
import { Header } from './header/Header';
import { afterPaint } from './intake/after-paint';
import { handleKey } from './keyboard/handle-key';
import { HelpDialog, Overview, PatternsView, preloadParts, ShareDialog } from './later-parts';
import { useStore } from './state/store';
import { FilterReminder, Toolbar } from './toolbar/Toolbar';
import { Sidebar } from './tree/Sidebar';
import './styles/screen.css';

const VIEWS = { diff: DiffView, patterns: PatternsView, overview: Overview, comments: CommentsView };

export function ReviewScreen() {
  const View = VIEWS[useStore((state) => state.view)];
  const treeOpen = useStore((state) => state.treeOpen);
  const dialog = useStore((state) => state.dialog);

  const [painted, setPainted] = useState(false);

  const complete = useStore((state) => state.fingerprint !== null);

  useEffect(() => void afterPaint().then(() => setPainted(true)), []);
  useEffect(() => {
    if (complete) preloadParts();
  }, [complete]);

  useEffect(() => {
    window.addEventListener('keydown', handleKey);
    return () => window.removeEventListener('keydown', handleKey);
  }, []);

  return (
    <div className="screen">
      <Header />
      <Banners />
      <div className="panes">
        {treeOpen && <Sidebar ready={painted} />}
        <main>
          <Toolbar />
          <FilterReminder />
          <View />
        </main>
      </div>
      {dialog === 'help' && <HelpDialog />}
      {dialog === 'share' && complete && <ShareDialog />}
    </div>
  );
}
