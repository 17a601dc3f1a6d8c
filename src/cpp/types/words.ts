import type { Token } from '../tokens';

/** The text of each token. `>>` is two words, since it may close two lists of template arguments. */
export type Words = readonly string[];

/** Deeper nesting than this is not read, which keeps recursion and time bounded. */
export const MAX_DEPTH = 12;
/** A `<` that has not closed after this many words is taken for a comparison. */
const MAX_TEMPLATE_WORDS = 200;

const NAME = /^[\p{L}_$][^'"]*$/u;
const WORD_START = /^[\w$'"\u0080-\uffff]/;

export function wordsOf(tokens: readonly Token[]): Words {
  // Once optimised, `map` makes another kind of array, and all that reads words would be compiled again.
  const words: string[] = [];
  for (const token of tokens) words.push(token.text);
  return words;
}

export function isName(word: string | undefined): word is string {
  return word !== undefined && NAME.test(word);
}

export function sameWords(a: Words, b: Words): boolean {
  return a.length === b.length && a.every((word, index) => word === b[index]);
}

/** 1 for an opening bracket, -1 for a closing one, else 0. */
export function nesting(word: string | undefined): number {
  if (word === '(' || word === '[' || word === '{') return 1;
  return word === ')' || word === ']' || word === '}' ? -1 : 0;
}

/** Where the round, square or curly bracket at `open` closes; past the last word if it never does. */
export function closing(words: Words, open: number): number {
  let depth = 0;
  for (let at = open; at < words.length; at++) {
    depth += nesting(words[at]);
    if (depth === 0) return at;
  }
  return words.length;
}

/** The words up to the first comma outside brackets. */
export function firstArgument(words: Words): Words {
  let at = 0;
  while (at < words.length && words[at] !== ',') at = closing(words, at) + 1;
  return words.slice(0, at);
}

/** The comma-separated parts of the template arguments that open at `open`, or null if they do not close. */
export function templateArguments(words: Words, open: number): { parts: Words[]; end: number } | null {
  const limit = Math.min(words.length, open + MAX_TEMPLATE_WORDS);
  const parts: Words[] = [];
  let start = open + 1;
  let brackets = 0;
  let angles = 1;
  for (let at = start; at < limit && brackets >= 0; at++) {
    const word = words[at];
    brackets += nesting(word);
    if (brackets !== 0) continue;
    if (word === '<') angles++;
    else if (word === '>') angles--;
    if (angles === 0 || (angles === 1 && word === ',')) {
      if (at > start) parts.push(words.slice(start, at));
      if (angles === 0) return { parts, end: at + 1 };
      start = at + 1;
    }
  }
  return null;
}

/** The words as one line of code, with no more spaces than it needs. */
export function spell(words: Words): string {
  let text = '';
  let previous = '';
  for (const word of words) {
    text += previous === ',' || (WORD_START.test(previous) && WORD_START.test(word)) ? ` ${word}` : word;
    previous = word;
  }
  return text;
}
