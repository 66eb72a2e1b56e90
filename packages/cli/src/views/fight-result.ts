import { printable } from '@jev-arena/document';
import { type BySide, bySide, type Side, SIDES, toSeconds } from '@jev-arena/engine';
import { type FightResult, isCounted, type Setup, type Totals } from '@jev-arena/match';
import { isRemote, labelAids, labelBrain } from '@jev-arena/mind';
import type { Played } from '../play/venue.ts';
import { color, percent, plural, table } from '../terminal.ts';
import { costLabel } from './cost.ts';

export function fightJson({ setup, result, models }: Played): object {
  const { winner, reason, ticks, hash, note } = result;
  const side = (name: Side): object => ({
    id: setup[name].id,
    brain: setup[name].brain.id,
    model: models[name],
    ...result[name],
  });
  return {
    seed: setup.seed,
    arena: setup.arena.name,
    mode: setup.mode,
    winner,
    reason,
    ticks,
    hash,
    note,
    red: side('red'),
    blue: side('blue'),
  };
}

export function sideName(corners: BySide<{ fighter: { name: string } }>, side: Side): string {
  return color[side](printable(corners[side].fighter.name));
}

/** "Sniper wins by knockout at 31.2 s." */
export function verdict(
  corners: BySide<{ fighter: { name: string } }>,
  { winner, reason, ticks }: FightResult,
): string {
  const time = `${toSeconds(ticks).toFixed(1)} s`;
  if (reason === 'void') return `The fight is void, after ${time}.`;
  if (reason === 'stopped') return `The fight was stopped at ${time}.`;
  if (!winner)
    return reason === 'ko' ? `A draw: both are knocked out at ${time}.` : 'A draw: level on health at time.';
  return `${sideName(corners, winner)} (${winner}) wins ${reason === 'ko' ? `by knockout at ${time}` : 'on health at time'}.`;
}

type Row = (string | number)[];

function cornerRows(setup: Setup): Row[] {
  const aids = SIDES.map((side) => labelAids(setup[side].aids) || 'none');
  return [
    ['', 'red', 'blue'],
    ['Fighter', ...SIDES.map((side) => sideName(setup, side))],
    ['Brain', ...SIDES.map((side) => printable(labelBrain(setup[side].brain)))],
    ...(aids.some((label) => label !== 'none') ? [['Aids', ...aids]] : []),
  ];
}

const isPaid = (setup: Setup): boolean => SIDES.some((side) => isRemote(setup[side].brain));
const isAided = (setup: Setup): boolean =>
  SIDES.some((side) => setup[side].aids.assist || setup[side].aids.guard);

function termsOf({ arena, mode, latencyMs }: Setup): string {
  return `${printable(arena.name)}, ${mode}${latencyMs === null ? '' : ` at ${latencyMs} ms`}`;
}

export function fightTable({ setup, result, models }: Played): string {
  const row = (label: string, cell: (totals: Totals, side: Side) => string | number): Row => [
    label,
    ...SIDES.map((side) => cell(result[side], side)),
  ];
  const hurtBy = ({ taken }: Totals): string =>
    Object.entries(taken)
      .filter(([, damage]) => damage >= 0.5)
      .map(([source, damage]) => `${source} ${Math.round(damage)}`)
      .join(', ') || 'nothing';
  const rows = [
    ...cornerRows(setup),
    row('Health', (t) => Math.ceil(t.health)),
    row('Hurt by', hurtBy),
    row('Decisions', (t) => t.decisions),
    row('Actions', (t) => `${t.actions} (${t.fizzled} fizzled)`),
  ];
  if (isAided(setup))
    rows.push(row('Own picks', (t) => `${percent(t.ownShare)} (${plural(t.overrides, 'override')})`));
  if (isPaid(setup)) {
    rows.push(
      row('Model', (_, side) => printable(models[side])),
      row('Latency', (t) => `${t.latencyMs} ms`),
      row('Failures', (t) => t.errors),
      row(
        'Cost',
        (t, side) => `${costLabel(t.costUsd, setup[side].brain)} (${plural(t.inputTokens, 'token')})`,
      ),
    );
  }
  const repeat = isPaid(setup) ? 'gives the same start' : 'repeats this fight';
  return `${color.bold(verdict(setup, result))}\n\n${table(rows, 'l')}\n\n${color.dim(`${termsOf(setup)}; --seed ${setup.seed} ${repeat}`)}`;
}

/** The tally of `--games`. It keeps no fights, so a million take no more memory than one. */
export class Series {
  counted = 0;
  uncounted = 0;
  private ticks = 0;
  private readonly sides = bySide(() => ({
    wins: 0,
    knockouts: 0,
    health: 0,
    ownShare: 0,
    errors: 0,
    costUsd: 0,
  }));

  constructor(private readonly first: Setup) {}

  add(result: FightResult): void {
    const counts = isCounted(result);
    this.counted += +counts;
    this.uncounted += +!counts;
    if (counts) this.ticks += result.ticks;
    for (const side of SIDES) {
      const sum = this.sides[side];
      sum.errors += result[side].errors;
      sum.costUsd += result[side].costUsd;
      if (!counts) continue;
      sum.health += result[side].health;
      sum.ownShare += result[side].ownShare;
      sum.wins += +(result.winner === side);
      sum.knockouts += +(result.winner === side && result.reason === 'ko');
    }
  }

  table(): string {
    const { first, counted, sides } = this;
    const draws = counted - sides.red.wins - sides.blue.wins;
    const row = (label: string, cell: (sum: (typeof sides)[Side], side: Side) => string | number): Row => [
      label,
      ...SIDES.map((side) => cell(sides[side], side)),
    ];
    const rows = [
      ...cornerRows(first),
      row('Wins', (sum) => `${sum.wins} (${sum.knockouts} by knockout)`),
      row('Draws', () => draws),
      row('Score', (sum) => `${((100 * (sum.wins + draws / 2)) / counted).toFixed(1)}%`),
      row('Mean health', (sum) => (sum.health / counted).toFixed(1)),
    ];
    if (isAided(first)) rows.push(row('Own picks', (sum) => percent(sum.ownShare / counted)));
    if (isPaid(first))
      rows.push(
        row('Failures', (sum) => sum.errors),
        row('Cost', (sum, side) => costLabel(sum.costUsd, first[side].brain)),
      );
    const left = this.uncounted > 0 ? `, and ${this.uncounted} void or stopped` : '';
    const mean = toSeconds(this.ticks / counted).toFixed(1);
    const footer = `${plural(counted, 'fight')} of ${mean} s on average${left}; ${termsOf(first)}; from --seed ${first.seed}`;
    return `${table(rows, 'l')}\n\n${color.dim(footer)}`;
  }
}
