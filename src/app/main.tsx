import './styles/theme.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App, ReviewScreen } from './App';
import { listen } from './intake/listen';
import { enqueue } from './intake/queue';
import { rehearse } from './rehearse';
import { setState } from './state/store';
import { keepSummarySaved } from './storage/autosave';

const narrow = matchMedia('(width < 760px)');
const fitWindow = () => setState({ narrow: narrow.matches, treeOpen: !narrow.matches });
narrow.addEventListener('change', fitWindow);
fitWindow();

// The start screen shows without this, but no review does.
enqueue(ReviewScreen.preload);
listen();
keepSummarySaved();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// Nothing depends on it, so a failure does not matter.
if (location.hash === '') rehearse().catch(() => {});
