import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { PLACES, placesThatFit } from '../../review/link';
import { CopyField } from '../controls/CopyField';
import { Icon } from '../controls/Icon';
import { counted, formatNumber } from '../controls/wording';
import { pageAddress } from '../intake/address';
import { explain } from '../state/notice';
import { selectHeldReview } from '../state/selectors';
import { useStore } from '../state/store';
import { worker } from '../worker/client';
import type { HeldReview } from '../worker/protocol';
import { Problem } from './Problem';

/** So that typing a name does not pack the review again for each letter. */
const REMAKE_DELAY_MS = 250;

interface Outcome {
  readonly review: HeldReview;
  readonly link?: string;
  readonly problem?: string;
}

export function SelfContainedLink() {
  const review = useStore(useShallow(selectHeldReview));
  const [first] = useState(review);
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    let wanted = true;
    async function make() {
      const result = await worker.makeLink(review, pageAddress()).then(
        (link) => ({ link }),
        (error: unknown) => ({ problem: explain(error) }),
      );
      if (wanted) setOutcome({ review, ...result });
    }
    const timer = setTimeout(() => void make(), review === first ? 0 : REMAKE_DELAY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [review, first]);

  const { link, problem = null } = outcome ?? {};
  return (
    <section className="route">
      <div>
        <h3>Self-contained link</h3>
        <p className="soft">It holds the code itself and needs no server. Once sent, it cannot be taken back.</p>
      </div>
      <Problem text={problem} />
      {problem === null && (
        <CopyField label="Self-contained link" text={outcome?.review === review ? link : undefined} />
      )}
      {problem === null && <Fit link={link} />}
    </section>
  );
}

function Fit({ link }: { readonly link: string | undefined }) {
  if (link === undefined) return <p className="count">Packing the review…</p>;
  const fitting = placesThatFit(link);
  return (
    <ul className="fit count">
      <li>{counted(link.length, 'character')}</li>
      {PLACES.map((place) => {
        const fits = fitting.includes(place);
        return (
          <li
            key={place.name}
            className={`toned tone-${fits ? 'accepted' : 'flagged'}`}
            title={`Up to ${formatNumber(place.limit)}`}
          >
            <Icon name={fits ? 'check' : 'close'} />
            <span className="unseen">{fits ? 'Fits ' : 'Too long for '}</span>
            {place.name}
          </li>
        );
      })}
      {!fitting.some(({ name }) => name === 'GitHub') && <li>Too long to post: use a short link or a review file.</li>}
    </ul>
  );
}
