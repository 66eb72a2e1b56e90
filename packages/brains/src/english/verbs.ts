import { Opt, type OptionSet } from '@jev-arena/engine';
import type { Item, Tag } from './lexicon.ts';

export const bits = (...opts: Opt[]): OptionSet => opts.reduce((set, opt) => set | (1 << opt), 0);

export const STRAFE = bits(Opt.strafe_left, Opt.strafe_right);
export const FOOTWORK = STRAFE | bits(Opt.advance, Opt.retreat);
export const ATTACKS = bits(Opt.shoot, Opt.charge, Opt.melee);

export const VERBS: Partial<Record<Tag, OptionSet>> = {
  advance: bits(Opt.advance),
  closer: bits(Opt.advance),
  retreat: bits(Opt.retreat),
  strafe: STRAFE,
  moving: STRAFE,
  hidden: bits(Opt.take_cover),
  recharge: bits(Opt.recharge),
  still: bits(Opt.recharge),
  shoot: bits(Opt.shoot),
  charge: bits(Opt.charge),
  shield: bits(Opt.shield),
  dash: bits(Opt.dash),
  melee: bits(Opt.melee),
  wait: bits(Opt.wait),
  attack: ATTACKS,
  hit: ATTACKS,
  grab: bits(Opt.grab_powerup),
};

/** Things that name an option too: "bolts only", "to the centre". */
export const NOUNS: Partial<Record<Tag, OptionSet>> = {
  bolt: bits(Opt.shoot),
  shot: bits(Opt.shoot),
  heavy: bits(Opt.charge),
  cover: bits(Opt.take_cover),
  centre: bits(Opt.go_center),
  powerup: bits(Opt.grab_powerup),
  repair: bits(Opt.grab_powerup),
  battery: bits(Opt.grab_powerup),
  overdrive: bits(Opt.grab_powerup),
};

/** Words that say how, or how often, ahead of what to do. */
export const MANNER: readonly Tag[] = [
  ...([
    'always',
    'usually',
    'sometimes',
    'rarely',
    'avoid',
    'never',
    'not',
    'quit',
    'only',
    'like',
    'dislike',
  ] as const),
  ...([
    'want',
    'use',
    'just',
    'keep',
    'save',
    'start',
    'first',
    'alternate',
    'very',
    'fast',
    'slow',
    'soon',
    'up',
    'again',
  ] as const),
];

/** "Behind cover" says where I am, though "get behind cover" is an order. */
export const PLACING = ['in', 'behind', 'under', 'hidden'];

const STANCES: Tag[] = ['bold', 'careful', 'calm', 'fight'];
const PRONOUNS = ['i', 'you', 'we'];

export const isSpeaker = (item?: Item): boolean =>
  item !== undefined && (PRONOUNS.includes(item.word) || item.word === 'self');

/** Whether an order opens here, as in "I never retreat" or "go to the centre", and not more of a condition. */
export function startsOrder(items: readonly Item[], from: number): boolean {
  const speaker = isSpeaker(items[from]);
  let at = from + +speaker;
  const first = at;
  while (
    at < items.length &&
    at < from + 8 &&
    (MANNER.includes(items[at].tag) || (at > first && items[at].tag === 'to'))
  )
    at++;
  const item = items[at] as Item | undefined;
  const manner = items
    .slice(first, at)
    .some(({ tag }) => tag !== 'not' && tag !== 'just' && tag !== 'very' && tag !== 'start');
  if (!item || items[from].noun || PLACING.includes(item.word)) return false;
  if (manner && items[first].form !== 's' && items[first].form !== 'ed') return true;
  const next = items[at + 1]?.tag;
  if (item.tag === 'be' || item.tag === 'to')
    return STANCES.includes(next) || (item.word !== 'am' && item.word !== 'is' && next in NOUNS);
  if (item.tag === 'un' && next === 'see') return item.word === 'break';
  if (STANCES.includes(item.tag)) return item.tag !== 'fight' || speaker || next !== 'be';
  const plain = item.form === 'plain' || (item.form === 's' && items[from].word === 'self');
  return item.tag in VERBS && plain && next !== 'be' && next !== 'ready' && items[at + 2]?.tag !== 'ready';
}
