import { parse, parseHeaders, type LetterparserNode } from 'letterparser';
import { decodeText } from '../text';
import type { CommitHeader } from './commit-header';
import { DIFFSTAT_ENTRY, DIFFSTAT_TOTAL } from './landmarks';
import { refusal } from './problems';
import { skipWhile, SourceLine, countLines } from './source-line';

interface Mail extends CommitHeader {
  /** A series' first mail, which describes the others. */
  readonly cover: boolean;
  /** The decoded parts of a quoted-printable or base64 mail; `next` is then past the mail. */
  readonly bodies: readonly SourceLine[];
}

const SEPARATOR = /^From (\S+) +\w{3} \w{3} +\d+ [\d:]+ /;
const FIELD = /^[A-Za-z][\w-]*:(?:\s|$)/;
const ENCODED = /^content-transfer-encoding: *(?:quoted-printable|base64)/im;
const MULTIPART = /^content-type: *multipart/im;
const LONGEST_MESSAGE = 1000;

/** Reads the head of the mail that starts at this line, if one does. */
export function readMail(line: SourceLine): Mail | null {
  const sender = SEPARATOR.exec(line.content)?.[1];
  if (sender === undefined && !startsFields(line)) return null;
  const first = sender === undefined ? line : line.next();
  const { head, body } = takeFields(first);
  if (!/^subject:/im.test(head) || !/^from:|^subject: *\[/im.test(head)) return null;

  const subject = decoding(line, () => parseHeaders(`${head}\n`)['Subject']) ?? '';
  const [tags = ''] = /^(?:Re: *|\[[^\]]{0,200}\b(?:PATCH|RFC)\b[^\]]{0,200}\] *)*/i.exec(subject) ?? [];
  const hash = sender !== undefined && /^(?!0+$)[\da-f]{40,64}$/.test(sender) ? sender : null;
  const commit = { title: subject.slice(tags.length) || null, hash };
  if (/\b0+\/\d+\]/.test(tags)) return { commit, cover: true, bodies: [], next: endOfLetter(body) };

  // Git's own mails hold an unindented diff, whereas a person's may quote one, or have none.
  const mail = { commit, cover: false, ...(hash !== null && { quotedFrom: first.margin.length + 2, hasDiff: true }) };
  const whole = first.margin === '' && (sender !== undefined || line.number === 1);
  const encoded = ENCODED.test(head) || (whole && MULTIPART.test(head)) ? takeEncoded(first) : null;
  return encoded ? { ...mail, ...encoded } : { ...mail, bodies: [], next: endOfMessage(body, first.margin) };
}

function startsFields(line: SourceLine): boolean {
  if (!FIELD.test(line.content)) return false;
  const above = line.previous();
  return line.number === 1 || above.blank || (!FIELD.test(above.content) && above.margin === line.margin);
}

function takeFields(first: SourceLine): { head: string; body: SourceLine } {
  let head = '';
  let line = first;
  for (; !line.blank; line = line.next()) {
    const folded = line.margin.length > first.margin.length;
    if (!folded && !FIELD.test(line.content)) break;
    head += folded ? ` ${line.content}\n` : `${line.content}\n`;
  }
  return { head, body: line };
}

/** A cover letter's diffstat and interdiff are of the other mails. Any other diff in it is its own. */
function endOfLetter(body: SourceLine): SourceLine {
  const goesOn = ({ content }: SourceLine) => content !== '--' && !SEPARATOR.test(content);
  const line = skipWhile(body, (one) => goesOn(one) && !/^(?:Interdiff|Range-diff|diff --git )/.test(one.content));
  return line.content.startsWith('diff') ? line : skipWhile(line, goesOn);
}

/** A message may quote a diff. Where git's `---` line ends the message, reading goes on from below it. */
function endOfMessage(body: SourceLine, margin: string): SourceLine {
  let [ruled, afterDiff] = [false, false];
  for (let line = body; line.number < body.number + LONGEST_MESSAGE && !line.pastEnd; line = line.next()) {
    const { content } = line;
    afterDiff ||= content.startsWith('@@');
    if (SEPARATOR.test(content) || /^subject:/i.test(content) || (afterDiff && /^commit [\da-f]{7}/.test(content)))
      break;
    if (ruled && DIFFSTAT_TOTAL.test(content) && DIFFSTAT_ENTRY.test(line.previous().content)) return line;
    if (line.margin !== margin) continue;
    if (content === '---' && line.next().blank && line.next().next().content.startsWith('diff --git ')) return line;
    // A deleted `--` looks like the rule, but stands among other marked lines.
    ruled = content === '---' || (ruled && !/^(?:\+|@@|diff )/.test(content));
  }
  return body;
}

/** Null for a mail whose parts are all plain, which reads as it stands. */
function takeEncoded(first: SourceLine): Pick<Mail, 'bodies' | 'next'> | null {
  const { text, start } = first;
  const separator = /\nFrom \S+ +\w{3} \w{3} +\d+ [\d:]+ /g;
  separator.lastIndex = start;
  const source = text.slice(start, (separator.exec(text)?.index ?? text.length) + 1);
  if (first.margin !== '') throw refusal('mail', first.number);
  if (!ENCODED.test(source)) return null;
  const next = new SourceLine(text, start + source.length, first.number + countLines(source));
  const bodies = decoding(first, () => textsOf(parse(source))).map((body) => endOfMessage(new SourceLine(body), ''));
  return { bodies, next };
}

function textsOf({ contentType, body }: LetterparserNode): string[] {
  if (/^(?:text\/html|image\/)/.test(contentType.type)) return [];
  if (typeof body === 'string') return [body];
  if (body instanceof Uint8Array) return [decodeText(body)];
  return [body].flat().flatMap(textsOf);
}

/** The library throws on an unknown character set, on bad base64 and on a missing boundary. */
function decoding<Result>(line: SourceLine, decode: () => Result): Result {
  try {
    return decode();
  } catch {
    throw refusal('mail', line.number);
  }
}
