import { addComment, editComment, replyTo, type ThreadAnchor } from '../../review/threads';
import { edit } from '../state/edits';
import { type Draft, getState } from '../state/store';
import { dropDraft } from './drafts';
import { selectThreads } from './remarks';

export function postComment(anchor: ThreadAnchor, text: string): void {
  edit('a comment', (work, me) => addComment(work, me, anchor, text));
}

export function postDraft({ key, purpose, text: typed }: Draft): void {
  const text = typed.trimEnd();
  if (purpose.kind === 'new') postComment(purpose.anchor, text);
  if (purpose.kind === 'edit') edit('editing a comment', (work, me) => editComment(work, me, purpose.comment, text));
  if (purpose.kind === 'reply') {
    const thread = selectThreads(getState()).find(({ id }) => id === purpose.thread);
    if (thread) edit('a reply', (work, me) => replyTo(work, me, thread, text));
    else postComment({ kind: 'review' }, text);
  }
  dropDraft(key);
}
