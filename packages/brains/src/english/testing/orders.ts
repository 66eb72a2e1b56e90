import { Opt } from '@jev-arena/engine';
import { readFighter } from '../read.ts';
import { truthOf } from './states.ts';

/** The reading of a labelled strategy, or of a note if it has a `note_on`. */
function readExample({ text, note_on }) {
  const words = note_on ? { strategy: '', actions: { [note_on]: text } } : { strategy: text, actions: {} };
  return readFighter({ name: 'Rex', reflexes: [], ...words });
}

const inForce = (directives, state = {}) =>
  directives.filter(({ when }) => !when || truthOf(when, state) >= 0.5);

/** What the directives make of one option: wanted, banned, shunned or free. */
function standingOf(directives, option, state = {}) {
  const about = inForce(directives, state).filter(({ options }) => options & (1 << Opt[option]));
  // The move walks to the nearest power-up, so a taste for one kind counts while that kind is nearest.
  const taste = directives.findLast(
    ({ kind }) => option === 'grab_powerup' && kind && state[`${kind}Distance`] <= state.powerupDistance,
  );
  if (taste?.strength < 0 || about.some(({ type }) => type === 'ban')) return 'banned';
  if (about.some(({ type }) => type === 'avoid')) return 'shunned';
  return taste || about.length > 0 ? 'wanted' : 'free';
}

function passes(directives, check) {
  const last = (type) => inForce(directives, check.state).findLast((directive) => directive.type === type);
  // In play a habit of closing in is a short range, and a range is kept by advancing and retreating.
  const rushes = standingOf(directives, 'advance', check.state) === 'wanted';
  const { near, far } = last('range') ?? (rushes ? { near: 0, far: 2 } : {});
  if ('range' in check) return near <= check.range && check.range <= far;
  const distance = check.state?.distance ?? 7;
  const toRange = distance < near ? 'retreat' : distance > far ? 'advance' : undefined;
  if (check.is === 'wanted' && toRange && check.option === toRange)
    return standingOf(directives, toRange, check.state) !== 'banned';
  if ('reserve' in check) return last('reserve')?.energy === check.reserve;
  if ('temperament' in check)
    return Math.sign(last('temperament')?.aggression) === (check.temperament === 'aggressive' ? 1 : -1);
  if ('powerup' in check) {
    const state = { powerups: 1, powerupDistance: 6, [`${check.powerup}Distance`]: 6 };
    return standingOf(directives, 'grab_powerup', state) === check.is;
  }
  const options = check.option === 'strafe' ? ['strafe_left', 'strafe_right'] : [check.option];
  const stands = (option) => standingOf(directives, option, check.state) === check.is;
  return check.is === 'wanted' ? options.some(stands) : options.every(stands);
}

/** The checks of a labelled example that its reading fails. */
export function failedChecks(example) {
  const { directives } = readExample(example);
  return example.expect.filter((check) => !passes(directives, check));
}
