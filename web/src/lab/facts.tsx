import { FACTS, type FactSpec, TOPICS } from '@jev-arena/mind';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from './words.ts';

function bandsOf({ bands = [] }: FactSpec): string {
  return bands.map(({ name, below }) => (Number.isFinite(below) ? `${name} < ${below}` : name)).join(' · ');
}

/** What a brain is told, and so what a sentence can depend on. */
export function Facts(): JSX.Element {
  const t = words();
  const [query, setQuery] = useState('');
  const sought = query.trim().toLowerCase();
  const found = Object.values(FACTS).filter((fact) =>
    `${fact.label} ${t.topics[fact.topic]} ${bandsOf(fact)}`.toLowerCase().includes(sought),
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
          <h3 class="eyebrow">{t.topics[topic]}</h3>
          <ul lang="en">
            {found
              .filter((fact) => fact.topic === topic)
              .map((fact) => (
                <li>
                  {fact.label} <span class="badge">{fact.unit}</span>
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
