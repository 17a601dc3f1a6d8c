import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sidesOf } from '../../../analysis/testing/hunks';

type Files = Readonly<Record<string, string | null>>;

/** A git repository in a new folder below `parent`, with a compile database in `build`. */
export function createRepository(parent: string) {
  const root = mkdtempSync(join(parent, 'a repository-'));
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_SYSTEM: '/dev/null' };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd: root, env });

  /** Null deletes a file. */
  const write = (files: Files) => {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      if (text === null) rmSync(join(root, name));
      else writeFileSync(join(root, name), text);
    }
  };
  const commit = (title: string, files: Files) => {
    write(files);
    git('add', '--all');
    git('commit', '--message', title);
  };
  git('init', '--quiet');
  write({ '.gitignore': 'build\n' });

  return {
    root,
    git,
    write,
    commit,
    /** Commits the old side of each `‹old|new›`, and then the new one. */
    commitBothSides: (files: Readonly<Record<string, string>>) => {
      for (const side of [0, 1]) {
        const texts = Object.entries(files).map(([name, notation]) => [name, sidesOf(notation)[side]]);
        commit(side === 0 ? 'Before' : 'Clean up', Object.fromEntries(texts));
      }
    },
    /** As CMake writes it for GCC, with paths that start at `top`. */
    configure: (sources: readonly string[], { top = root, extra = '' } = {}) => {
      const flags = `-std=c++20 -Wall -Werror -fconserve-stack -I"${top}/first" -I"${top}/include" -I.`;
      const commands = sources.map((source) => ({
        directory: join(top, 'build'),
        file: join(top, source),
        command: `g++ ${flags} ${extra} -MD -MF out.d -o out.o -c "${join(top, source)}"`,
      }));
      write({ 'build/compile_commands.json': JSON.stringify(commands) });
    },
    /** Every file and folder, `.git` included, with the time of its last change. */
    fingerprint: () =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => [
        name,
        statSync(join(root, name)).mtimeMs,
      ]),
  };
}
