import { effect, signal } from '@preact/signals';
import { recall, remember } from './storage.ts';

type Locale = 'en' | 'zh-TW';

/** The first of the browser's languages that we speak. Any Chinese is nearer to zh-TW than to English. */
function preferred(tags: readonly string[]): Locale {
  return tags.find((tag) => /^(en|zh)\b/i.test(tag))?.startsWith('zh') ? 'zh-TW' : 'en';
}

const locale = signal<Locale>(preferred([recall('locale') ?? '', ...navigator.languages]));

effect(() => {
  document.documentElement.lang = locale.value;
});

export function switchLocale(): void {
  locale.value = locale.value === 'en' ? 'zh-TW' : 'en';
  remember('locale', locale.value);
}

/**
 * One feature's dictionary; an entry with a blank in it is a function. The result gives the entries of the
 * present language, and a component that calls it is drawn again when the language changes.
 */
export function defineWords<T>(words: { en: T; 'zh-TW': NoInfer<T> }): () => T {
  return () => words[locale.value];
}
