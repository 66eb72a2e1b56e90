import { defineWords } from '../shell/i18n.ts';

export const words = defineWords({
  en: {
    ready: 'Ready',
    fight: 'Fight!',
    knockout: 'K.O.',
    time: 'Time!',
    draw: 'Draw',
    wins: (name: string) => `${name} wins`,
    zoneIn: (seconds: number) => `Zone closes in ${seconds}`,
    zoneClosing: 'Zone closing!',
    dodged: 'Dodge!',
    blocked: 'Blocked',
    shieldBroken: 'Shield break!',
    chargeLost: 'Charge lost',
    powerups: { repair: 'Repair', battery: 'Energy', overdrive: 'Overdrive' },
  },
  'zh-TW': {
    ready: '準備',
    fight: '開戰！',
    knockout: 'K.O.',
    time: '時間到！',
    draw: '平手',
    wins: (name) => `${name} 獲勝`,
    zoneIn: (seconds) => `安全區 ${seconds} 秒後縮小`,
    zoneClosing: '安全區縮小中！',
    dodged: '閃避！',
    blocked: '格擋',
    shieldBroken: '破盾！',
    chargeLost: '蓄力中斷',
    powerups: { repair: '修復', battery: '能量', overdrive: '超載' },
  },
});
