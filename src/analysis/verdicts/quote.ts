import { printType, type Type } from '../../cpp/types/type';

/** Code within a sentence. A backtick of its own, as in a string literal, would end it early. */
export function code(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}

export function quote(type: Type): string {
  return type.kind === 'unnamed' && type.name === 'lambda' ? "the lambda's own type" : code(printType(type));
}
