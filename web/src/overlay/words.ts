import { defineWords } from '../shell/i18n.ts';

export const words = defineWords({
  en: {
    recorded: (terms: string) => `Ladder replays, played by ${terms}`,
    next: 'Next',
    leaders: 'Top of the ladder',
    noLadder:
      'There are no ladder fights to show. Play some with `jev-arena ladder`, and start the server again.',
    opening: (red: string, redRank: number, blue: string, blueRank: number) =>
      `${red}, ranked ${redRank}, meets ${blue}, ranked ${blueRank}.`,
    reflex: (name: string, p: string, when: string, option: string) =>
      `${option} by reflex! ${name} is ${p} sure: “${when}”`,
    torn: (name: string, option: string, p: string, rival: string, rivalP: string) =>
      `${name} is torn: ${option} at ${p} just beats ${rival} at ${rivalP}.`,
    sure: (name: string, option: string, p: string) => `${option}! No doubt in ${name}’s mind, at ${p}.`,
    pick: (name: string, option: string, p: string) => `${name} goes for ${option}, at ${p}.`,
    unsure: (name: string, confidence: string, option: string) =>
      `${name} is lost, at ${confidence} confidence, and falls back on ${option}.`,
    failed: (name: string, option: string) =>
      `No answer from ${name}’s brain, which leaves it with ${option}.`,
    swing: (name: string, swing: number, cause: string) => `A swing of ${swing} to ${name}, ${cause}!`,
    causes: {
      bolt: 'with bolts',
      heavy: 'with a heavy shot',
      melee: 'with its fists',
      zone: 'as the zone bites',
      repair: 'on a repair',
    },
  },
  'zh-TW': {
    recorded: (terms) => `天梯重播，大腦：${terms}`,
    next: '下一場',
    leaders: '天梯前段',
    noLadder: '沒有可播放的天梯對戰。請執行 `jev-arena ladder`，再重新啟動伺服器。',
    opening: (red, redRank, blue, blueRank) => `第 ${redRank} 名的 ${red} 對上第 ${blueRank} 名的 ${blue}。`,
    reflex: (name, p, when, option) => `反射動作：${option}！${name} 有 ${p} 的把握：「${when}」`,
    torn: (name, option, p, rival, rivalP) => `${name} 左右為難：${option} ${p}，險勝${rival}的 ${rivalP}。`,
    sure: (name, option, p) => `${option}！${name} 毫不猶豫，機率 ${p}。`,
    pick: (name, option, p) => `${name} 選擇${option}，機率 ${p}。`,
    unsure: (name, confidence, option) => `${name} 拿不定主意，信心只有 ${confidence}，改用備案：${option}。`,
    failed: (name, option) => `${name} 的大腦沒有回答，只能${option}。`,
    swing: (name, swing, cause) => `${name} ${cause}，一口氣賺到 ${swing} 點！`,
    causes: {
      bolt: '靠著光彈',
      heavy: '靠著重砲',
      melee: '靠著拳頭',
      zone: '趁安全區縮小',
      repair: '撿到修復道具',
    },
  },
});
