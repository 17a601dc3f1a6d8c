import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openLink } from '../review/open-link';
import { findLink } from '../review/recognize';
import { writeReviewFile } from '../review/review-file';
import { deleteShortLink, makeShortLink, whyNoShortLinks } from '../review/short-link';
import { mockServer } from '../review/testing/mock-server';
import { reviewOf } from '../review/testing/reviews';
import { folderStore } from './folder-store';
import { handOver, handoverStore, servesHandovers } from './handover';
import { DAY_MS } from './ids';
import { serve, temporaryFolder, upload } from './testing/servers';

const review = reviewOf();
const open = (url: string) => openLink(findLink(url), url);

/** Unlike `fetch`, sends the path and the Host header as they are given. */
async function statusOf(port: number, path: string, headers = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, headers }).end(), 'response');
  return response.resume().statusCode;
}

/** Passes what is under `path` on to the server at `url`. */
function relay(url: string, path = '/') {
  return mockServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(path)) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const passOn = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request(url + incoming.url.slice(path.length), { method, headers }, passOn));
  });
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('the page', () => {
  test('is served under a strict policy, and only its assets may be cached', async () => {
    const { url } = await serve();
    const [page, asset] = [await fetch(url), await fetch(`${url}assets/page-1a2b.js`)];
    expect(await page.text()).toContain('Autolens');
    expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self';(?!.*unsafe)/);
    expect(page.headers.get('Cache-Control')).toBe('no-store');
    expect(asset.headers.get('Cache-Control')).toContain('immutable');
  });

  test.each([
    ['/health', 200],
    ['/../secret', 404],
    ['/%2e%2e/secret', 400],
    ['/api/links/..%2fsecret', 404],
    ['/api/handovers/..%2fsecret', 404],
  ])('%s answers %i', async (path, status) => {
    const { port, folder } = await serve();
    writeFileSync(join(folder, 'secret'), 'secret');
    expect(await statusOf(port, path)).toBe(status);
  });

  test.each([
    [{ Host: 'localhost:9000' }, null, 200],
    [{ Host: 'example.org' }, null, 403],
    [{ Host: 'example.org' }, 'https://example.org/autolens/', 200],
    [{ Host: 'localhost:9000', Origin: 'http://localhost:9000' }, null, 200],
    [{ Host: 'localhost:9000', Origin: 'http://localhost:9001' }, null, 403],
    [{ Origin: 'null' }, null, 403],
    [{ Origin: 'https://example.org' }, 'https://example.org/autolens/', 200],
  ])('a request with %j, behind %s, answers %i', async (headers, proxy, status) => {
    const { port } = await serve({ proxy: proxy && new URL(proxy) });
    expect(await statusOf(port, '/api/links', headers)).toBe(status);
  });
});

