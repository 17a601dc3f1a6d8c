import { readPatch } from '../read-patch';

export const SEEDED = { seed: 2011, numRuns: 300 };

/** All that reading yields, sorted by kind. */
export function read(text: string) {
  const events = [...readPatch(text)];
  return {
    commits: events.flatMap((event) => event.commit ?? []),
    titles: events.flatMap((event) => (event.commit ? [event.commit.title] : [])),
    files: events.flatMap((event) => event.file ?? []),
    warnings: events.flatMap((event) => event.warning?.message ?? []),
  };
}

export const lines = (...all: string[]) => all.map((line) => `${line}\n`).join('');

export const eachLine = (text: string, change: (line: string) => string) =>
  lines(...text.slice(0, -1).split('\n').map(change));

export const BODY = lines(
  ' void Feed() {',
  ' ',
  '-  auto pet = Next();',
  '+  Pet* pet = Next();',
  '   pet->Eat();',
  ' }',
  ' ',
);
export const HUNK = `@@ -4,6 +4,6 @@ namespace zoo {\n${BODY}`;

export function gitDiff(path = 'zoo/keeper.cc', hunks = HUNK): string {
  return (
    lines(`diff --git a/${path} b/${path}`, 'index 1111111..2222222 100644', `--- a/${path}`, `+++ b/${path}`) + hunks
  );
}

export const HASH = 'abcdef0123'.repeat(4);

export function logEntry(title: string, rest: string): string {
  return (
    lines(
      `commit ${HASH}`,
      'Author: Dev <dev@example.com>',
      'Date:   Tue Mar 5 10:00:00 2024',
      '',
      `    ${title}`,
      '',
    ) + rest
  );
}

export function mail(subject: string, body: string, ...fields: string[]): string {
  return (
    lines(
      `From ${HASH} Mon Sep 17 00:00:00 2001`,
      'From: Dev <dev@example.com>',
      `Subject: ${subject}`,
      ...fields,
      '',
    ) + body
  );
}

export const DIFFSTAT = lines('---', ' zoo/keeper.cc | 2 +-', ' 1 file changed, 1 insertion(+), 1 deletion(-)', '');
export const SIGNATURE = lines('-- ', '2.39.5', '');
