import { REVIEW_FILE_EXTENSION } from '../../review/review-file';
import { isLoopback } from '../../review/link';
import { Dialog } from '../controls/Dialog';
import { counted } from '../controls/wording';
import { pageAddress } from '../intake/address';
import { rename } from '../state/edits';
import { selectHeldReview } from '../state/selectors';
import { getState, setState, useStore } from '../state/store';
import { worker } from '../worker/client';
import { download, fileStem } from './download';
import { Problem } from './Problem';
import { useAttempt } from './use-attempt';
import { SelfContainedLink } from './SelfContainedLink';
import { ShortLinks } from './ShortLinks';
import './share.css';

export function ShareDialog() {
  const name = useStore((state) => state.me.name);
  const drafts = useStore((state) => state.drafts.filter(({ text }) => text.trim() !== '').length);
  const { problem, attempt } = useAttempt();

  async function saveFile() {
    download(await worker.writeReviewFile(selectHeldReview(getState())), fileStem() + REVIEW_FILE_EXTENSION);
  }

  return (
    <Dialog title="Share this review" onClose={() => setState({ dialog: null })}>
      <label className="row">
        <span className="soft">Share as</span>
        <input
          className="grow"
          aria-label="Your name"
          placeholder="Your name"
          autoComplete="name"
          maxLength={80}
          defaultValue={name}
          onChange={({ target }) => rename(target.value.trim())}
        />
      </label>
      {isLoopback(pageAddress()) && (
        <p className="callout tone-unknown">
          This page’s address works on this machine only. Someone else can still paste the self-contained link into
          their own Autolens, or drop the review file on it.
        </p>
      )}
      {drafts > 0 && <p className="callout tone-unknown">{counted(drafts, 'unsaved comment')} will be left out.</p>}
      <SelfContainedLink />
      <ShortLinks />
      <section className="route">
        <div className="row">
          <div className="grow">
            <h3>Review file</h3>
            <p className="soft">The same review at any size, to attach. Drop it on any Autolens.</p>
          </div>
          <button type="button" className="button" onClick={() => attempt(saveFile)}>
            Download
          </button>
        </div>
        <Problem text={problem} />
      </section>
    </Dialog>
  );
}
