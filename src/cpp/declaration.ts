import type { Token } from './tokens';

/** Where a declaration stands. */
export type Position = 'variable' | 'for-init' | 'range-for' | 'condition' | 'parameter' | 'return';

/** How the value is given: `= x`, `(x)`, `{x}`, `: range`, or not at all. `= {x}` is `equals`, with the braces kept. */
export type InitializerForm = 'equals' | 'parens' | 'braces' | 'range' | 'none';

/** One declarator, with all that is needed to work out its type. No list of tokens holds a comment. */
export interface Declaration {
  /** For a structured binding, `[a, b]`. A lambda's return type has `(lambda)`, a parameter with no name `(unnamed)`. */
  readonly name: string;
  readonly position: Position;
  /** `static`, `constexpr`, `inline` and the like, with attributes and macros before the type. */
  readonly specifiers: readonly Token[];
  /** The written type: the shared part with its `const`, then this declarator's own `*`, `&` and `const`. */
  readonly type: readonly Token[];
  /** Declarator parts that `type` leaves out, such as an array's bounds; usually empty. */
  readonly suffix: readonly Token[];
  readonly form: InitializerForm;
  /** What follows the `=` or `:`, or stands inside the brackets. Empty for a parameter or a return type. */
  readonly initializer: readonly Token[];
  /**
   * False where the initializer's end is out of sight, so that nothing can be proved from it. For a return type, false
   * where a trailing one could still follow.
   */
  readonly complete: boolean;
}
