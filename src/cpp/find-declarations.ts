import type { Declaration, Position } from './declaration';
import { Code, MAX_TOKENS } from './syntax/code';
import { readDeclarator, type Declarator } from './syntax/declarator';
import { arrowAfter, opensParameters, readTrailingReturn } from './syntax/functions';
import { mayStartDeclaration, readHead, type Head } from './syntax/head';
import { readInitializer, type Initializer } from './syntax/initializer';
import { placeAt, startsStatement, type Place } from './syntax/place';
import { tokenize, type Token } from './tokens';

/** A declaration with what it takes to find it again in its fragment. */
export interface FoundDeclaration extends Declaration {
  readonly place: Place;
  /** The first token of its name or, where it has none, some other token of its own. */
  readonly anchor: Token;
  /** The `auto` and the `->` that carry a trailing return type; else empty. */
  readonly scaffold: readonly Token[];
  /** The `=` before the initializer, if there is one. */
  readonly equals: Token | null;
  /** Whether a comma promises another declarator of the same head, which is unreadable or out of sight. */
  readonly hidesSibling: boolean;
}

/** What the declarators of one declaration have in common. */
interface Site {
  readonly code: Code;
  readonly place: Place;
  readonly start: number;
  readonly head: Head;
}

/** One thing that is declared. */
interface Entity extends Declarator {
  readonly anchor: Token;
  readonly initializer: Initializer;
}

const NONE: readonly Token[] = [];

/** Every declaration of a variable, parameter or function in a piece of C++, outer ones first. */
export function findDeclarations(source: string | Code): FoundDeclaration[] {
  const code = typeof source === 'string' ? new Code(tokenize(source)) : source;
  const found: FoundDeclaration[] = [];
  /** For each bracket, how far the last declaration directly inside it reaches. */
  const reach = new Map<number, number>();
  for (let start = 0; start < code.length; start++) {
    const place = placeAt(code, start);
    if (place === 'lambda') readLambdaReturn(code, start - 1, found);
    // A lambda's parameter may be a type by itself, which the quick test would turn away.
    if (!place || (place !== 'lambda' && !mayStartDeclaration(code, start))) continue;
    if (start < (reach.get(code.parent(start)) ?? 0)) continue;
    const head = readHead(code, start);
    const end = head && readDeclarators({ code, place, start, head }, found);
    if (!end) continue;
    reach.set(code.parent(start), end);
    // What is nested in the initializers and parameters is still to be read; the type's own brackets are not.
    start = head.end - 1;
  }
  return found;
}

/** Returns where the last declarator ends, or null if there is none. */
function readDeclarators(site: Site, found: FoundDeclaration[]): number | null {
  const { code, place } = site;
  const holdsStatement = place === 'statement' || place === 'unknown';
  const holdsList = holdsStatement || place === 'for' || place === 'condition';
  let end: number | null = null;
  for (let next = readEntity(site, site.head.end); next;) {
    const entity = next;
    const isFunction = holdsStatement && entity.initializer.form === 'parens' && opensParameters(code, entity.end);
    if (end === null && !isFunction && couldBeExpression(site, entity)) break;
    end = entity.initializer.end;
    const goesOn = holdsList && code.text(end) === ',';
    next = goesOn ? readEntity(site, end + 1) : null;
    found.push(isFunction ? describeFunction(site, entity) : describeVariable(site, entity, goesOn && !next));
  }
  return end;
}

function readEntity({ code, place, head }: Site, at: number): Entity | null {
  const { pointers, name, suffix, end } = readDeclarator(code, head, at);
  const anchor = name[0] ?? (place === 'lambda' ? head.type[0] : undefined);
  const initializer = anchor && readInitializer(code, place, end);
  return initializer ? { pointers, name, suffix, end, anchor, initializer } : null;
}

