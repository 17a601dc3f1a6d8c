import { describe, expect, test } from 'vitest';
import { logEntry } from '../patch/testing/read';
import { diff, hunk, OTHER, rewriting } from '../review/testing/reviews';
import { FORMAT_IDS, FORMATS, renderExport } from './formats';
import { code, prose } from './markdown-text';
import { comment, decide, PATCH, sourceOf } from './testing/sources';

const EDITS = [decide('accepted', [0]), decide('flagged', [1], OTHER), comment('Why a copy?', [1, 'new', 1], OTHER)];
const reviewed = (parts = {}) => sourceOf(logEntry('Use auto', PATCH), EDITS, parts);

const MARKUP = '<img src=x>';
const hostile = () =>
  sourceOf(
    logEntry(
      `=1+1 ${MARKUP}`,
      diff([hunk([` ${MARKUP}`, `-${MARKUP}a`, `+${MARKUP}b`], 1, MARKUP)], `@a|${MARKUP}.cc`),
    ),
    [
      comment(`${MARKUP}\n\`${MARKUP}\``, [0, 'new', 1], { id: 'other', name: MARKUP }),
      decide('flagged', [0], { id: 'other', name: MARKUP }),
    ],
  );

test('the table lists every format', () => {
  expect(FORMATS.map(({ id }) => id)).toEqual(FORMAT_IDS);
});

describe('text', () => {
  test('has a row for each file and a line for each finding', async () => {
    const text = await renderExport('text', reviewed());
    expect(text).toMatch(/^abcdef0123 Use auto\n\nFile +Hunks.*\nzoo\.cc +3 +50% +0 +2 +0 +1 +1 +\+3 −3\n/);
    expect(text).toContain('Hunks: 1 accepted, 1 flagged, 1 open.');
    expect(text).toMatch(/\nzoo\.cc:31: changed: .*\nzoo\.cc:31: risk: .* \[[a-z-]+\]\n/);
  });

  test('lets no control character reach a terminal', async () => {
    const patch = diff([rewriting('cat')]).replace(/[ab]\/zoo\.cc/g, (name) => `"${name}\\033[2J\\n\u202e"`);
    expect(await renderExport('text', sourceOf(patch))).toContain('zoo.cc\\u001b[2J\\u000a\\u202e ');
  });
});

describe('JSON', () => {
  test('has rewrites, findings, decisions and threads', async () => {
    const report = JSON.parse(await renderExport('json', reviewed()));
    expect(report).toMatchObject({
      version: 1,
      warnings: [],
      commits: [{ title: 'Use auto', files: [{ path: 'zoo.cc' }] }],
    });
    expect(report.commits[0].files[0].hunks[1]).toMatchObject({
      oldStart: 30,
      label: 'to-auto',
      pure: false,
      rewrites: [{ name: 'pet', oldType: 'const Pet&', newType: 'auto', oldLine: 31, newLine: 31, verdict: 'changed' }],
      decisions: [{ author: OTHER.name, decision: 'flagged' }],
    });
    expect(report.threads).toMatchObject([
      { path: 'zoo.cc', side: 'new', startLine: 31, comments: [{ text: 'Why a copy?' }] },
    ]);
  });

  test('puts a finding of style on its rewrite, or else on its hunk', async () => {
    const patch = diff([rewriting('cat'), hunk(['+auto dog = Next();'], 20)]);
    const { commits } = JSON.parse(await renderExport('json', sourceOf(patch, [], { style: 'never-auto' })));
    expect(commits[0].files[0].hunks).toMatchObject([
      { rewrites: [{ findings: [{ level: 'style' }] }], findings: [] },
      { rewrites: [], findings: [{ level: 'style', newLine: 20 }] },
    ]);
  });
});

