import { KEYWORDS } from './keywords';

export type TokenKind =
  | 'keyword'
  | 'identifier'
  /** With its suffix: `1'000ul`. */
  | 'number'
  /** With its prefix and suffix: `u8"a"sv`. Raw strings and the `<name>` of an `#include` are strings too. */
  | 'string'
  | 'char'
  | 'comment'
  /** A directive's start, such as `#if` or `#define MAX(a, b)`, and the line feed that ends it. */
  | 'preprocessor'
  /** The longest operator, except that `>>` is two tokens, as it is at the end of template arguments. */
  | 'punctuation';

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  /** Its place in the fragment's list of tokens. */
  readonly index: number;
  /** Offsets into the fragment. Comments and strings may span lines. */
  readonly start: number;
  readonly end: number;
}

// These cannot fail once their first character has matched, so they never backtrack.
const NUMBER = /[\w.]+(?:(?:'(?=\w)|(?<=[eEpP])[+-])[\w.]*)*/y;
const STRING = /"[^"\\\n]*(?:\\(?:\r\n|[^])?[^"\\\n]*)*(?:"\w*)?/y;
const LINE_COMMENT = /\/\/[^\n]*(?:\n(?<=\\[ \t\r]*\n)[^\n]*)*/y;
const OPERATOR = /::|->\*?|\+\+|--|&&|\|\||<=>|<<=?|>>=|\.\.\.|\.\*|##|[-+*/%^&|!=<>]=|[^]/y;

const CHAR = /'(?:[^'\\\n]|\\.){1,16}'\w*/y;
const RAW_STRING_OPENER = /"[^\s()\\"]{0,16}\(/y;
const LITERAL_PREFIX = /^(?:u8|[uUL])?R?$/;
const DIRECTIVE = /#[ \t]*(?:define[ \t]+\w+(?:\([\w\t ,.]*\)?)?|\w*)/y;
const HEADER_NAME = /<[^>\n]{1,256}>/y;
const SPLICE = /\\[ \t\r]*\n/y;

const RAW_STRING_CLOSER = /(?<=\)[\w|~*+=-]{0,16})"[^\n]{0,256}/y;
const COMMENT_WITH_RAW_STRING_CLOSER = /\/\/[^"\n]*\)\w{0,16}"(?=[,;)]+\r?$)/my;
const COMMENT_MIDDLE = /^[ \t]*\*(?:\s|$)/;

/**
 * Splits any text into C++ tokens, in linear time. A fragment may begin inside a comment or a raw string: that shows
 * when an end turns up that nothing opened, and all before it then becomes one token.
 */
export function tokenize(fragment: string): Token[] {
  if (COMMENT_MIDDLE.test(fragment) && isMiddleOfComment(fragment)) {
    return [{ kind: 'comment', text: fragment, index: 0, start: 0, end: fragment.length }];
  }
  return new Scanner(fragment).scan();
}

function isMiddleOfComment(fragment: string): boolean {
  const lines = fragment.trimEnd().split('\n');
  return lines.length > 1 && !fragment.includes('*/') && lines.every((line) => COMMENT_MIDDLE.test(line));
}

export function sameTokens(a: readonly Token[], b: readonly Token[]): boolean {
  return a.length === b.length && a.every(({ text }, index) => text === b[index]?.text);
}

class Scanner {
  private readonly text: string;
  private tokens: Token[] = [];
  private at = 0;
  private lineIsBlank = true;
  private inDirective = false;
  /** Where a comment ends that nothing in the fragment opens; else -1. */
  private readonly strayCommentEnd: number;

  constructor(text: string) {
    this.text = text;
    const end = text.indexOf('*/');
    this.strayCommentEnd = end >= 0 && text.lastIndexOf('/*', end + 1) < 0 ? end : -1;
  }

  scan(): Token[] {
    const { text } = this;
    while (this.at < text.length) {
      const code = text.charCodeAt(this.at);
      if (code === 10) this.endLine();
      else if (code === 32 || (code >= 9 && code <= 13)) this.at++;
      else if (isLetter(code)) this.word();
      else this.symbol(text.charAt(this.at));
    }
    return this.tokens;
  }

  private endLine(): void {
    if (this.inDirective) this.emit('preprocessor', this.at + 1);
    else this.at++;
    this.inDirective = false;
    this.lineIsBlank = true;
  }

  private word(): void {
    const start = this.at;
    const end = this.endOfWord(start);
    const text = this.text.slice(start, end);
    const next = this.text.charAt(end);
    if (next === '"' && LITERAL_PREFIX.test(text)) return this.string(end, text.endsWith('R'));
    if (next === "'" && LITERAL_PREFIX.test(text) && this.accept('char', CHAR, end)) return;
    this.emit(KEYWORDS.has(text) ? 'keyword' : 'identifier', end, text);
  }

