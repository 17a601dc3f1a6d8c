import { getState, setState } from '../state/store';
import { database, type Preferences } from './database';

/**
 * Reads and changes the preferences in one transaction, so that all tabs end up with one author id. They are stored
 * beside the reviews, since my decisions would look like a stranger's if they outlived my id.
 */
export async function syncPreferences(change: (held: Preferences) => Preferences = (held) => held): Promise<void> {
  const { me, layout } = getState();
  setState(change({ me, layout }));
  try {
    const { store, done } = (await database()).transaction('preferences', 'readwrite');
    const preferences = change((await store.get('mine')) ?? { me, layout });
    setState(preferences);
    await Promise.all([store.put(preferences, 'mine'), done]);
  } catch {
    // They hold for this page alone. Saving the review reports the problem.
  }
}

export function setLayout(layout: Preferences['layout']): void {
  void syncPreferences((held) => ({ ...held, layout }));
  setState({ reveal: { align: 'nearest' } });
}
