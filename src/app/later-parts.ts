// The parts of the review screen that its first screen of code can do without. Comment editors are not among them:
// what is typed before one has loaded would run as shortcuts.
import { later } from './controls/later';

export const FileTree = later(async () => (await import('./tree/FileTree')).FileTree);
export const PatternsView = later(async () => (await import('./patterns/PatternsView')).PatternsView);
export const Overview = later(async () => (await import('./overview/Overview')).Overview);
export const FilterForm = later(async () => (await import('./toolbar/FilterForm')).FilterForm);
export const HelpDialog = later(async () => (await import('./keyboard/HelpDialog')).HelpDialog);
export const ExportList = later(async () => (await import('./share/ExportList')).ExportList);
export const PostingDialog = later(async () => (await import('./share/PostingDialog')).PostingDialog);
export const ShareDialog = later(async () => (await import('./share/ShareDialog')).ShareDialog);

/** What a key or a click should find ready. Exports and sharing wait until they are asked for. */
export function preloadParts(): void {
  const parts = [PatternsView, Overview, FilterForm, HelpDialog];
  // A failure is reported when the part is wanted.
  void Promise.allSettled(parts.map((part) => part.preload()));
}