describe('a short link', () => {
  test('works under a sub-path', async () => {
    const page = `${await relay((await serve()).url, '/tools/autolens/')}/tools/autolens/`;
    const link = await makeShortLink(review, `${page}#review=1`, 90);
    expect(link.url.replace(page, '')).toMatch(/^#short=[\da-f-]{41}\.[\w-]{22}$/);
    expect(await open(link.url)).toEqual(review);
    await deleteShortLink(link);
    await expect(open(link.url)).rejects.toThrow(/deleted/);
  });

  test('leaves nothing readable in the store, even once unpacked', async () => {
    const { url, store } = await serve();
    const stored = readFileSync(join(store.location, (await makeShortLink(review, url, 1)).id));
    expect(stored.includes('zoo.cc')).toBe(false);
    for (const start of stored.keys()) expect(() => gunzipSync(stored.subarray(start))).toThrow();
  });

  test('lasts as long as its sender chose', async () => {
    const link = await makeShortLink(review, (await serve()).url, 7);
    vi.setSystemTime(Date.now() + 7 * DAY_MS - 60_000);
    expect(await open(link.url)).toEqual(review);
    vi.setSystemTime(link.expires);
    await expect(open(link.url)).rejects.toThrow(/expired on \d{4}-\d\d-\d\d/);
  });

  test.each([
    ['a wrong key', (url) => `${url.slice(0, -22)}${'A'.repeat(22)}`, /key in this link is wrong/],
    ['a cut key', (url) => url.slice(0, -1), /cut short/],
    ['a wrong id', (url) => url.replace(/-[\da-f]{32}/, `-${'0'.repeat(32)}`), /no such link/],
  ])('says so when it has %s', async (_, damage, message) => {
    const link = await makeShortLink(review, (await serve()).url, 1);
    await expect(open(damage(link.url))).rejects.toThrow(message);
  });

  test('is deleted by its own token only', async () => {
    const { url } = await serve();
    const [link, another] = [await makeShortLink(review, url, 1), await makeShortLink(review, url, 1)];
    await expect(deleteShortLink({ ...link, token: another.token })).rejects.toThrow(/Only its sender/);
    expect(await open(link.url)).toEqual(review);
  });

  test('is offered only where there is a store and WebCrypto', async () => {
    const { url } = await serve();
    const staticHost = await mockServer((_, response) => response.end('<title>Autolens</title>'));
    expect(await whyNoShortLinks(url)).toBe(null);
    expect(await whyNoShortLinks(staticHost)).toMatch(/no store/);
    await expect(makeShortLink(review, staticHost, 1)).rejects.toThrow(/no store/);
    vi.stubGlobal('crypto', {});
    expect(await whyNoShortLinks(url)).toMatch(/HTTPS/);
  });
});

describe('limits', () => {
  test.each([
    ['at the size limit', new Uint8Array(1000), '', 201],
    ['past it', new Uint8Array(1001), '', 413],
    ['past it, of no stated length', new Blob([new Uint8Array(1001)]).stream(), '', 413],
    ['that is empty', '', '', 400],
    ['for too long', 'x', '?days=366', 400],
    ['for no number of days', 'x', '?days=soon', 400],
  ])('an upload %s', async (_, body, query, status) => {
    const { url } = await serve({ limits: { linkBytes: 1000 } });
    expect((await upload(url, body, {}, query)).status).toBe(status);
  });

  test('a review that is too large is not uploaded', async () => {
    const { url } = await serve({ limits: { linkBytes: 10 } });
    await expect(makeShortLink(review, url, 1)).rejects.toThrow(/packs to 1 KB/);
  });

  test('a client that uploads too often waits a minute, whatever address it claims', async () => {
    const { url } = await serve({ limits: { writesPerMinute: 1 } });
    await upload(url, 'x');
    const refused = await upload(url, 'x', { 'X-Forwarded-For': '192.0.2.1' });
    expect([refused.status, refused.headers.has('Retry-After')]).toEqual([429, true]);
    vi.setSystemTime(Date.now() + 60_000);
    expect((await upload(url, 'x')).status).toBe(201);
  });

  test('behind a proxy, clients are told apart by its word alone', async () => {
    const { url } = await serve({ limits: { writesPerMinute: 1 }, proxy: new URL('https://example.org/') });
    const from = async (addresses) => (await upload(url, 'x', { 'X-Forwarded-For': addresses })).status;
    expect([await from('a'), await from('b'), await from('c, a')]).toEqual([201, 201, 429]);
  });
});

describe('a handover', () => {
  test('is private to the user, and ends with the server', async () => {
    const { url, port, handoverPrefix, close } = await serve();
    const handovers = handoverStore(handoverPrefix, port);
    const id = await handOver(handovers, writeReviewFile(review));
    expect(await open(`${url}#local=${id}`)).toEqual(review);
    expect(statSync(handovers.location).mode & 0o077).toBe(0);
    await close();
    expect(existsSync(handovers.location)).toBe(false);
  });

  test('goes to my own server, and not to another’s or through it', async () => {
    const [mine, theirs] = [await serve(), await serve()];
    const isMine = (url) => servesHandovers(url, handoverStore(mine.handoverPrefix, Number(new URL(url).port)));
    expect([await isMine(mine.url), await isMine(theirs.url), await isMine(await relay(mine.url))]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('the server', () => {
  test('finishes an upload that is under way before it stops', async () => {
    const { url, store, close } = await serve();
    const uploading = request(`${url}api/links`, { method: 'POST', headers: { Expect: '100-continue' } });
    await once(uploading, 'continue');
    const closed = close();
    const [response] = await once(uploading.end('sealed'), 'response');
    const { id } = JSON.parse(await text(response));
    await closed;
    expect(String(await store.get(id))).toBe('sealed');
  });

  test('acknowledges no link that its store failed to write', async () => {
    const { url, store } = await serve();
    vi.spyOn(store, 'put').mockRejectedValue(new Error('ENOSPC'));
    const log = vi.spyOn(console, 'error').mockReturnValue();
    await expect(makeShortLink(review, url, 1)).rejects.toThrow(/could not reach its store/);
    expect(log).toHaveBeenCalledWith(expect.stringContaining('ENOSPC'));
  });

  test('refuses a port in use, and a store that is no folder', async () => {
    const file = join(temporaryFolder(), 'file');
    writeFileSync(file, '');
    await expect(serve({ port: (await serve()).port })).rejects.toThrow(/is in use/);
    await expect(serve({ store: folderStore(file) })).rejects.toThrow(/cannot be used/);
  });
});
