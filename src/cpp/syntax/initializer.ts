import type { InitializerForm } from '../declaration';
import type { Code } from './code';
import type { Place } from './place';

export interface Initializer {
  readonly form: InitializerForm;
  /** Its tokens, without the `=`, the `:` or the brackets. */
  readonly from: number;
  readonly to: number;
  /** Where the whole declarator ends. */
  readonly end: number;
}

/** Null unless what stands here can follow a declarator in such a place. */
export function readInitializer(code: Code, place: Place, at: number): Initializer | null {
  switch (code.text(at)) {
    case '=':
      return expression(code, 'equals', at);
    case ':':
      return place === 'for' || place === 'unknown' ? expression(code, 'range', at) : null;
    case '(':
      return bracketed(code, 'parens', at);
    case '{':
      return bracketed(code, 'braces', at);
    case ',':
      return place === 'foreach' ? expression(code, 'range', at) : absent(at);
    case '>':
      return place === 'parameters' ? absent(at) : null;
    case ';':
    case ')':
    case '':
      return absent(at);
    default:
      return null;
  }
}

function absent(at: number): Initializer {
  return { form: 'none', from: at, to: at, end: at };
}

function bracketed(code: Code, form: InitializerForm, open: number): Initializer {
  return { form, from: open + 1, to: code.partner(open), end: code.skip(open) };
}

function expression(code: Code, form: InitializerForm, sign: number): Initializer {
  let end = sign + 1;
  while (end < code.length && !endsExpression(code, end)) end = code.skip(end);
  return { form, from: sign + 1, to: end, end };
}

function endsExpression(code: Code, at: number): boolean {
  const text = code.text(at);
  if (text === '>') return code.partner(at) >= 0;
  return text === ';' || text === ',' || text === ')' || text === '}' || code.kind(at) === 'preprocessor';
}
