import type { Token } from '../../cpp/tokens';
import { printType, type Type } from '../../cpp/types/type';
import { nesting } from '../../cpp/types/words';

const WIDTH = 52;

/** Code within a sentence. A backtick of its own, as in a string literal, would end it early. */
export function code(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}

export function quote(type: Type): string {
  return type.kind === 'unnamed' && type.name === 'lambda' ? "the lambda's own type" : code(printType(type));
}

/** An expression on one short line. A long one loses what is in its brackets, and then its middle. */
export function quoteExpression(tokens: readonly Token[]): string {
  const whole = tokens.length > WIDTH ? null : join(tokens, Infinity);
  const text = whole !== null && whole.length <= WIDTH ? whole : join(tokens, 0);
  return code(text.length > WIDTH ? `${text.slice(0, WIDTH / 2 - 1)}…${text.slice(-WIDTH / 2)}` : text);
}

/** With a space where the source has one, and `…` for all that is nested deeper than `maxDepth`. */
function join(tokens: readonly Token[], maxDepth: number): string {
  let text = '';
  let depth = 0;
  let previous: Token | undefined;
  for (const token of tokens) {
    const step = nesting(token.text);
    if (step < 0) depth--;
    if (depth <= maxDepth) {
      const apart = previous && previous.end < token.start && step >= 0 && nesting(previous.text) <= 0;
      text += apart ? ` ${token.text}` : token.text;
    } else if (!text.endsWith('…')) text += '…';
    if (step > 0) depth++;
    previous = token;
  }
  return text.includes('\n') ? text.replaceAll(/\s+/g, ' ') : text;
}
