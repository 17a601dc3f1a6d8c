import type { Code } from './code';

/** Capitals alone, or a reserved name such as `__device__` or `_In_`. */
const MACRO_NAME = /^(?:[A-Z][A-Z\d_]+$|_[_A-Z])/;
const ATTRIBUTE_CALLS = new Set(['alignas', '__attribute__', '__declspec']);
/** What makes a type of its argument: `decltype(pet)`, `BOOST_TYPEOF(pet)`, `STACK_OF(Pet)`. */
const TYPE_OPERATOR = /^(?:decltype|_*typeof_*|(?:[A-Z]+_)+(?:OF|TYPEOF))$/;

/** No real name has more parts; the bound keeps every attempt to read one short. */
const MAX_SCOPES = 32;

export function looksLikeMacro(code: Code, at: number): boolean {
  return MACRO_NAME.test(code.text(at));
}

/** Whether a call by this name is an attribute or a type, and no expression. */
export function isBuiltInCall(code: Code, at: number): boolean {
  return ATTRIBUTE_CALLS.has(code.text(at)) || TYPE_OPERATOR.test(code.text(at));
}

/** The index after an attribute such as `[[maybe_unused]]`, or `at` where none stands. */
export function skipAttribute(code: Code, at: number): number {
  const text = code.text(at);
  if (text === '[') return code.text(at + 1) === '[' ? code.skip(at) : at;
  return code.text(at + 1) === '(' && ATTRIBUTE_CALLS.has(text) ? code.skip(at + 1) : at;
}

/** The index after a name such as `::zoo::Pen<Cat>::iterator` or `decltype(pen)::iterator`, or `at` where none stands. */
export function skipName(code: Code, at: number): number {
  let end = at;
  let part = code.text(at) === '::' ? at + 1 : at;
  for (let scopes = 0; scopes < MAX_SCOPES; scopes++) {
    const partEnd = skipPart(code, part);
    if (partEnd === part) break;
    end = partEnd;
    const joint = code.text(end);
    if (joint !== '##' && (joint !== '::' || startsGlobalName(code, end))) break;
    part = code.text(end + 1) === 'template' ? end + 2 : end + 1;
  }
  return end;
}

/** The index after the name of a function or variable, which may be `Pen::operator()`; `at` where none stands. */
export function skipDeclaredName(code: Code, at: number): number {
  const end = skipName(code, at);
  const keyword = end > at && code.text(end) === '::' ? end + 1 : at;
  if (code.text(keyword) !== 'operator') return end;
  // The operator is one or two tokens, and `operator()` has a `(` of its own.
  return code.text(keyword + 2) === '(' ? keyword + 2 : keyword + 3;
}

function skipPart(code: Code, at: number): number {
  const next = code.text(at + 1);
  if (next === '(' && TYPE_OPERATOR.test(code.text(at))) return code.skip(at + 1);
  if (code.kind(at) !== 'identifier') return at;
  return next === '<' && code.partner(at + 1) >= 0 ? code.skip(at + 1) : at + 1;
}

/** `ZOO_API ::zoo::Pet` is a macro and a name, which only the spacing tells. */
function startsGlobalName(code: Code, colons: number): boolean {
  return !code.isJoined(colons) && code.isJoined(colons + 1) && looksLikeMacro(code, colons - 1);
}
