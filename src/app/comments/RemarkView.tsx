import { authorName } from '../../export/wording';
import { deleteComment, resolveThread, type Thread, type ThreadComment } from '../../review/threads';
import { Sentence } from '../controls/Sentence';
import { formatTime } from '../controls/wording';
import { edit } from '../state/edits';
import { useStore } from '../state/store';
import { offerUndo } from '../state/undo';
import { openDraft } from './drafts';
import { Editor } from './Editor';
import { type Remark, replyKeyFor } from './remarks';
import './comments.css';

interface Props {
  readonly remark: Remark;
  /** Shows the lines that it is on, for where the code is not beside it. */
  readonly quoted?: boolean;
}

export function RemarkView({ remark: { key, anchor, thread }, quoted }: Props) {
  return (
    <article className="thread" aria-label={thread ? 'Comment thread' : 'New comment'} data-resolved={thread?.resolved}>
      {(quoted ?? thread?.outdated) && anchor.kind === 'lines' && <pre className="quote">{anchor.quote}</pre>}
      {thread ? <ThreadView thread={thread} /> : <Editor draftKey={key} />}
    </article>
  );
}

function ThreadView({ thread }: { readonly thread: Thread }) {
  const { id, resolved, outdated } = thread;
  const key = replyKeyFor(id);
  const replying = useStore((state) => state.drafts.some((draft) => draft.key === key));
  return (
    <>
      {thread.comments.map((comment) => (
        <CommentView key={comment.author.id + comment.id} comment={comment} />
      ))}
      {replying ? (
        <Editor draftKey={key} />
      ) : (
        <div className="row thread-foot">
          <button
            type="button"
            className="button small"
            onClick={() => openDraft({ key, text: '', purpose: { kind: 'reply', thread: id } })}
          >
            Reply
          </button>
          <button
            type="button"
            className="button small"
            onClick={() =>
              edit(resolved ? 'reopening a thread' : 'resolving a thread', (work, me) =>
                resolveThread(work, me, id, !resolved),
              )
            }
          >
            {resolved ? 'Reopen' : 'Resolve'}
          </button>
          <span className="grow" />
          {outdated && <span className="badge tone-unknown">outdated</span>}
          {resolved && <span className="badge tone-accepted">resolved</span>}
        </div>
      )}
    </>
  );
}

function CommentView({ comment: { id, author, created, text } }: { readonly comment: ThreadComment }) {
  const key = `edit ${id}`;
  const mine = useStore((state) => state.me.id === author.id);
  const editing = useStore((state) => state.drafts.some((draft) => draft.key === key));
  if (mine && editing) return <Editor draftKey={key} />;

  function remove() {
    edit('deleting a comment', (work, me) => deleteComment(work, me, id));
    offerUndo('Comment deleted.');
  }

  return (
    <div className="comment">
      <div className="row">
        <strong className="clip">{authorName(author)}</strong>
        <span className="count clip grow">{formatTime(created)}</span>
        {mine && (
          <>
            <button
              type="button"
              className="button small quiet"
              onClick={() => openDraft({ key, text, purpose: { kind: 'edit', comment: id } })}
            >
              Edit
            </button>
            <button type="button" className="button small quiet" onClick={remove}>
              Delete
            </button>
          </>
        )}
      </div>
      <p className="sentence">
        <Sentence text={text} />
      </p>
    </div>
  );
}
