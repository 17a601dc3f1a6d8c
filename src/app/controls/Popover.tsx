import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';

const ARROWS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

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

  /** The arrow keys move among a list of buttons. */
  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS.get(event.key);
    const buttons = [...(document.getElementById(id)?.querySelectorAll<HTMLElement>('.option') ?? [])];
    if (!open || !step || buttons.length === 0) return;
    event.preventDefault();
    const index = buttons.findIndex((each) => each === event.target);
    buttons.at(index < 0 && step < 0 ? -1 : (index + step) % buttons.length)?.focus();
  }

  return (
    <>
      <button
        type="button"
        className="button"
        aria-label={label}
        disabled={disabled}
        popoverTarget={id}
        onKeyDown={onKeyDown}
        onClick={(event) => placeUnder(event.currentTarget.getBoundingClientRect())}
      >
        {button}
      </button>
      <div
        id={id}
        popover="auto"
        className="popover"
        onKeyDown={onKeyDown}
        style={place && { top: place.top, right: `clamp(8px, ${place.right}px, 100vw - 328px)` }}
        onBeforeToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}
