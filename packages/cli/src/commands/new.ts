import { mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { printable } from '@jev-arena/document';
import { fighterId, idFor, nameKey, parseFighter, starterFile } from '@jev-arena/fighter';
import { UsageError } from '../exit.ts';
import { DEFAULT_FOLDER, fighterFiles, idOf, readField } from '../fighters.ts';
import { packagePath } from '../files.ts';
import { saveFile } from '../outputs.ts';
import { print, shellWord, tell } from '../terminal.ts';

export function run(argument: string, options: { author?: string; fighters?: string }): void {
  const text = starterFile(fighterId(argument), options.author ?? 'your-handle');
  const parsed = parseFighter(text);
  if (!parsed.ok) throw new UsageError(...parsed.problems.map(({ message }) => message));
  const { name, author } = parsed.value;
  const folder = options.fighters ?? DEFAULT_FOLDER;
  mkdirSync(folder, { recursive: true });

  const fileOf = (id: string): string | undefined =>
    fighterFiles(folder).find((file) => idOf(file).toLowerCase() === id);
  // A pull request needs the file named for the handle. An author's further fighters take their own names.
  const handle = author.toLowerCase();
  const id = options.author !== undefined && !fileOf(handle) ? handle : idFor(name);
  const taken = fileOf(id);
  if (taken)
    throw new UsageError(`${taken} already exists, and is left as it is. Edit it, or choose another name.`);
  const namesake = readField(folder).field.find(({ fighter }) => nameKey(fighter.name) === nameKey(name));
  if (namesake)
    throw new UsageError(`The fighter ${namesake.id} is already called "${name}". Choose another name.`);

  const path = join(folder, `${id}.yaml`);
  const schema = relative(folder, packagePath('schema', 'fighter.schema.json')).replaceAll(sep, '/');
  saveFile(path, `# yaml-language-server: $schema=${schema}\n${text}`);
  print(printable(path));
  const fighter = printable(options.fighters === undefined ? id : shellWord(path));
  tell(
    `Edit the file, then try:\n  jev-arena validate ${fighter}\n  jev-arena fight ${fighter} berserker --watch`,
  );
}
