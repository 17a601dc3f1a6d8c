// One suite for both stores, through a real server and the page's own client.
import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { openLink } from '../review/open-link';
import { findLink } from '../review/recognize';
import { deleteShortLink, makeShortLink } from '../review/short-link';
import { reviewOf } from '../review/testing/reviews';
import { folderStore } from './folder-store';
import { DAY_MS, issueId, purgeExpired } from './ids';
import { s3Store } from './s3-store';
import { hasSeaweedFs, startSeaweedFs } from './testing/seaweedfs';
import { serve, temporaryFolder, upload } from './testing/servers';

const review = reviewOf();
const open = (url: string) => openLink(findLink(url), url);
const bytes = (text: string) => new TextEncoder().encode(text);

async function namesIn(store) {
  const names = [];
  for await (const { name } of store.list()) names.push(name);
  return names.sort((a, b) => a.localeCompare(b));
}

afterEach(() => vi.useRealTimers());

function behavesAsAStore(newStore) {
  test('keeps, replaces, lists and deletes objects', async () => {
    const store = newStore();
    expect([await store.get('a'), await namesIn(store)]).toEqual([null, []]);
    await store.put('a', bytes('first'));
    await store.put('a', bytes('second'));
    await store.put('b', bytes(''));
    expect(new TextDecoder().decode(await store.get('a'))).toBe('second');
    expect(await store.get('b')).toHaveLength(0);
    await store.delete('a');
    await store.delete('a');
    expect(await namesIn(store)).toEqual(['b']);
  });

  test('holds a link as ciphertext alone, which a second server opens and deletes', async () => {
    const store = newStore();
    const [first, second] = [await serve({ store }), await serve({ store })];
    const link = await makeShortLink(review, first.url, 7);
    const there = { ...link, url: link.url.replace(first.url, second.url) };
    expect(await namesIn(store)).toEqual([link.id]);
    expect(await open(there.url)).toEqual(review);
    await deleteShortLink(there);
    await deleteShortLink(there);
    await expect(open(link.url)).rejects.toThrow(/deleted by its sender/);
    expect(await store.get(link.id)).toHaveLength(0);
  });

  test('purges what has expired, and nothing of anyone else’s', async () => {
    const store = newStore();
    const [expired, live] = [issueId(-DAY_MS).id, issueId(DAY_MS).id];
    for (const name of [expired, `${expired}.1.tmp`, live, 'notes.txt']) await store.put(name, bytes('abc'));
    expect(await purgeExpired(store)).toEqual([{ name: live, size: 3 }]);
    expect(await namesIn(store)).toEqual([live, 'notes.txt']);
  });

  test('fills up, under uploads at once and across a restart, until a link is deleted', async () => {
    const options = { store: newStore(), limits: { totalBytes: 25_000 } };
    const { url } = await serve(options);
    const replies = await Promise.all([1, 2, 3, 4].map(() => upload(url, new Uint8Array(10_000))));
    expect(replies.filter(({ status }) => status === 507)).toHaveLength(2);

    const restarted = await serve(options);
    expect((await (await upload(restarted.url, new Uint8Array(10_000))).json()).error).toMatch(/store is full/);
    await deleteShortLink({ ...(await replies.find(({ ok }) => ok).json()), url: restarted.url });
    expect((await upload(restarted.url, new Uint8Array(10_000))).status).toBe(201);
  });
}

describe('a folder', () => behavesAsAStore(() => folderStore(`${temporaryFolder()}/links`)));

if (!hasSeaweedFs) console.warn('Skipping the S3 tests: put SeaweedFS’s `weed` on PATH, or name it in AUTOLENS_WEED.');

describe.skipIf(!hasSeaweedFs)('S3', () => {
  let service;
  beforeAll(async () => void (service = await startSeaweedFs('reviews')), 120_000);
  afterAll(() => service?.stop());
  const newStore = () => s3Store(`s3://reviews/links/${randomUUID()}`, service.environment);

  behavesAsAStore(newStore);

  test('lists past the 1,000 objects of a page', async () => {
    const store = newStore();
    for (let batch = 0; batch < 21; batch++) {
      await Promise.all(Array.from({ length: 50 }, (_, index) => store.put(`${batch}-${index}`, bytes(''))));
    }
    expect(new Set(await namesIn(store)).size).toBe(1050);
  });

  test('is refused at the start with a wrong secret', async () => {
    const store = s3Store('s3://reviews', { ...service.environment, AWS_SECRET_ACCESS_KEY: 'wrong' });
    await expect(serve({ store })).rejects.toThrow(/s3:\/\/reviews cannot be used: .*SignatureDoesNotMatch/);
  });

  test('does not take a missing bucket for a missing link', () =>
    expect(s3Store('s3://missing', service.environment).get('a')).rejects.toThrow(/NoSuchBucket/));
});

test.each([
  ['s3://', /not of the form/],
  ['s3://reviews/../other', /not of the form/],
  ['s3://reviews', /needs AWS_ACCESS_KEY_ID/],
])('%s without credentials is refused', (location, message) => expect(() => s3Store(location, {})).toThrow(message));
