import { DIRECTIONS, LABEL_TITLES } from '../../analysis/model';
import { STYLE_GUIDE_IDS, STYLE_GUIDES } from '../../analysis/style-guides';
import { anyNeedsALook, needsALook } from '../../analysis/statistics';
import { Bar } from '../controls/Bar';
import { Icon } from '../controls/Icon';
import { IconButton } from '../controls/IconButton';
import { Select } from '../controls/Select';
import { counted, formatNumber } from '../controls/wording';
import { FilePicker } from '../intake/FilePicker';
import { closeReview } from '../intake/open';
import { enqueue } from '../intake/queue';
import { ExportMenu } from '../share/ExportMenu';
import { goToNeedsALook, showOnly } from '../state/cursor';
import { openAmong } from '../state/deciding';
import { selectOthers } from '../state/others';
import { derive, selectProgress, selectTitle, selectTotals } from '../state/selectors';
import { setState, useStore } from '../state/store';
import { Logo } from './Logo';
import './header.css';

const STYLE_OPTIONS = STYLE_GUIDE_IDS.map((id) => [id, STYLE_GUIDES[id].title] as const);

const selectAlarming = derive([(state) => state.files], (files) => {
  const alarming = files.filter(({ statistics }) => anyNeedsALook(statistics));
  return alarming.flatMap(({ hunks }) => hunks.filter(({ rewrites }) => rewrites.some(needsALook)));
});

/** The rewrites that need a look, in the hunks that I have not decided. */
const selectLookCount = derive(
  [selectAlarming, (state) => state.work, (state) => state.me],
  (hunks, work, me) => openAmong({ work, me }, hunks).flatMap(({ rewrites }) => rewrites.filter(needsALook)).length,
);

export function Header() {
  const title = useStore(selectTitle);
  const style = useStore((state) => state.style);
  const complete = useStore((state) => state.fingerprint !== null);

  return (
    <header className="header">
      <title>{`${title} · Autolens`}</title>
      <button type="button" className="home" aria-label="Autolens: start screen" onClick={() => enqueue(closeReview)}>
        <Logo />
      </button>
      <h1 className="clip" title={title}>
        {title}
      </h1>
      <Summary />
      <div className="actions row">
        <Select
          label="Style"
          value={style}
          options={STYLE_OPTIONS}
          onChange={(chosen) => setState({ style: chosen })}
        />
        <FilePicker
          className="button wide-only"
          title="Add a patch or the next revision. Pasting or dropping works too."
        >
          Add patch
        </FilePicker>
        <ExportMenu disabled={!complete} />
        <button
          type="button"
          className="button primary"
          disabled={!complete}
          onClick={() => setState({ dialog: 'share' })}
        >
          Share
        </button>
        <IconButton
          icon="keyboard"
          label="Keys and verdicts (?)"
          className="wide-only"
          onClick={() => setState({ dialog: 'help' })}
        />
      </div>
    </header>
  );
}

function Summary() {
  const { files, rewrites, directions } = useStore(selectTotals);
  const { hunks, accepted, flagged, open } = useStore(selectProgress);
  const looks = useStore(selectLookCount);
  const othersFlags = useStore((state) => selectOthers(state).reduce((sum, other) => sum + other.flagged, 0));
  const parts = [
    { tone: 'accepted', title: 'accepted', count: accepted },
    { tone: 'flagged', title: 'flagged', count: flagged },
  ];

  return (
    <div className="summary">
      <span className="wide-only">{counted(files, 'file')}</span>
      <span className="wide-only">{counted(rewrites, 'rewrite')}</span>
      {DIRECTIONS.filter((direction) => directions[direction] > 0).map((direction) => (
        <span key={direction} className={`toned tone-${direction} roomy-only`}>
          {`${formatNumber(directions[direction])} ${LABEL_TITLES[direction]}`}
        </span>
      ))}
      {looks > 0 && (
        <button type="button" className="row toned tone-risk" title="Go to the next one (l)" onClick={goToNeedsALook}>
          <Icon name="warning" /> {`${formatNumber(looks)} ${looks === 1 ? 'needs' : 'need'} a look`}
        </button>
      )}
      {othersFlags > 0 && (
        <button
          type="button"
          className="row toned tone-flagged"
          onClick={() => showOnly({ decision: 'flagged-by-anyone' })}
        >
          <Icon name="flag" /> {`${counted(othersFlags, 'flag')} from others`}
        </button>
      )}
      <span className="row">
        <Bar parts={parts} whole={hunks} />
        {`${formatNumber(hunks - open)} of ${counted(hunks, 'hunk')} decided`}
      </span>
    </div>
  );
}
