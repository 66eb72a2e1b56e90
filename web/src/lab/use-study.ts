import { type Entrant, type Fighter, idFor, playedText } from '@jev-arena/fighter';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { words } from '../shell/words.ts';
import type { Findings, FromStudy, ToStudy } from './study.ts';

/** Keys that follow each other more quickly than this are one edit. */
const TYPING_MS = 120;

export interface Study {
  /** Of the draft as it is now. */
  fresh: Partial<Findings>;
  /** The same, filled in from earlier versions, so that the figures do not blink at each key. */
  shown: Partial<Findings>;
}

export function entrantOf(fighter: Fighter): Entrant {
  return { id: idFor(fighter.name), fighter };
}

let lastId = 0;

/** Studies a draft against the field on the mock, in a worker, again after every edit that could change its play. */
export function useStudy(field: Entrant[], draft: Fighter | null, saved: Fighter | null): Study {
  const worker = useMemo(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), []);
  const tell = (message: ToStudy): void => worker.postMessage(message);
  const key = JSON.stringify([draft, saved].map((fighter) => fighter && [fighter.name, playedText(fighter)]));
  const id = useMemo(() => ++lastId, [key]);
  const [known, setKnown] = useState<Study & { id: number }>({ id: 0, fresh: {}, shown: {} });

  useEffect(() => {
    const learn = ({ id: asked, found }: FromStudy): void =>
      setKnown((old) => ({
        id: asked,
        fresh: { ...(old.id === asked && old.fresh), ...found },
        shown: { ...old.shown, ...found },
      }));
    worker.addEventListener('message', ({ data }: MessageEvent<FromStudy>) => learn(data));
    worker.addEventListener('error', () => learn({ id: lastId, found: { error: words().broken } }));
    tell({ field });
    return () => worker.terminate();
  }, []);

  useEffect(() => {
    tell({ question: null });
    if (!draft) return undefined;
    const differs = saved && playedText(saved) !== playedText(draft);
    const question = { id, draft: entrantOf(draft), saved: differs ? entrantOf(saved) : null };
    const timer = setTimeout(() => tell({ question }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [id]);

  return { fresh: known.id === id ? known.fresh : {}, shown: known.shown };
}
