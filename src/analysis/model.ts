import type { Hunk, PatchFile } from '../patch/model';
import type { AutoUse } from './auto-uses';

export const DIRECTIONS = ['to-explicit', 'to-auto', 'qualifier'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const LABELS = [...DIRECTIONS, 'mixed', 'other'] as const;
export type Label = (typeof LABELS)[number];

/** From the one that most needs a look to the one that least does. */
export const VERDICTS = ['changed', 'unknown', 'likely', 'same'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const LEVELS = ['risk', 'note', 'style'] as const;
export type Level = (typeof LEVELS)[number];

export const LABEL_TITLES: Readonly<Record<Label, string>> = {
  'to-explicit': 'auto → explicit',
  'to-auto': 'explicit → auto',
  qualifier: 'auto → auto',
  mixed: 'mixed',
  other: 'other',
};

/** A stretch of one line: `row` counts the lines of one side from 0, and the columns index `Line.text`. */
export interface Mark {
  readonly row: number;
  readonly from: number;
  readonly to: number;
}

export interface Finding {
  readonly rule: string;
  readonly level: Level;
  /** One sentence. Code in it stands between backticks. */
  readonly message: string;
  /** A better spelling of the new side's written type, where there is one. */
  readonly suggestion?: string;
}

/** What a compiler said of one rewrite: both real types, or why it could not tell. */
export type CompilerAnswer =
  | { readonly compiler: string; readonly oldType: string; readonly newType: string; readonly same: boolean }
  | { readonly compiler: string; readonly unsettled: string };

export interface Rewrite {
  /** On the new side. */
  readonly name: string;
  readonly direction: Direction;
  readonly oldType: string;
  readonly newType: string;
  /** Where the written type starts; null where the patch has no line numbers. */
  readonly oldLine: number | null;
  readonly newLine: number | null;
  /** The written type, in order: one mark for each line or separate stretch of it. */
  readonly oldMarks: readonly [Mark, ...Mark[]];
  readonly newMarks: readonly [Mark, ...Mark[]];
  readonly verdict: Verdict;
  /** Why, as a phrase with code between backticks; for `unknown`, the assumption: "same if `pets` holds `Pet*`". */
  readonly reason: string;
  /** Risks and notes. Style findings depend on the chosen guide, so `findingsOf` adds them. */
  readonly findings: readonly Finding[];
  /** What it shares with the others of its pattern, as "before → after": `T* x = new T → auto* x`. */
  readonly shape: string;
  readonly answer?: CompilerAnswer;
}

export interface AnalyzedHunk extends Hunk {
  readonly label: Label;
  readonly pure: boolean;
  readonly rewrites: readonly Rewrite[];
  /** What style guides ask of the new side: for each rewrite, and each other `auto` on an added line. */
  readonly uses: readonly AutoUse[];
}

export interface AnalyzedFile extends PatchFile {
  readonly hunks: readonly AnalyzedHunk[];
}

/** A finding with its place on the new side of a hunk. */
export interface PlacedFinding extends Finding {
  /** The written type that it is about. */
  readonly marks: readonly [Mark, ...Mark[]];
  /** Null for a finding on an added line that is no rewrite. */
  readonly rewrite: Rewrite | null;
}
