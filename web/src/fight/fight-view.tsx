import { SIDES } from '@jev-arena/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useFight } from '../play/use-fight.ts';
import { offlineBrains } from '../play/worker-link.ts';
import { ShareButton } from '../share/share-button.tsx';
import { useLoaded } from '../shell/load.ts';
import { reducedMotion } from '../shell/motion.ts';
import { link, type Params, type Route } from '../shell/router.ts';
import { loadFighters, loadSite } from '../shell/site.ts';
import type { ViewProps } from '../shell/views.ts';
import { Notice, Pending } from '../ui/notice.tsx';
import { CopyLink, momentIn, useMomentLink } from '../viewer/moment-link.tsx';
import { Viewer } from '../viewer/viewer.tsx';
import { CardForm } from './card-form.tsx';
import { type Card, type Menu, menuOf, orderOf, paramsOf, playsItself, readCard } from './card.ts';
import { Controls } from './controls.tsx';
import { words } from './words.ts';
import './fight.css';

export function FightView({ route }: ViewProps): JSX.Element {
  const { value: menu, error } = useLoaded(async () =>
    menuOf(...(await Promise.all([loadSite(), offlineBrains]))),
  );
  if (!menu) return <Pending error={error} />;
  if (menu.fighters.length === 0) return <Notice tone="gold">{words().noFighters}</Notice>;
  return <Ring menu={menu} route={route} />;
}

interface Opening {
  unknown: string[];
  standIn: boolean;
}

function Ring({ menu, route }: { menu: Menu; route: Route }): JSX.Element {
  const t = words();
  const fight = useFight();
  const { player } = fight;
  const [card, setCard] = useState<Card | null>(null);
  /** What there is to say about the link that opened the view. */
  const [opening, setOpening] = useState<Opening | null>(null);
  /** The link to the fight on show, where a link can repeat it. */
  const [params, setParams] = useState<Params | null>(null);
  useMomentLink(player, ['fight'], params);

  const { value: fighters, error } = useLoaded(
    () => loadFighters(SIDES.map((side) => route.params.get(side))),
    route,
  );

  useLayoutEffect(() => {
    if (!fighters) return;
    const { card: linked, unknown } = readCard(route.params, { ...menu, fighters });
    const standIn = !playsItself(linked);
    const preview = { ...linked };
    if (standIn) for (const side of SIDES) preview[side] = { ...linked[side], brain: menu.brains[0] };
    const order = orderOf(preview);
    // The seed was the linked fight's. Left in the form, it would make every later fight the same.
    setCard({ ...linked, seed: standIn ? linked.seed : '' });
    setOpening({ unknown, standIn });
    setParams(route.params.size > 0 && !standIn ? paramsOf(order) : null);
    fight.start(order, { at: momentIn(route.params) ?? (reducedMotion.peek() ? 0 : undefined) });
  }, [fighters]);

  function start(chosen: Card): void {
    const order = orderOf(chosen);
    history.pushState(null, '', link(['fight'], paramsOf(order)));
    setOpening(null);
    setParams(playsItself(chosen) ? paramsOf(order) : null);
    fight.start(order);
    scrollTo({ top: 0 });
  }

  const trouble = error ?? fight.error;
  if (!player || !card) return <Pending error={trouble ?? undefined} />;
  const live = player.replay.value === null && !fight.error;
  const person = SIDES.find((side) => player.film.recording[side].brain.kind === 'human');
  return (
    <>
      <h1 class="spoken">{t.title}</h1>
      <Viewer
        player={player}
        tools={
          <>
            {params && <CopyLink player={player} path={['fight']} params={params} />}
            <ShareButton player={player} />
          </>
        }
      >
        {trouble && <Notice>{trouble}</Notice>}
        {live && person && <Controls side={person} onHold={(held) => fight.hold(held)} />}
        <CardForm
          menu={menu}
          card={card}
          onChange={setCard}
          onFight={start}
          onStop={live ? () => fight.stop() : undefined}
        />
        {opening?.standIn && <Notice tone="gold">{t.standIn(menu.brains[0].id)}</Notice>}
        {opening?.unknown[0] && <Notice tone="gold">{t.unknown(opening.unknown.join(', '))}</Notice>}
      </Viewer>
    </>
  );
}
