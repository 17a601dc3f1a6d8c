import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromiumPath } from './chromium';

/** Downloads Playwright's own Chromium where the machine has none. */
export default function getChromium(): void {
  if (chromiumPath() ?? existsSync(chromium.executablePath())) return;
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
