// The saved format, which every later release must read: see docs/format.md.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { StyleGuideId } from '../../analysis/style-guides';
import type { Review, Work } from '../../review/model';
import type { ShortLink } from '../../review/short-link';
import type { Author } from '../../review/work';
import type { Layout } from '../diff/rows';
import type { Draft } from '../state/store';

const VERSION = 1;

/** What the list of recent reviews shows, and the little that changes without an edit. */
export interface Summary {
  readonly id: string;
  readonly fingerprint: string;
  readonly title: string;
  readonly hunks: number;
  readonly decided: number;
  readonly style: StyleGuideId;
  readonly focus: string | null;
  readonly saved: number;
}

export interface Source {
  readonly id: string;
  readonly patches: readonly Blob[];
  readonly answers: Review['answers'];
}

export interface Preferences {
  readonly me: Author;
  readonly layout: Layout | null;
}

export interface MadeLink extends ShortLink {
  readonly title: string;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary; indexes: { fingerprint: string } };
  sources: { key: string; value: Source };
  /** A log that is only appended to, so that two tabs cannot overwrite each other. */
  edits: { key: number; value: { readonly review: string; readonly work: Work }; indexes: { review: string } };
  drafts: { key: [string, string]; value: Draft & { readonly review: string }; indexes: { review: string } };
  links: { key: string; value: MadeLink };
  preferences: { key: 'mine'; value: Preferences };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>('autolens', VERSION, {
    upgrade(db) {
      db.createObjectStore('summaries', { keyPath: 'id' }).createIndex('fingerprint', 'fingerprint');
      db.createObjectStore('sources', { keyPath: 'id' });
      db.createObjectStore('edits', { autoIncrement: true }).createIndex('review', 'review');
      db.createObjectStore('drafts', { keyPath: ['review', 'key'] }).createIndex('review', 'review');
      db.createObjectStore('links', { keyPath: 'id' });
      db.createObjectStore('preferences');
    },
    // A later release, in another tab, is waiting to upgrade.
    blocking: () => void opened?.then((db) => db.close()),
    terminated: () => (opened = undefined),
  });
  opened.catch(() => (opened = undefined));
  return opened;
}
