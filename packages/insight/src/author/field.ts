import { type Entrant, nameKey, playedText } from '@jev-arena/fighter';

/** Whether two fighters share an id, a name or all their words. */
export function isVersionOf(first: Entrant, second: Entrant): boolean {
  return (
    first.id.toLowerCase() === second.id.toLowerCase() ||
    nameKey(first.fighter.name) === nameKey(second.fighter.name) ||
    playedText(first.fighter) === playedText(second.fighter)
  );
}

/** The field without any version of the fighters under test. */
export function rivalsOf(field: readonly Entrant[], tested: readonly Entrant[]): Entrant[] {
  return field.filter((entrant) => !tested.some((own) => isVersionOf(entrant, own)));
}
