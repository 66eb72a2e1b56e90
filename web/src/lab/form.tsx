import { MOVES, type Option, OPTIONS } from '@jev-arena/engine';
import { DEFAULTS, type Edit, LIMITS, type Outline, type Path } from '@jev-arena/fighter';
import type { JSX, TargetedEvent } from 'preact';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { OptionField, Readings, ShareField, TextField } from './fields.tsx';
import { optionOf, type Sheet } from './sheet.ts';
import { words } from './words.ts';
import './form.css';

interface FormProps {
  sheet: Sheet & { outline: Outline };
  color: string;
  /** While the YAML is broken, the form shows its last sound state and changes nothing. */
  locked: boolean;
  onEdit: (edit: Edit) => void;
}

type PartProps = Pick<FormProps, 'sheet' | 'onEdit'>;

function setter(onEdit: FormProps['onEdit'], ...path: Path): (value: string | number) => void {
  return (value) => onEdit({ type: 'set', path, value });
}

/** Has the cursor follow a button to the entry that it adds, which is its section's last. */
function followTo({ currentTarget }: TargetedEvent<HTMLElement>): void {
  const section = currentTarget.closest('section')!;
  requestAnimationFrame(() => [...section.querySelectorAll('textarea')].at(-1)?.focus());
}

function shareOf(typed: string, otherwise: number): number {
  return typed !== '' && Number.isFinite(Number(typed)) ? Number(typed) : otherwise;
}

export function Form({ sheet, color, locked, onEdit }: FormProps): JSX.Element {
  const t = words();
  const { outline, fighter, problems, sentences } = sheet;
  const text = (key: 'name' | 'author' | 'tagline' | 'strategy'): Parameters<typeof TextField>[0] => ({
    label: t.fields[key],
    entry: outline[key],
    problems,
    onChange: setter(onEdit, key),
  });
  return (
    <fieldset class="fighter-form" disabled={locked} aria-label={t.form}>
      <section class="panel">
        <div class="identity">
          <TextField {...text('name')} limit={LIMITS.name} />
          <TextField {...text('author')} />
          <label class="field">
            <span class="caption eyebrow">{t.fields.color}</span>
            <input
              type="color"
              value={color}
              onInput={(event) => setter(onEdit, 'color')(event.currentTarget.value)}
            />
          </label>
        </div>
        <TextField {...text('tagline')} limit={LIMITS.tagline} />
      </section>
      <section class="panel">
        <TextField
          {...text('strategy')}
          heading={<Lettering text={t.fields.strategy} />}
          limit={LIMITS.strategy}
          rows={6}
          placeholder={t.strategyHint}
        />
        <p class="hint">{t.readingHint}</p>
        <Readings sentences={sentences.filter(({ field }) => field === 'strategy')} />
      </section>
      <Reflexes sheet={sheet} onEdit={onEdit} />
      <Notes sheet={sheet} onEdit={onEdit} />
      <section class="panel">
        <h2>
          <Lettering text={t.unsure} />
        </h2>
        <div class="pair">
          <OptionField
            label={t.fields.fallback}
            options={MOVES}
            value={outline.fallback.text ? optionOf(outline.fallback.text) : DEFAULTS.fallback}
            onChange={setter(onEdit, 'fallback')}
          />
          <ShareField
            label={t.fields.min_confidence}
            value={fighter?.min_confidence ?? shareOf(outline.min_confidence.text, DEFAULTS.min_confidence)}
            range={[0, 0.9]}
            onChange={setter(onEdit, 'min_confidence')}
          />
        </div>
      </section>
    </fieldset>
  );
}

function Reflexes({ sheet, onEdit }: PartProps): JSX.Element {
  const t = words();
  const { outline, fighter, problems, sentences } = sheet;
  const { reflexes } = outline;
  return (
    <section class="panel">
      <header>
        <h2>
          <Lettering text={t.reflexes} />
        </h2>
        <button
          type="button"
          class="button"
          disabled={reflexes.length >= LIMITS.reflexes}
          onClick={(event) => {
            followTo(event);
            onEdit({ type: 'add-reflex', reflex: { when: '', do: 'dash', threshold: DEFAULTS.threshold } });
          }}
        >
          <Icon name="plus" />
          {t.addReflex}
        </button>
      </header>
      <p class="hint">{t.reflexHint(LIMITS.reflexes)}</p>
      {reflexes.slice(0, 2 * LIMITS.reflexes).map((reflex, i) => {
        const move = (to: number | null) => (): void => onEdit({ type: 'move-reflex', from: i, to });
        return (
          <div class="entry" role="group" aria-label={t.reflex(i + 1)}>
            <TextField
              label={t.when(i + 1)}
              entry={reflex.when}
              problems={problems}
              limit={LIMITS.when}
              rows={1}
              placeholder="A heavy shot is coming my way."
              onChange={setter(onEdit, 'reflexes', i, 'when')}
              tools={
                <>
                  {i > 0 && <IconButton icon="up" class="quiet" label={t.earlier} onClick={move(i - 1)} />}
                  <IconButton icon="close" class="quiet" label={t.remove} onClick={move(null)} />
                </>
              }
            />
            <Readings sentences={sentences.filter((sentence) => sentence.reflex === i && sentence.text)} />
            <div class="pair">
              <OptionField
                label={t.fields.do}
                options={OPTIONS}
                value={optionOf(reflex.do.text)}
                onChange={setter(onEdit, 'reflexes', i, 'do')}
              />
              <ShareField
                label={t.fields.threshold}
                value={fighter?.reflexes[i].threshold ?? shareOf(reflex.threshold.text, DEFAULTS.threshold)}
                range={[0.05, 1]}
                onChange={setter(onEdit, 'reflexes', i, 'threshold')}
              />
            </div>
          </div>
        );
      })}
    </section>
  );
}

function Notes({ sheet, onEdit }: PartProps): JSX.Element {
  const t = words();
  const names = gameWords().options;
  const { outline, problems, sentences } = sheet;
  const unused = OPTIONS.filter((option) => !outline.actions.some(([noted]) => noted === option));
  const noteOn = (option: Option): ((text: string) => void) => setter(onEdit, 'actions', option);
  return (
    <section class="panel">
      <h2>
        <Lettering text={t.notes} />
      </h2>
      {outline.actions.map(([option, entry]) => (
        <div class="entry" key={option} role="group" aria-label={names[option]}>
          <TextField
            label={t.noteOn(names[option])}
            heading={
              <>
                <Icon name={option} /> {names[option]}
              </>
            }
            entry={entry}
            problems={problems}
            limit={LIMITS.note}
            rows={1}
            placeholder="Only when the enemy is close."
            onChange={noteOn(option)}
            tools={
              <IconButton
                icon="close"
                class="quiet"
                label={t.remove}
                onClick={() => onEdit({ type: 'drop-note', option })}
              />
            }
          />
          <Readings sentences={sentences.filter((each) => each.field === 'note' && each.option === option)} />
        </div>
      ))}
      <p class="hint">{t.addNote}</p>
      <div class="row chips" role="group" aria-label={t.addNote}>
        {unused.map((option) => (
          <button
            key={option}
            type="button"
            class="button"
            onClick={(event) => {
              followTo(event);
              noteOn(option)('');
            }}
          >
            <Icon name={option} />
            {names[option]}
          </button>
        ))}
      </div>
    </section>
  );
}
