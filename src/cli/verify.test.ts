import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasGpp, judgedPairs, PRELUDE } from '../analysis/testing/oracle';
import { openLink } from '../review/open-link';
import { findLink } from '../review/recognize';
import { install } from './testing/installed';
import { findClangd } from './verification/find-clangd';
import { createRepository } from './verification/testing/repository';

const clangd = await findClangd(undefined).catch(() => null);
if (!clangd) console.warn('The tests of `verify` that compile are skipped: there is no clangd on PATH.');

const { home, main, serve, remove } = await install();
const scratch = join(home, 'tmp');
mkdirSync(scratch);
afterAll(remove);

function autolens(cwd: string, args: string[], env = {}) {
  const run = spawnSync(process.execPath, [main, ...args], {
    cwd,
    env: { ...process.env, TMPDIR: scratch, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status: run.status, output: run.stdout, errors: run.stderr };
}

function rewritesIn(json: string) {
  return JSON.parse(json).commits.flatMap(({ files }) =>
    files.flatMap(({ hunks }) => hunks.flatMap((h) => h.rewrites)),
  );
}

/** Each rewrite by name, as "verdict: what the compiler said [rules]". */
function verify(cwd: string, ...args: string[]): Record<string, string> {
  const { status, output, errors } = autolens(cwd, ['verify', ...args, '--format', 'json']);
  expect(status, errors).toBe(0);
  return Object.fromEntries(
    rewritesIn(output).map(({ name, verdict, answer, findings }) => {
      const said = answer.unsettled ?? (answer.same ? answer.newType : `${answer.oldType} → ${answer.newType}`);
      return [name, `${verdict}: ${said}${findings.map(({ rule }) => ` [${rule}]`).join('')}`];
    }),
  );
}

const ZOO = {
  'include/zoo.h': `#pragma once
#include <map>
#include <vector>
#include "generated.h"
namespace zoo {
struct Pet {};
struct Cat : Pet {};
using Id = unsigned long;
using Weight = ‹int|double›;
Cat* adopt();
Id next();
Weight weigh();
Small legs();
std::vector<Id> ids();
inline int inHeader() { ‹long|auto› inHeader = next(); return inHeader; }
}
namespace farm { struct Pet { Pet(zoo::Pet); }; }
struct Cage {};
Cage cage();
`,
  'src/keeper.cc': `#include "zoo.h"
using namespace zoo;
void feed(std::map<int, long>& ages, std::vector<bool>& fed, Cat* const& first) {
  ‹auto|zoo::Id› alias = next();
  ‹auto|std::vector<long unsigned>› sugared = ids();
  ‹Pet*|auto*› base = adopt();
  ‹unsigned|auto› narrowed = legs();
  for (‹const auto&|const std::pair<int, long>&› entry : ages) {}
  ‹bool|auto› proxy = fed[0];
  ‹auto|int› header = weigh();
  for (‹std::map<int, long>::const_iterator|auto› it = ages.begin(); it != ages.end(); ++it) continue;
  if (‹auto|Cat*› condition = adopt()) return; else if (first) return;
  ‹Cat* before|auto* renamed› = adopt();
  ‹auto|Id› one = next(), two = next();
  const char* text = "😀 é"; ‹auto const|Cat* const› afterEmoji = first;
  ‹farm::Pet|auto› namesake = Pet();
  ‹auto|const auto› [key, age] = *ages.begin();
  ‹char label[]|auto label› = "cat";
  auto visit = [](‹auto*|Cat*› parameter) {};
  ‹auto|const auto› closure = [] {};
  struct Cage { Cage(::Cage) {} };
  ‹Cage|auto› shadowed = cage();
#if 0
  ‹auto|int› inactive = next();
#endif
}
‹auto|Id› returned() { return next(); }
struct Vet {
  ‹int|auto› overloaded() const { return legs(); }
  int overloaded(int);
  static constexpr ‹long|auto› member = Id(); };
template <class T> void each(T all) {
  ‹auto|int› dependent = all.count();
  ‹auto|Id› independent = next();
}
`,
  'src/windows.cc': '\uFEFF#include "zoo.h"\r\nvoid f() {\r\n  ‹auto|zoo::Cat*› crlf = zoo::adopt();\r\n}\r\n',
  'src/broken.cc': 'Missing f();\nvoid g() {\n  ‹auto|int› broken = f();\n}\n',
  'src/unbuilt.cc': 'int f();\nvoid g() {\n  ‹auto|int› unbuilt = f();\n}\n',
};

describe.skipIf(!clangd)('a commit of several files', () => {
  const repository = createRepository(home);
  let results: Record<string, string>;
  let before: unknown;

  beforeAll(() => {
    repository.commitBothSides(ZOO);
    repository.configure(['src/keeper.cc', 'src/windows.cc', 'src/broken.cc']);
    repository.write({ 'build/generated.h': 'using Small = unsigned char;\n' });
    before = repository.fingerprint();
    results = verify(repository.root, 'HEAD', '-p', 'build');
  }, 120_000);

  test.each([
    ['alias', 'same: unsigned long'],
    ['sugared', 'same: std::vector<unsigned long>'],
    ['base', 'changed: zoo::Pet* → zoo::Cat* [base-or-derived]'],
    ['narrowed', 'changed: unsigned int → unsigned char [narrowed]'],
    ['entry', 'changed: const std::pair<const int, long>& → const std::pair<int, long>& [pair-copy]'],
    ['proxy', expect.stringMatching(/^changed: bool → std::_+[Bb]it_reference.* \[lazy-proxy\]$/)],
    ['header', 'same: int'],
    ['it', expect.stringMatching(/^changed: .* \[const-iterator-lost\]$/)],
    ['condition', 'same: zoo::Cat*'],
    ['renamed', 'same: zoo::Cat*'],
    ['one', 'same: unsigned long'],
    ['two', 'same: unsigned long'],
    ['afterEmoji', 'same: zoo::Cat* const'],
    ['namesake', 'changed: farm::Pet → zoo::Pet [conversion-changed]'],
    ['closure', 'changed: (lambda) → const (lambda) [const-added]'],
    ['[key, age]', 'changed: the object behind a structured binding has no name to ask about [const-added]'],
    ['label', 'changed: char[4] → const char* [string-literal]'],
    ['returned', 'same: unsigned long'],
    ['overloaded', 'changed: int → unsigned char [narrowed]'],
    ['member', 'changed: const long → const unsigned long [sign-changed]'],
    ['independent', 'same: unsigned long'],
    ['inHeader', 'changed: long → unsigned long [sign-changed]'],
    ['crlf', 'same: zoo::Cat*'],
    ['shadowed', 'unknown: both sides print as `Cage`, but that may name two types'],
    ['parameter', 'unknown: an `auto` parameter makes a template, whose types depend on each use'],
    ['dependent', 'unknown: its type depends on a template parameter'],
    ['inactive', 'unknown: it is in an inactive `#if` or in a macro'],
    ['broken', "unknown: the new side does not compile (line 1: Unknown type name 'Missing')"],
    ['unbuilt', 'unknown: the compile database has no command for this file'],
  ])('%s is %s', (name, expected) => {
    expect(results[name]).toEqual(expected);
  });

  test('nothing is written into the repository, or left behind', () => {
    expect(repository.fingerprint()).toEqual(before);
    expect(readdirSync(scratch)).toEqual([]);
  });
});

/** One rewrite, whose verdict hangs on a header that the commit leaves alone. */
function smallRepository() {
  const repository = createRepository(home);
  repository.commitBothSides({
    'include/count.h': 'int count();\n',
    'a.cc': '#include <count.h>\nvoid f() {\n  ‹auto|int› n = count();\n}\n// One\n// Two\n// Three\n',
  });
  repository.configure(['a.cc']);
  return repository;
}

describe.skipIf(!clangd)('each side has its own files', () => {
  test('a commit is compiled with its own headers, not those of the working tree', () => {
    const { root, write } = smallRepository();
    write({ 'include/count.h': 'long count();\n', 'a.cc': null });
    expect(verify(root, 'HEAD')).toEqual({ n: 'same: int' });
  });

  test('also where the build reaches them through a symbolic link', () => {
    const { root, write, configure } = smallRepository();
    symlinkSync(root, `${root}-link`);
    configure(['a.cc'], { top: `${root}-link` });
    write({ 'include/count.h': 'long count();\n' });
    expect(verify(root, 'HEAD')).toEqual({ n: 'same: int' });
  });

  test('a header that came later does not hide the one of its time', () => {
    const { root, commit } = smallRepository();
    commit('Shadow the header', { 'first/count.h': 'long count();\n' });
    expect(verify(root, 'HEAD~')).toEqual({ n: 'same: int' });
  });

  test('an error in a header leaves nothing to trust', () => {
    const { root, write } = smallRepository();
    write({ 'include/count.h': 'Missing count();\n', 'a.cc': '#include <count.h>\nvoid f() {\n  auto n = 1;\n}\n' });
    expect(verify(root).n).toMatch(/^same: the new side does not compile \(line 1: In included file/);
  });

  test.each([
    ['using Count = long;', /^changed: long → int/],
    ['using Count = Missing;', /^unknown: the new side does not compile/],
    [
      '#include "unbuilt.h"\n#ifdef WIDE\nusing Count = long;\n#else\nusing Count = int;\n#endif',
      /^unknown: .*not found/,
    ],
  ])('a header that comes by -include is read, and its errors count: %j', (header, expected) => {
    const { root, commitBothSides, configure, write } = createRepository(home);
    commitBothSides({ 'a.cc': 'void f() {\n  ‹auto|int› n = count();\n}\n' });
    configure(['a.cc'], { extra: '-include pch.h' });
    write({ 'build/pch.h': `${header}\nCount count();\n` });
    expect(verify(root, 'HEAD').n).toMatch(expected);
  });

  test('a range is one change, through a rename, from any folder', () => {
    const { root, git, commit, configure } = smallRepository();
    git('mv', 'a.cc', 'b.cc');
    commit('Rename', {});
    configure(['b.cc']);
    expect(verify(join(root, 'include'), 'HEAD~2..HEAD')).toEqual({ n: 'same: int' });
  });

  test('with no revision, the uncommitted changes are verified and the index stays as it is', () => {
    const { root, write, fingerprint } = smallRepository();
    write({
      'include/count.h': 'short count();\n',
      'a.cc': '#include <count.h>\nvoid f() {\n  auto n = count();\n}\n',
      '.gitignore': 'build\n',
    });
    const before = fingerprint();
    expect(verify(root)).toEqual({ n: 'changed: int → short [narrowed]' });
    expect(fingerprint()).toEqual(before);
    expect(autolens(root, ['verify', '--fail-on', 'risk'])).toMatchObject({
      status: 1,
      output: expect.stringContaining('a.cc:3:'),
    });
    expect(autolens(root, ['verify', '--link', '--fail-on', 'risk'])).toMatchObject({
      status: 1,
      output: expect.stringMatching(/^http\S+#link=\S+\n$/),
    });
  });

  test('--open hands the answers and the style guide to the page', async () => {
    const args = ['verify', 'HEAD', '--open', '--port', '0', '--style', 'llvm'];
    const { url } = await serve(args, undefined, smallRepository().root);
    const { answers, style } = await openLink(findLink(url), url);
    expect([Object.values(answers), style]).toMatchObject([[{ same: true }], 'llvm']);
  });

  test('a link carries the answers', () => {
    const { root } = smallRepository();
    const link = autolens(root, ['verify', 'HEAD', '--link']).output.trim();
    const { output } = autolens(home, ['analyze', link, '--format', 'json']);
    expect(rewritesIn(output)).toMatchObject([{ verdict: 'same', answer: { compiler: clangd?.title, same: true } }]);
  });
});

describe('what goes wrong is said plainly', () => {
  const { root, write } = smallRepository();

  function standIn(name: string, body: string): string {
    const script = `#!/bin/sh\n[ "$1" = --version ] && echo "clangd version 1.0" && exit\n${body}\n`;
    writeFileSync(join(home, name), script, { mode: 0o755 });
    return join(home, name);
  }
  const crashing = standIn('crashing', 'kill -SEGV $$');
  write({ 'bad/compile_commands.json': '[{"file": 1}]', 'foreign/compile_commands.json': '[]' });

  test.each([
    [['HEAD', '--clangd', join(home, 'none')], 'there is no such program'],
    [['HEAD', '--clangd', 'git'], 'git is not clangd'],
    [['HEAD', '--clangd', crashing], 'clangd crashed (SIGSEGV)'],
    [['HEAD', '--clangd', standIn('quitting', 'head -c 10 > /dev/null; exit 3')], 'clangd crashed (exit status 3)'],
    [['HEAD', '--clangd', standIn('hung', 'exec sleep 60'), '--timeout', '0.3'], 'clangd gave no answer in 0.3 s'],
    [['HEAD', '-p', 'include'], 'There is no compile_commands.json'],
    [['HEAD', '-p', 'bad'], 'it is no list of compile commands'],
    [['HEAD', '-p', 'foreign'], 'compiles no file of'],
    [['HEAD', '--clangd', crashing, '--fail-on', 'style'], 'without a style guide'],
    [['nowhere'], 'nowhere names no commit'],
    [['--', '--output=x'], '--output=x names no commit'],
    [['HEAD..HEAD', '--clangd', crashing], 'changes nothing'],
    [['--clangd', crashing], 'There are no uncommitted changes'],
  ])('%j: %s', (args, message) => {
    const { status, output, errors } = autolens(root, ['verify', ...args]);
    expect({ status, output, errors }).toEqual({ status: 2, output: '', errors: expect.stringContaining(message) });
    expect(errors).not.toMatch(/^\s+at /m);
  });

  test('with no folder for temporary files', () => {
    const { status, errors } = autolens(root, ['verify', 'HEAD', '--clangd', crashing], { TMPDIR: join(home, 'none') });
    expect({ status, errors }).toEqual({ status: 2, errors: expect.stringMatching(/^autolens: .*no such file.*\n$/) });
  });

  test('outside a repository', () => {
    const { status, errors } = autolens(scratch, ['verify'], { GIT_CEILING_DIRECTORIES: home, LC_ALL: 'C' });
    expect({ status, errors }).toEqual({ status: 2, errors: expect.stringContaining('not a git repository') });
  });

  test.skipIf(!clangd)('a crash on one file costs no other its answers', () => {
    const repository = createRepository(home);
    const source = (name: string) => `int f();\nvoid g() {\n  ‹auto|int› ${name} = f();\n}\n`;
    repository.commitBothSides({ 'fine.cc': source('fine'), 'fatal.cc': source('fatal') });
    repository.configure(['fine.cc', 'fatal.cc']);
    const picky = standIn(
      'picky',
      `for last; do :; done; grep -q fatal.cc "\${last#*=}/compile_commands.json" && exit 1; exec "${clangd?.program}" "$@"`,
    );
    expect(verify(repository.root, 'HEAD', '--clangd', picky)).toEqual({
      fine: 'same: int',
      fatal: 'unknown: clangd crashed (exit status 1)',
    });
  });
});

test.skipIf(!clangd || !hasGpp)('verify agrees with g++ on every generated pair', { timeout: 300_000 }, () => {
  const pairs = judgedPairs(Number(process.env['ORACLE_PAIRS'] ?? 1500), 2014);
  const functions = pairs.map(({ before, after }, index) => `void f${index}() {\n  ‹${before}|${after}›\n}\n`);
  const repository = createRepository(home);
  repository.commitBothSides({ 'pairs.cc': PRELUDE + functions.join('') });
  repository.configure(['pairs.cc']);

  const { output, errors } = autolens(repository.root, ['verify', 'HEAD', '--format', 'json']);
  const firstLine = PRELUDE.split('\n').length + 1;
  const answers = new Map(rewritesIn(output).map(({ newLine, answer }) => [(newLine - firstLine) / 3, answer.same]));
  const disagreeing = pairs.filter(({ same }, index) => answers.get(index) !== same);
  expect(pairs.length).toBeGreaterThan(400);
  expect(disagreeing.slice(0, 10), errors).toEqual([]);
});
