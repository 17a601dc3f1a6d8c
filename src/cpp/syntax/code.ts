import type { Token } from '../tokens';

const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/**
 * A fragment's tokens without its comments, with the brackets matched in one pass, so that any bracketed group is
 * skipped in one step. Indices past the end are allowed, and find nothing.
 */
export class Code {
  readonly tokens: readonly Token[];
  readonly length: number;
  /** For each bracket, its partner: `length` where the fragment ends first. -1 for any other token. */
  private readonly partners: number[] = [];
  private readonly parents: number[] = [];

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens.filter(({ kind }) => kind !== 'comment');
    this.length = this.tokens.length;
    this.matchBrackets();
  }

  text(at: number): string {
    return this.tokens[at]?.text ?? '';
  }

  isIdentifier(at: number): boolean {
    return this.tokens[at]?.kind === 'identifier';
  }

  isPreprocessor(at: number): boolean {
    return this.tokens[at]?.kind === 'preprocessor';
  }

  /** Whether the token follows the one before it with no space. */
  isJoined(at: number): boolean {
    return this.tokens[at - 1]?.end === this.tokens[at]?.start;
  }

  partner(at: number): number {
    return this.partners[at] ?? -1;
  }

  /** The index after this token or, where it opens a group, after the group. */
  skip(at: number): number {
    return Math.max(at, this.partner(at)) + 1;
  }

  /** The innermost `(`, `[`, `{` or `template <` that is open at this token; -1 where none is in sight. */
  parent(at: number): number {
    return this.parents[at] ?? -1;
  }

  slice(from: number, to: number): Token[] {
    return this.tokens.slice(from, to);
  }

  /** A `<` after a name is taken to open template arguments until something shows it to be a comparison. */
  private matchBrackets(): void {
    const angles: number[] = [];
    let parent = -1;
    const angleIsOpen = () => (angles.at(-1) ?? -1) > parent;
    const dropAngles = () => {
      while (angleIsOpen()) this.partners[angles.pop() ?? 0] = -1;
    };
    const close = (opener: number, closer: number) => {
      this.partners[opener] = closer;
      this.partners[closer] = opener;
    };

    for (let at = 0; at < this.length; at++) {
      const text = this.text(at);
      this.parents.push(parent);
      this.partners.push(-1);
      switch (text) {
        case '<':
          if (this.text(at - 1) === 'template') parent = at;
          else if (this.isIdentifier(at - 1) || this.text(at - 1).endsWith('_cast')) angles.push(at);
          else break;
          this.partners[at] = this.length;
          break;
        case '(':
        case '[':
        case '{':
          parent = at;
          this.partners[at] = this.length;
          break;
        case '>':
          if (angleIsOpen()) close(angles.pop() ?? 0, at);
          else if (this.text(parent) === '<') {
            close(parent, at);
            parent = this.parent(parent);
          }
          break;
        case ')':
        case ']':
        case '}':
          dropAngles();
          if (this.text(parent) !== OPENERS[text]) break;
          close(parent, at);
          parent = this.parent(parent);
          break;
        case ';':
        case '=':
        case '\n':
          dropAngles();
          break;
      }
    }
  }
}
