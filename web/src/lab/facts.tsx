import type { FactName } from '@jev-arena/engine';
import { FACTS, type FactSpec, TOPICS } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { topicWords } from '../viewer/topic-words.ts';
import { factWords } from './fact-words.ts';
import { words } from './words.ts';

function bandsOf({ bands = [] }: FactSpec): string {
  const { band } = factWords();
  return bands
    .map(({ name, below }) => (Number.isFinite(below) ? `${band(name)} < ${below}` : band(name)))
    .join(' · ');
}

/** What a brain is told, and so what a sentence can depend on. */
export function Facts(): JSX.Element {
  const t = words();
  const [query, setQuery] = useState('');
  const sought = query.trim().toLowerCase();
  const { label, unit } = factWords();
  const topics = topicWords();
  const found = (Object.keys(FACTS) as FactName[])
    .map((name) => ({ ...FACTS[name], shown: label(name) }))
    .filter((fact) =>
      `${fact.shown} ${fact.label} ${topics[fact.topic]} ${bandsOf(fact)}`.toLowerCase().includes(sought),
    );
  return (
    <div class="fact-list">
      <p class="hint">{t.factsHint}</p>
      <input
        type="search"
        aria-label={t.searchFacts}
        placeholder={t.searchFacts}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      {TOPICS.filter((topic) => found.some((fact) => fact.topic === topic)).map((topic) => (
        <section>
          <h3 class="eyebrow">{topics[topic]}</h3>
          <ul>
            {found
              .filter((fact) => fact.topic === topic)
              .map((fact) => (
                <li>
                  {fact.shown} <span class="badge">{unit(fact.unit)}</span>
                  {/* Fighters are written in English, so a translation keeps it in view. */}
                  {fact.shown !== fact.label && (
                    <p class="muted" lang="en">
                      {fact.label}
                    </p>
                  )}
                  {fact.bands && <small>{bandsOf(fact)}</small>}
                </li>
              ))}
          </ul>
        </section>
      ))}
      {found.length === 0 && <p class="muted">{t.noFacts}</p>}
    </div>
  );
}
