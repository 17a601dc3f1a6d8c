import { deleteShortLink } from '../../review/short-link';
import { once } from '../controls/once';
import { formatTime } from '../controls/wording';
import type { MadeLink } from '../storage/database';
import { forgetLink } from '../storage/made-links';
import { Problem } from './Problem';
import { useAttempt } from './use-attempt';
import './share.css';

interface Props {
  readonly links: readonly MadeLink[];
  readonly onDeleted: (link: MadeLink) => void;
}

export function MadeLinks({ links, onDeleted }: Props) {
  const { problem, attempt } = useAttempt();

  async function remove(link: MadeLink) {
    await deleteShortLink(link);
    onDeleted(link);
    await forgetLink(link);
  }

  return (
    <details className="made-links">
      <summary>Links you have made ({links.length})</summary>
      <Problem text={problem} />
      <ul>
        {links.map((link) => (
          <li key={link.id} className="row">
            <a className="link clip grow" href={link.url}>
              {link.title}
            </a>
            <span className="count">until {formatTime(link.expires)}</span>
            <button type="button" className="button small" onClick={once(() => attempt(() => remove(link)))}>
              Delete
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
