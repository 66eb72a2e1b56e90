import { MAX_DOCUMENT_BYTES } from '@jev-arena/document';
import { starterFile } from '@jev-arena/fighter';
import { signal } from '@preact/signals';
import { link } from '../shell/router.ts';
import { recall, remember } from '../shell/storage.ts';

/** The text is all there is to a draft: the form is a view of it. */
export interface Draft {
  id: string;
  text: string;
  /** The version that edits are compared with. */
  saved: string;
}

/** A later format takes a new key, and reads this one. */
const KEY = 'drafts-1';

export function fits(text: string): boolean {
  return text.length <= MAX_DOCUMENT_BYTES;
}

function isDraft(value: Partial<Draft> | null): value is Draft {
  return [value?.id, value?.text, value?.saved].every((part) => typeof part === 'string' && fits(part));
}

function stored(): Draft[] {
  try {
    return (JSON.parse(recall(KEY) ?? '[]') as Partial<Draft>[]).filter(isDraft);
  } catch {
    return [];
  }
}

/** The last edited first. */
export const drafts = signal<Draft[]>(stored());
/** False when the browser has refused the latest change. */
export const remembered = signal(true);

// Without this, two tabs would each write over the other's drafts.
addEventListener('storage', ({ key }) => {
  if (key?.endsWith(KEY) && remembered.value) drafts.value = stored();
});

function store(all: Draft[]): void {
  drafts.value = all;
  remembered.value = remember(KEY, JSON.stringify(all));
}

export function keep(draft: Draft): void {
  store([draft, ...drafts.value.filter(({ id }) => id !== draft.id)]);
}

/** The way back from the last thing that threw work away. */
export const lost = signal<{ draft: Draft; by: 'deleted' | 'reverted' } | null>(null);

export function draftLink({ id }: Draft): string {
  return link(['lab'], { draft: id });
}

export function discard(draft: Draft): void {
  store(drafts.value.filter(({ id }) => id !== draft.id));
}

/** Whatever is opened is a draft of its own, so it replaces nothing. It is not stored until it is kept. */
export function draftOf(source: string): Draft {
  const text = source.replace(/\r\n?/g, '\n');
  const twin = drafts.value.find((draft) => draft.text === text);
  return twin ?? { id: Math.random().toString(36).slice(2, 10), text, saved: text };
}

export const NO_AUTHOR = 'your-handle';

export function newDraft(): Draft {
  return draftOf(starterFile('Rookie', NO_AUTHOR));
}
