import { fightsOf, type LadderFight, type Leaderboard } from '@jev-arena/ladder';
import { openReplay, sleep } from '@jev-arena/match';
import { loadLeaderboard } from '../shell/leaderboard.ts';
import { fetchFile, messageOf } from '../shell/load.ts';
import { Player } from '../viewer/player.ts';
import { words } from './words.ts';

export interface Bout {
  /** From 1, since the page opened. */
  number: number;
  board: Leaderboard;
  fight: LadderFight;
  next?: LadderFight;
  player: Player;
}

/** Why there is nothing to show for now. */
export interface Pause {
  reason: string;
}

/** The fights shown before the table is read again. */
const ROUND = 50;
const VERDICT_MS = 2500;
const RETRY_MS = 10_000;
const FASTEST = 1000;

function shuffled<T>(items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

async function playerOf({ replay: path }: LadderFight): Promise<Player> {
  const { replay, problem } = openReplay(await (await fetchFile(`ladder/${path}`)).text());
  if (!replay || problem) throw new Error(`${path}: ${problem}`);
  return Player.of(replay);
}

function ended(player: Player): Promise<void> {
  return new Promise((resolve) => player.playing.subscribe((playing) => playing || resolve()));
}

/** Shows fights for as long as the page is open. Nobody is there to reload it, so it outlasts every failure. */
export async function broadcast(
  settings: URLSearchParams,
  show: (bout: Bout | Pause) => void,
): Promise<never> {
  const asked = Number(settings.get('speed'));
  const speed = asked > 0 ? Math.min(asked, FASTEST) : 1;
  const shown = new Set<string>();
  let number = 0;

  /** Throws if it could show nothing. */
  async function round(): Promise<void> {
    const board = await loadLeaderboard();
    const all = board ? fightsOf(board) : [];
    if (!board || all.length === 0) throw new Error(words().noLadder);
    if (all.every(({ replay }) => shown.has(replay))) shown.clear();
    const fights = shuffled(all.filter(({ replay }) => !shown.has(replay))).slice(0, ROUND);
    const before = number;
    let failure: unknown;
    for (const [i, fight] of fights.entries()) {
      shown.add(fight.replay);
      const player = await playerOf(fight).catch((error: unknown) => void (failure = error));
      if (!player) continue;
      player.speed.value = speed;
      show({ number: ++number, board, fight, next: fights[i + 1], player });
      await ended(player);
      await sleep(VERDICT_MS / speed);
    }
    if (number === before) throw failure;
  }

  for (;;) {
    await round().catch((error: unknown) => {
      show({ reason: messageOf(error) });
      return sleep(RETRY_MS);
    });
  }
}
