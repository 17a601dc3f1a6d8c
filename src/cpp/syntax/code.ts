import type { Token, TokenKind } from '../tokens';

/** No more tokens are ever copied at once. Nested declarations would otherwise cost quadratic time. */
export const MAX_TOKENS = 500;
const SAMPLE_TOKENS = 32;

/** A line that stands for whole statements left out. Brackets that are open before it never close. */
export const GAP = '#gap';

const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/**
 * A fragment's tokens without its comments, with the brackets matched in one pass, so that any bracketed group is
 * skipped in one step. Indices past the end are allowed, and find nothing.
 */
export class Code {
  readonly length: number;
  /** The second `>` of each `>>` that closes no template arguments. */
  readonly shifts: Token[] = [];
  private readonly tokens: readonly Token[];
  /** For each bracket, its partner: `length` where the fragment ends first. -1 for any other token. */
  private readonly partners: number[] = [];
  private readonly parents: number[] = [];
  // What is open while the brackets are being matched.
  private innermost = -1;
  private readonly angles: number[] = [];

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens.filter(({ kind }) => kind !== 'comment');
    this.length = this.tokens.length;
    this.tokens.forEach((token, at) => {
      this.parents.push(this.innermost);
      this.partners.push(-1);
      if (token.kind === 'punctuation' || token.kind === 'preprocessor') this.matchBracket(token, at);
    });
  }

  // These check the bounds themselves, since reading outside an array is very slow.

  token(at: number): Token | undefined {
    return at >= 0 && at < this.length ? this.tokens[at] : undefined;
  }

  text(at: number): string {
    return at >= 0 && at < this.length ? (this.tokens[at]?.text ?? '') : '';
  }

  kind(at: number): TokenKind | undefined {
    return at >= 0 && at < this.length ? this.tokens[at]?.kind : undefined;
  }

  /** False past the end, and at a directive's edge: what follows there depends on the preprocessor. */
  isInSight(at: number): boolean {
    return at < this.length && this.kind(at) !== 'preprocessor';
  }

  /** Whether the token follows the one before it with no space. */
  isJoined(at: number): boolean {
    return this.token(at - 1)?.end === this.token(at)?.start;
  }

  partner(at: number): number {
    return at >= 0 && at < this.length ? (this.partners[at] ?? -1) : -1;
  }

  /** The index after this token or, where it opens a group, after the group. */
  skip(at: number): number {
    return Math.max(at, this.partner(at)) + 1;
  }

  /** The innermost `(`, `[`, `{` or `template <` that is open at this token; -1 where none is in sight. */
  parent(at: number): number {
    return this.parents[at] ?? -1;
  }

  /** Of more than `MAX_TOKENS`, only the first few. */
  slice(from: number, to: number): Token[] {
    return this.tokens.slice(from, to - from > MAX_TOKENS ? from + SAMPLE_TOKENS : to);
  }

  /** A `<` after a name is taken to open template arguments until something shows it to be a comparison. */
  private matchBracket(token: Token, at: number): void {
    switch (token.text) {
      case '(':
      case '[':
      case '{':
        return this.open(at);
      case ')':
      case ']':
      case '}':
        this.dropAngles();
        if (this.text(this.innermost) === OPENERS[token.text]) this.close(at);
        return;
      case '<':
        if (this.opensTemplateHeader(at)) this.open(at);
        else if (this.kind(at - 1) === 'identifier' || this.text(at - 1).endsWith('_cast')) this.openAngle(at);
        return;
      case '>':
        if (this.hasOpenAngle()) this.join(this.angles.pop() ?? 0, at);
        else if (this.text(this.innermost) === '<') this.close(at);
        else if (this.text(at - 1) === '>' && this.isJoined(at)) this.shifts.push(token);
        return;
      case ';':
      case '=':
      case '\n':
        return this.dropAngles();
      case GAP:
        this.innermost = -1;
        this.angles.length = 0;
    }
  }

  private opensTemplateHeader(at: number): boolean {
    const next = this.text(at + 1);
    return this.text(at - 1) === 'template' || (this.text(at - 1) === ']' && (next === 'class' || next === 'typename'));
  }

  private open(at: number): void {
    this.partners[at] = this.length;
    this.innermost = at;
  }

  private close(at: number): void {
    this.join(this.innermost, at);
    this.innermost = this.parent(this.innermost);
  }

  private join(opener: number, closer: number): void {
    this.partners[opener] = closer;
    this.partners[closer] = opener;
  }

  private openAngle(at: number): void {
    this.partners[at] = this.length;
    this.angles.push(at);
  }

  private hasOpenAngle(): boolean {
    return this.angles.length > 0 && (this.angles.at(-1) ?? -1) > this.innermost;
  }

  private dropAngles(): void {
    while (this.hasOpenAngle()) this.partners[this.angles.pop() ?? 0] = -1;
  }
}
