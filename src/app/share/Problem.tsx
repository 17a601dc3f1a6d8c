import { Sentence } from '../controls/Sentence';

export function Problem({ text }: { readonly text: string | null }) {
  if (text === null) return null;
  return (
    <p className="callout tone-risk sentence" role="alert">
      <Sentence text={text} />
    </p>
  );
}
