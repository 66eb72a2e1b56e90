import type { Topic } from '@jev-arena/mind';
import { defineWords } from '../shell/i18n.ts';

/** The topics of facts. They are apart from the game's other terms, since the first fight does without them. */
export const topicWords = defineWords<Record<Topic, string>>({
  en: {
    shots: 'Shots',
    charge: 'Charging',
    zone: 'The zone',
    distance: 'Distance',
    sight: 'Sight',
    health: 'Health',
    energy: 'Energy',
    status: 'Status',
    motion: 'Motion',
    ready: 'What is ready',
    powerups: 'Power-ups',
    cover: 'Cover',
    walls: 'Walls',
    clock: 'The clock',
    history: 'What just happened',
  },
  'zh-TW': {
    shots: '射擊',
    charge: '蓄力',
    zone: '安全區',
    distance: '距離',
    sight: '視線',
    health: '生命值',
    energy: '能量',
    status: '狀態',
    motion: '移動',
    ready: '可用的動作',
    powerups: '道具',
    cover: '掩護',
    walls: '牆壁',
    clock: '時間',
    history: '剛發生的事',
  },
});
