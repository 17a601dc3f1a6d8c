import { type KeyboardEvent, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { rename } from '../state/edits';
import { setState, useStore } from '../state/store';
import { discardDraft, putDraft } from './drafts';
import { postDraft } from './posting';

/** Edits the draft with this key, which is saved at every keystroke. */
export function Editor({ draftKey }: { readonly draftKey: string }) {
  const draft = useStore((state) => state.drafts.find(({ key }) => key === draftKey));
  const fresh = useStore((state) => state.freshDraft === draftKey);
  const unnamed = useStore((state) => state.me.name === '');
  const [name, typeName] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (!fresh || !box.current) return;
    box.current.focus();
    box.current.selectionStart = box.current.value.length;
    setState({ freshDraft: null });
  }, [fresh]);

  if (!draft) return null;
  const empty = draft.text.trim() === '';

  const save = (event: SyntheticEvent) => {
    event.preventDefault();
    if (empty) return;
    if (unnamed) rename(name.trim());
    postDraft(draft);
  };

  const discard = () => discardDraft(draft);

  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
    if (event.key === 'Escape' && empty) discard();
  };

  return (
    <form className="editor" onSubmit={save} onKeyDown={onKeyDown}>
      <textarea
        ref={box}
        aria-label="Comment"
        placeholder="Write a comment"
        rows={3}
        value={draft.text}
        onChange={({ target }) => putDraft({ ...draft, text: target.value })}
      />
      <div className="row">
        {unnamed && (
          <input
            aria-label="Your name"
            placeholder="Your name, asked once"
            autoComplete="name"
            required
            pattern=".*\S.*"
            maxLength={80}
            value={name}
            onChange={({ target }) => typeName(target.value)}
          />
        )}
        <span className="grow" />
        <button type="button" className="button small" onClick={discard}>
          Cancel
        </button>
        <button type="submit" className="button small primary" disabled={empty} title="Ctrl+Enter">
          Save
        </button>
      </div>
    </form>
  );
}
