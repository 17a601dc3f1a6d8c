import { formatNumber } from './wording';

export function LineCounts({ added, deleted }: { readonly added: number; readonly deleted: number }) {
  return (
    <span className="count line-counts">
      <span>{`+${formatNumber(added)}`}</span> <span>{`−${formatNumber(deleted)}`}</span>
    </span>
  );
}
