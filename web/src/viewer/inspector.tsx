import { type Decision, type Film, inspect } from '@jev-arena/match';
import { isRemote } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { Dialog } from '../ui/dialog.tsx';
import { seconds } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { words } from './words.ts';

interface InspectorProps {
  film: Film;
  decision: Decision;
  onClose: () => void;
}

/** The exact facts and request behind one decision. */
export function Inspector({ film, decision, onClose }: InspectorProps): JSX.Element {
  const t = words();
  const { facts, request, reconstructed, error, askedTick, tick, side } = inspect(film, decision);
  const { fighter, brain } = film.recording[side];
  return (
    <Dialog title={t.inspect} class={`inspector ${side}`} onClose={onClose}>
      <p class="muted">{t.inspection(fighter.name, seconds(askedTick), seconds(tick))}</p>
      {error && <Notice>{`${t.marks[error.kind]}: ${error.detail}`}</Notice>}
      {reconstructed && <Notice tone="gold">{t.reconstructed}</Notice>}
      {request && <blockquote lang="en">{request.state.now}</blockquote>}
      <div class="halves">
        <section>
          <h3 class="eyebrow">{t.request}</h3>
          {!isRemote(brain) && request && <p class="muted">{t.wouldSend}</p>}
          {request ? <pre>{JSON.stringify(request, null, 2)}</pre> : <p>{t.noRequest}</p>}
        </section>
        <section>
          <h3 class="eyebrow">{t.facts}</h3>
          <dl>
            {Object.entries(facts).map(([name, value]) => (
              <div key={name} class={value === false || value === null ? 'muted' : ''}>
                <dt>{name}</dt>
                <dd>{String(value)}</dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
    </Dialog>
  );
}
