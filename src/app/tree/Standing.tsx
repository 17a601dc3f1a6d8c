import { anyNeedsALook, type Statistics } from '../../analysis/statistics';
import type { ReviewFile } from '../../review/model';
import { Icon, type IconName } from '../controls/Icon';
import { progressOf } from '../state/selectors';
import { useStore } from '../state/store';

const LOOKS = {
  flagged: { icon: 'flag', tone: 'flagged', title: 'Has a hunk that someone flagged' },
  done: { icon: 'check', tone: 'accepted', title: 'All accepted' },
  alarming: { icon: 'warning', tone: 'risk', title: 'Needs a look' },
} as const satisfies Record<string, { icon: IconName; tone: string; title: string }>;

interface Props {
  readonly files: readonly ReviewFile[];
  readonly statistics: Statistics;
}

/** One sign for how some files stand, if there is anything to say. */
export function Standing({ files, statistics }: Props) {
  const look = useStore(({ work, me }) => {
    const { hunks, open } = progressOf(files, work, me.id);
    if (Object.keys(work).some((author) => progressOf(files, work, author).flagged > 0)) return LOOKS.flagged;
    if (hunks > 0 && open === 0) return LOOKS.done;
    return anyNeedsALook(statistics) ? LOOKS.alarming : null;
  });
  if (!look) return <span className="standing" />;
  return (
    <span className={`standing toned tone-${look.tone}`} role="img" aria-label={look.title} title={look.title}>
      <Icon name={look.icon} />
    </span>
  );
}