describe('CSV', () => {
  test('has a row for each file', async () => {
    const [titles, cells] = (await renderExport('csv', reviewed()))
      .slice(1)
      .split('\r\n')
      .map((row) => row.split(','));
    const row = Object.fromEntries(titles.map((title, column) => [title, cells[column]]));
    expect(row).toMatchObject({ path: 'zoo.cc', hunks: '3', 'hunks to-auto': '2', 'hunks flagged': '1', risks: '1' });
  });

  test('keeps formulas text', async () => {
    expect(await renderExport('csv', hostile())).toMatch(/\n'@a\|.*,'=1\+1 /);
  });
});

describe('Markdown', () => {
  test('leads with what needs a look', async () => {
    const markdown = await renderExport('markdown', reviewed());
    expect(markdown.match(/^#.*/gm)).toEqual([
      '## Use auto',
      '### Needs a look',
      '### Flagged',
      '### Comments',
      '### Patterns',
      '### Files',
    ]);
    expect(markdown).toContain(`- \`zoo.cc:31\`\n  - **${OTHER.name}**: Why a copy?`);
  });

  test('has markup only escaped or in code spans', async () => {
    const markdown = await renderExport('markdown', hostile());
    expect(markdown.replace(/`[^`]+`/g, '')).not.toMatch(/(?<!\\)</);
    expect(markdown).toContain(`| \`@a\\|${MARKUP}.cc\` |`);
  });

  test.each([
    ['a_b *c* _d_', 'a_b \\*c\\* \\_d\\_'],
    ['[a](b) &amp; c & d', '\\[a\\](b) \\&amp; c & d'],
    ['1. a\n- b\n===\n    c', '1\\. a\n\\- b\n\\===\nc'],
    ['a ` b', 'a \\` b'],
    ['\\`<b>`', '\\\\`<b>`'],
    ['`a``<b>`', '`a` `<b>`'],
    ['@a`<b>`', '`@a` `<b>`'],
    ['dev@example.com', 'dev@example.com'],
  ])('prose %j becomes %j', (text, markdown) => {
    expect(prose(text)).toBe(markdown);
  });

  test('a code span outlasts the backticks in it', () => {
    expect(code('a``b')).toBe('``` a``b ```');
  });
});

describe('HTML', () => {
  test('is side by side, with notes under their line', async () => {
    const html = await renderExport('html', reviewed());
    const [line, notes] = html
      .split('\n<tr>')
      .find((row) => row.includes('data-line="31"'))
      .split('<tr class="notes">');
    expect(line).toMatch(/d2h-del.*<del>const.*d2h-ins.*<ins>auto<\/ins>/);
    expect(notes).toMatch(/badge changed[^]*badge risk[^]*Why a copy\?/);
    expect(html).toContain(`flagged by ${OTHER.name}`);
  });

  test('stands alone, and its links lead somewhere', async () => {
    const html = await renderExport('html', reviewed());

    expect(html).not.toMatch(/<script|<link|src=|url\(|href="[^#]/);
    const targets = Array.from(html.matchAll(/href="#([^"]+)"/g), ([, id]) => html.includes(`id="${id}"`));
    expect(new Set(targets)).toEqual(new Set([true]));
  });

  test('marks exactly the types of a pure hunk, and notes stand under the whole declaration', async () => {
    const patch = diff([hunk(['-auto a = F<int>();', '+const A<B> a =', '+    F<int>();'])]);
    const html = await renderExport('html', sourceOf(patch));
    expect(html.match(/<(mark|ins|del)>.*?<\//g)).toEqual(['<mark>auto</', '<mark>const A&#60;B&#62;</']);
    expect(html).toMatch(/data-line="11">[^<]*<tr class="notes">/);
  });

  test('keeps markup text', async () => {
    expect(await renderExport('html', hostile())).not.toContain('<img');
  });

  test('is refused where no browser would open it', async () => {
    await expect(renderExport('html', sourceOf(PATCH, [], { patches: [' '.repeat(20_000_001)] }))).rejects.toThrow(
      /20 MB/,
    );
  });

  test('invents no line numbers', async () => {
    const html = await renderExport('html', sourceOf('-auto a = 1;\n+int a = 1;\n'));
    expect(html.match(/data-line="[^"]*"/g)).toEqual(['data-line=""', 'data-line=""']);
  });
});
