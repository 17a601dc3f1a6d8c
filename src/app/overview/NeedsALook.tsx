import { needsALook } from '../../analysis/statistics';
import { Tag } from '../controls/Badge';
import { Sentence } from '../controls/Sentence';
import { counted, formatNumber } from '../controls/wording';
import { type ListedPattern, placeTitle, selectAllPatterns, showPattern } from '../patterns/patterns';
import { goToRewrite } from '../state/cursor';
import { selectTotals } from '../state/selectors';
import { setState, useStore } from '../state/store';

const MOST_LISTED = 4;

export function NeedsALook() {
  const patterns = useStore(selectAllPatterns).filter(needsALook);
  const { unknown } = useStore(selectTotals).verdicts;
  const rewrites = patterns.reduce((sum, { instances }) => sum + instances.length, 0);

  return (
    <section className="card needs-a-look">
      <h2>
        Needs a look <span className="count">{counted(rewrites, 'rewrite')}</span>
      </h2>
      {patterns.length === 0 && (
        <p className="soft">
          The patch shows no changed type and no risk.
          {unknown > 0 && ` It leaves ${counted(unknown, 'rewrite')} unknown: the patterns spell out what is assumed.`}
        </p>
      )}
      {patterns.slice(0, MOST_LISTED).map((pattern) => (
        <Entry key={pattern.key} pattern={pattern} />
      ))}
      {patterns.length > MOST_LISTED && (
        <button type="button" className="link" onClick={() => setState({ view: 'patterns' })}>
          See {counted(patterns.length - MOST_LISTED, 'more pattern')}
        </button>
      )}
    </section>
  );
}

function Entry({ pattern }: { readonly pattern: ListedPattern }) {
  const { shape, verdict, reason, findings, instances } = pattern;
  const risk = findings.find(({ level }) => level === 'risk');
  const single = instances.length === 1;
  return (
    <button
      type="button"
      className="option"
      onClick={() => (single ? goToRewrite(instances[0], instances[0].rewrite) : showPattern(pattern))}
    >
      <span className="row">
        <Tag name={risk ? 'risk' : verdict} />
        <code className="clip grow">{shape}</code>
        <span className="link clip">
          {placeTitle(instances[0])}
          {!single && ` and ${formatNumber(instances.length - 1)} more`}
        </span>
      </span>
      <span className="sentence soft">
        <Sentence text={(risk ?? findings[0])?.message ?? reason} />
      </span>
    </button>
  );
}
