import './controls.css';

/** Strokes on a 16 × 16 grid. */
const PATHS = {
  check: 'M3 8.5 6.5 12 13 4.5',
  flag: 'M4 14V2.5M4 3h8.5l-2 3 2 3H4',
  comment: 'M2.5 3h11v8H8l-3 2.5V11H2.5z',
  down: 'm4 6 4 4 4-4',
  up: 'm4 10 4-4 4 4',
  right: 'm6 4 4 4-4 4',
  close: 'm4 4 8 8m0-8-8 8',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1 3.5L14 14',
  filter: 'M2 4h12M4.5 8h7M6.5 12h3',
  files: 'M2 3h12v10H2zM6 3v10',
  clear: 'M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM5.5 8h5',
  unfold: 'm5 5.5 3-3 3 3M5 10.5l3 3 3-3',
  keyboard: 'M1.5 4h13v8.5h-13zM4.5 7h.01M8 7h.01M11.5 7h.01M5.5 10h5',
  lock: 'M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
  warning: 'M8 2 1.5 13.5h13zM8 6.5v3M8 11.5h.01',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
