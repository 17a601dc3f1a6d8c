// The C++ that generated patches are made of.
import type { Random } from './random';

export interface Edit {
  readonly before: string[];
  readonly after: string[];
}

interface Names {
  readonly T: string;
  readonly x: string;
  readonly from: string;
  readonly Call: string;
}

/** The old text and the new. */
type Template = (names: Names) => readonly [string, string];

/** A declaration of which only the type changes. */
const retyped = (written: string, deduced: string, rest: string, lead = '') =>
  [`${lead}${written} ${rest}`, `${lead}${deduced} ${rest}`] as const;

const newExpression: Template = ({ T, x, from }) => retyped(`${T}*`, 'auto*', `${x} = new ${T}(${from});`);

/** Written type first. */
const REWRITES: readonly Template[] = [
  newExpression,
  ({ T, x, from }) => retyped(`${T}*`, 'auto*', `${x} = static_cast<${T}*>(${from});`),
  ({ T, x, from }) => retyped(`const ${T}*`, 'const auto*', `${x} = dyn_cast<${T}>(${from});`),
  ({ T, x }) => retyped(`std::unique_ptr<${T}>`, 'auto', `${x} = std::make_unique<${T}>();`),
  ({ T, x }) => retyped(`${T}::Ptr`, 'auto', `${x} = ${T}::create();`),
  ({ T, from }) => retyped(`std::vector<${T}>::iterator`, 'auto', `it = ${from}.begin();`),
  ({ T, from }) => retyped(`${T}::iterator`, 'auto', `it = ${from}.begin(); it != ${from}.end(); ++it) {`, 'for ('),
  ({ T, x, from }) => retyped(`${T}*`, 'auto', `${x} : ${from}) {`, 'for ('),
  ({ T, x, from }) => retyped(`const ${T}&`, 'const auto&', `${x} : ${from}) {`, 'for ('),
  ({ T, x, from, Call }) => retyped(T, 'auto', `${x} = ${from}->${Call}();`),
  ({ x, from }) => retyped('double', 'auto', `${x} = static_cast<double>(${from});`),
  ({ T, x, from }) => [`${T} ${x}(${from}, 3);`, `auto ${x} = ${T}(${from}, 3);`],
  ({ T, x, from }) => [
    `std::map<std::string, ${T}>::const_iterator it =\n    ${from}.find(${x});`,
    `auto it = ${from}.find(${x});`,
  ],
  ({ T, x, from }) => [
    `const ${T}* ${x} =\n    reinterpret_cast<const ${T}*>(\n        ${from}.data());`,
    `const auto* ${x} =\n    reinterpret_cast<const ${T}*>(${from}.data());`,
  ],
];

const QUALIFIERS: readonly Template[] = [
  ({ x, from, Call }) => retyped('auto', 'auto*', `${x} = ${from}.${Call}();`),
  ({ x, from }) => retyped('auto', 'const auto&', `${x} : ${from}) {`, 'for ('),
];

const IMPURE: readonly Template[] = [
  ({ T, x, from }) => [`${T}* ${x} = (${T}*)${from};`, `auto* ${x} = static_cast<${T}*>(${from});`],
  ({ T, x }) => [`// Owned.\n${T}* ${x} = new ${T};`, `// Owned by the caller.\nauto* ${x} = new ${T};`],
];

const RISKY: readonly Template[] = [
  ({ T, x, from, Call }) => retyped(`const ${T}&`, 'auto', `${x} = ${from}.${Call}();`),
  ({ x }) => retyped('long', 'auto', `${x} = 0;`),
];

const OTHER: readonly Template[] = [
  ({ x, Call }) => [`${Call}(${x}, NULL);`, `${Call}(${x}, nullptr);`],
  ({ T, x, from }) => [
    `for (size_t i = 0; i < ${from}.size(); ++i) {\n  const ${T}& ${x} = ${from}[i];`,
    `for (const auto& ${x} : ${from}) {`,
  ],
];

const SHORT_LINES: readonly ((names: Names) => string)[] = [
  () => '',
  () => '}',
  () => '} else {',
  ({ x }) => `return ${x};`,
  ({ x }) => `if (!${x}) {`,
  ({ Call }) => `${Call}();`,
];

const LONG_LINES: typeof SHORT_LINES = [
  () => '}',
  ({ x, from, Call }) => `${from}->${Call}(${x}, /*notify=*/true, kDefaultTimeout);`,
  ({ x, from }) => `// The ${x} must outlive every ${from} that refers to it.`,
  ({ x, from }) => `if (${x}.empty() || ${from}.size() > kLimit * 2) {`,
  ({ T, x, from, Call }) => `const ${T}& ${x} = ${from}.${Call}(index + 1);`,
  ({ x, Call }) => `LOG(WARNING) << "${Call} failed for " << ${x}.name();`,
  ({ T, x, from }) => `std::vector<std::unique_ptr<${T}>> ${x}(${from}.size());`,
];

function namesFrom(random: Random): Names {
  return { T: random.type(), x: random.noun(), from: random.variable(), Call: random.method() };
}

function fill(template: Template, random: Random): Edit {
  const [before, after] = template(namesFrom(random));
  const indented = (text: string) => text.split('\n').map((line) => `    ${line}`);
  return { before: indented(before), after: indented(after) };
}

export function plainEdit(random: Random): Edit {
  return fill(newExpression, random);
}

export function edit(random: Random): Edit {
  const percentile = random.between(1, 100);
  if (percentile <= 2) return fill(random.pick(RISKY), random);
  if (percentile <= 10) return fill(random.pick(IMPURE), random);
  if (percentile <= 17) return fill(random.pick(QUALIFIERS), random);
  if (percentile <= 27) return fill(random.pick(OTHER), random);
  const { before, after } = fill(random.pick(REWRITES), random);
  return percentile <= 48 ? { before: after, after: before } : { before, after };
}

export function contextLine(random: Random, verbose: boolean): string {
  const line = random.pick(verbose ? LONG_LINES : SHORT_LINES)(namesFrom(random));
  return line && `    ${line}`;
}

export function functionHead(random: Random): string {
  return `void ${random.type()}::${random.method()}() {`;
}
