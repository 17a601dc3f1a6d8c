import { type ReactNode, useId, useState } from 'react';

interface Props {
  readonly button: ReactNode;
  readonly label: string;
  readonly disabled?: boolean;
  readonly children: (close: () => void) => ReactNode;
}

/** A button with a native popover under it. The content exists only while it is open. */
export function Popover({ button, label, disabled, children }: Props) {
  const id = useId();
  const [place, setPlace] = useState<{ top: number; right: number }>();
  const [open, setOpen] = useState(false);

  function placeUnder({ bottom, right }: DOMRect) {
    setPlace({ top: bottom + 4, right: window.innerWidth - right });
  }

  return (
    <>
      <button
        type="button"
        className="button"
        aria-label={label}
        disabled={disabled}
        popoverTarget={id}
        onClick={(event) => placeUnder(event.currentTarget.getBoundingClientRect())}
      >
        {button}
      </button>
      <div
        id={id}
        popover="auto"
        className="popover"
        style={place && { top: place.top, right: `clamp(8px, ${place.right}px, 100vw - 328px)` }}
        onBeforeToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}
