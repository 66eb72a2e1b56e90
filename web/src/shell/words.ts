import { defineWords } from './i18n.ts';

export const words = defineWords({
  en: {
    views: { fight: 'Fight', replays: 'Replays', ladder: 'Ladder', lab: 'Lab' },
    menu: 'Main',
    motto: 'Robots written in English, fighting with their minds open',
    otherLanguage: '繁體中文',
    community: 'Jev Arena is a community project, not affiliated with TypeSafe AI.',

    loading: 'Loading…',
    close: 'Close',
    share: 'Share',
    copied: 'Copied',
    drop: 'Drop a replay',
    noView: 'There is no page at this address.',
    home: 'Go to the arena',
    broken: 'This page could not be shown. Reload to try again.',
    unreachable: (url: string, cause: string) =>
      `Could not load ${url} (${cause}). Check that the server is still running, then reload.`,
  },
  'zh-TW': {
    views: { fight: '對戰', replays: '重播', ladder: '天梯', lab: '實驗室' },
    menu: '主選單',
    motto: '用英文寫成的機器人，每個念頭都看得見',
    otherLanguage: 'English',
    community: 'Jev Arena 是社群專案，與 TypeSafe AI 沒有任何關係。',

    loading: '載入中…',
    close: '關閉',
    share: '分享',
    copied: '已複製',
    drop: '放開以開啟重播',
    noView: '這個網址沒有頁面。',
    home: '前往競技場',
    broken: '無法顯示這個頁面，請重新整理再試一次。',
    unreachable: (url, cause) => `無法載入 ${url}（${cause}）。請確認伺服器仍在執行，然後重新整理。`,
  },
});
