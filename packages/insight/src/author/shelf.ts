import { SIDES } from '@jev-arena/engine';
import { type Entrant, playedText } from '@jev-arena/fighter';
import { isCounted, type Replay } from '@jev-arena/match';
import { type CoachReport, reportOn } from './coach.ts';
import { isVersionOf } from './field.ts';
import { Study } from './study.ts';
import { type MeasuredOn, measuredOn } from './terms.ts';

/** Sorts stored replays for the coach: only the fighter's present words count, and brains are never mixed. */
export class Shelf {
  /** Fights of other fighters are passed over uncounted. */
  readonly leftOut = { otherVersion: 0, unfinished: 0, repeated: 0 };
  private readonly text: string;
  private readonly seen = new Set<string>();
  private readonly piles = new Map<string, { terms: MeasuredOn; arenas: Set<string>; study: Study }>();

  constructor(private readonly entrant: Entrant) {
    this.text = playedText(entrant.fighter);
  }

  add(replay: Replay, digest: string, file: string): void {
    const { leftOut, entrant } = this;
    const sides = SIDES.filter((side) => playedText(replay[side].fighter) === this.text);
    const side = sides.find((each) => replay[each].id === entrant.id) ?? sides.at(0);
    if (!side) leftOut.otherVersion += +SIDES.some((each) => isVersionOf(replay[each], entrant));
    else if (this.seen.has(digest)) leftOut.repeated++;
    else if (!isCounted(replay.result)) leftOut.unfinished++;
    else {
      const terms = measuredOn(replay, side);
      const key = JSON.stringify({ ...terms, arena: null });
      const pile = this.piles.get(key) ?? { terms, arenas: new Set(), study: new Study(entrant.fighter) };
      this.piles.set(key, pile);
      pile.arenas.add(terms.arena);
      pile.study.add({ replay, side, file });
    }
    this.seen.add(digest);
  }

  /** One for each set of brains, aids and timing that was met; that with most fights first. */
  reports(): { games: number; report: CoachReport }[] {
    return [...this.piles.values()]
      .map(({ terms, arenas, study }) => ({
        games: study.scores.games,
        report: reportOn(study, { ...terms, arena: [...arenas].join(' and ') }),
      }))
      .sort((a, b) => b.games - a.games);
  }
}