/** `ready && found` and `size * count(pets)` read as declarations too. Only as a whole statement are they taken so. */
function couldBeExpression({ code, place, start, head }: Site, { pointers, initializer: { form } }: Entity): boolean {
  if (place === 'parameters' || place === 'lambda' || place === 'macro') return false;
  const isOperation = pointers.length === 1 && head.type.every(({ kind }) => kind !== 'keyword');
  return isOperation && (form === 'none' || form === 'parens') && !startsStatement(code, start);
}

function describeVariable(site: Site, entity: Entity, hidesSibling: boolean): FoundDeclaration {
  const { code, place, head } = site;
  const { form, from, to, end } = entity.initializer;
  const position = positionOf(site, entity.initializer, hidesSibling);
  const isParameter = position === 'parameter';
  // What a macro makes of its argument is out of sight, and a comma with no declarator after it may be no end.
  const isSeen = place !== 'macro' && !hidesSibling && code.isInSight(end) && to - from <= MAX_TOKENS;
  return {
    name: spellName(entity.name),
    position,
    specifiers: head.specifiers,
    type: entity.pointers.length > 0 ? head.type.concat(entity.pointers) : head.type,
    suffix: entity.suffix,
    form: isParameter ? 'none' : form,
    initializer: isParameter ? NONE : code.slice(from, to),
    complete: isParameter || isSeen,
    place,
    anchor: entity.anchor,
    scaffold: NONE,
    equals: form === 'equals' ? (code.token(from - 1) ?? null) : null,
    hidesSibling: hidesSibling && !isParameter,
  };
}

function positionOf({ code, place }: Site, { form, end }: Initializer, hidesSibling: boolean): Position {
  if (form === 'range') return 'range-for';
  switch (place) {
    case 'for':
      return 'for-init';
    case 'condition':
      return 'condition';
    case 'parameters':
    case 'lambda':
      return 'parameter';
    case 'unknown':
      return code.text(end) === ')' || (form === 'none' && hidesSibling) ? 'parameter' : 'variable';
    default:
      return 'variable';
  }
}

function describeFunction({ code, place, head }: Site, { pointers, name, anchor, end }: Entity): FoundDeclaration {
  const leading = head.type.concat(pointers);
  const arrow = arrowAfter(code, end);
  const trailing = readTrailingReturn(code, arrow);
  return {
    ...returnType(spellName(name), trailing?.type ?? leading, anchor, place),
    specifiers: head.specifiers,
    complete: trailing !== null || (code.isInSight(arrow) && code.text(arrow) !== '->'),
    scaffold: trailing ? [...leading, trailing.arrow] : NONE,
  };
}

/** The `-> Pet&` of a lambda whose parameters open at `open`. */
function readLambdaReturn(code: Code, open: number, found: FoundDeclaration[]): void {
  const trailing = code.text(open) === '(' && readTrailingReturn(code, arrowAfter(code, open));
  const isFunction = code.text(open - 3) === 'operator';
  if (trailing && code.text(trailing.end) === '{' && !isFunction) {
    found.push(returnType('(lambda)', trailing.type, trailing.arrow, 'lambda'));
  }
}

function returnType(name: string, type: readonly Token[], anchor: Token, place: Place): FoundDeclaration {
  return {
    name,
    position: 'return',
    specifiers: NONE,
    type,
    suffix: NONE,
    form: 'none',
    initializer: NONE,
    complete: true,
    place,
    anchor,
    scaffold: NONE,
    equals: null,
    hidesSibling: false,
  };
}

function spellName(name: readonly Token[]): string {
  let text = '';
  for (const token of name) text += token.text === ',' ? ', ' : token.text;
  return text || '(unnamed)';
}

/** Whether the type is deduced: `auto` with any qualifiers, or `decltype(auto)`. */
export function hasPlaceholder({ type }: Pick<Declaration, 'type'>): boolean {
  let depth = 0;
  return type.some(({ text }, at) => {
    if (text === '<' || text === '(') depth++;
    else if (text === '>' || text === ')') depth--;
    if (text !== 'auto') return false;
    return depth === 0 || (depth === 1 && type[at - 2]?.text === 'decltype' && type[at + 1]?.text === ')');
  });
}
