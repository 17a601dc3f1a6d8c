// File names as diff programs print them.

export const NO_FILE = '/dev/null';

const ESCAPES = new Map(Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }));
const LETTERS = new Map([...ESCAPES].map(([letter, character]) => [character, letter]));

/** After the name come a tab and a time or revision; copying may have turned the tab into spaces. */
const STAMP = /\t| (?=\d{4}-\d\d-\d\d \d\d:|\w{3} \w{3} [ \d]\d \d\d:|\((?:revision \d|nonexistent|working copy))/;

/** Splits what follows `---` or `+++`. */
export function parseLabel(label: string): { name: string; stamp: string } {
  const at = label.search(STAMP);
  return at === -1
    ? { name: unquote(label.trimEnd()), stamp: '' }
    : { name: unquote(label[at] === '\t' ? label.slice(0, at) : label.slice(0, at).trimEnd()), stamp: label.slice(at) };
}

/** Undoes git's C-style quoting, in which octal escapes are the bytes of UTF-8. */
export function unquote(name: string): string {
  if (!name.startsWith('"') || !name.endsWith('"')) return name;
  return name.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (escape, letter?: string) => {
    if (letter !== undefined) return ESCAPES.get(letter) ?? letter;
    const bytes = Uint8Array.from(escape.slice(1).split('\\'), (octal) => parseInt(octal, 8));
    return new TextDecoder().decode(bytes);
  });
}

/** Quotes a name as git does, where it would not stay one name on one line otherwise. */
export function quote(name: string): string {
  const escaped = name.replace(/["\\]|[^ -~\u0080-\uffff]/g, (character) => {
    if (character === '"' || character === '\\') return `\\${character}`;
    return `\\${LETTERS.get(character) ?? character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  });
  return escaped === name ? name : `"${escaped}"`;
}

/** The two names of a `diff --git` line. Either may hold spaces, so the split is where both name one file. */
export function splitNames(names: string): [string, string] {
  const splitAt = (at: number): [string, string] => [unquote(names.slice(0, at)), unquote(names.slice(at + 1))];
  const middle = Math.floor(names.length / 2);
  // The split is off the middle by half the difference between the prefixes' lengths.
  for (let at = Math.max(0, middle - 50); at < middle + 50; at++) {
    if (names[at] !== ' ') continue;
    const [oldName, newName] = splitAt(at);
    if (withoutTop(oldName) === withoutTop(newName)) return [oldName, newName];
  }
  const prefixed = names.search(/ "?b\//);
  return splitAt(prefixed === -1 ? names.indexOf(' ') : prefixed);
}

/** The path of a file that the two sides call by these names. Top folders that differ are prefixes. */
export function pathOf(oldName: string, newName: string): string {
  if (oldName === newName) return newName.replace(/^\.\//, '');
  if (oldName === NO_FILE) return newName.replace(/^[b.]\//, '');
  if (newName === NO_FILE) return oldName.replace(/^[a.]\//, '');
  const prefixed = oldName.startsWith('a/') && newName.startsWith('b/');
  if (prefixed || withoutTop(oldName) === withoutTop(newName)) return withoutTop(newName);
  // As in `pen.cc` against `pen.cc.new`.
  return newName.startsWith(`${oldName}.`) ? oldName : newName;
}

function withoutTop(name: string): string {
  return name.slice(name.indexOf('/') + 1);
}
