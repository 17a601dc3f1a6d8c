import { memo, useMemo } from 'react';
import { patternState } from '../../review/decisions';
import { Excerpt } from '../code/Excerpt';
import { Tag } from '../controls/Badge';
import { DecisionButtons } from '../controls/DecisionButtons';
import { Icon } from '../controls/Icon';
import { Sentence } from '../controls/Sentence';
import { counted, formatNumber } from '../controls/wording';
import { isExplained } from '../diff/annotations';
import { useStore } from '../state/store';
import { decide, type ListedPattern, togglePattern } from './patterns';

interface Props {
  readonly pattern: ListedPattern;
  readonly current: boolean;
}

export const PatternRow = memo(function PatternRow({ pattern, current }: Props) {
  const { key, shape, verdict, reason, findings, instances, fileCount } = pattern;
  const work = useStore((state) => state.work);
  const me = useStore((state) => state.me.id);
  const opened = useStore((state) => state.openPatterns.has(key));
  const { open, decision } = useMemo(() => patternState(work, me, pattern), [work, me, pattern]);
  const [{ hunk, rewrite }] = instances;

  return (
    <div className="pattern" aria-current={current || undefined}>
      <div className="row">
        <button type="button" className="shape row grow" aria-expanded={opened} onClick={() => togglePattern(pattern)}>
          <Icon name={opened ? 'down' : 'right'} />
          <Tag name={verdict} />
          <code className="clip" title={shape}>
            {shape}
          </code>
          <span className="count">
            <strong>{counted(instances.length, 'rewrite')}</strong> in {counted(fileCount, 'file')}
            {open > 0 && open < instances.length && `, ${formatNumber(open)} open`}
          </span>
        </button>
        <DecisionButtons decision={decision} onDecide={(chosen) => decide(pattern, chosen)} />
      </div>
      <div className="pattern-body">
        {!isExplained(pattern) && (
          <p className="sentence soft">
            <Sentence text={reason} />
          </p>
        )}
        {findings.map(({ level, message }) => (
          <p key={message} className="sentence">
            <Tag name={level} /> <Sentence text={message} />
          </p>
        ))}
        <div className="example">
          <code className="code deleted">
            <Excerpt hunk={hunk} rewrite={rewrite} side="old" />
          </code>
          <code className="code added">
            <Excerpt hunk={hunk} rewrite={rewrite} side="new" />
          </code>
        </div>
      </div>
    </div>
  );
});
