import { CopyField } from '../controls/CopyField';
import { Dialog } from '../controls/Dialog';
import { counted } from '../controls/wording';
import { ask, type Purpose, type Question } from './question';

const PURPOSES: readonly (readonly [Purpose, string, string])[] = [
  ['revision', 'The next revision', 'It replaces the patch. Unchanged hunks keep their decisions and comments.'],
  ['addition', 'More of the same review', 'It is added after what is here, like the next commit of a series.'],
  ['new', 'A separate review', 'This one stays among the recent reviews.'],
];

export function QuestionDialog({ question }: { readonly question: Question }) {
  if (question.kind === 'gerrit') {
    return (
      <Dialog title="Download this change from Gerrit" onClose={() => ask(null)}>
        <p>
          Gerrit does not let another page download a patch. Run this command, then drop{' '}
          <code>{question.download.file}</code> here. Gerrit’s own Download dialog gives the same file.
        </p>
        <CopyField label="Download command" text={question.download.command} wrap />
      </Dialog>
    );
  }

  return (
    <Dialog title="What is this patch?" onClose={() => question.answer(null)}>
      <p className="soft">It touches {counted(question.shared, 'file')} of the open review.</p>
      {PURPOSES.map(([purpose, title, effect]) => (
        <button
          key={purpose}
          type="button"
          className="option framed"
          data-autofocus
          onClick={() => question.answer(purpose)}
        >
          <strong>{title}</strong>
          <span className="soft">{effect}</span>
        </button>
      ))}
    </Dialog>
  );
}
