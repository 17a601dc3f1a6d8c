import { mapProse, printable } from '../wording';

/** HTML that is safe to put in a page as it is. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** A template in which all that is not `Markup` stays text. */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(strings.reduce((source, string, index) => source + sourceOf(values[index - 1]) + string));
}

/** A comment or a finding, with its code between backticks. */
export function prose(text: string): Markup {
  const line = (content: string) => mapProse(content, sourceOf, (code) => `<code>${sourceOf(code)}</code>`);
  return new Markup(text.split(/\r?\n/).map(line).join('\n'));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(content);
  if (typeof content === 'string') return printable(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return content ? content.map(sourceOf).join('') : '';
}
