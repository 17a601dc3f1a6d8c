import { useShallow } from 'zustand/shallow';
import { VERDICTS } from '../../analysis/model';
import { authorName } from '../../export/wording';
import { decisionOn, isDisputed, opinionsOn } from '../../review/decisions';
import type { ReviewHunk } from '../../review/model';
import { LabelBadge, Tag } from '../controls/Badge';
import { DecisionButtons } from '../controls/DecisionButtons';
import { decideHunk } from '../state/deciding';
import { useStore } from '../state/store';
import type { ListedFile } from '../worker/protocol';

interface Props {
  readonly file: ListedFile;
  readonly hunk: ReviewHunk;
}

export function HunkHead({ file, hunk }: Props) {
  const { decision, disputed, accepted, flagged } = useStore(
    useShallow(({ work, me }) => {
      const others = opinionsOn(work, hunk, me.id);
      const namesFor = (wanted: string) =>
        others.flatMap(({ author, decision }) => (decision === wanted ? authorName(author) : [])).join(', ');
      return {
        decision: decisionOn(work, me.id, hunk),
        disputed: others.length > 0 && isDisputed(work, hunk),
        accepted: namesFor('accepted'),
        flagged: namesFor('flagged'),
      };
    }),
  );

  return (
    <div className="hunk-head row" data-decision={decision ?? 'open'}>
      <LabelBadge label={hunk.label} />
      {hunk.label !== 'other' && <Judgement hunk={hunk} />}
      <code className="heading clip grow">{hunk.heading}</code>
      {disputed && <span className="badge tone-flagged">disagreement</span>}
      {accepted && <span className="opinion clip toned tone-accepted">Accepted by {accepted}</span>}
      {flagged && <span className="opinion clip toned tone-flagged">Flagged by {flagged}</span>}
      <DecisionButtons decision={decision} onDecide={(chosen) => decideHunk({ file, hunk }, chosen)} />
    </div>
  );
}

/** The hunk's purity, and the verdict among its rewrites that most needs a look. */
function Judgement({ hunk }: Pick<Props, 'hunk'>) {
  const worst = VERDICTS.map((verdict) => hunk.rewrites.find((each) => each.verdict === verdict)).find(Boolean);
  const checkedBy = hunk.rewrites.every(({ answer }) => answer && 'same' in answer) && worst?.answer?.compiler;
  return (
    <>
      {hunk.pure ? (
        <span className="count" title="Nothing changed but written types and white space">
          pure
        </span>
      ) : (
        <span className="impure tone-impure" title="More changed than the written types">
          impure
        </span>
      )}
      {worst && <Tag name={worst.verdict} title={worst.reason.replaceAll('`', '')} />}
      {checkedBy && <span className="count wide-only">checked by {checkedBy} at the sender’s</span>}
    </>
  );
}
