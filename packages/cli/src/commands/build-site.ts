import { copyFileSync, existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { printable } from '@jev-arena/document';
import { fightsOf } from '@jev-arena/ladder';
import { siteFiles } from '@jev-arena/match';
import * as z from 'zod';
import { UsageError } from '../exit.ts';
import { findFiles, isFolder } from '../files.ts';
import { saveFile } from '../outputs.ts';
import { missingReplays, REPLAY_MISSING } from '../ladder/checks.ts';
import { loadTable, LOG_FILE, MARKDOWN_FILE, readStored, REPLAYS, TABLE_FILE } from '../ladder/folder.ts';
import { loadSeasons, SEASONS, SEASONS_FILE } from '../ladder/seasons.ts';
import { hasSeasons, ladderFolder, pageFighters, pageFolder, repositoryName } from '../site.ts';
import { plural, print, tell } from '../terminal.ts';

/** Lists what the last build wrote. Nothing else in the folder is ever replaced or removed. */
const MANIFEST = '.jev-arena-site';
const manifestSchema = z.array(z.string().regex(/^(?!(.*\/)?\.\.(\/|$))[^/\\:][^\\:]*$/));

/** The public files of a ladder and its seasons. The settings are the keeper's own. */
function ladderFiles(folder: string): string[] {
  const lost = missingReplays(folder, fightsOf(loadTable(folder)));
  if (lost.length > 0)
    tell(
      printable(
        `The site will have ${plural(lost.length, 'dead link')}, such as ${lost[0]}: ${REPLAY_MISSING}.`,
      ),
    );
  const own = [TABLE_FILE, MARKDOWN_FILE, LOG_FILE, join(SEASONS, SEASONS_FILE)].map((name) =>
    join(folder, name),
  );
  return [
    ...own.filter((path) => existsSync(path)),
    ...(isFolder(join(folder, REPLAYS)) ? findFiles(join(folder, REPLAYS), /\.json$/) : []),
    ...loadSeasons(folder).flatMap(({ id }) => ladderFiles(join(folder, SEASONS, id))),
  ];
}

export function run(options: { out: string; ladder?: string; fighters?: string }): void {
  const { out } = options;
  const page = pageFolder();
  const ladder = ladderFolder(options.ladder);
  const data = siteFiles({
    fighters: pageFighters(options.fighters),
    repository: repositoryName(),
    ladder: ladder !== null,
    seasons: hasSeasons(ladder),
    brains: [],
    relay: false,
  });
  const copies = new Map<string, string>();
  const include = (root: string, files: string[], prefix: string): void => {
    for (const file of files) {
      // A link could put any file of this machine on the web.
      if (lstatSync(file).isSymbolicLink())
        throw new UsageError(`${file} is a link. Put the file itself there.`);
      copies.set(prefix + relative(root, file).replaceAll(sep, '/'), file);
    }
  };
  include(page, findFiles(page, /./), '');
  if (ladder) include(ladder, ladderFiles(ladder), 'ladder/');
  if (ladder && resolve(out, 'ladder') === resolve(ladder))
    throw new UsageError(`The site would be written over the ladder in ${ladder}. Choose another --out.`);

  const names = new Set([...copies.keys(), ...data.keys()]);
  const built = new Set(readStored(join(out, MANIFEST), manifestSchema).value);
  const taken = [...names].find((name) => !built.has(name) && existsSync(join(out, name)));
  if (taken)
    throw new UsageError(
      `${join(out, taken)} exists, and build-site did not write it. Choose another --out.`,
    );

  // Listed before they are written, so that a build which was cut short can be run again.
  saveFile(join(out, MANIFEST), JSON.stringify([...new Set([...built, ...names])]));
  for (const name of built) rmSync(join(out, name), { force: true });
  for (const folder of new Set([...names].map((name) => dirname(join(out, name)))))
    mkdirSync(folder, { recursive: true });
  for (const [name, source] of copies) copyFileSync(source, join(out, name));
  for (const [name, content] of data) saveFile(join(out, name), JSON.stringify(content));
  saveFile(join(out, MANIFEST), JSON.stringify([...names]));
  print(
    printable(
      `Wrote ${plural(names.size, 'file')} to ${out}. Any static host can serve them, under any path.`,
    ),
  );
}
