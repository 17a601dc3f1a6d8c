import type { Token } from '../tokens';

/** No more tokens are ever copied at once. Nested declarations would otherwise cost quadratic time. */
export const MAX_TOKENS = 500;

/** A line that stands for whole statements left out. Brackets that are open before it never close. */
export const GAP = '#gap';

const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/**
 * A fragment's tokens without its comments, with the brackets matched in one pass, so that any bracketed group is
 * skipped in one step. Indices past the end are allowed, and find nothing.
 */
export class Code {
  readonly length: number;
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
    this.matchBrackets();
  }

  /** Checks the bounds itself, since reading outside an array is very slow. */
  token(at: number): Token | undefined {
    return at >= 0 && at < this.length ? this.tokens[at] : undefined;
  }

  text(at: number): string {
    return this.token(at)?.text ?? '';
  }

  isIdentifier(at: number): boolean {
    return this.token(at)?.kind === 'identifier';
  }

  isPreprocessor(at: number): boolean {
    return this.token(at)?.kind === 'preprocessor';
  }

  /** False past the end, and at a directive's edge: what follows there depends on the preprocessor. */
  isInSight(at: number): boolean {
    return at < this.length && !this.isPreprocessor(at);
  }

  /** Whether the token follows the one before it with no space. */
  isJoined(at: number): boolean {
    return this.token(at - 1)?.end === this.token(at)?.start;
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

  /** Cut to `MAX_TOKENS`. */
  slice(from: number, to: number): Token[] {
    return this.tokens.slice(from, Math.min(to, from + MAX_TOKENS));
  }

  /** A `<` after a name is taken to open template arguments until something shows it to be a comparison. */
  private matchBrackets(): void {
    for (let at = 0; at < this.length; at++) {
      this.parents.push(this.innermost);
      this.partners.push(-1);
      if (this.isIdentifier(at)) continue;
      const text = this.text(at);
      switch (text) {
        case '(':
        case '[':
        case '{':
          this.open(at);
          break;
        case ')':
        case ']':
        case '}':
          this.dropAngles();
          if (this.text(this.innermost) === OPENERS[text]) this.close(at);
          break;
        case '<':
          if (this.opensTemplateHeader(at)) this.open(at);
          else if (this.isIdentifier(at - 1) || this.text(at - 1).endsWith('_cast')) this.openAngle(at);
          break;
        case '>':
          if (this.hasOpenAngle()) this.join(this.angles.pop() ?? 0, at);
          else if (this.text(this.innermost) === '<') this.close(at);
          break;
        case GAP:
          this.innermost = -1;
          this.angles.length = 0;
          break;
        case ';':
        case '=':
        case '\n':
          this.dropAngles();
          break;
      }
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
    return (this.angles.at(-1) ?? -1) > this.innermost;
  }

  private dropAngles(): void {
    while (this.hasOpenAngle()) this.partners[this.angles.pop() ?? 0] = -1;
  }
}
