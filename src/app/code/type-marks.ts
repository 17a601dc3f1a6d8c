import type { Rewrite } from '../../analysis/model';
import type { Side } from '../../patch/model';
import type { Stretch } from './layers';

/** The marks on a rewrite's written type, each with its row. */
export function typeMarks(rewrite: Rewrite, side: Side): (Stretch & { readonly row: number })[] {
  const look = { className: `type tone-${rewrite.direction}`, title: hoverText(rewrite, side) };
  return (side === 'old' ? rewrite.oldMarks : rewrite.newMarks).map((mark) => ({ ...mark, ...look }));
}

function hoverText({ verdict, reason, answer }: Rewrite, side: Side): string {
  const judgement = `${verdict}: ${reason.replaceAll('`', '')}`;
  if (!answer) return judgement;
  if ('unsettled' in answer) return `${judgement}\n${answer.compiler} could not tell: ${answer.unsettled}`;
  const realType = side === 'old' ? answer.oldType : answer.newType;
  return `${realType}\n${verdict}, as checked by ${answer.compiler} at the sender’s`;
}
