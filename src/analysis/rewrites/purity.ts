import type { FoundDeclaration } from '../../cpp/find-declarations';
import { sameTokens, type Token } from '../../cpp/tokens';
import { sameWords } from '../../cpp/types/words';
import type { Side } from '../../patch/model';
import type { Pair } from './align';
import type { HunkSide } from './hunk-side';

/** Not a carriage return by itself, which ends a line comment for a compiler. */
const WHITE_SPACE = /(?:[ \t]|\r?\n)+/g;

/** `impure` holds whatever context was left out, since that adds as much to one side as to the other. */
export type Purity = 'pure' | 'unproved' | 'impure';

/** The proof: with the rewrites' types taken out, both sides are the same tokens, comments included. */
export function purityOf(sides: Record<Side, HunkSide>, rewrites: readonly Pair[]): Purity {
  if (rewrites.length === 0) return 'impure';
  if (rewrites.some((pair) => pair.old.hidesSibling || pair.new.hidesSibling)) return 'unproved';
  // A last line that gains or loses its backslash moves the end of a directive that is out of sight.
  if (endsInBackslash(sides.old) !== endsInBackslash(sides.new)) return 'unproved';
  const before = remainder(sides.old, rewrites, 'old');
  const after = remainder(sides.new, rewrites, 'new');
  if (before.length !== after.length) return 'impure';
  return sameWords(before, after) ? 'pure' : 'unproved';
}

function endsInBackslash({ text }: HunkSide): boolean {
  return text.trimEnd().endsWith('\\');
}

/** What is left of one side. Each rewrite's name is numbered, so that a type cannot pass to another use of the name. */
function remainder({ tokens, code }: HunkSide, rewrites: readonly Pair[], side: Side): string[] {
  const texts: string[] = [];
  for (const token of tokens) texts.push(meaningOf(token));
  for (const { index } of code.shifts) texts[index] = '>>';
  rewrites.forEach((pair, number) => {
    const { type, suffix, scaffold, anchor } = pair[side];
    const moved = movedType(pair[side], side === 'old' ? pair.new : pair.old);
    for (const part of [type, suffix, scaffold, moved]) for (const { index } of part) texts[index] = '';
    texts[anchor.index] = `${number}: ${texts[anchor.index]}`;
  });
  return texts.filter((text) => text !== '');
}

/** A token's text, less any white space in it that means nothing. */
function meaningOf({ kind, text }: Token): string {
  if (kind === 'comment') return text.trimEnd().replaceAll(WHITE_SPACE, ' ');
  return kind === 'preprocessor' ? text.replaceAll(/[ \t]+/g, '') : text;
}

/**
 * The `= Cage` of `auto c = Cage(3)`, where the other side is `Cage c(3)`; the `Cage` alone of `auto c = Cage{3}`,
 * where it is `Cage c = {3}`. The brackets and what they hold stay, to be compared.
 */
function movedType({ equals, initializer }: FoundDeclaration, partner: FoundDeclaration): readonly Token[] {
  const isDirect = partner.form === 'parens' || partner.form === 'braces';
  if (!equals || !(isDirect || partner.initializer[0]?.text === '{')) return [];
  const name = withoutConst(partner.type);
  const moved = initializer.slice(0, name.length);
  if (!sameTokens(moved, name)) return [];
  return isDirect ? [equals, ...moved] : moved;
}

function withoutConst(type: readonly Token[]): readonly Token[] {
  if (type[0]?.text === 'const') return type.slice(1);
  return type.at(-1)?.text === 'const' ? type.slice(0, -1) : type;
}
