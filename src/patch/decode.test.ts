import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePatches } from './decode';
import { MAX_FILE_SIZE } from './limit';
import { gitDiff } from './testing/read';

const TEXT = gitDiff('größe.cc');
const BYTES = Buffer.from(TEXT);
const TOO_MUCH = Buffer.alloc(MAX_FILE_SIZE + 1);

const flipped = (bytes: Uint8Array, at: number) =>
  Buffer.from(bytes).map((byte, index) => (index === at ? ~byte : byte));

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['gzip', gzipSync(BYTES)],
  ['gzip of UTF-16', gzipSync(Buffer.from(`\ufeff${TEXT}`, 'utf16le'))],
  ['a zip file from a Mac', zipSync({ 'a/': {}, 'a/x': BYTES, '__MACOSX/a/._x': BYTES, '.DS_Store': BYTES })],
])('decodes %s', async (_, bytes) => {
  expect(await decodePatches(bytes)).toEqual({ texts: [TEXT], warnings: [] });
});

test('a zip file gives its patches in order, and tells of the rest', async () => {
  const bytes = zipSync({ '10.patch': Buffer.from('ten'), README: BYTES, '9.diff': Buffer.from('nine') });
  expect(await decodePatches(bytes)).toEqual({
    texts: ['nine', 'ten'],
    warnings: [{ message: expect.stringMatching(/left out/) }],
  });
});

test('bytes that are not UTF-8 give a warning with their line', async () => {
  expect((await decodePatches(Buffer.from('a\nb\n°', 'latin1'))).warnings[0].message).toMatch(/^Line 3: .*not UTF-8/);
});

test.each([
  ['a cut gzip file', gzipSync(BYTES).subarray(0, 60), /damaged/],
  ['a gzip file with a wrong checksum', flipped(gzipSync(BYTES), gzipSync(BYTES).length - 6), /damaged/],
  ['a cut zip file', zipSync({ x: BYTES }).subarray(0, 60), /damaged/],
  ['too many bytes', TOO_MUCH, /limit/],
  ['a gzip file that unpacks to too many', gzipSync(TOO_MUCH, { level: 1 }), /limit/],
  ['a zip file that unpacks to too many', zipSync({ x: TOO_MUCH }, { level: 1 }), /limit/],
])('refuses %s', async (_, bytes, message) => {
  await expect(decodePatches(bytes)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringMatching(message),
  });
});
