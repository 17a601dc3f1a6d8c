import type { ReviewHunk } from '../../review/model';
import { anchorOnLines } from '../../review/threads';
import { startComment } from '../comments/drafts';
import { postComment } from '../comments/posting';
import { Tag } from '../controls/Badge';
import { IconButton } from '../controls/IconButton';
import { Sentence } from '../controls/Sentence';
import { getState } from '../state/store';
import type { ListedFile } from '../worker/protocol';
import type { Annotation } from './annotations';

interface Props {
  readonly file: ListedFile;
  readonly hunk: ReviewHunk;
  readonly annotation: Annotation;
}

export function AnnotationRow({ file, hunk, annotation }: Props) {
  const { tags, text, suggestion, marks } = annotation;
  const sentence = suggestion ? `${text} Try \`${suggestion}\`.` : text;

  function makeComment() {
    const anchor = anchorOnLines(file, hunk, 'new', marks[0].row, marks.at(-1)?.row);
    const comment = tags[0] === 'unknown' ? `Is this the same type? It is the ${sentence}.` : sentence;
    // The editor is what asks for a name.
    if (getState().me.name === '') startComment(anchor, comment);
    else postComment(anchor, comment);
  }

  return (
    <div className={`annotation tone-${tags[0]}`}>
      {tags.map((tag) => (
        <Tag key={tag} name={tag} />
      ))}
      <span className="sentence">
        <Sentence text={sentence} />
      </span>
      <IconButton icon="comment" label="Make this a comment" onClick={makeComment} />
    </div>
  );
}
