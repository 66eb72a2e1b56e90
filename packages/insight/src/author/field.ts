import { type Entrant, nameKey, playedText } from '@jev-arena/fighter';

/** The field without any version of the fighters under test: none that has the id, the name or the words of one. */
export function rivalsOf(field: readonly Entrant[], tested: readonly Entrant[]): Entrant[] {
  const marks = ({ id, fighter }: Entrant): string[] => [
    `id ${id.toLowerCase()}`,
    `name ${nameKey(fighter.name)}`,
    playedText(fighter),
  ];
  const own = new Set(tested.flatMap(marks));
  return field.filter((entrant) => !marks(entrant).some((mark) => own.has(mark)));
}
