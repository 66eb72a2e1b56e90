import { percent } from '../words.ts';
import type { Evidence, Silence } from './findings.ts';
import type { ReflexReport } from './reflex-study.ts';

/** A finding in English. It quotes users' words, so show it as text. */
export interface Counsel {
  title: string;
  evidence: string;
  remedy: string;
}

const health = (amount: number): string => String(Math.round(amount));
const trade = ({ taken, dealt }: { taken: number; dealt: number }): string =>
  `takes ${health(taken)} damage a fight and deals ${health(dealt)}`;
const cite = (reflex: ReflexReport): string => `"${reflex.when}" → ${reflex.do}`;

const WEAPONS = {
  bolt: ['bolts', 'Strafe at a distance, use cover, or shoot more yourself.'],
  heavy: ['heavy shots', 'Dash or shield when one is coming, or punch the enemy while it charges.'],
  melee: ['punches', 'Back away and shoot while the enemy closes in, or punch back. A shield does not help.'],
} as const;

export function adviceOn(found: Evidence & { fault: boolean }): Counsel {
  switch (found.kind) {
    case 'zone':
      return {
        title: found.fault ? 'It stays outside the safe zone' : 'The closing zone sometimes catches it',
        evidence: `The zone takes ${health(found.taken)} health a fight, ${percent(found.shareOfDamage)} of all that it loses. Once the zone starts to close, it is outside ${percent(found.share)} of the time.`,
        remedy:
          'Drop orders that lead it out, or head in sooner with a first reflex: "I am less than 1 m inside the safe zone." → go_center.',
      };
    case 'fallback':
      return {
        title: 'The fallback overrules the strategy',
        evidence: `Confidence is under min_confidence (${found.minConfidence}) on ${percent(found.moves)} of moves, which become ${found.move}, and ${percent(found.actions)} of actions, which become wait. Meanwhile it ${trade(found)}.`,
        remedy: 'Lower min_confidence, or say more plainly what to do when.',
      };
    case 'dead-reflex':
      return { title: `Reflex ${found.index + 1} never fires`, ...silence(found.reflex, found.why) };
    case 'shadowed-reflex':
      return {
        title: `Reflex ${found.index + 1} is shadowed by reflex ${found.by + 1}`,
        evidence: `${cite(found.reflex)} reached its threshold ${found.reflex.shadowed + found.reflex.fired} times, and lost ${found.reflex.shadowed} of them to an earlier reflex.`,
        remedy: `The first reflex to reach its threshold wins. Move it above reflex ${found.by + 1}, narrow that one, or drop it.`,
      };
    case 'timid-reflex':
      return {
        title: `Reflex ${found.index + 1} keeps just missing its threshold`,
        evidence: `${cite(found.reflex)} fired ${found.reflex.fired} times, and fell just short of ${found.reflex.threshold} on ${found.reflex.nearMisses}.`,
        remedy: 'Lower its threshold, or make its sentence one plain fact.',
      };
    case 'energy':
      return {
        title: 'It runs out of energy',
        evidence: `It has too little to shoot for ${percent(found.share)} of its time, in which it ${trade(found)}.`,
        remedy: 'Say when to recharge, or hold back shots that are unlikely to land.',
      };
    case 'fizzles':
      return {
        title: 'Its actions fizzle',
        evidence: `${percent(found.share)} of its actions are no longer legal by the time that the answer lands.`,
        remedy: 'Lean on actions that stay legal. A punch or a shot past a pillar needs a quick brain.',
      };
    case 'damage':
      return {
        title: `It comes off worst in ${WEAPONS[found.source][0]}`,
        evidence: `In ${WEAPONS[found.source][0]} it ${trade(found)}.`,
        remedy: WEAPONS[found.source][1],
      };
    case 'range':
      return {
        title: `Its weakest distance is ${found.range}`,
        evidence: `It spends ${found.share < 0.01 ? 'under 1%' : percent(found.share)} of its time there, where it ${trade(found)}.`,
        remedy: `Say what to do at ${found.range}, or how to get out of it.`,
      };
    case 'opponent':
      return {
        title: `Its hardest opponent is ${found.name}`,
        evidence: `It won ${found.wins}, drew ${found.draws} and lost ${found.losses}, ending ${health(Math.abs(found.deficit))} health ${found.deficit > 0 ? 'behind' : 'ahead'} on average.`,
        remedy: 'Watch its worst defeat, and add a sentence for what that opponent does.',
      };
  }
}

function silence(reflex: ReflexReport, why: Silence): Omit<Counsel, 'title'> {
  const asked = `${cite(reflex)} was asked ${reflex.asked} times`;
  const highest = percent(reflex.highest ?? 0);
  switch (why) {
    case 'unread':
      return {
        evidence: `The mock cannot read ${cite(reflex)}, so it always answers no. A real model may read it.`,
        remedy: 'Reword it as a plain fact, such as "The enemy is within 4 metres."',
      };
    case 'threshold':
      return {
        evidence: `${asked}. The highest answer, ${highest}, is under its threshold of ${reflex.threshold}.`,
        remedy: 'Lower the threshold. A brain is seldom quite certain.',
      };
    case 'not-offered':
      return {
        evidence: `${cite(reflex)} was never true at a moment when ${reflex.do} was on offer.`,
        remedy: `Give it another "do", or a sentence that can be true while ${reflex.do} is legal.`,
      };
    case 'never-true':
      return {
        evidence: `${asked}, and no answer was over ${highest}.`,
        remedy: 'Check that its sentence can be true. Loosen it, or use its place for another reflex.',
      };
    case 'not-needed':
      return {
        evidence: `${asked}, and was never true then, though it would have fired for an opponent.`,
        remedy: 'Keep it as a safety net, or use its place for another reflex.',
      };
  }
}
