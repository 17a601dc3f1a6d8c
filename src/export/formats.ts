import type { ExportSource } from './source';

export const FORMAT_IDS = ['html', 'markdown', 'csv', 'json', 'text', 'gerrit', 'github', 'patch'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export interface Format {
  readonly id: FormatId;
  readonly title: string;
  /** With its dot. */
  readonly extension: string;
  readonly mediaType: string;
  /** The command that posts the export, once it is saved as `review` with the extension. Capitals are to fill in. */
  readonly command?: string;
}

type Renderer = (source: ExportSource) => string;

/** The page's menu shows this table, so each renderer is loaded only when it is asked for. */
export const FORMATS: readonly Format[] = [
  { id: 'html', title: 'HTML report', extension: '.html', mediaType: 'text/html' },
  { id: 'markdown', title: 'Markdown summary', extension: '.md', mediaType: 'text/markdown' },
  { id: 'csv', title: 'CSV table of files', extension: '.csv', mediaType: 'text/csv' },
  { id: 'json', title: 'JSON analysis', extension: '.json', mediaType: 'application/json' },
  { id: 'text', title: 'Plain text', extension: '.txt', mediaType: 'text/plain' },
  {
    id: 'gerrit',
    title: 'Gerrit review',
    extension: '.gerrit.json',
    mediaType: 'application/json',
    command:
      'curl --fail-with-body --user USER --header "Content-Type: application/json" --data-binary @review.gerrit.json ' +
      'https://HOST/a/changes/CHANGE/revisions/PATCHSET/review',
  },
  {
    id: 'github',
    title: 'GitHub pending review',
    extension: '.github.json',
    mediaType: 'application/json',
    command: 'gh api --method POST repos/OWNER/REPO/pulls/NUMBER/reviews --input review.github.json',
  },
  { id: 'patch', title: 'Patch of accepted hunks', extension: '.patch', mediaType: 'text/x-diff' },
];

const RENDERERS: Readonly<Record<FormatId, () => Promise<Renderer>>> = {
  html: async () => (await import('./html/report')).renderHtml,
  markdown: async () => (await import('./markdown')).renderMarkdown,
  csv: async () => (await import('./csv')).renderCsv,
  json: async () => (await import('./json')).renderJson,
  text: async () => (await import('./text')).renderText,
  gerrit: async () => (await import('./services/gerrit')).renderGerrit,
  github: async () => (await import('./services/github')).renderGithub,
  patch: async () => (await import('./patch')).renderPatch,
};

/** Throws a `Refusal` where the review has nothing that the format can hold, or more than it can. */
export async function renderExport(format: FormatId, source: ExportSource): Promise<string> {
  const render = await RENDERERS[format]();
  return render(source);
}
