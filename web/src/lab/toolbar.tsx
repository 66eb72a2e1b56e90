import { type Fighter, idFor, outlineOf } from '@jev-arena/fighter';
import type { Site } from '@jev-arena/match';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { link } from '../shell/router.ts';
import { CopyButton, pageLink } from '../ui/copy.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Notice } from '../ui/notice.tsx';
import { discard, type Draft, draftLink, drafts, keep, lost, newDraft, NO_AUTHOR } from './drafts.ts';
import { pack } from './share-link.ts';
import type { Sheet } from './sheet.ts';
import { submissionOf } from './submission.ts';
import { words } from './words.ts';

interface ToolbarProps {
  site: Site;
  draft: Draft;
  sheet: Sheet;
  onFile: (file: File) => void;
}

function save(text: string, name: string): void {
  download(`${idFor(name)}.yaml`, new Blob([text], { type: 'application/yaml' }));
}

function DraftOption({ draft }: { draft: Draft }): JSX.Element {
  const name = useMemo(
    () => (outlineOf(draft.text) ?? outlineOf(draft.saved))?.name.text.slice(0, 40),
    [draft],
  );
  return <option value={draftLink(draft)}>{name || words().unnamed}</option>;
}

export function Toolbar({ site, draft, sheet, onFile }: ToolbarProps): JSX.Element {
  const t = words();
  const [submitting, setSubmitting] = useState(false);
  const others = drafts.value.filter(({ id }) => id !== draft.id);
  const begin = (): void => {
    const fresh = newDraft();
    keep(fresh);
    location.hash = draftLink(fresh);
  };
  const remove = (): void => {
    lost.value = { draft, by: 'deleted' };
    discard(draft);
    const next = others[0] ?? newDraft();
    keep(next);
    location.hash = draftLink(next);
  };
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = '';
  };
  return (
    <header class="lab-head">
      <h1>
        <Lettering text={t.title} />
      </h1>
      <div class="row">
        <select
          aria-label={t.draft}
          value={draftLink(draft)}
          onChange={({ currentTarget }) => (location.hash = currentTarget.value)}
        >
          <optgroup label={t.drafts}>
            {[draft, ...others].map((each) => (
              <DraftOption key={each.id} draft={each} />
            ))}
          </optgroup>
          {useMemo(
            () => (
              <optgroup label={t.copies}>
                {site.fighters.map(({ id, fighter }) => (
                  <option value={link(['lab'], { from: id })}>{fighter.name}</option>
                ))}
              </optgroup>
            ),
            [t],
          )}
        </select>
        <button type="button" class="button" onClick={begin}>
          <Icon name="plus" />
          {t.begin}
        </button>
        <label class="button">
          <Icon name="upload" />
          {t.open}
          <input
            class="spoken"
            type="file"
            accept=".yaml,.yml"
            onChange={({ currentTarget }) => choose(currentTarget)}
          />
        </label>
        <IconButton
          icon="bin"
          label={t.discard}
          disabled={others.length === drafts.value.length}
          onClick={remove}
        />
      </div>
      <div class="row exits">
        <CopyButton icon="copy" label={t.copy} text={() => draft.text} worded />
        <button type="button" class="button" onClick={() => save(draft.text, sheet.outline?.name.text ?? '')}>
          <Icon name="download" />
          {t.download}
        </button>
        <CopyButton
          icon="link"
          label={t.copyLink}
          text={async () => pageLink(['lab'], { share: await pack(draft.text) })}
          worded
        />
        <button type="button" class="button" disabled={!sheet.fighter} onClick={() => setSubmitting(true)}>
          <Icon name="branch" />
          {t.submit}
        </button>
      </div>
      {submitting && sheet.fighter && (
        <Dialog title={t.submit} class="submission" onClose={() => setSubmitting(false)}>
          <Steps site={site} text={draft.text} fighter={sheet.fighter} />
        </Dialog>
      )}
    </header>
  );
}

function Steps({ site, text, fighter }: { site: Site; text: string; fighter: Fighter }): JSX.Element {
  const t = words();
  const { path, holder, url, filled } = submissionOf(text, fighter, site.fighters, site.repository);
  if (fighter.author === NO_AUTHOR) return <Notice tone="gold">{t.signIt}</Notice>;
  if (holder && holder.fighter.author.toLowerCase() !== fighter.author.toLowerCase())
    return <Notice tone="gold">{t.nameTaken(holder.fighter.name, holder.fighter.author)}</Notice>;
  return (
    <div class="steps">
      <p>
        {!url
          ? t.noRepository(path)
          : filled
            ? t.filled(path, site.repository!)
            : t.paste(path, site.repository!)}
      </p>
      <div class="row">
        {url && !filled && <CopyButton icon="copy" label={t.copy} text={() => text} worded />}
        {url ? (
          <a class="button primary" href={url} target="_blank" rel="noreferrer">
            <Icon name="branch" />
            {t.toGitHub}
          </a>
        ) : (
          <button type="button" class="button primary" onClick={() => save(text, fighter.name)}>
            <Icon name="download" />
            {t.download}
          </button>
        )}
      </div>
    </div>
  );
}
