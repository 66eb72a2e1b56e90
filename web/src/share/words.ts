import { defineWords } from '../shell/i18n.ts';

export const words = defineWords({
  en: {
    page: 'As a page',
    pageHint:
      'One file with the whole fight and both minds. It opens by double-click, needs no network, and verifies the replay as it opens.',
    savePage: 'Save page',
    clip: 'As a video',
    parts: {
      finish: 'The finish',
      turn: 'The turning point',
      here: 'From this moment',
      whole: 'The whole fight',
    },
    saveClip: 'Save video',
    encoding: 'Making the video…',
    noEncoder:
      'This browser cannot make a video here. Use a recent browser, on localhost or over https, or save the page instead.',
    whichReplay: 'Replay',
    empty: 'This page holds no replay, or was cut short. Export it again.',
  },
  'zh-TW': {
    page: '存成網頁',
    pageHint: '單一檔案，包含整場對戰與雙方的思路。按兩下即可開啟，不需要網路，開啟時還會驗證重播。',
    savePage: '儲存網頁',
    clip: '存成影片',
    parts: { finish: '結局', turn: '轉捩點', here: '從這一刻開始', whole: '整場對戰' },
    saveClip: '儲存影片',
    encoding: '正在製作影片…',
    noEncoder: '這個瀏覽器無法在此製作影片。請改用新版瀏覽器並透過 localhost 或 https 開啟，或改存成網頁。',
    whichReplay: '重播',
    empty: '這個網頁沒有重播，或檔案不完整。請重新匯出。',
  },
});
