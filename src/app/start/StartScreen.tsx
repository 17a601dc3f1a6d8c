import { Icon } from '../controls/Icon';
import { Logo } from '../header/Logo';
import { bringSample } from '../intake/bring';
import { PasteBox } from './PasteBox';
import { RecentReviews } from './RecentReviews';
import './start.css';

const SAMPLES = [
  { name: 'both-directions', title: 'Both directions', story: 'A small cleanup in which one rewrite drops a &.' },
  { name: 'many-repeats', title: 'Many repeats', story: 'Two commits whose rewrites fold into a few patterns.' },
  { name: 'spell-out-types', title: 'Spelled-out types', story: 'Loops lose their auto, and one gains a hidden copy.' },
];

export function StartScreen() {
  return (
    <main className="start">
      <div className="start-head">
        <h1 className="row">
          <Logo size={36} /> Autolens
        </h1>
        <p>
          Review a C++ <code>auto</code> cleanup in a few looks. Autolens labels each hunk, folds the repeats into
          patterns, and points at the rewrite that changes a type.
        </p>
      </div>
      <PasteBox />
      <p className="row soft privacy">
        <Icon name="lock" /> The patch stays in this browser until you share it.
      </p>
      <section>
        <h2>Try a sample</h2>
        <div className="samples">
          {SAMPLES.map(({ name, title, story }) => (
            <button
              key={name}
              type="button"
              className="option framed"
              onClick={() => bringSample(`samples/${name}.patch`)}
            >
              <strong>{title}</strong>
              <span className="soft">{story}</span>
            </button>
          ))}
        </div>
      </section>
      <RecentReviews />
    </main>
  );
}
