import { decodeText, MAX_DOCUMENT_BYTES, TOO_LARGE } from '@jev-arena/document';
import { type Edit, editFighter, type Fighter, outlineOf, parseFighter } from '@jev-arena/fighter';
import type { Site } from '@jev-arena/match';
import type { JSX, TargetedDragEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { PALETTE } from '../art/palette.ts';
import { amendLink } from '../shell/router.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Notice } from '../ui/notice.tsx';
import { Coach } from './coach.tsx';
import { type Draft, draftLink, draftOf, drafts, fits, keep, lost, remembered } from './drafts.ts';
import { Editor } from './editor.tsx';
import { Facts } from './facts.tsx';
import { Form } from './form.tsx';
import { Scorecard } from './scorecard.tsx';
import { sheetOf } from './sheet.ts';
import { Toolbar } from './toolbar.tsx';
import { Trial, type Bout } from './trial.tsx';
import { useStudy } from './use-study.ts';
import { words } from './words.ts';
import './lab.css';

const TABS = ['yaml', 'coach', 'facts'] as const;

function fighterIn(text: string): Fighter | null {
  const parsed = parseFighter(text);
  return parsed.ok ? parsed.value : null;
}

/** The value, or the last one that was not null. */
function useLast<T>(value: T | null): T | null {
  const last = useRef(value);
  return (last.current = value ?? last.current);
}

interface WorkbenchProps {
  site: Site;
  opened: Draft;
  trouble?: string;
}

export function Workbench({ site, opened, trouble }: WorkbenchProps): JSX.Element {
  const t = words();
  // Read afresh in handlers too, since two edits may come before one drawing.
  const stored = (): Draft | null => drafts.value.find(({ id }) => id === opened.id) ?? null;
  const draft = useLast(stored()) ?? opened;
  const sheet = useMemo(() => sheetOf(draft.text), [draft.text]);
  const saved = useMemo(() => fighterIn(draft.saved), [draft.saved]);
  const study = useStudy(site.fighters, sheet.fighter, saved);
  const sound = useLast(sheet.outline && { ...sheet, outline: sheet.outline }) ?? {
    ...sheet,
    outline: outlineOf('')!,
  };
  const dressed = useLast(sheet.fighter) ?? { name: sound.outline.name.text, color: PALETTE.steel };
  const [error, setError] = useState(trouble);
  const [tab, setTab] = useState<(typeof TABS)[number]>('yaml');
  const [bout, setBout] = useState<Bout | null>(null);

  function update(change: Partial<Draft>): void {
    const next = { ...(stored() ?? draft), ...change };
    if (!fits(next.text)) return setError(TOO_LARGE);
    setError(undefined);
    if (lost.value?.draft.id === next.id) lost.value = null;
    keep(next);
    if (location.hash !== draftLink(next)) amendLink(draftLink(next));
  }
  const edit = (change: Edit): void => update({ text: editFighter((stored() ?? draft).text, change) });

  async function openFile(file: File): Promise<void> {
    if (file.size > MAX_DOCUMENT_BYTES) return setError(`${file.name}: ${TOO_LARGE}`);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (!text.ok) return setError(`${file.name}: ${text.problems[0].message}`);
    const added = draftOf(text.value);
    keep(added);
    location.hash = draftLink(added);
  }
  function drop(event: TargetedDragEvent<HTMLElement>): void {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.ya?ml$/i.test(file.name)) return;
    event.preventDefault();
    void openFile(file);
  }

  return (
    <div
      class="lab"
      onDropCapture={drop}
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
    >
      <Toolbar site={site} draft={draft} sheet={sheet} onFile={(file) => void openFile(file)} />
      {error && <Notice>{error}</Notice>}
      {!remembered.value && <Notice>{t.notRemembered}</Notice>}
      {lost.value && <WayBack {...lost.value} />}
      {bout && <Trial bout={bout} onClose={() => setBout(null)} />}
      <div class="bench">
        <Scorecard
          field={site.fighters}
          draft={draft}
          fighter={sheet.fighter}
          saved={saved}
          dressed={dressed}
          study={study}
          onFight={setBout}
          onUpdate={update}
        />
        <div class="sheet">
          {!sheet.outline && <Notice tone="gold">{t.locked(sheet.problems[0].line)}</Notice>}
          <Form sheet={sound} color={dressed.color} locked={!sheet.outline} onEdit={edit} />
        </div>
        <section class="panel tabs">
          <div class="tab-row" role="group" aria-label={t.tabsLabel}>
            {TABS.map((each) => (
              <button type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
                <Lettering text={t.tabs[each]} />
              </button>
            ))}
          </div>
          <div class="yaml" hidden={tab !== 'yaml'}>
            <Editor
              text={draft.text}
              problems={sheet.problems}
              label={t.editor}
              onChange={(text) => update({ text })}
              onTooLong={() => setError(TOO_LARGE)}
            />
            <div class="problems" role="status" tabIndex={0}>
              {sheet.problems.length === 0 && <Notice tone="good">{t.valid}</Notice>}
              {sheet.problems.map(({ line, message }) => (
                <p>
                  <span class="badge bad">{t.line(line)}</span> {message}
                </p>
              ))}
            </div>
          </div>
          {tab !== 'yaml' && (
            <div key={tab} class="leaf" tabIndex={0}>
              {tab === 'coach' ? (
                <Coach study={study} onWatch={(moment) => setBout({ moment })} />
              ) : (
                <Facts />
              )}
            </div>
          )}
        </section>
      </div>
    </div>
  );
}

function WayBack({ draft, by }: NonNullable<typeof lost.value>): JSX.Element {
  const t = words();
  const restore = (): void => {
    lost.value = null;
    keep(draft);
    location.hash = draftLink(draft);
  };
  return (
    <Notice tone="gold">
      {t[by]}{' '}
      <button type="button" class="button" onClick={restore}>
        {t.undo}
      </button>
    </Notice>
  );
}
