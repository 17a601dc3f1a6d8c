import './styles/theme.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App, ReviewScreen } from './App';
import { listen } from './intake/listen';
import { enqueue } from './intake/queue';
import { keepViewInHistory } from './intake/view-history';
import { rehearse } from './rehearse';
import { explain } from './state/notice';
import { setState } from './state/store';
import { hasUnsavedWork, keepSummarySaved } from './storage/autosave';

const narrow = matchMedia('(width < 760px)');
const wide = matchMedia('(width >= 1100px)');
function fitWindow(): void {
  setState({ room: narrow.matches ? 'narrow' : wide.matches ? 'wide' : 'medium', treeOpen: !narrow.matches });
}
for (const query of [narrow, wide]) query.addEventListener('change', fitWindow);
fitWindow();

// The start screen shows without this, but no review does.
enqueue(ReviewScreen.preload);
listen();
keepSummarySaved();
keepViewInHistory();

/** React has emptied the page by now. */
function onUncaughtError(error: unknown): void {
  console.error(error);
  root.render(
    <p className="empty">
      {explain(error)}. {hasUnsavedWork() ? '' : 'Your work is saved: reload the page.'}
    </p>,
  );
}

const root = createRoot(document.getElementById('root') ?? document.body, { onUncaughtError });
root.render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// Nothing depends on it, so a failure does not matter.
if (location.hash === '') rehearse().catch(() => {});
