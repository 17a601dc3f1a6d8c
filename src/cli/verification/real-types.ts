import type { CompilerAnswer } from '../../analysis/model';
import type { Compiled, Position } from './clangd';
import { probeNames, type Unsettled } from './probes';

/** One side's type, as the compiler has it. */
export interface RealType {
  /** Canonical: without aliases, and with every scope but a function's. */
  readonly printed: string;
  /** Tells apart what prints alike, such as a local class and a global one. Null where nothing can. */
  readonly identity: string | null;
}

const PROBE_NAME = /autolens_(?:probe|value)_\d+_/g;
const PROBE_DUMP = /^ParmVarDecl .*':'autolens_type<(.+)>'$/;
const DEPENDENT = /\bdecltype\(|type-parameter-\d|\bauto\b/;
/** A lambda or an unnamed class prints with its place, which the probes and the patch move. */
const PLACE = /\((lambda|(?:unnamed|anonymous) \w+) at .*?:\d+:\d+\)/g;

/** Asks for the type in each of the `count` probes of a compiled text. */
export async function readProbes(compiled: Compiled, text: string, count: number): Promise<(RealType | Unsettled)[]> {
  const positions = locateProbes(text);
  const read = async (index: number): Promise<RealType | Unsettled> => {
    const names = probeNames(index);
    const [parameter, symbol] = [positions.get(names.parameter), positions.get(names.function)];
    const dump = parameter && (await compiled.dumpAt(parameter));
    if (!symbol || !dump?.includes(names.parameter)) return { unsettled: 'it is in an inactive `#if` or in a macro' };
    const type = PROBE_DUMP.exec(dump)?.[1];
    if (type === undefined || DEPENDENT.test(type)) return { unsettled: 'its type depends on a template parameter' };
    const printed = type.replaceAll(PLACE, '($1)');
    const identity = (await compiled.symbolAt(symbol))?.split(names.function)[1];
    const ambiguous =
      printed !== type || identity === undefined || (identity.includes('@F@') && isRedefined(type, text));
    return { printed: tidy(printed), identity: ambiguous ? null : identity };
  };
  return Promise.all(Array.from({ length: count }, (_, index) => read(index)));
}

function locateProbes(text: string): Map<string, Position> {
  const positions = new Map<string, Position>();
  for (const [line, content] of text.split('\n').entries()) {
    for (const match of content.matchAll(PROBE_NAME)) positions.set(match[0], { line, character: match.index });
  }
  return positions;
}

/** Two blocks of one function may each have a class of one name, and then even their symbols agree. */
function isRedefined(type: string, text: string): boolean {
  const defined = Array.from(
    text.matchAll(/\b(?:struct|class|union|enum)\s+(\w+)\s*(?:final\s*)?[:{]/g),
    (match) => match[1],
  );
  return (type.match(/\w+/g) ?? []).some((name) => defined.indexOf(name) !== defined.lastIndexOf(name));
}

/** `Pet *const &` becomes `Pet* const&`, as elsewhere in Autolens. */
function tidy(type: string): string {
  return type
    .replaceAll(/ (?=[*&])|(?<=>) (?=>)/g, '')
    .replaceAll(/\*(?=const|volatile)/g, '* ')
    .replaceAll('std::basic_string<char>', 'std::string');
}

export function answerFrom(compiler: string, old: RealType | Unsettled, now: RealType | Unsettled): CompilerAnswer {
  if ('unsettled' in now) return { compiler, unsettled: now.unsettled };
  if ('unsettled' in old) return { compiler, unsettled: old.unsettled };
  const same = old.printed === now.printed;
  if (same && (old.identity === null || old.identity !== now.identity)) {
    return { compiler, unsettled: `both sides print as \`${now.printed}\`, but that may name two types` };
  }
  return { compiler, oldType: old.printed, newType: now.printed, same };
}
