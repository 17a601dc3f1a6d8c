// Gerrit does not let a page on another origin download from it, so the user gets a command to run.

/** The server's root may hold nothing that means anything to a shell or to curl. */
const ROOT = String.raw`(?<root>https?://[a-z\d.-]+(?::\d+)?(?:/[\w.~-]+)*?)`;
const CHANGE = String.raw`(?<change>\d+)(?:/(?:\d+\.\.)?(?<revision>\d+))?(?:[/?#]\S*)?`;
const FORMS = [
  new RegExp(String.raw`^${ROOT}/(?:#/)?c/(?<project>[^\s?#]+?)/\+/${CHANGE}$`, 'i'),
  new RegExp(String.raw`^${ROOT}/(?:#/)?c/${CHANGE}$`, 'i'),
  new RegExp(String.raw`^(?<root>https://[a-z\d-]+-review\.googlesource\.com)/${CHANGE}$`, 'i'),
];
const CHROMIUM_SHORTENER = /^https?:\/\/crrev\.com$/;
const MAX_URL_LENGTH = 2000;

export interface GerritDownload {
  readonly command: string;
  /** What the command writes. Autolens opens it as it is. */
  readonly file: string;
}

/** Recognises pasted text that is the address of a Gerrit change, and nothing else. */
export function findGerritDownload(text: string): GerritDownload | null {
  if (text.length > MAX_URL_LENGTH) return null;
  const groups = FORMS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  const { root, project, change, revision = 'current' } = groups ?? {};
  if (!root || !change) return null;

  const server = root.replace(CHROMIUM_SHORTENER, 'https://chromium-review.googlesource.com');
  const id = project ? `${encodeProject(project)}~${change}` : change;
  const file = `change-${change}.diff.base64`;
  return { command: `curl -fL '${server}/changes/${id}/revisions/${revision}/patch' -o ${file}`, file };
}

/** Stricter than `encodeURIComponent`, which leaves `!`, `'` and `~`. What is encoded already stays as it is. */
function encodeProject(project: string): string {
  const encoder = new TextEncoder();
  return project.replaceAll(/[^\w.%-]+/g, (text) =>
    Array.from(encoder.encode(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join(''),
  );
}
