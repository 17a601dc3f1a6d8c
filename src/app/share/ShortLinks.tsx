import { useEffect, useState } from 'react';
import { whyNoShortLinks } from '../../review/short-link';
import { DEFAULT_LIFETIME_IN_DAYS, LIFETIMES_IN_DAYS } from '../../review/store-api';
import { CopyField } from '../controls/CopyField';
import { Select } from '../controls/Select';
import { Sentence } from '../controls/Sentence';
import { counted } from '../controls/wording';
import { pageAddress } from '../intake/address';
import { selectHeldReview, selectTitle } from '../state/selectors';
import { getState } from '../state/store';
import type { MadeLink } from '../storage/database';
import { listLinks, rememberLink } from '../storage/made-links';
import { worker } from '../worker/client';
import { MadeLinks } from './MadeLinks';
import { Problem } from './Problem';
import { useAttempt } from './use-attempt';

const LIFETIMES = LIFETIMES_IN_DAYS.map((days) => [days, counted(days, 'day')] as const);

export function ShortLinks() {
  const [whyNot, setWhyNot] = useState<string | null>();
  const [days, setDays] = useState<number>(DEFAULT_LIFETIME_IN_DAYS);
  const [made, setMade] = useState<MadeLink | null>(null);
  const [links, setLinks] = useState<readonly MadeLink[]>([]);
  const { problem, pending, attempt } = useAttempt();

  useEffect(() => {
    void whyNoShortLinks(pageAddress()).then(setWhyNot);
    listLinks().then(setLinks, () => {});
  }, []);

  async function make() {
    const state = getState();
    const link = {
      ...(await worker.makeShortLink(selectHeldReview(state), pageAddress(), days)),
      title: selectTitle(state),
    };
    setMade(link);
    setLinks([link, ...links]);
    await rememberLink(link);
  }

  function onDeleted(link: MadeLink) {
    if (link === made) setMade(null);
    setLinks(links.filter((each) => each !== link));
  }

  return (
    <section className="route">
      <div>
        <h3>Short link</h3>
        <p className="soft sentence">
          <Sentence
            text={
              whyNot ?? 'Encrypted here, then uploaded. The key stays in the link, so the server never sees the code.'
            }
          />
        </p>
      </div>
      {made && <CopyField label="Short link" text={made.url} />}
      {!made && !whyNot && (
        <div className="row">
          <Select label="Expires in" value={days} options={LIFETIMES} onChange={setDays} />
          <span className="grow" />
          <button
            type="button"
            className="button"
            disabled={whyNot === undefined || pending}
            onClick={() => attempt(make)}
          >
            Make a short link
          </button>
        </div>
      )}
      <Problem text={problem} />
      {links.length > 0 && <MadeLinks links={links} onDeleted={onDeleted} />}
    </section>
  );
}
