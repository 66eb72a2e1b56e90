import { type Entrant, writeFighter } from '@jev-arena/fighter';
import type { JSX } from 'preact';
import { useLoaded } from '../shell/load.ts';
import { loadFighters, loadSite } from '../shell/site.ts';
import type { ViewProps } from '../shell/views.ts';
import { Pending } from '../ui/notice.tsx';
import { type Draft, draftOf, drafts, newDraft } from './drafts.ts';
import { unpack } from './share-link.ts';
import { words } from './words.ts';
import { Workbench } from './workbench.tsx';

interface Opening {
  draft: Draft;
  /** Why it is not the one that the link named. */
  trouble?: 'badLink' | 'noDraft' | 'noFighter';
}

async function open(params: URLSearchParams, field: Entrant[]): Promise<Opening> {
  const usual = (trouble?: Opening['trouble']): Opening => ({
    draft: drafts.peek()[0] ?? newDraft(),
    trouble,
  });
  const [code, from, id] = ['share', 'from', 'draft'].map((key) => params.get(key));
  if (code !== null) {
    const text = await unpack(code);
    return text === null ? usual('badLink') : { draft: draftOf(text) };
  }
  if (from !== null) {
    const entrant = field.find((each) => each.id === from);
    return entrant ? { draft: draftOf(writeFighter(entrant.fighter)) } : usual('noFighter');
  }
  const draft = drafts.peek().find((each) => each.id === id);
  return draft ? { draft } : usual(id === null ? undefined : 'noDraft');
}

export function LabView({ route }: ViewProps): JSX.Element {
  const { value, error } = useLoaded(async () => {
    const site = { ...(await loadSite()), fighters: await loadFighters() };
    return { site, ...(await open(route.params, site.fighters)) };
  }, route);
  if (!value) return <Pending error={error} />;
  const { site, draft, trouble } = value;
  return <Workbench key={draft.id} site={site} opened={draft} trouble={trouble && words()[trouble]} />;
}
