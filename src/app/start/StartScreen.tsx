import { Icon } from '../controls/Icon';
import { Logo } from '../header/Logo';
import { bringSample } from '../intake/bring';
import { PasteBox } from './PasteBox';
import { RecentReviews } from './RecentReviews';
import { SAMPLES } from './samples';
import { StartLinks } from './StartLinks';
import './start.css';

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
      <RecentReviews />
      <section>
        <h2>Try a sample</h2>
        <div className="samples">
          {SAMPLES.map((sample) => (
            <button key={sample.name} type="button" className="option framed" onClick={() => bringSample(sample)}>
              <strong>{sample.title}</strong>
              <span className="soft">{sample.story}</span>
            </button>
          ))}
        </div>
      </section>
      <StartLinks />
    </main>
  );
}
