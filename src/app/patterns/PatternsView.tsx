import { useMemo } from 'react';
import { Icon } from '../controls/Icon';
import { VirtualRows } from '../controls/VirtualRows';
import { counted, formatNumber } from '../controls/wording';
import { setFilters } from '../state/cursor';
import { acceptPureSame, openAmong, selectOpenPureSame } from '../state/deciding';
import { derive, selectInReach } from '../state/selectors';
import { setState, useStore } from '../state/store';
import { InstanceRow } from './InstanceRow';
import { PatternRow } from './PatternRow';
import { selectCurrentPattern, selectPatternItems, selectPatterns } from './patterns';
import './patterns.css';

const selectImpure = derive([selectInReach], (files) =>
  files.flatMap(({ hunks }) => hunks.filter(({ pure }) => !pure)),
);

export function PatternsView() {
  const patterns = useStore(selectPatterns);
  const items = useStore(selectPatternItems);
  const current = useStore(selectCurrentPattern);
  const pureSame = useStore((state) => selectOpenPureSame(state).length);
  const impure = useStore((state) => openAmong(state, selectImpure(state)).length);
  const currentIndex = useMemo(() => items.findIndex(({ key }) => key === current?.key), [items, current]);
  const rewrites = patterns.reduce((sum, { instances }) => sum + instances.length, 0);

  function showTheRest() {
    setState({ view: 'diff' });
    setFilters({ decision: 'open' });
  }

  return (
    <>
      <div className="patterns-head row">
        <p className="grow">
          <strong>{counted(patterns.length, 'pattern')}</strong> for {counted(rewrites, 'rewrite')}.{' '}
          {impure > 0 && (
            <button type="button" className="link" onClick={showTheRest}>
              {counted(impure, 'open hunk')} with other edits {impure === 1 ? 'needs its' : 'need their'} own look.
            </button>
          )}
        </p>
        <button type="button" className="button" disabled={pureSame === 0} title="Shift+A" onClick={acceptPureSame}>
          <Icon name="check" /> Accept all pure same hunks <span className="count">{formatNumber(pureSame)}</span>
        </button>
      </div>
      <section className="pattern-list scroller" aria-label="Patterns">
        {items.length === 0 && (
          <p className="empty">{patterns.length > 0 ? 'Every pattern is decided.' : 'There is no rewrite to show.'}</p>
        )}
        <VirtualRows
          role="list"
          items={items}
          heightOf={({ instance }) => (instance ? 26 : 124)}
          current={currentIndex}
        >
          {({ pattern, instance }) =>
            instance ? (
              <InstanceRow instance={instance} />
            ) : (
              <PatternRow pattern={pattern} current={pattern === current} />
            )
          }
        </VirtualRows>
      </section>
    </>
  );
}
