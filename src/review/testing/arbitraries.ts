import fc from 'fast-check';

// Few keys and few times, so that clashes and ties are the rule.
const stamped = (value) => fc.record({ value, at: fc.nat(3) }, { noNullPrototype: true });
const byKey = (keys: string[], value) => fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });

const comment = fc.record(
  {
    anchor: fc.constantFrom({ kind: 'review' }, { kind: 'file', path: null }, { kind: 'reply', thread: 'c1' }),
    created: fc.nat(3),
    text: fc.option(fc.string({ unit: 'binary', maxLength: 4 })),
  },
  { noNullPrototype: true },
);

const contribution = fc.record(
  {
    name: stamped(fc.constantFrom('', 'A', 'B')),
    decisions: byKey(['h1', 'h2', 'h3'], stamped(fc.constantFrom('accepted', 'flagged', null))),
    comments: byKey(['c1', 'c2'], stamped(comment)),
    resolutions: byKey(['c1', 'c2'], stamped(fc.boolean())),
  },
  { noNullPrototype: true },
);

export const anyWork = byKey(['me', 'other', 'third'], contribution);
export const SEEDED = { seed: 2011, numRuns: 300 };
