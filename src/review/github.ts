import { MAX_PATCH_SIZE } from '../patch/limit';
import { Refusal } from '../patch/refusal';
import { readAtMost, type Bytes } from './bytes';

export interface GitHubSource {
  /** Such as `llvm/llvm-project#1234`. */
  readonly title: string;
  /** Of its diff, in GitHub's API. */
  readonly path: string;
  /** Prints the same diff in a clone, for when the API will not. */
  readonly command: string;
}

const API = 'https://api.github.com';

const PAGE = /^(?:https?:\/\/)?(?:www\.)?github\.com\/([\w-]+\/\.?[\w-][\w.-]*)\/([^\s?#]+)(?:[?#]\S*)?$/;
const COMMIT = /^(?:commit|pull\/\d+\/(?:commits|changes))\/([\da-f]{7,40})$/i;
const PULL = /^pull\/(\d+)(?:\/(?:files|changes|commits|checks))?$/;
const PART_OF_PULL = /^pull\/\d+\/(?:files|changes)\/([\da-f]{7,40})\.\.([\da-f]{7,40})$/i;
/** Nothing that means anything to a shell, and no `..`, which git forbids and a URL would follow. */
const REF = String.raw`\w(?:\.?[\w/:@+-])*`;
const COMPARE = new RegExp(String.raw`^compare/(${REF})\.\.\.(${REF})$`);
const MAX_URL_LENGTH = 2000;

/** Recognises pasted text that is the address of a commit, a pull request or a comparison, and nothing else. */
export function findGitHubSource(text: string): GitHubSource | null {
  const [, repository, page] = (text.length <= MAX_URL_LENGTH && PAGE.exec(text.trim())) || [];
  if (!repository || !page) return null;
  const rest = page.replace(/\.diff$|\.patch$|\/$/, '');
  const source = (name: string, path: string, command: string) => ({
    title: repository + name,
    path: `/repos/${repository}/${path}`,
    command,
  });

  const [, hash] = COMMIT.exec(rest) ?? [];
  if (hash) return source(`@${hash.slice(0, 10)}`, `commits/${hash}`, `git show ${hash}`);
  const [, pull] = PULL.exec(rest) ?? [];
  if (pull) {
    return source(`#${pull}`, `pulls/${pull}`, `git fetch origin pull/${pull}/head && git diff origin...FETCH_HEAD`);
  }
  const [, base, head] = PART_OF_PULL.exec(rest) ?? COMPARE.exec(rest) ?? [];
  if (base && head) return source(` ${base}...${head}`, `compare/${base}...${head}`, `git diff ${base}...${head}`);
  return null;
}

/** Downloads a diff, without signing in, for `decodePatches`. */
export async function loadFromGitHub(source: GitHubSource, api = API): Promise<Bytes> {
  const refuse = (cause: string) => new Refusal(`${cause} In a clone, run \`${source.command} | autolens\`.`);
  const offline = () => {
    throw refuse('GitHub could not be reached.');
  };
  const response = await fetch(api + source.path, { headers: { Accept: 'application/vnd.github.diff' } }).catch(
    offline,
  );
  if (!response.ok || !response.body) throw refuse(explain(response, source));
  const bytes = await readAtMost(response.body, MAX_PATCH_SIZE).catch(offline);
  if (!bytes) throw new Refusal(`${source.title} is larger than the largest patch that Autolens opens.`);
  if (bytes.length === 0) throw new Refusal(`${source.title} changes nothing.`);
  return bytes;
}

function explain({ status, headers }: Response, { title }: GitHubSource): string {
  const spent = headers.get('x-ratelimit-remaining') === '0';
  if (status === 429 || (status === 403 && (spent || headers.has('retry-after')))) {
    const seconds = spent
      ? Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000
      : Number(headers.get('retry-after'));
    const minutes = Math.ceil(seconds / 60);
    const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
    return `GitHub's rate limit for your network is used up. Try again in ${wait}.`;
  }
  if (status === 404) return `GitHub did not find ${title}. The address may be wrong, or the repository private.`;
  if (status === 406) return `${title} is too large for GitHub's API, which stops at 300 files or 20,000 lines.`;
  if (status === 422) return `GitHub did not find ${title}, or found it too large to make a diff of.`;
  if (status >= 500) return `GitHub failed to make the diff (${status}), as it does where one is too large.`;
  return `GitHub refused the request (${status}).`;
}
