// Connects the page to all that can bring it a review: the address, pastes, drops and other tabs.
import { findLink } from '../../review/recognize';
import { mergeWork } from '../../review/work';
import { showDraft } from '../comments/drafts';
import { isTyping } from '../keyboard/is-typing';
import { keepCursorShown } from '../state/cursor';
import { getState, setState } from '../state/store';
import { hasUnsavedWork, type TabMessage, tabs } from '../storage/autosave';
import { syncPreferences } from '../storage/preferences';
import { finishWrites } from '../storage/writes';
import { reviewInAddress } from './address';
import { bringFiles, bringText, openText } from './bring';
import { closeReview, openSaved } from './open';
import { enqueue } from './queue';
import { restoreView } from './view-history';

export function listen(): void {
  enqueue(() => syncPreferences());
  // Where storage is denied there is nothing to finish.
  enqueue(() => finishWrites().catch(() => {}));
  followAddress();
  window.addEventListener('hashchange', followAddress);
  window.addEventListener('paste', onPaste);
  window.addEventListener('dragover', onDragOver);
  window.addEventListener('dragleave', (event) => event.relatedTarget === null && showDropTarget(false));
  window.addEventListener('drop', onDrop);
  window.addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());
  tabs.addEventListener('message', (event: MessageEvent<TabMessage>) => onTabMessage(event.data));
}

function followAddress(): void {
  const { href } = location;
  const id = reviewInAddress();
  if (id === null && findLink(href)) return enqueue(() => openText(href));
  if (id !== null && getState().files.length === 0) setState({ busy: { task: 'Opening the review' } });
  enqueue(async () => {
    if (id === null) closeReview();
    else if (id !== getState().id) await openSaved(id).then(restoreView);
  });
}

function onPaste(event: ClipboardEvent): void {
  const { clipboardData } = event;
  if (!clipboardData || event.defaultPrevented) return;
  if (isTyping(event) && !(event.target instanceof HTMLElement && 'takesPatches' in event.target.dataset)) return;
  event.preventDefault();
  const text = clipboardData.getData('text/plain');
  // A file copied in a file manager comes with its name as text; text copied in a word processor, with a picture.
  const files = [...clipboardData.files].filter((file) => !file.type.startsWith('image/'));
  if (files.length > 0) bringFiles(files);
  else if (text !== '') bringText(text);
}

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

function showDropTarget(shown: boolean): void {
  document.body.classList.toggle('drop-target', shown);
}

function onDragOver(event: DragEvent): void {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  showDropTarget(true);
}

function onDrop(event: DragEvent): void {
  showDropTarget(false);
  if (!carriesFiles(event)) return;
  event.preventDefault();
  bringFiles([...(event.dataTransfer?.files ?? [])]);
}

function onTabMessage(message: TabMessage): void {
  const { review } = message;
  if (review !== getState().id) return;
  if (message.kind === 'saved') return enqueue(async () => (await import('./revise')).catchUp(review));
  if (message.kind === 'draft') return showDraft(message.key, message.draft);
  if (message.kind === 'edit') setState((state) => ({ work: mergeWork(state.work, message.work) }));
  keepCursorShown();
}
