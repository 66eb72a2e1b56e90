import { type Band, FACT_NAMES, FACTS, TOPICS } from '@jev-arena/mind';

function bandsOf(bands: readonly Band[] = []): string {
  // The "level" band of the lead is a hair wide, and reads better as the 0 that it stands for.
  const edge = ({ below }: Band): number => Math.round(below * 100) / 100 + 0;
  return bands
    .map((band) => (band.below === Infinity ? band.name : `${band.name} < ${edge(band)} ≤`))
    .join(' ');
}

/** The text of docs/facts.md. */
export function factsPage(): string {
  const sections = TOPICS.flatMap((topic) => [
    `## ${topic}\n`,
    '| Name | Meaning | Unit | Bands |',
    '|---|---|---|---|',
    ...FACT_NAMES.filter((name) => FACTS[name].topic === topic).map((name) => {
      const { label, unit, bands } = FACTS[name];
      return `| \`${name}\` | ${label} | ${unit} | ${bandsOf(bands)} |`;
    }),
    '',
  ]);
  return `<!-- Generated from packages/mind/src/fact-table.ts by \`npm run docs:facts\`. -->

# Facts

A brain knows these facts and nothing else, so a [fighter's words](writing-fighters.md) should be about them. They are listed by topic.

The request gives a number with the name of its band, such as "6.2 m away (medium range)", and the mock takes vague words by the
same bands. The distance or time to something that is not there is \`null\` in \`explain --json\`. An \`option\` is a move or an action.

${sections.join('\n')}`;
}
