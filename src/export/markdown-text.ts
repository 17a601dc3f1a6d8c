// Users' text in Markdown, where it has to stay text.

import { mapProse, printable } from './wording';

/** Inline markup. An underscore inside a word is none, and C++ is full of those. */
const INLINE = /[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;
/** The place for the backslash that keeps a line from starting a heading, a list, a table or a rule. */
const BLOCK_START = /^(?:(?=[#=+:-])|\d+(?=[.)]))/;
/** No escape keeps GitHub from notifying whoever is named; a code span does. */
const MENTION = /(?<![\w`/-])(@[\w/@-]+)/;

/** One line of plain text. */
export function words(text: string): string {
  return printable(text)
    .split(MENTION)
    .map((piece, index) => (index % 2 === 0 ? piece.replace(INLINE, '\\$&') : code(piece)))
    .join('');
}

export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  const space = longest > 0 ? ' ' : '';
  return `${fence}${space}${printable(text)}${space}${fence}`;
}

/** A comment or a finding: its lines and its code between backticks are kept, and nothing else is markup. */
export function prose(text: string): string {
  // Two code spans that touch would read as one with a longer fence.
  const line = (content: string) => mapProse(content.replace(/`(?=[`@])|@[\w/-]*(?=`)/g, '$& '), words, code);
  return text
    .trim()
    .split(/\r?\n/)
    .map((content) => line(content.trim()).replace(BLOCK_START, '$&\\'))
    .join('\n');
}

/**
 * Markdown from this file, for Gerrit, which escapes HTML before it reads Markdown and so would show `\<` as `&lt;`.
 * It has no escape for the `>` that starts a quotation, so a space of no width goes before that.
 */
export function forGerrit(markdown: string): string {
  return markdown
    .replace(/\\([<>&])|\\.|(`+).*?\2/g, (all, sign?: string) => sign ?? all)
    .replace(/^ *(?=>)/gm, '$&\u200b');
}

/** An item of a list, whose later lines stay inside it. */
export function item(markdown: string): string {
  return `- ${markdown.replace(/\n(?!\n)/g, '\n  ')}`;
}
