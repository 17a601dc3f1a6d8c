import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { onTestFinished } from 'vitest';

/**
 * Builds the command line into a home folder of its own, with a stand-in for the page, and for the browser a script
 * that writes its argument to `opened`.
 */
export async function install() {
  const home = mkdtempSync(join(tmpdir(), 'autolens-home-'));
  await build({ logLevel: 'error', build: { ssr: 'src/cli/main.ts', outDir: join(home, 'dist/cli') } });
  for (const folder of ['dist/page', 'bin']) mkdirSync(join(home, folder));
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(home, 'dist/page/index.html'), '<title>Autolens</title>');
  for (const name of ['open', 'xdg-open']) {
    writeFileSync(join(home, 'bin', name), '#!/bin/sh\nprintf %s "$1" > "$HOME/opened"\n', { mode: 0o755 });
  }

  const main = join(home, 'dist/cli/main.js');
  const start = (args: string[], input?: string, cwd = home) => {
    const child = spawn(process.execPath, [main, ...args], {
      cwd,
      env: { HOME: home, PATH: join(home, 'bin') + delimiter + process.env.PATH },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    });
    child.stdin?.end(input);
    const errors = text(child.stderr);
    const ended = once(child, 'close').then(async ([status]) => ({ status, errors: await errors }));
    const stop = (signal = 'SIGTERM') => {
      child.kill(signal);
      return ended;
    };
    onTestFinished(() => stop());
    return { child, ended, stop };
  };

  return {
    home,
    main,
    remove: () => rmSync(home, { recursive: true }),
    /** Runs a command to its end. */
    run: async (args: string[], input?: string) => {
      const { child, ended } = start(args, input);
      return { output: await text(child.stdout), ...(await ended) };
    },
    /** Runs a command until it prints an address. It is stopped when the test ends. */
    serve: async (args: string[], input?: string, cwd?: string) => {
      const { child, ended, stop } = start(args, input, cwd);
      for await (const line of createInterface(child.stdout)) return { url: /http\S+/.exec(line)[0], stop };
      throw new Error((await ended).errors);
    },
  };
}
