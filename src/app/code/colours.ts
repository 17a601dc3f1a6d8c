import { type TokenKind, tokenize } from '../../cpp/tokens';
import type { Stretch } from './layers';

const CLASSES: Partial<Record<TokenKind, string>> = {
  keyword: 'syntax-keyword',
  number: 'syntax-literal',
  string: 'syntax-literal',
  char: 'syntax-literal',
  comment: 'syntax-comment',
  preprocessor: 'syntax-preprocessor',
};

/** The syntax colours of each of some consecutive lines of C++. */
export function syntaxColours(lines: readonly string[]): Stretch[][] {
  const tokens = tokenize(lines.join('\n'));
  let next = 0;
  let offset = 0;
  return lines.map((line) => {
    const colours: Stretch[] = [];
    const end = offset + line.length;
    for (let token = tokens[next]; token && token.start < end; token = tokens[++next]) {
      const className = CLASSES[token.kind];
      if (className) colours.push({ from: token.start - offset, to: token.end - offset, className });
      // A comment or a string that runs on is needed again for the next line.
      if (token.end > end) break;
    }
    offset = end + 1;
    return colours;
  });
}

export function matchColours(text: string, query: RegExp | null): Stretch[] {
  if (!query) return [];
  return Array.from(text.matchAll(query), ({ index, 0: match }) => ({
    from: index,
    to: index + match.length,
    className: 'match',
  }));
}
