import './styles/theme.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { listen } from './intake/listen';
import { setState } from './state/store';
import { keepSummarySaved } from './storage/autosave';

const narrow = matchMedia('(width < 760px)');
const fitWindow = () => setState({ narrow: narrow.matches, treeOpen: !narrow.matches });
narrow.addEventListener('change', fitWindow);
fitWindow();

listen();
keepSummarySaved();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
