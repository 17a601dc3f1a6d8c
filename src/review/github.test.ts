import { describe, expect, test } from 'vitest';
import { findGitHubSource, loadFromGitHub } from './github';
import { mockServer } from './testing/mock-server';

const REPOSITORY = 'https://github.com/zoo/pets.js';

test.each([
  ['/commit/54f3d51', 'commits/54f3d51'],
  ['/commit/54f3d51.patch', 'commits/54f3d51'],
  ['/commit/54f3d51?diff=split#diff-1', 'commits/54f3d51'],
  ['/pull/12\n', 'pulls/12'],
  ['/pull/12.diff', 'pulls/12'],
  ['/pull/12/files#r1', 'pulls/12'],
  ['/pull/12/commits/54f3d51', 'commits/54f3d51'],
  ['/pull/12/files/54f3d51..3a78e62', 'compare/54f3d51...3a78e62'],
  ['/compare/v1.0...fork:tidy/auto?expand=1', 'compare/v1.0...fork:tidy/auto'],
])('%j is loaded from %s', (page, path) =>
  expect(findGitHubSource(REPOSITORY + page).path).toBe(`/repos/zoo/pets.js/${path}`),
);

test.each([
  `${REPOSITORY}/issues/12`,
  `${REPOSITORY}/compare/main...$(id)`,
  `${REPOSITORY}/compare/main...a/../../../../user`,
  `${REPOSITORY}/pull/12\n@@ -1 +1 @@`,
  'https://github.com/zoo/../pull/12',
  'https://github.com.example.org/zoo/pets/pull/12',
])('%j is no source', (text) => expect(findGitHubSource(text)).toBe(null));

describe('loading', () => {
  const source = findGitHubSource(`${REPOSITORY}/pull/12`);

  test('asks for the diff, as nobody', async () => {
    const api = await mockServer(({ url, headers }, response) =>
      response.end(`${url} ${headers.accept} ${headers.authorization}`),
    );
    const text = new TextDecoder().decode(await loadFromGitHub(source, api));
    expect(text).toBe('/repos/zoo/pets.js/pulls/12 application/vnd.github.diff undefined');
  });

  const inHalfAnHour = Math.floor(Date.now() / 1000) + 1800;
  test.each([
    [403, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': inHalfAnHour }, /rate limit.*30 minutes/],
    [429, { 'retry-after': 120 }, /rate limit.*2 minutes/],
    [429, {}, /rate limit.*a minute/],
    [403, { 'x-ratelimit-remaining': 59 }, /refused the request \(403\)/],
    [404, {}, /did not find zoo\/pets\.js#12.*private/],
    [406, {}, /too large.*git fetch origin pull\/12\/head/],
    [502, {}, /failed to make the diff/],
    [200, {}, /changes nothing/],
  ])('explains a %i with %j', async (status, headers, message) => {
    const api = await mockServer((_, response) => response.writeHead(status, headers).end());
    await expect(loadFromGitHub(source, api)).rejects.toThrow(message);
  });

  test('refuses a diff that breaks off', async () => {
    const api = await mockServer((_, response) => response.write('diff --git', () => response.destroy()));
    await expect(loadFromGitHub(source, api)).rejects.toThrow(/could not be reached/);
  });
});
