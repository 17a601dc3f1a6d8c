import type { Trait } from './auto-uses';

export const STYLE_GUIDE_IDS = ['none', 'llvm', 'google', 'chromium', 'core-guidelines', 'qt', 'never-auto'] as const;
export type StyleGuideId = (typeof STYLE_GUIDE_IDS)[number];

export interface StyleRule {
  readonly rule: string;
  /** A declaration breaks the rule if it has all of these traits. */
  readonly when: readonly Trait[];
  readonly message: string;
}

interface StyleGuide {
  readonly title: string;
  /** Only the first rule that a declaration breaks is reported. What a guide leaves to judgement has no rule. */
  readonly rules: readonly StyleRule[];
}

function opaque(message: string): StyleRule {
  return { rule: 'type-not-obvious', when: ['opaque-call'], message };
}

function barePointer(guide: string): StyleRule {
  return { rule: 'bare-pointer', when: ['bare-pointer'], message: `${guide} writes \`auto*\` for a pointer.` };
}

function repeated(when: readonly Trait[], message: string): StyleRule {
  return { rule: 'type-repeated', when: ['repeats-type', ...when], message };
}

export const STYLE_GUIDES: Readonly<Record<StyleGuideId, StyleGuide>> = {
  none: { title: 'None', rules: [] },
  llvm: {
    title: 'LLVM',
    rules: [
      opaque('LLVM keeps `auto` for types that the context shows, and this call does not.'),
      barePointer('LLVM'),
      {
        rule: 'loop-copy',
        when: ['loop-copy'],
        message:
          'Bare `auto` copies each element: LLVM writes `auto&`, or `auto*` for pointers, unless a copy is meant.',
      },
      repeated(['cast'], 'LLVM uses `auto` where a cast names the type.'),
      repeated(['new'], 'LLVM uses `auto` where `new` names the type.'),
    ],
  },
  google: {
    title: 'Google',
    rules: [opaque('Google deduces a type only where it is obvious or irrelevant, and this call does not show it.')],
  },
  chromium: {
    title: 'Chromium',
    rules: [
      barePointer('Chromium'),
      { rule: 'auto-braces', when: ['braces'], message: 'Chromium does not combine `auto` with brace initialisation.' },
      opaque('Chromium deduces a type only where it is obvious or irrelevant, and this call does not show it.'),
    ],
  },
  'core-guidelines': {
    title: 'Core Guidelines',
    rules: [repeated([], 'ES.11 uses `auto` instead of naming a type twice.')],
  },
  qt: {
    title: 'Qt',
    rules: [opaque('Qt allows `auto` for iterators and where the statement names the type, and this one does not.')],
  },
  'never-auto': {
    title: 'Never auto',
    rules: [{ rule: 'no-auto', when: ['auto'], message: 'This project spells out every type.' }],
  },
};
