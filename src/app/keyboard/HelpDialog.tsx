import { Dialog } from '../controls/Dialog';
import { Tag } from '../controls/Badge';
import { setState } from '../state/store';
import { SHORTCUTS } from './shortcuts';
import './help.css';

const VERDICT_MEANINGS = [
  ['changed', 'The patch, or a compiler, shows another type.'],
  ['unknown', 'The patch does not say. The assumption is spelled out.'],
  ['likely', 'A convention says that the type is the same.'],
  ['same', 'The language’s rules, or a compiler, prove it.'],
] as const;

export function HelpDialog() {
  return (
    <Dialog title="Keys and verdicts" onClose={() => setState({ dialog: null })}>
      <div className="help">
        {Object.entries(SHORTCUTS).map(([section, shortcuts]) => (
          <section key={section}>
            <h3>{section}</h3>
            <dl>
              {shortcuts.map(({ keys, help }) => (
                <div key={help} className="row">
                  <dt className="grow">{help}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{key.replace('ArrowLeft', '←').replace('ArrowRight', '→')}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <section>
        <h3>Has the declaration the same type as before?</h3>
        <dl className="verdict-meanings">
          {VERDICT_MEANINGS.map(([verdict, meaning]) => (
            <div key={verdict}>
              <dt>
                <Tag name={verdict} />
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Dialog>
  );
}
