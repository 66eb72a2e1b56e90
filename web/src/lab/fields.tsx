import type { SentenceReading } from '@jev-arena/brains';
import type { Problem } from '@jev-arena/document';
import type { Option } from '@jev-arena/engine';
import { characters, type Entry, tidy } from '@jev-arena/fighter';
import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useId, useState } from 'preact/hooks';
import { percent } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { gameWords } from '../viewer/game-words.ts';
import { words } from './words.ts';

/** Well past every budget, and well short of what a file may hold. */
const MOST_TYPED = 3000;

function problemsOn({ from, to }: Entry, problems: Problem[]): Problem[] {
  return problems.filter(({ line }) => from <= line && line <= to);
}

interface TextFieldProps {
  label: string;
  /** Shown in place of the label. */
  heading?: ComponentChildren;
  entry: Entry;
  problems: Problem[];
  limit?: number;
  rows?: number;
  placeholder?: string;
  onChange: (text: string) => void;
  /** Stand beside the label. */
  tools?: ComponentChildren;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, heading = label, entry, limit, rows, placeholder, onChange, tools } = props;
  const id = useId();
  // The file holds tidy text, and the space before the next word must not be tidied away under the cursor.
  const [typed, setTyped] = useState(entry.text);
  const problems = problemsOn(entry, props.problems);
  const count = characters(entry.text).length;
  const control = {
    id,
    placeholder,
    maxLength: MOST_TYPED,
    value: tidy(typed) === entry.text ? typed : entry.text,
    'aria-label': label,
    'aria-invalid': problems.length > 0,
    'aria-describedby': `${id}-faults`,
    onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      setTyped(currentTarget.value);
      onChange(tidy(currentTarget.value));
    },
  };
  return (
    <div class="field">
      <div class="caption">
        <label class="eyebrow" for={id}>
          {heading}
        </label>
        {limit && (
          <span class={`budget ${count > limit ? 'over' : count > 0.9 * limit ? 'near' : ''}`}>
            {count}/{limit}
          </span>
        )}
        {tools}
      </div>
      {rows ? <textarea rows={rows} {...control} /> : <input autocomplete="off" {...control} />}
      <div id={`${id}-faults`} class="faults">
        {problems.map(({ message }) => (
          <p>{message.replace(/^\w+: /, '')}</p>
        ))}
      </div>
    </div>
  );
}

interface OptionFieldProps {
  label: string;
  options: readonly Option[];
  value?: Option;
  onChange: (option: Option) => void;
}

export function OptionField({ label, options, value, onChange }: OptionFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="caption">
        <span class="eyebrow">{label}</span>
      </span>
      <select value={value ?? ''} onChange={({ currentTarget }) => onChange(currentTarget.value as Option)}>
        {!value && <option value="" disabled />}
        {options.map((option) => (
          <option value={option}>{gameWords().options[option]}</option>
        ))}
      </select>
    </label>
  );
}

interface ShareFieldProps {
  label: string;
  value: number;
  range: [number, number];
  onChange: (share: number) => void;
}

export function ShareField({ label, value, range: [min, max], onChange }: ShareFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="caption">
        <span class="eyebrow">{label}</span>
        <b aria-hidden="true">{percent(value)}</b>
      </span>
      <input
        type="range"
        min={min}
        max={max}
        step={0.01}
        value={value}
        aria-valuetext={percent(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** What the mock made of each sentence of one field. */
export function Readings({ sentences }: { sentences: SentenceReading[] }): JSX.Element | null {
  const t = words();
  if (sentences.length === 0) return null;
  return (
    <ul class="readings" aria-label={t.reading}>
      {sentences.map(({ text, status, meaning, skipped }) => (
        <li class={status}>
          <Icon name={status === 'read' ? 'check' : 'alert'} />
          <div>
            {sentences.length > 1 && <q>{text}</q>}
            {meaning && <span lang="en">{meaning}</span>}
            {status === 'foreign' && <em>{t.foreign}</em>}
            {(status === 'partly' || status === 'skipped') && (
              <em>
                {skipped[0] === text ? t.unread : t.skipped(skipped.map((part) => `“${part}”`).join(', '))}
              </em>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
