// The `using` and `typedef` declarations that a fragment shows. They outweigh how a name looks.
import type { Code } from '../syntax/code';
import { parseType } from './parse-type';
import { plainType, withLevels, type Type } from './type';
import { wordsOf } from './words';

interface Alias {
  readonly type: Type;
  /** The offsets between which it surely holds: up to the next curly bracket or directive. */
  readonly from: number;
  to: number;
}

export type Aliases = ReadonlyMap<string, Alias>;

export const ALIAS_KEYWORD = /\b(?:using|typedef)\b/;

export function findAliases(code: Code): Aliases {
  const aliases = new Map<string, Alias>();
  let holding: Alias[] = [];
  let start = -1;
  for (let at = 0; at < code.length; at++) {
    const text = code.text(at);
    const offset = code.token(at)?.start ?? 0;
    if (text === 'using' || text === 'typedef') start = at;
    else if (text === '{' || text === '}' || text === 'template' || code.kind(at) === 'preprocessor') {
      for (const alias of holding) alias.to = offset;
      holding = [];
      start = -1;
    } else if (text === ';' && start >= 0) {
      const [name, type] = readAlias(code, start, at);
      start = -1;
      if (!type) continue;
      // Of two meanings, as in the branches of an `#if`, neither can be counted on.
      const alias = { type: aliases.has(name) ? plainType('opaque', name) : type, from: offset, to: Infinity };
      aliases.set(name, alias);
      holding.push(alias);
    }
  }
  return aliases;
}

function readAlias(code: Code, start: number, end: number): [name: string, type: Type | null] {
  const isTypedef = code.text(start) === 'typedef';
  // Neither `using namespace` nor `const typedef int Count` is read.
  if (isTypedef ? code.kind(start - 1) === 'keyword' : code.text(start + 2) !== '=') return ['', null];
  const target = isTypedef ? code.slice(start + 1, end - 1) : code.slice(start + 3, end);
  return [code.text(isTypedef ? end - 1 : start + 1), parseType(wordsOf(target))];
}

/** Replaces aliases by what they stand for, as seen from one offset, and keeps track of how that went. */
export class Expansion {
  /** Whether any alias was replaced, and whether each of those surely holds at the offset. */
  used = false;
  sure = true;
  private readonly aliases: Aliases;
  private readonly offset: number;

  constructor(aliases: Aliases, offset: number) {
    this.aliases = aliases;
    this.offset = offset;
  }

  /** Goes one alias deep, so that none can lead back to itself. */
  expand(type: Type): Type {
    if (type.arguments) {
      const args = type.arguments.map((argument) => this.expand(argument));
      return withLevels(plainType(type.kind, type.name, type.scope, args), type.levels, type.reference);
    }
    const alias = this.aliasOf(type);
    if (!alias) return type;
    this.used = true;
    this.sure &&= alias.from < this.offset && this.offset < alias.to && !this.hasAlias(alias.type);
    const [own = 0, ...inner] = alias.type.levels;
    const { reference } = alias.type;
    // A reference takes no qualifiers, and `&` outweighs `&&`.
    if (reference) return withLevels(alias.type, alias.type.levels, type.reference === '&' ? '&' : reference);
    return withLevels(alias.type, [...type.levels.with(-1, (type.levels.at(-1) ?? 0) | own), ...inner], type.reference);
  }

  private aliasOf({ kind, scope, name }: Type): Alias | undefined {
    return kind === 'named' && scope === '' ? this.aliases.get(name) : undefined;
  }

  private hasAlias(type: Type): boolean {
    return type.arguments ? type.arguments.some((argument) => this.hasAlias(argument)) : Boolean(this.aliasOf(type));
  }
}
