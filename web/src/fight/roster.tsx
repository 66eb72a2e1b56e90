import type { Side } from '@jev-arena/engine';
import type { Entrant } from '@jev-arena/fighter';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookOf } from '../art/look.ts';
import { useLoaded } from '../shell/load.ts';
import { loadFighters } from '../shell/site.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Notice } from '../ui/notice.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { words } from './words.ts';

const MOST_SHOWN = 24;

interface RosterProps {
  /** Shown until the whole field has loaded. */
  first: Entrant[];
  side: Side;
  chosen: Entrant;
  onChoose: (entrant: Entrant) => void;
  onClose: () => void;
}

export function Roster({ first, side, chosen, onChoose, onClose }: RosterProps): JSX.Element {
  const t = words();
  const { value: fighters = first, error } = useLoaded(loadFighters);
  const [query, setQuery] = useState('');
  const sought = query.trim().toLowerCase();
  const found = fighters.filter(({ id, fighter }) =>
    `${id} ${fighter.name} ${fighter.author}`.toLowerCase().includes(sought),
  );
  return (
    <Dialog title={t.choose} class={`roster ${side}`} onClose={onClose}>
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      {error && <Notice>{error}</Notice>}
      <form method="dialog">
        {found.slice(0, MOST_SHOWN).map((entrant) => (
          <button
            key={entrant.id}
            aria-current={entrant === chosen}
            autofocus={entrant === chosen}
            onClick={() => onChoose(entrant)}
          >
            <Portrait look={lookOf(entrant.fighter, side)} facing={side === 'red' ? 'right' : 'left'} />
            <Lettering text={entrant.fighter.name} />
            <span>{entrant.fighter.tagline}</span>
            <small>{t.by(entrant.fighter.author)}</small>
          </button>
        ))}
      </form>
      {found.length === 0 && <p class="muted">{t.nobody}</p>}
      {found.length > MOST_SHOWN && <p class="muted">{t.more(found.length - MOST_SHOWN)}</p>}
    </Dialog>
  );
}
