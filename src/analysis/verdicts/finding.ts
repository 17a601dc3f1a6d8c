import { AUTO, CONST, printType, withLevels, type Type } from '../../cpp/types/type';
import type { Finding, Level } from '../model';

/** What findings on a changed type are made from. */
export interface TypeChange {
  /** Each side's real type where it is known, else its placeholder. */
  readonly old: Type;
  readonly now: Type;
  readonly evidence: 'guess' | 'text' | 'compiler';
  /** As the two sides spell them, for suggestions. */
  readonly oldWritten: Type;
  readonly newWritten: Type;
  /** Whether the initializer is known to be a temporary, which has no original to part from. */
  readonly temporary: boolean;
}

export const CONST_AUTO_REFERENCE = withLevels(AUTO, [CONST], '&');

/** `better` becomes the suggestion, unless it is an array or the like, which cannot be spelled before a name. */
export function finding(rule: string, level: Level, message: string, better?: Type): Finding {
  return better && better.kind !== 'unnamed' && better.kind !== 'opaque'
    ? { rule, level, message, suggestion: printType(better) }
    : { rule, level, message };
}
