import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { printable } from '@jev-arena/document';
import { fighterId, nameKey, parseFighter, starterFile } from '@jev-arena/fighter';
import { UsageError } from '../exit.ts';
import { DEFAULT_FOLDER, fighterFiles, idOf, readField } from '../fighters.ts';
import { packagePath } from '../files.ts';
import { print, tell } from '../terminal.ts';

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** Keeps a name piled with accents within the 255 bytes that file systems allow. */
const LONGEST_ID = 48;

/** An id that is safe as a file name and in a shell, in whatever script the name is written. */
function idFor(name: string): string {
  const start = Array.from(nameKey(name)).slice(0, LONGEST_ID).join('');
  const id = start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? 'fighter';
  return WINDOWS_DEVICE.test(id) ? `${id}-fighter` : id;
}

export function run(argument: string, options: { author: string; fighters?: string }): void {
  const text = starterFile(fighterId(argument), options.author);
  const parsed = parseFighter(text);
  if (!parsed.ok) throw new UsageError(...parsed.problems.map(({ message }) => message));
  const { name } = parsed.value;
  const id = idFor(name);
  const folder = options.fighters ?? DEFAULT_FOLDER;
  mkdirSync(folder, { recursive: true });

  const taken = fighterFiles(folder).find((file) => idOf(file).toLowerCase() === id);
  if (taken)
    throw new UsageError(`${taken} already exists, and is left as it is. Edit it, or choose another name.`);
  const namesake = readField(folder).field.find(({ fighter }) => nameKey(fighter.name) === nameKey(name));
  if (namesake)
    throw new UsageError(`The fighter ${namesake.id} is already called "${name}". Choose another name.`);

  const path = join(folder, `${id}.yaml`);
  const schema = relative(folder, packagePath('schema', 'fighter.schema.json')).replaceAll(sep, '/');
  writeFileSync(path, `# yaml-language-server: $schema=${schema}\n${text}`, { flag: 'wx' });
  print(printable(path));
  const fighter = printable(options.fighters === undefined ? id : JSON.stringify(path));
  tell(
    `Edit the file, then try:\n  jev-arena validate ${fighter}\n  jev-arena fight ${fighter} berserker --watch`,
  );
}
