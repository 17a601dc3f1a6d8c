import { Sentence } from '../controls/Sentence';
import { counted } from '../controls/wording';
import { useStore } from '../state/store';

const MOST_WARNINGS = 200;

/** What went amiss in reading or saving the review. */
export function Banners() {
  const warnings = useStore((state) => state.warnings);
  const storageProblem = useStore((state) => state.storageProblem);
  const [first] = warnings;
  if (!first && !storageProblem) return null;

  return (
    <aside className="banners" aria-label="Warnings">
      {storageProblem && (
        <p className="callout tone-risk" role="alert">
          {storageProblem}
        </p>
      )}
      {first && (
        <details className="callout tone-unknown" open={warnings.length <= 3}>
          <summary>{counted(warnings.length, 'warning')} from reading the patch</summary>
          <ul tabIndex={0}>
            {warnings.slice(0, MOST_WARNINGS).map(({ message }, index) => (
              <li key={index} className="sentence">
                <Sentence text={message} />
              </li>
            ))}
            {warnings.length > MOST_WARNINGS && <li>The JSON export lists them all.</li>}
          </ul>
        </details>
      )}
    </aside>
  );
}
