import type { Work } from '../../review/model';
import { mergeAll } from '../../review/work';
import type { Draft } from '../state/store';
import { database, type Source, type Summary } from './database';

export interface SavedReview {
  readonly summary: Summary;
  readonly source: Source;
  readonly work: Work;
  readonly drafts: readonly Draft[];
}

const STORES = ['summaries', 'sources', 'edits', 'drafts'] as const;
const LONGEST_LOG = 100;

/** The latest first. */
export async function listReviews(): Promise<Summary[]> {
  const summaries = await (await database()).getAll('summaries');
  return summaries.sort((a, b) => b.saved - a.saved);
}

export async function findReview(fingerprint: string): Promise<SavedReview | null> {
  const id = await (await database()).getKeyFromIndex('summaries', 'fingerprint', fingerprint);
  return id === undefined ? null : loadReview(id);
}

export async function loadReview(id: string): Promise<SavedReview | null> {
  const db = await database();
  const [summary, source, log, drafts] = await Promise.all([
    db.get('summaries', id),
    db.get('sources', id),
    db.getAllFromIndex('edits', 'review', id),
    db.getAllFromIndex('drafts', 'review', id),
  ]);
  if (!summary || !source) return null;
  // A log that cannot be shortened, on a full disk, is still right.
  if (log.length > LONGEST_LOG) shortenLog(id).catch(() => {});
  return { summary, source, work: replay(log), drafts };
}

function replay(log: readonly { readonly work: Work }[]): Work {
  const edits = log.map(({ work }) => work);
  return mergeAll({}, edits);
}

async function shortenLog(review: string): Promise<void> {
  const { store, done } = (await database()).transaction('edits', 'readwrite');
  const [keys, log] = await Promise.all([
    store.index('review').getAllKeys(review),
    store.index('review').getAll(review),
  ]);
  await Promise.all([...keys.map((key) => store.delete(key)), store.add({ review, work: replay(log) }), done]);
}

/** Adds to the work that is saved already, and never takes from it. */
export async function writeReview({ summary, source, work, drafts }: SavedReview): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const review = summary.id;
  await Promise.all([
    transaction.done,
    transaction.objectStore('summaries').put(summary),
    transaction.objectStore('sources').put(source),
    transaction.objectStore('edits').add({ review, work }),
    ...drafts.map((draft) => transaction.objectStore('drafts').put({ ...draft, review })),
  ]);
}

/** Resolves to whether the review is still there: another tab may have deleted it. */
export async function appendEdit(review: string, work: Work): Promise<boolean> {
  const transaction = (await database()).transaction(['summaries', 'edits'], 'readwrite');
  const requests = Promise.all([
    transaction.objectStore('summaries').count(review),
    transaction.objectStore('edits').add({ review, work }),
    transaction.done,
  ]);
  // Without this, a reload straight after the edit would abort it.
  transaction.commit();
  const [found] = await requests;
  return found > 0;
}

export async function writeDraft(review: string, key: string, draft: Draft | null): Promise<void> {
  const transaction = (await database()).transaction('drafts', 'readwrite');
  const request = draft ? transaction.store.put({ ...draft, review }) : transaction.store.delete([review, key]);
  transaction.commit();
  await Promise.all([request, transaction.done]);
}

export async function updateSummary(id: string, change: Partial<Summary>): Promise<void> {
  const { store, done } = (await database()).transaction('summaries', 'readwrite');
  const summary = await store.get(id);
  await Promise.all([summary && store.put({ ...summary, ...change }), done]);
}

export async function deleteReview(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const edits = transaction.objectStore('edits');
  const keys = await edits.index('review').getAllKeys(id);
  await Promise.all([
    transaction.done,
    transaction.objectStore('summaries').delete(id),
    transaction.objectStore('sources').delete(id),
    transaction.objectStore('drafts').delete(IDBKeyRange.bound([id], [id, []])),
    ...keys.map((key) => edits.delete(key)),
  ]);
}
