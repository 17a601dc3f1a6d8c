import { useRef, useState } from 'react';
import { Icon } from './Icon';

/** Laying out a link of a megabyte in a field would freeze the page. */
const LONGEST_SHOWN = 100_000;

interface Props {
  readonly label: string;
  /** Undefined while it is being made. */
  readonly text: string | undefined;
  /** Shows all of it, on several lines. */
  readonly wrap?: boolean;
}

/** A link or a command, with a button that copies it. */
export function CopyField({ label, text = '', wrap }: Props) {
  const row = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState<string>();
  const Field = wrap ? 'textarea' : 'input';

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP has no clipboard: leave the text ready for the keyboard's copy.
      row.current?.querySelector(Field)?.focus();
    }
  }

  return (
    <div ref={row} className="row">
      <Field
        className="copy-field grow"
        readOnly
        aria-label={label}
        value={text.length > LONGEST_SHOWN ? `${text.slice(0, 200)}…` : text}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={(event) => {
          event.preventDefault();
          event.clipboardData.setData('text/plain', text);
        }}
      />
      <button
        type="button"
        className="button primary"
        aria-label={`Copy: ${label}`}
        disabled={text === ''}
        onClick={() => void copy()}
      >
        {copied === text && <Icon name="check" />}
        {copied === text ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
