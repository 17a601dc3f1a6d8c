import { memo } from 'react';
import type { Instance } from '../../analysis/patterns';
import { nameOf } from '../../export/wording';
import { decisionOnRewrite } from '../../review/decisions';
import { Excerpt } from '../code/Excerpt';
import { Icon } from '../controls/Icon';
import { goToRewrite } from '../state/cursor';
import { useStore } from '../state/store';
import type { ListedFile } from '../worker/protocol';
import { placeTitle } from './patterns';

export const InstanceRow = memo(function InstanceRow({ instance }: { readonly instance: Instance<ListedFile> }) {
  const { file, hunk, rewrite } = instance;
  const decision = useStore(({ work, me }) => decisionOnRewrite(work, me.id, hunk, rewrite));
  return (
    <button type="button" className="instance" title={nameOf(file)} onClick={() => goToRewrite(instance, rewrite)}>
      <span className={`standing toned tone-${decision}`} role="img" aria-label={decision ?? 'open'}>
        {decision && <Icon name={decision === 'accepted' ? 'check' : 'flag'} />}
      </span>
      <span className="clip link">{placeTitle(instance)}</span>
      <code className="clip soft wide-only" title={rewrite.oldType}>
        {rewrite.oldType}
      </code>
      <code className="clip">
        <Excerpt hunk={hunk} rewrite={rewrite} side="new" />
      </code>
      {!hunk.pure && <span className="impure tone-impure">impure</span>}
    </button>
  );
});
