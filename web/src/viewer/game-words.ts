import type { Option, Side } from '@jev-arena/engine';
import type { Mode } from '@jev-arena/match';
import { BRAIN_KINDS, type BrainInfo, type BrainKind } from '@jev-arena/mind';
import type { Aid } from '../play/messages.ts';
import { defineWords } from '../shell/i18n.ts';

interface GameWords {
  sides: Record<Side, string>;
  options: Record<Option, string>;
  brainKinds: Record<BrainKind, string>;
  modes: Record<Mode, string>;
  aids: Record<Aid, string>;
}

/** The game's own terms, for every view. */
export const gameWords = defineWords<GameWords>({
  en: {
    sides: { red: 'Red', blue: 'Blue' },
    options: {
      advance: 'Advance',
      retreat: 'Retreat',
      strafe_left: 'Strafe left',
      strafe_right: 'Strafe right',
      take_cover: 'Take cover',
      grab_powerup: 'Power-up',
      go_center: 'Go center',
      recharge: 'Recharge',
      shoot: 'Shoot',
      charge: 'Charge',
      shield: 'Shield',
      dash: 'Dash',
      melee: 'Melee',
      wait: 'Wait',
    },
    brainKinds: BRAIN_KINDS,
    modes: { realtime: 'Real time', lockstep: 'Lockstep' },
    aids: { assist: 'Assist', guard: 'Guard', danger: 'Danger' },
  },
  'zh-TW': {
    sides: { red: '紅方', blue: '藍方' },
    options: {
      advance: '前進',
      retreat: '後退',
      strafe_left: '向左繞行',
      strafe_right: '向右繞行',
      take_cover: '尋找掩護',
      grab_powerup: '撿道具',
      go_center: '前往中央',
      recharge: '充能',
      shoot: '射擊',
      charge: '蓄力',
      shield: '護盾',
      dash: '衝刺',
      melee: '近戰',
      wait: '等待',
    },
    brainKinds: {
      rules: '規則，不是 AI',
      random: '隨機選擇，不是 AI',
      search: '預判，不是 AI',
      decision: '決策模型',
      chat: '聊天模型，機率為自行回報',
      human: '真人',
    },
    modes: { realtime: '即時', lockstep: '同步' },
    aids: { assist: '輔助', guard: '守護', danger: '危險度' },
  },
});

/** "mock · rules, not AI" */
export function nameBrain({ id, kind }: Omit<BrainInfo, 'model'>): string {
  return `${id} · ${gameWords().brainKinds[kind]}`;
}
