import { expect, test } from 'vitest';
import { findGerritDownload } from './gerrit';

const HOST = 'https://review.example.org';

test.each([
  [`${HOST}/c/v8/v8/+/1234`, `${HOST}/changes/v8%2Fv8~1234/revisions/current`],
  [`${HOST}/c/v8/v8/+/1234/5/src/zoo.cc#12\n`, `${HOST}/changes/v8%2Fv8~1234/revisions/5`],
  [`${HOST}/c/zoo/+/1234/2..5?tab=checks`, `${HOST}/changes/zoo~1234/revisions/5`],
  [`${HOST}:8080/r/c/zoo/+/1234/`, `${HOST}:8080/r/changes/zoo~1234/revisions/current`],
  [`${HOST}/#/c/1234/5/`, `${HOST}/changes/1234/revisions/5`],
  [`${HOST}/c/a'$(b)%20é/+/1234`, `${HOST}/changes/a%27%24%28b%29%20%C3%A9~1234/revisions/current`],
  ['https://crrev.com/c/1234', 'https://chromium-review.googlesource.com/changes/1234/revisions/current'],
  ['https://zoo-review.googlesource.com/1234', 'https://zoo-review.googlesource.com/changes/1234/revisions/current'],
])('%j gives a command', (url, revision) =>
  expect(findGerritDownload(url).command).toBe(`curl -fL '${revision}/patch' -o change-1234.diff.base64`),
);

test.each([`${HOST}/q/status:open`, `${HOST}/1234`, `https://a'b.example.org/c/1234`, `See ${HOST}/c/1234`])(
  '%j gives none',
  (text) => expect(findGerritDownload(text)).toBe(null),
);
