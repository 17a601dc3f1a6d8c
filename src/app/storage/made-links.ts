import { Refusal } from '../../patch/refusal';
import { database, type MadeLink } from './database';

/** Those that have not expired, the longest-lived first. */
export async function listLinks(): Promise<MadeLink[]> {
  const links = await (await database()).getAll('links');
  return links.filter(({ expires }) => expires > Date.now()).sort((a, b) => b.expires - a.expires);
}

export async function rememberLink(link: MadeLink): Promise<void> {
  try {
    await (await database()).put('links', link);
  } catch {
    throw new Refusal(
      'The link works, but this browser could not save it: you can delete it only until you close this dialog.',
    );
  }
}

export async function forgetLink({ id }: MadeLink): Promise<void> {
  await (await database()).delete('links', id);
}
