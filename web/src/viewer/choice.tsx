import type { Option } from '@jev-arena/engine';
import type { Source } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { percent } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { gameWords } from './game-words.ts';
import { Meter } from './meter.tsx';
import { words } from './words.ts';

interface ChoiceProps {
  title: string;
  options: readonly Option[];
  probabilities?: Partial<Record<Option, number>>;
  pick?: Option;
  source?: Source;
  confidence?: number | null;
  minimum: number;
}

/** One question: a bar for every option, what won, and why. */
export function Choice(props: ChoiceProps): JSX.Element {
  const { title, options, probabilities = {}, pick, source, confidence = null, minimum } = props;
  const t = words();
  return (
    <div class="choice">
      <div class="heading">
        <h3 class="eyebrow">{title}</h3>
        {source && (
          <span class={`source by-${source}`} title={t.reasons[source]}>
            {t.sources[source]}
          </span>
        )}
      </div>
      <ul>
        {options.map((option) => (
          <Row
            key={option}
            option={option}
            p={probabilities[option]}
            wonBy={option === pick ? source : undefined}
          />
        ))}
      </ul>
      <p
        class={`confidence ${confidence !== null && confidence < minimum ? 'short' : ''}`}
        title={t.minimum(percent(minimum))}
      >
        <span>{t.confidence}</span>
        <Meter share={confidence ?? 0} notch={minimum} />
        <span class="figure">{confidence === null ? '–' : percent(confidence)}</span>
        <span class="spoken">{t.minimum(percent(minimum))}</span>
      </p>
    </div>
  );
}

/** A component of its own, so that it is left alone while its figure stays the same. */
function Row({ option, p, wonBy }: { option: Option; p?: number; wonBy?: Source }): JSX.Element {
  return (
    <li
      class={wonBy ? `won by-${wonBy}` : p === undefined ? 'absent' : ''}
      aria-current={wonBy !== undefined}
    >
      <Icon name={option} />
      <span>{gameWords().options[option]}</span>
      <Meter share={p ?? 0} />
      <span class="figure" title={p === undefined ? words().notAsked : undefined}>
        {p === undefined ? '–' : percent(p)}
      </span>
    </li>
  );
}
