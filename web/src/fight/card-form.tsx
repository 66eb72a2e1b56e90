import { ARENAS, otherSide, type Side, SIDES } from '@jev-arena/engine';
import { type Mode, MODES } from '@jev-arena/match';
import { isRemote } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookOf } from '../art/look.ts';
import { AIDS } from '../play/messages.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Notice } from '../ui/notice.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { gameWords, nameBrain } from '../viewer/game-words.ts';
import { type Card, type CornerCard, isSeed, type Menu, playsItself, SEED_PATTERN } from './card.ts';
import { Roster } from './roster.tsx';
import { words } from './words.ts';

interface CardFormProps {
  menu: Menu;
  card: Card;
  onChange: (card: Card) => void;
  onFight: (card: Card) => void;
  /** Given while a fight is being played live. */
  onStop?: () => void;
}

export function CardForm({ menu, card, onChange, onFight, onStop }: CardFormProps): JSX.Element {
  const t = words();
  const [choosing, setChoosing] = useState<Side | null>(null);
  const remotes = [...new Set(SIDES.map((side) => card[side].brain))].filter(isRemote);
  const ready = remotes.every((brain) => brain.ready);
  const change = (side: Side, part: Partial<CornerCard>): void => {
    const next = { ...card, [side]: { ...card[side], ...part } };
    // There is one keyboard.
    const other = otherSide(side);
    if (part.brain?.kind === 'human' && card[other].brain.kind === 'human')
      next[other] = { ...card[other], brain: menu.brains[0] };
    onChange(next);
  };
  const start = (next: Card): void => {
    onChange(next);
    onFight(next);
  };
  const swap = (): void => {
    const swapped = { ...card, red: card.blue, blue: card.red };
    (playsItself(card) && isSeed(card.seed) ? start : onChange)(swapped);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onFight(card);
  };
  return (
    <>
      <form class="card" aria-label={t.next} onSubmit={submit}>
        {SIDES.map((side) => (
          <Corner
            side={side}
            menu={menu}
            corner={card[side]}
            onChange={(part) => change(side, part)}
            onChoose={() => setChoosing(side)}
          />
        ))}
        <div class="referee">
          <div class="bell">
            <IconButton icon="swap" label={t.swap} onClick={swap} />
            {onStop ? (
              <button key="stop" type="button" class="button primary go" onClick={onStop}>
                <Lettering text={t.stop} />
              </button>
            ) : (
              <button key="go" class="button primary go" disabled={!ready}>
                <Lettering text={t.fight} />
              </button>
            )}
            <IconButton
              icon="again"
              label={t.rematch}
              disabled={!ready}
              onClick={() => start({ ...card, seed: '' })}
            />
          </div>
          <select
            aria-label={t.mode}
            title={t.mode}
            value={card.mode}
            onChange={({ currentTarget }) => onChange({ ...card, mode: currentTarget.value as Mode })}
          >
            {MODES.map((mode) => (
              <option value={mode}>{gameWords().modes[mode]}</option>
            ))}
          </select>
          <select
            aria-label={t.arena}
            title={t.arena}
            value={card.arena}
            onChange={({ currentTarget }) => onChange({ ...card, arena: currentTarget.value })}
          >
            {ARENAS.map(({ name }) => (
              <option>{name}</option>
            ))}
          </select>
          <input
            aria-label={t.seed}
            title={t.seedRule}
            placeholder={t.anySeed}
            inputMode="numeric"
            pattern={SEED_PATTERN}
            value={card.seed}
            onInput={({ currentTarget }) => onChange({ ...card, seed: currentTarget.value })}
          />
        </div>
      </form>
      {remotes.map(({ id, ready, setup }) => (
        <Notice tone="gold">{ready ? t.paid(id) : `${t.setUp(id)} ${setup || t.needsServer}`}</Notice>
      ))}
      {choosing && (
        <Roster
          first={menu.fighters}
          side={choosing}
          chosen={card[choosing].entrant}
          onChoose={(entrant) => change(choosing, { entrant })}
          onClose={() => setChoosing(null)}
        />
      )}
    </>
  );
}

interface CornerProps {
  side: Side;
  menu: Menu;
  corner: CornerCard;
  onChange: (part: Partial<CornerCard>) => void;
  onChoose: () => void;
}

function Corner({
  side,
  menu,
  corner: { entrant, brain, aids },
  onChange,
  onChoose,
}: CornerProps): JSX.Element {
  const t = words();
  const { sides, aids: aidNames } = gameWords();
  return (
    <div class={`corner ${side}`}>
      <button type="button" class="entrant" aria-haspopup="dialog" title={t.choose} onClick={onChoose}>
        <span class="spoken">{t.fighter(sides[side])}</span>
        <Portrait look={lookOf(entrant.fighter, side)} facing={side === 'red' ? 'right' : 'left'} />
        <Lettering text={entrant.fighter.name} />
        <Icon name="next" />
      </button>
      <select
        aria-label={t.brain(sides[side])}
        value={brain.id}
        onChange={({ currentTarget }) => onChange({ brain: menu.brains[currentTarget.selectedIndex] })}
      >
        {menu.brains.map((each) => (
          <option value={each.id}>
            {each.kind === 'human' ? t.you : each.ready ? nameBrain(each) : `${each.id} · ${t.notReady}`}
          </option>
        ))}
      </select>
      <div class="aids" role="group" aria-label={t.aids(sides[side])}>
        {AIDS.map((aid) => (
          <button
            type="button"
            class="button"
            title={t.aidHints[aid]}
            aria-pressed={aids.includes(aid)}
            onClick={() =>
              onChange({ aids: aids.includes(aid) ? aids.filter((each) => each !== aid) : [...aids, aid] })
            }
          >
            {aidNames[aid]}
          </button>
        ))}
      </div>
    </div>
  );
}
