import { useEffect, useRef, useState } from 'preact/hooks';
import { Player, type PlayerOptions } from '../viewer/player.ts';
import type { Held, Order } from './messages.ts';
import { listeners, tell } from './worker-link.ts';

export interface FightControl {
  /** For the viewer. Null until the first fight begins. */
  player: Player | null;
  error: string | null;
  /** Stops the fight under way, if any, and plays this one in the worker. */
  start(order: Order, options?: PlayerOptions): void;
  stop(): void;
  hold(held: Held): void;
}

let lastId = 0;

/** Plays one fight at a time, and stops it when the component or the page goes away. */
export function useFight(): FightControl {
  const [player, setPlayer] = useState<Player | null>(null);
  const [error, setError] = useState<string | null>(null);
  const current = useRef(0);
  const stop = (): void => tell({ type: 'stop', id: current.current });
  const abandon = (): void => {
    stop();
    listeners.delete(current.current);
  };
  useEffect(() => {
    addEventListener('pagehide', stop);
    return () => {
      removeEventListener('pagehide', stop);
      abandon();
    };
  }, []);

  function start(order: Order, options: PlayerOptions = {}): void {
    abandon();
    setError(null);
    const id = (current.current = ++lastId);
    let live: Player | undefined;
    listeners.set(id, (report) => {
      if (report.type === 'begun') setPlayer((live = Player.live(report.header)));
      else if (report.type === 'progress') live?.extend(report);
      else if (report.type === 'crashed') setError(report.message);
      else if (live) live.finish(report.replay);
      else setPlayer(Player.of(report.replay, { suspense: true, ...options }));
    });
    const relay = { base: document.baseURI, token: new URLSearchParams(location.search).get('token') };
    tell({ type: 'start', id, order, relay });
  }

  return { player, error, start, stop, hold: (held) => tell({ type: 'hold', id: current.current, held }) };
}
