import { CopyField } from '../controls/CopyField';
import { Dialog } from '../controls/Dialog';
import { ask, type Question } from './question';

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
    <Dialog title={question.title} onClose={question.cancel}>
      <p className="soft">{question.situation}</p>
      {question.options.map(({ title, effect, pick }) => (
        <button key={title} type="button" className="option framed" data-autofocus onClick={pick}>
          <strong>{title}</strong>
          <span className="soft">{effect}</span>
        </button>
      ))}
    </Dialog>
  );
}
