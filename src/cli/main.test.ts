import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { version } from '../../package.json';
import { openLink } from '../review/open-link';
import { findLink } from '../review/recognize';
import { writeReviewFile } from '../review/review-file';
import { makeShortLink } from '../review/short-link';
import { mockServer } from '../review/testing/mock-server';
import { diff, ME, reviewOf, rewriting } from '../review/testing/reviews';
import { addComment } from '../review/threads';
import { install } from './testing/installed';

const { home, run, serve, remove } = await install();
afterAll(remove);

const PATCH = diff([rewriting('cat')]);
const open = (url: string) => openLink(findLink(url), url);

async function isFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, '127.0.0.1');
  const free = await once(server, 'listening').then(Boolean, () => false);
  await once(server.close(), 'close');
  return free;
}

test.each([
  [['--version'], version],
  [['--help'], 'git show | autolens'],
  [['help', 'serve'], '--store'],
])('%j answers', async (args, text) =>
  expect(await run(args)).toMatchObject({ status: 0, output: expect.stringContaining(text) }),
);

test.each([
  [['--colour'], undefined, /unknown option/],
  [['serve', '--port', '70000'], undefined, /0 to 65535/],
  [['serve', '--port', '0', '--host', ''], undefined, /is empty/],
  [['serve', '--port', '0', '--max-storage', 'lots'], undefined, /above 0/],
  [['serve', '--port', '0', '--store', 'gs://reviews'], undefined, /s3:\/\/BUCKET/],
  [['link', '--base-url', 'javascript:0'], PATCH, /http/],
  [['link'], 'Dear all,\n', /^autolens: /],
  [['--port', '0', 'missing.patch'], undefined, /missing\.patch/],
  [['--port', '0'], '', /empty/],
])('%j exits with 2 and says why', async (args, input, message) => {
  const { status, output, errors } = await run(args, input);
  expect([status, output]).toEqual([2, '']);
  expect(errors).toMatch(message);
  expect(errors).not.toMatch(/^\s+at /m);
});

describe('link', () => {
  test('prints the link alone', async () => {
    const { output, errors } = await run(['link', '--base-url', 'https://example.org/autolens/'], PATCH);
    expect(output).toMatch(/^https:\/\/example\.org\/autolens\/#link=\S+\n$/);
    expect((await open(output)).patches).toEqual([PATCH]);
    expect(errors).toMatch(/holds the code.*Slack/);
  });

  test('keeps all that a review file holds', async () => {
    const review = reviewOf({ style: 'qt', focus: 'h1', work: addComment({}, ME, { kind: 'review' }, 'Why?') });
    writeFileSync(join(home, 'review.json'), writeReviewFile(review));
    expect(await open((await run(['link', 'review.json'])).output)).toEqual(review);
  });
});

describe('serve', () => {
  test('serves the page, and stops cleanly', async () => {
    const { url, stop } = await serve(['serve', '--port', '0']);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('Autolens');
    expect(await stop()).toMatchObject({ status: 0, errors: expect.stringContaining(home) });
  });

  test('loses no acknowledged link when it is killed among uploads', async () => {
    const args = ['serve', '--port', '0', '--store', 'killed', '--max-rate', '1000'];
    const first = await serve(args);
    const uploads = Array.from({ length: 40 }, () => makeShortLink(reviewOf(), first.url, 1));
    await Promise.any(uploads);
    await first.stop('SIGKILL');
    const acknowledged = (await Promise.allSettled(uploads)).flatMap(({ value }) => value ?? []);

    const second = await serve(args);
    for (const { url } of acknowledged) expect(await open(url.replace(first.url, second.url))).toEqual(reviewOf());
  });
});

describe('the bare command', () => {
  test('gives the start screen where nothing is piped in', async () =>
    expect((await serve(['--port', '0', '--no-open'])).url).toMatch(/:\d+\/$/));

  test.skipIf(process.platform === 'win32')(
    'opens a piped patch, through a file that only the user can read',
    async () => {
      const { url } = await serve(['--port', '0'], PATCH);
      expect((await open(url)).patches).toEqual([PATCH]);
      const target = await vi.waitUntil(
        () => readdirSync(home).includes('opened') && readFileSync(join(home, 'opened'), 'utf8'),
        10_000,
      );
      expect(readFileSync(target, 'utf8')).toContain(`url=${url}`);
      expect(target).not.toContain(findLink(url).payload);
      expect(statSync(dirname(target)).mode & 0o077).toBe(0);
    },
  );

  test('hands a patch to the Autolens that is running, and returns', async () => {
    const { url } = await serve(['serve', '--port', '0']);
    const { status, output } = await run(['--port', new URL(url).port, '--no-open'], PATCH);
    expect([status, output.startsWith(url)]).toEqual([0, true]);
    expect((await open(output)).patches).toEqual([PATCH]);
  });

  test('takes port 2011, or else the next, where a second command finds it', async ({ skip }) => {
    skip(!(await isFree(2011)) || !(await isFree(2012)), 'port 2011 or 2012 is in use');
    const first = await serve(['--no-open']);
    expect(first.url).toBe('http://127.0.0.1:2011/');
    await first.stop();

    await mockServer((_, response) => response.end(), 2011);
    expect((await serve(['--no-open'])).url).toBe('http://127.0.0.1:2012/');
    const { status, output, errors } = await run(['--no-open'], PATCH);
    expect([status, new URL(output).port, errors]).toEqual([0, '2012', expect.stringContaining('has port 2011')]);
    expect((await open(output)).patches).toEqual([PATCH]);
  });

  test('gives nothing to another program on its port', async () => {
    const requests = [];
    const origin = await mockServer(({ method }, response) => {
      requests.push(method);
      response.end('{ "status": "ok" }');
    });
    const { status, output, errors } = await run(['--port', new URL(origin).port, '--no-open'], PATCH);
    expect([status, output, requests]).toEqual([2, '', ['GET']]);
    expect(errors).toMatch(/Another program/);
  });
});
