/** The coach's findings in Traditional Chinese. The English is the terminal's, in the insight package. */

import type { DamageSource, Option } from '@jev-arena/engine';
import { type adviceOn, type Counsel, RANGES, type ReflexReport, type Shift } from '@jev-arena/insight';
import { percent } from '../ui/format.ts';
import { gameWords } from '../viewer/game-words.ts';

type Evidence = Parameters<typeof adviceOn>[0];

export const SOURCES = { bolt: '光彈', heavy: '重砲', melee: '近戰', zone: '安全區' };

const REMEDIES = {
  bolt: '拉開距離繞行、利用掩護，或自己多開幾槍。',
  heavy: '重砲飛來時衝刺或開護盾，或趁敵人蓄力時出拳。',
  melee: '敵人逼近時邊退邊射，或出拳還擊。護盾擋不住拳頭。',
};

export function rangeInChinese(range: string): string {
  return ['肉搏距離', '近距離', '中距離', '遠距離'][RANGES.indexOf(range)];
}

const named = (option: string): string => gameWords().options[option as Option];
const cite = (reflex: ReflexReport): string => `「${reflex.when}」→ ${named(reflex.do)}`;
const trade = ({ taken, dealt }: { taken: number; dealt: number }): string =>
  `每場承受 ${Math.round(taken)} 點傷害，造成 ${Math.round(dealt)} 點`;
const counsel = (title: string, evidence: string, remedy: string): Counsel => ({ title, evidence, remedy });

export function adviceInChinese(found: Evidence): Counsel {
  switch (found.kind) {
    case 'zone':
      return counsel(
        '它待在安全區外',
        `每場因此損失 ${Math.round(found.taken)} 點生命，佔全部損失的 ${percent(found.shareOfDamage)}。它有 ${percent(found.share)} 的時間在區外。`,
        '把第一個反射設為「I am less than 1 m inside the safe zone.」→ 前往中央，並拿掉會把它帶出去的指示。',
      );
    case 'fallback':
      return counsel(
        '備案蓋過了策略',
        `有 ${percent(found.moves)} 的移動和 ${percent(found.actions)} 的動作，信心低於下限（${found.minConfidence}），因而改成${named(found.move)}與等待。這段時間它${trade(found)}。`,
        '調低信心下限，或更明確地說明何時該做什麼。',
      );
    case 'dead-reflex':
      return counsel(`反射 ${found.index + 1} 從未觸發`, ...silence(found));
    case 'shadowed-reflex':
      return counsel(
        `反射 ${found.index + 1} 被反射 ${found.by + 1} 搶先`,
        `${cite(found.reflex)} 達到門檻 ${found.reflex.shadowed + found.reflex.fired} 次，其中 ${found.reflex.shadowed} 次輸給前面的反射。`,
        `最前面達到門檻的反射優先。把它移到反射 ${found.by + 1} 之前、縮小那一個的條件，或把它刪掉。`,
      );
    case 'timid-reflex':
      return counsel(
        `反射 ${found.index + 1} 老是差一點`,
        `${cite(found.reflex)} 觸發了 ${found.reflex.fired} 次，另有 ${found.reflex.nearMisses} 次只差一點就到 ${found.reflex.threshold}。`,
        '調低門檻，或把句子改成單一而明確的事實。',
      );
    case 'energy':
      return counsel(
        '它的能量不夠用',
        `它有 ${percent(found.share)} 的時間能量不足以射擊，這段時間${trade(found)}。`,
        '說明何時該充能，或別浪費在打不中的射擊上。',
      );
    case 'fizzles':
      return counsel(
        '它的動作常常落空',
        `有 ${percent(found.share)} 的動作在答案送達時已經不能使用。`,
        '多用不容易失效的動作。出拳或擦過柱子的射擊需要反應快的大腦。',
      );
    case 'damage':
      return counsel(
        `它在${SOURCES[found.source]}上最吃虧`,
        `在${SOURCES[found.source]}方面，它${trade(found)}。`,
        REMEDIES[found.source],
      );
    case 'range':
      return counsel(
        `它最弱的是${rangeInChinese(found.range)}`,
        `它有 ${percent(found.share)} 的時間處於這個距離，${trade(found)}。`,
        '說明在這個距離該做什麼，或該如何脫離。',
      );
    case 'opponent':
      return counsel(
        `最難纏的對手是 ${found.name}`,
        `${found.wins} 勝 ${found.draws} 和 ${found.losses} 敗，結束時生命值平均${found.deficit > 0 ? '落後' : '領先'} ${Math.round(Math.abs(found.deficit))} 點。`,
        '看看輸得最慘的那一場，再針對這個對手的打法加一句話。',
      );
  }
}

function silence({ reflex, why }: Extract<Evidence, { kind: 'dead-reflex' }>): [string, string] {
  const asked = `${cite(reflex)} 被詢問了 ${reflex.asked} 次`;
  const highest = percent(reflex.highest ?? 0);
  const reasons: Record<typeof why, [string, string]> = {
    unread: [
      `mock 讀不懂${cite(reflex)}，所以一律回答「否」。真正的模型也許讀得懂。`,
      '改寫成明確的事實，例如「The enemy is within 4 metres.」。',
    ],
    threshold: [
      `${asked}，最高的答案是 ${highest}，低於門檻 ${reflex.threshold}。`,
      '調低門檻。大腦很少百分之百確定。',
    ],
    'not-offered': [
      `可以${named(reflex.do)}的時候，${cite(reflex)} 從未成立。`,
      `換一個動作，或改成在可以${named(reflex.do)}時也能成立的句子。`,
    ],
    'never-true': [
      `${asked}，沒有任何答案高於 ${highest}。`,
      '確認這句話有可能成立。放寬條件，或把位置留給別的反射。',
    ],
    'not-needed': [`${asked}，從未成立，不過有時對對手是成立的。`, '可以留著當保險，或把位置留給別的反射。'],
  };
  return reasons[why];
}

export function shiftInChinese({ kind, of }: Shift): string {
  const source = SOURCES[of as DamageSource];
  return {
    move: `${named(of)}的時間`,
    range: `處於${rangeInChinese(of)}的時間`,
    outOfEnergy: '能量耗盡的時間',
    outsideZone: '在安全區外的時間',
    fallback: `${of === 'move' ? '移動' : '動作'}改用備案的比例`,
    fizzled: '落空的動作',
    action: `每場${named(of)}次數`,
    taken: `每場受到的${source}傷害`,
    dealt: `對手每場受到的${source}傷害`,
  }[kind];
}
