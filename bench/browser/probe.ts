// Runs inside every contender's page, so that all are timed by one clock and one end condition.

/** Something to be seen on the page. */
export interface Sign {
  /** Each must match. */
  readonly selectors: readonly string[];
  /** Elements in whose shadow roots to look instead. */
  readonly hosts?: string;
  /** A regular expression for the element's text. */
  readonly text?: string;
  /** The element's text must differ from what it was at the start. */
  readonly changed?: boolean;
  /** The start of the address's fragment. */
  readonly fragment?: string;
}

export type Gesture =
  | { readonly kind: 'paste' }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'type'; readonly selector: string; readonly text: string }
  | { readonly kind: 'choose'; readonly option: string }
  | { readonly kind: 'click'; readonly selector: string };

/** By the name of each sign, the milliseconds to the end of the first frame that had it; and `longestFrame`. */
export type Timings = Record<string, number>;

export type Signs = Readonly<Record<string, Sign>>;

/** How long frames are still watched after the last sign, so that saving and other deferred work count. */
const AFTERMATH_MS = 500;
const PATIENCE_MS = 120_000;
const SCROLL_STEP = 400;
const SCROLL_FRAMES = 120;

let clipboard: DataTransfer | null = null;

/**
 * Resolves once the next frame is painted. `inspect` runs in a resize observer: after every animation callback, in
 * which some viewers draw, and before any task that could change the page unpainted.
 */
function nextFrame(inspect = () => {}): Promise<number> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        inspect();
        void scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
      });
      observer.observe(document.documentElement);
    });
  });
}

function find(selector: string, hosts?: string): Element | undefined {
  const roots = hosts ? Array.from(document.querySelectorAll(hosts), (host) => host.shadowRoot) : [document];
  return roots.map((root) => root?.querySelector(selector) ?? undefined).find(Boolean);
}

function element(selector: string): HTMLElement {
  const found = find(selector);
  if (found instanceof HTMLElement) return found;
  throw new Error(`The page has no ${selector}.`);
}

function testFor({ selectors, hosts, text, changed, fragment = '' }: Sign): () => boolean {
  const tests = selectors.map((selector) => {
    const before = changed && find(selector, hosts)?.textContent;
    return () => {
      const found = find(selector, hosts);
      return found && !(changed && found.textContent === before) && (!text || new RegExp(text).test(found.textContent));
    };
  });
  return () => location.hash.startsWith(fragment) && tests.every((test) => test());
}

function perform(gesture: Gesture): unknown {
  const init = { bubbles: true, cancelable: true };
  switch (gesture.kind) {
    case 'paste': {
      const clipboardData = clipboard;
      clipboard = null;
      return document.body.dispatchEvent(new ClipboardEvent('paste', { ...init, clipboardData }));
    }
    case 'key': {
      const { key } = gesture;
      return document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, key, shiftKey: /[A-Z]/.test(key) }));
    }
    case 'type': {
      const input = element(gesture.selector);
      // Through the prototype, as React ignores an event whose value it has seen set.
      Reflect.set(HTMLInputElement.prototype, 'value', gesture.text, input);
      return input.dispatchEvent(new InputEvent('input', init));
    }
    case 'choose': {
      const option = [...document.querySelectorAll('option')].find(({ text }) => text.startsWith(gesture.option));
      if (!option) throw new Error(`The page has no option ${gesture.option}.`);
      option.selected = true;
      return option.closest('select')?.dispatchEvent(new Event('change', init));
    }
    case 'click':
      return element(gesture.selector).click();
  }
}

/** With no gesture, the clock runs from the start of the navigation. */
async function time(gesture: Gesture | null, signs: Signs, patience = PATIENCE_MS): Promise<Timings> {
  const awaited = new Map(Object.entries(signs).map(([name, sign]) => [name, testFor(sign)]));
  const early = [...awaited].find(([, isSeen]) => isSeen());
  if (early) throw new Error(`“${early[0]}” was there before the clock started.`);

  const timings: Timings = {};
  const start = gesture ? performance.now() : 0;
  let [previous, lastSign, longestFrame] = [start, start, 0];
  if (gesture) perform(gesture);

  while (awaited.size > 0 || previous < lastSign + AFTERMATH_MS) {
    if (previous > start + patience) throw new Error(`Never saw: ${[...awaited.keys()].join(', ')}.`);
    let seen: string[] = [];
    const end = await nextFrame(() => (seen = [...awaited].flatMap(([name, isSeen]) => (isSeen() ? name : []))));
    for (const name of seen) {
      awaited.delete(name);
      timings[name] = end - start;
      lastSign = end;
    }
    longestFrame = Math.max(longestFrame, end - previous);
    previous = end;
  }
  return { ...timings, longestFrame };
}

/** The time from each frame to the next. It turns round at either end, so that a short patch keeps moving. */
async function scroll(selector: string): Promise<number[]> {
  const scroller = element(selector);
  if (scroller.scrollHeight < scroller.clientHeight + SCROLL_STEP) throw new Error('There is too little to scroll.');
  const frames: number[] = [];
  let step = SCROLL_STEP;
  let previous = await nextFrame();
  while (frames.length < SCROLL_FRAMES) {
    const target = scroller.scrollTop + step;
    if (target < 0 || target > scroller.scrollHeight - scroller.clientHeight) step = -step;
    scroller.scrollTop += step;
    const end = await nextFrame();
    frames.push(end - previous);
    previous = end;
  }
  return frames;
}

const probe = {
  time,
  scroll,
  /** Set by a script that runs as the page starts to load. */
  navigation: Promise.resolve<Timings>({}),
  /** Puts text on a clipboard for the next paste. */
  copy(text: string): void {
    clipboard = new DataTransfer();
    clipboard.setData('text/plain', text);
  },
  /** What copying from a field gives, which may be more than it shows. */
  copyFrom(selector: string): string {
    const clipboardData = new DataTransfer();
    element(selector).dispatchEvent(new ClipboardEvent('copy', { bubbles: true, clipboardData }));
    return clipboardData.getData('text/plain');
  },
};

declare global {
  interface Window {
    probe: typeof probe;
  }
}

window.probe = probe;
