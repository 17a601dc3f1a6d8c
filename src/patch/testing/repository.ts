import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Dev',
  GIT_AUTHOR_EMAIL: 'dev@example.com',
  GIT_COMMITTER_NAME: 'Dev',
  GIT_COMMITTER_EMAIL: 'dev@example.com',
};

/** A real git repository that lasts as long as the test. */
export function repository() {
  const root = mkdtempSync(join(tmpdir(), 'autolens-git-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const run = (args: string[], input?: string) =>
    execFileSync('git', args, { cwd: root, env: ENVIRONMENT, input, encoding: 'utf8', stdio: 'pipe' });
  const git = (...args: string[]) => run(args);
  git('init', '--initial-branch=main');

  /** Replaces all files. */
  function commit(tree: Record<string, string>, message = 'Change') {
    for (const name of readdirSync(root)) if (name !== '.git') rmSync(join(root, name), { recursive: true });
    for (const [path, content] of Object.entries(tree)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
    git('add', '--all');
    git('commit', '--allow-empty', '--message', message);
  }

  const apply = (patch: string, ...options: string[]) => run(['apply', ...options], patch);
  const contentOf = (path: string) => readFileSync(join(root, path), 'utf8');
  return { root, git, commit, apply, contentOf };
}
