import { useEffect, useState } from 'react';
import { later } from '../controls/later';
import type { MadeLink } from '../storage/database';
import { listLinks } from '../storage/made-links';

const MadeLinks = later(async () => (await import('../share/MadeLinks')).MadeLinks);

/** A short link can be deleted even when its review is gone. */
export function StartLinks() {
  const [links, setLinks] = useState<readonly MadeLink[]>([]);
  useEffect(() => void listLinks().then(setLinks, () => {}), []);
  if (links.length === 0) return null;
  return <MadeLinks links={links} onDeleted={(link) => setLinks(links.filter((each) => each !== link))} />;
}
