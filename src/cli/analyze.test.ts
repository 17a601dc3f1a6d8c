import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { decide, PATCH, sourceOf } from '../export/testing/sources';
import { logEntry, mail } from '../patch/testing/read';
import { makeLink } from '../review/link';
import { writeReviewFile } from '../review/review-file';
import { diff, OTHER, rewriting } from '../review/testing/reviews';
import { install } from './testing/installed';

const { home, main, remove } = await install();
afterAll(remove);

const PURE = diff([rewriting('cat')], 'pure.cc');
const LARGE = Array.from({ length: 2000 }, (_, index) => diff([rewriting('cat')], `${index}.cc`)).join('');
const { review: mine } = sourceOf(PATCH, [decide('accepted', [0, 2])], { style: 'never-auto' });
const { review: theirs } = sourceOf(logEntry('Brought another way', PATCH), [decide('flagged', [2], OTHER)]);

const FILES = {
  'risky.diff': PATCH,
  'pure.diff': PURE,
  'pure.gz': gzipSync(PURE),
  'large.diff': LARGE,
  'cut.diff': PURE + PATCH.slice(0, 100),
  'notes.txt': 'Hello\n',
  'cover.patch': mail('[PATCH 0/1] Series', 'Hello\n'),
  'mine.json': writeReviewFile(mine),
  'another.json': writeReviewFile(sourceOf(PURE, [decide('accepted', [0])]).review),
  'theirs.json': writeReviewFile(theirs),
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(home, name), content);

function analyze(args: string, input = '') {
  const command = [main, 'analyze', ...args.split(' ').filter(Boolean)];
  return spawnSync(process.execPath, command, { cwd: home, input, encoding: 'utf8', maxBuffer: 1e8 });
}

const pathsIn = ({ stdout }) => JSON.parse(stdout).commits.flatMap(({ files }) => files.map(({ path }) => path));

test.each([
  ['', ['pure.cc']],
  ['-', ['pure.cc']],
  ['pure.gz', ['pure.cc']],
  ['risky.diff -', ['zoo.cc', 'pure.cc']],
  ['cover.patch pure.diff', ['pure.cc']],
  ['mine.json theirs.json', ['zoo.cc']],
  ['mine.json another.json theirs.json', ['zoo.cc', 'pure.cc']],
])('reads %j', (files, paths) => {
  expect(pathsIn(analyze(`${files} --format json`, PURE))).toEqual(paths);
});

test('reads a link, as an argument or on standard input', async () => {
  const link = await makeLink(mine, 'https://example.com/');
  expect(pathsIn(analyze(`${link} --format json`))).toEqual(['zoo.cc']);
  expect(pathsIn(analyze('--format json', `${link}\n`))).toEqual(['zoo.cc']);
});

test('merges review files, so that one person’s flag outweighs another’s accept', () => {
  expect(analyze('mine.json theirs.json --format patch').stdout.match(/^@@ -\d+/gm)).toEqual(['@@ -10']);
});

test.each([
  ['risky.diff', 0, /zoo\.cc:31: risk: /],
  ['risky.diff --fail-on risk', 1, /zoo\.cc:31: risk: /],
  ['risky.diff --fail-on changed', 1, /zoo\.cc:31: changed: /],
  ['risky.diff --fail-on impure', 1, /zoo\.cc:31: impure: .*\nzoo\.cc:51: impure: /],
  ['pure.diff --style llvm --fail-on risk,style,changed,impure', 0, /1 same\.\n$/],
  ['pure.diff --style never-auto --fail-on style --fail-on risk', 1, /pure\.cc:11: style: /],
  ['mine.json --fail-on style', 1, /zoo\.cc:11: style: /],
])('%s exits with %i', (args, status, output) => {
  expect(analyze(args)).toMatchObject({ status, stdout: expect.stringMatching(output) });
});

test('among several files, a warning names its own', () => {
  expect(analyze('pure.diff -', '@@ -1 +1 @@\n-a\n+b\n').stderr).toMatch(
    /^autolens: warning: Standard input: Line 1: /,
  );
});

test('a gate leaves an export whole, and lists its lines on standard error', () => {
  const run = analyze('risky.diff --format json --fail-on risk');
  expect([run.status, pathsIn(run), run.stderr]).toEqual([1, ['zoo.cc'], expect.stringMatching(/^zoo\.cc:31: risk: /)]);
});

test.each([
  ['missing.diff', /Cannot read missing\.diff: no such file/],
  ['.', /Cannot read \.: .*directory/],
  ['pure.diff notes.txt', /notes\.txt: There is no diff/],
  ['pure.diff cut.diff', /cut\.diff: Line \d+: .*truncated/],
  ['cover.patch', /cover letter/],
  ['', /empty/],
  ['https://example.com/a.diff', /Download the patch/],
  ['https://example.com/#short=1.a.b', /kept on a server/],
  ['pure.diff --format pdf', /Allowed choices/],
  ['pure.diff --style mine', /Allowed choices/],
  ['pure.diff --fail-on risks', /The gates are/],
  ['pure.diff --fail-on style', /--style/],
  ['pure.diff --format patch', /No hunk is accepted/],
])('refuses %j', (args, message) => {
  const run = analyze(args);
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test.skipIf(!existsSync('/dev/full'))('a full disk is not taken for a tripped gate', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const run = spawnSync(process.execPath, [main, 'analyze', 'pure.diff'], { cwd: home, stdio, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/^autolens: .*no space left.*\n$/) });
});

test('the built HTML report has its styles', () => {
  expect(analyze('risky.diff --format html').stdout).toMatch(/<style>[^<]*content-visibility[^]*d2h-ins/);
});

test('large output arrives whole through a pipe, even when a gate trips', () => {
  const run = analyze('large.diff --format json --style never-auto --fail-on style');
  expect([run.status, pathsIn(run).length]).toEqual([1, 2000]);
});

test.each([
  ['', 0],
  ['--style never-auto --fail-on style', 1],
])('a reader that stops early does not change the exit status of %j', async (options, status) => {
  const child = spawn(process.execPath, [main, 'analyze', 'large.diff', ...options.split(' ').filter(Boolean)], {
    cwd: home,
  });
  child.stdout.once('data', () => child.stdout.destroy());
  const errors = child.stderr.toArray();
  expect(await once(child, 'close')).toEqual([status, null]);
  expect((await errors).join('')).not.toContain('EPIPE');
});
