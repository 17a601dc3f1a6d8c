import { type ClipboardEvent, type KeyboardEvent, type SyntheticEvent, useEffect, useRef } from 'react';
import { Sentence } from '../controls/Sentence';
import { bringText } from '../intake/bring';
import { FilePicker } from '../intake/FilePicker';
import { useRefused } from '../intake/queue';

/** A text box with more than this in it freezes the page. The clipboard still has the text. */
const LONGEST_KEPT = 1_000_000;

export function PasteBox() {
  const refused = useRefused();
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (!box.current) return;
    if (refused?.text && refused.text.length <= LONGEST_KEPT) box.current.value = refused.text;
    // Selected, so that the next paste replaces it.
    box.current.focus({ preventScroll: true });
    box.current.select();
  }, [refused]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (box.current?.value) bringText(box.current.value);
  }

  /** A paste into the middle of other text is an edit. Any other is left to the page, which opens it. */
  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    if (selectionEnd - selectionStart < value.trim().length) event.stopPropagation();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  return (
    <form className="paste-box" onSubmit={submit}>
      <textarea
        ref={box}
        aria-label="Patch"
        aria-invalid={refused !== null}
        placeholder="Paste a patch, or drop files anywhere"
        spellCheck={false}
        wrap="off"
        data-takes-patches
        onPaste={onPaste}
        onKeyDown={onKeyDown}
      />
      {refused && (
        <p className="callout tone-risk sentence" role="alert">
          <Sentence text={refused.message} />
        </p>
      )}
      <div className="row">
        <span className="soft grow">
          A diff, a mailbox, a Gerrit download, a Rietveld page, a GitHub URL or a review link.
        </span>
        <FilePicker className="button">Choose files</FilePicker>
        <button type="submit" className="button primary">
          Review
        </button>
      </div>
    </form>
  );
}