  private symbol(first: string): void {
    const { at } = this;
    switch (first) {
      case '(':
      case ')':
      case '[':
      case ']':
      case '{':
      case '}':
      case ',':
      case ';':
        return this.emit('punctuation', at + 1, first);
      case '"':
        return this.string(at, false);
      case "'":
        if (this.accept('char', CHAR)) return;
        break;
      case '/':
        if (this.text[at + 1] === '/') return this.lineComment();
        if (this.text[at + 1] === '*') return this.emit('comment', this.after('*/', at + 2));
        break;
      case '*':
        if (at === this.strayCommentEnd) return this.restartAs('comment', at + 2);
        break;
      case '#':
        if (this.lineIsBlank) return this.directive();
        break;
      case '<':
        if (this.followsInclude() && this.accept('string', HEADER_NAME)) return;
        break;
      case '\\':
        if (this.splice()) return;
        break;
    }
    const next = this.text.charCodeAt(at + 1);
    if (isDigit(first.charCodeAt(0)) || (first === '.' && isDigit(next))) this.accept('number', NUMBER);
    else if (next === 32 || isInWord(next)) this.emit('punctuation', at + 1, first);
    else this.accept('punctuation', OPERATOR);
  }

  private string(quote: number, raw: boolean): void {
    const body = raw ? this.endOf(RAW_STRING_OPENER, quote) : -1;
    if (body >= 0) {
      const end = this.after(`)${this.text.slice(quote + 1, body - 1)}"`, body);
      return this.emit('string', this.endOfWord(end));
    }
    if (this.closesRawString(quote)) return this.restartAs('string', quote + 1);
    const end = this.endOf(STRING, quote);
    if (this.text[end] === '\n' && this.text[end - 1] !== '"') this.restOfLine('string', end);
    else this.emit('string', end);
  }

  /** Tells `)";` from `(char*)"a"` by the quote that is left over, or by the next raw string on the line. */
  private closesRawString(quote: number): boolean {
    const end = this.endOf(RAW_STRING_CLOSER, quote);
    if (end < 0) return false;
    const rest = this.text.slice(quote, end).replaceAll(/\\.|'"'/g, '');
    return /^"[,)\s]+R"\w*\(/.test(rest) || (end - quote <= 256 && rest.split('"').length % 2 === 0);
  }

  private lineComment(): void {
    const closer = this.endOf(COMMENT_WITH_RAW_STRING_CLOSER, this.at);
    if (closer >= 0) this.restartAs('string', closer);
    else this.restOfLine('comment', this.endOf(LINE_COMMENT, this.at));
  }

  /** What looks like a line comment or an unclosed string may be mere text in a comment that ends on this line. */
  private restOfLine(kind: TokenKind, end: number): void {
    const stray = this.strayCommentEnd;
    if (this.at < stray && stray < end) this.restartAs('comment', stray + 2);
    else this.emit(kind, end);
  }

  private directive(): void {
    this.inDirective = true;
    this.accept('preprocessor', DIRECTIVE);
  }

  private followsInclude(): boolean {
    return this.inDirective && this.tokens.at(-1)?.text.endsWith('include') === true;
  }

  /** A backslash that continues a line shows a directive even where its `#` is out of sight. */
  private splice(): boolean {
    const end = this.endOf(SPLICE, this.at);
    if (end < 0) return false;
    this.inDirective = true;
    // With no space on either side it may join two tokens into one, so it is more than white space.
    if (this.text.charCodeAt(this.at - 1) > 32 && this.text.charCodeAt(end) > 32) this.emit('comment', end);
    else this.at = end;
    return true;
  }

  private restartAs(kind: TokenKind, end: number): void {
    this.tokens = [];
    this.at = 0;
    this.inDirective = false;
    this.emit(kind, end);
  }

  private accept(kind: TokenKind, pattern: RegExp, from = this.at): boolean {
    const end = this.endOf(pattern, from);
    if (end >= 0) this.emit(kind, end);
    return end >= 0;
  }

  private emit(kind: TokenKind, end: number, text = this.text.slice(this.at, end)): void {
    this.tokens.push({ kind, text, index: this.tokens.length, start: this.at, end });
    this.at = end;
    if (kind !== 'comment') this.lineIsBlank = false;
  }

  private endOf(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : -1;
  }

  private endOfWord(from: number): number {
    const { text } = this;
    let end = from;
    while (end < text.length && isInWord(text.charCodeAt(end))) end++;
    return end;
  }

  /** The offset after `closer`, or the end of a fragment that stops before it. */
  private after(closer: string, from: number): number {
    const index = this.text.indexOf(closer, from);
    return index < 0 ? this.text.length : index + closer.length;
  }
}

function isLetter(code: number): boolean {
  const lower = code | 32;
  return (lower >= 97 && lower <= 122) || code === 95 || code === 36 || code > 127;
}

function isInWord(code: number): boolean {
  return isLetter(code) || isDigit(code);
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}
