// Takes in a review that someone has sent.
import type { Analysis, Work } from '../../review/model';
import { receiveWork } from '../../review/receive';
import { carryWork } from '../../review/revision';
import { mergeWork } from '../../review/work';
import { goToKey } from '../state/cursor';
import { notify } from '../state/notice';
import { describeReviewer, othersIn } from '../state/others';
import { getState, setState } from '../state/store';
import type { HeldReview } from '../worker/protocol';
import { adopt, display, keep } from './open';
import { choose } from './question';
import { read } from './read';
import { addAnswers, catchUp, revise } from './revise';

export async function openReceived(received: HeldReview): Promise<void> {
  const { files, fingerprint } = getState();
  const theirs = files.length > 0 ? await read(received.patches, {}) : null;
  const paths = new Set(files.map(({ path }) => path));
  if (theirs && theirs.fingerprint === fingerprint) return addToOpenReview(received, theirs);
  if (!theirs?.files.some(({ path }) => paths.has(path))) return openAsSent(received);

  const choice = await choose(
    'This is another revision',
    'Its patch touches the same files as the open review’s, but differs.',
    [
      ['mine', 'Keep my revision', 'Its decisions and comments are added, where their hunks are the same.'],
      ['theirs', 'Move to its revision', 'My decisions and comments come along, where their hunks are the same.'],
      ['apart', 'Open it as a separate review', 'This one stays among the recent reviews.'],
    ],
  );
  if (choice === null) return;
  if (choice === 'apart') return openAsSent(received);
  await catchUp(getState().id);
  if (choice === 'theirs') await revise(received.patches, received.answers);
  take(choice === 'theirs' ? received.work : carryHere(received.work, theirs), true);
  await keep();
}

async function addToOpenReview({ work, answers, style, focus }: HeldReview, theirs: Analysis): Promise<void> {
  await addAnswers(answers);
  if (getState().style === 'none') setState({ style });
  take(carryHere(work, theirs), true);
  goToKey(focus);
  await keep();
}

function carryHere(work: Work, from: Analysis): Work {
  return mergeWork(work, carryWork(work, from, getState()));
}

/** Adds the sender's work to whatever I have saved of the same patch. */
async function openAsSent({ patches, answers, style, work, focus }: HeldReview): Promise<void> {
  await display(patches, answers, { style }, focus);
  take(work, await adopt());
  await keep();
}

function take(received: Work, merging: boolean): void {
  const { work, files, me } = getState();
  const taken = receiveWork(work, received, me.id);
  setState({ work: mergeWork(work, taken) });
  const senders = othersIn(taken, files, me.id).map((each) => `From ${each.name}: ${describeReviewer(each)}.`);
  const text = [...(merging ? ['Added to the review that you already have.'] : []), ...senders.slice(0, 3)].join(' ');
  if (text !== '') notify({ text });
}
