// clangd shows a type as it was spelled, without its scope: one type can print in two ways, and two can print alike.
// A template's argument is always printed canonically. So each declaration is followed by a probe, which declares a
// function that takes `autolens_type<decltype(x)>`. The probes exist only in the text that clangd is sent.
import { findDeclarations, type FoundDeclaration } from '../../cpp/find-declarations';
import { Code } from '../../cpp/syntax/code';
import { tokenize } from '../../cpp/tokens';
import { spell, wordsOf } from '../../cpp/types/words';
import { groupBy } from '../../review/group-by';

export const PROBE_HEADER = 'template <class> struct autolens_type;\n';

/** A declaration to ask about. */
export interface Subject {
  /** The offset at which its written type ends. */
  readonly typeEnd: number;
  /** Tells apart declarators that share their type. A lone one may have another name on the old side. */
  readonly name: string;
}

/** Why a declaration got no type. */
export interface Unsettled {
  readonly unsettled: string;
}

interface ProbedText {
  /** Its lines keep their numbers. */
  readonly text: string;
  /** For each subject, why it has no probe; else null. */
  readonly skipped: readonly (Unsettled | null)[];
}

interface Insertion {
  readonly at: number;
  readonly text: string;
}

const UNPLACED: Unsettled = { unsettled: 'it is part of a macro, or split by an `#if`' };
const PARAMETER: Unsettled = { unsettled: 'an `auto` parameter makes a template, whose types depend on each use' };
const BINDING: Unsettled = { unsettled: 'the object behind a structured binding has no name to ask about' };
const BODILESS: Unsettled = { unsettled: 'the function has no body here' };

/** The names of the function and of its parameter in the probe of the subject with this index. */
export function probeNames(index: number): { function: string; parameter: string } {
  return { function: `autolens_probe_${index}_`, parameter: `autolens_value_${index}_` };
}

export function insertProbes(text: string, subjects: readonly Subject[]): ProbedText {
  const code = new Code(tokenize(text));
  const indices = new Map(Array.from({ length: code.length }, (_, at) => [code.token(at), at]));
  const byTypeEnd = groupBy(findDeclarations(code), ({ type, suffix }) => (suffix.at(-1) ?? type.at(-1))?.end);
  const plans = subjects.map(({ typeEnd, name }, index) => {
    const sharing = byTypeEnd.get(typeEnd) ?? [];
    const declaration = sharing.length === 1 ? sharing[0] : sharing.find((one) => one.name === name);
    const anchor = indices.get(declaration?.anchor);
    return declaration && anchor !== undefined ? planProbe(code, declaration, anchor, index) : UNPLACED;
  });
  const insertions = plans.flatMap((plan) => ('unsettled' in plan ? [] : plan));
  return { text: insert(text, insertions), skipped: plans.map((plan) => ('unsettled' in plan ? plan : null)) };
}

function insert(text: string, insertions: readonly Insertion[]): string {
  let result = '';
  let from = 0;
  for (const { at, text: added } of insertions.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(from, at) + added;
    from = at;
  }
  return result + text.slice(from);
}

function planProbe(code: Code, declaration: FoundDeclaration, anchor: number, index: number): Insertion[] | Unsettled {
  const { position, name } = declaration;
  if (position === 'parameter') return PARAMETER;
  if (position === 'return') return planReturnProbe(code, declaration, anchor, index);
  if (name.startsWith('[')) return BINDING;

  const inHeader = code.text(code.parent(anchor)) === '(';
  const end = code.token(seek(code, anchor, inHeader ? [')'] : [';']));
  if (!end) return UNPLACED;
  // After the header of a loop or a condition, the `else` hands the statement that follows back to it.
  return [{ at: end.end, text: inHeader ? ` if (false) { ${probe(name, index)} } else ` : ` ${probe(name, index)}` }];
}

/** Naming a function could be ambiguous. So its body moves into a lambda that has the same written return type. */
function planReturnProbe(
  code: Code,
  { type }: FoundDeclaration,
  anchor: number,
  index: number,
): Insertion[] | Unsettled {
  const body = seek(code, anchor, ['{', ';']);
  const [open, close] = [code.token(body), code.token(code.partner(body))];
  if (!open || !close) return open?.text === ';' ? BODILESS : UNPLACED;
  return [
    { at: open.start, text: `{ auto autolens_body = [&]() -> ${spell(wordsOf(type))} ` },
    { at: close.end, text: `; ${probe('autolens_body()', index)} return autolens_body(); }` },
  ];
}

function probe(expression: string, index: number): string {
  const names = probeNames(index);
  return `void ${names.function}(::autolens_type<decltype(${expression})> ${names.parameter});`;
}

/** The first of these tokens outside brackets; -1 if a directive or the end of the block comes first. */
function seek(code: Code, from: number, wanted: readonly string[]): number {
  for (let at = from; code.isInSight(at) && code.text(at) !== '}'; at = code.skip(at)) {
    if (wanted.includes(code.text(at))) return at;
  }
  return -1;
}
