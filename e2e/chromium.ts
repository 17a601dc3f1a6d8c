import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser in `AUTOLENS_CHROMIUM` or on the PATH. Without one, Playwright uses its own. */
export function chromiumPath(): string | undefined {
  const onPath = NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  return process.env.AUTOLENS_CHROMIUM ?? onPath[0];
}
