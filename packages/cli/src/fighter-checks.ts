import { dirname, resolve } from 'node:path';
import { MAX_DOCUMENT_BYTES, type Problem } from '@jev-arena/document';
import { type Fighter, nameKey, parseFighter } from '@jev-arena/fighter';
import { UsageError } from './exit.ts';
import {
  clash,
  DEFAULT_FOLDER,
  fighterFiles,
  fightersFolder,
  findFighter,
  idOf,
  isPathLike,
  misnamedFiles,
  RENAME,
} from './fighters.ts';
import { explainSystemError, isFolder, isSystemError, readText } from './files.ts';

export interface FighterCheck {
  file: string;
  /** Present only where there are no problems. */
  fighter?: Fighter;
  problems: Problem[];
}

interface Target {
  file: string;
  /** It is part of a field, where names must differ. Loose files may be drafts of one fighter. */
  inField: boolean;
  fault?: string;
}

function targetsOf(argument: string, option: string | undefined): Target[] {
  try {
    if (isFolder(argument)) {
      const targets = [
        ...fighterFiles(argument).map((file) => ({ file, inField: true })),
        ...misnamedFiles(argument).map((file) => ({ file, inField: false, fault: RENAME })),
      ];
      if (targets.length === 0)
        throw new UsageError('This folder has no .yaml files. Start one with: jev-arena new NAME');
      return targets;
    }
    const file = isPathLike(argument) ? argument : findFighter(argument, option);
    return [{ file, inField: resolve(dirname(file)) === resolve(option ?? DEFAULT_FOLDER) }];
  } catch (error) {
    if (error instanceof UsageError) return [{ file: argument, inField: false, fault: error.message }];
    if (!isSystemError(error)) throw error;
    return [{ file: argument, inField: false, fault: `This cannot be read: ${explainSystemError(error)}.` }];
  }
}

/** Checks every file, folder or id given, or else the folder of fighters. No bad file stops the rest. */
export function* checkFighters(args: string[], option: string | undefined): Generator<FighterCheck> {
  const owners = new Map<string, string>();
  /** The other file in the same folder that has already claimed this key. */
  const rival = (file: string, key: string): string | undefined => {
    const claim = `${resolve(dirname(file))}\0${key}`;
    const owner = owners.getOrInsert(claim, file);
    return resolve(owner) === resolve(file) ? undefined : owner;
  };

  const folder = fightersFolder(option);
  for (const { file, inField, fault } of (args.length > 0 ? args : [folder]).flatMap((arg) =>
    targetsOf(arg, option),
  )) {
    if (fault) {
      yield { file, problems: [{ line: 1, column: 1, code: 'file/unreadable', message: fault }] };
      continue;
    }
    const text = readText(file, MAX_DOCUMENT_BYTES);
    const parsed = text.ok ? parseFighter(text.value) : text;
    const problems = parsed.ok ? [] : parsed.problems;
    const twin = text.ok && rival(file, `id ${idOf(file).toLowerCase()}`);
    if (twin)
      problems.unshift({ line: 1, column: 1, code: 'fighter/duplicate-id', message: clash(twin, file) });
    const namesake = inField && parsed.ok && rival(file, `name ${nameKey(parsed.value.name)}`);
    if (namesake && text.ok) {
      const line =
        1 +
        Math.max(
          0,
          text.value.split('\n').findIndex((each) => /^\s*"?name"?\s*:/i.test(each)),
        );
      const message = `name: ${namesake} already has this name, and names in a ladder must differ. Choose another.`;
      problems.push({ line, column: 1, code: 'fighter/duplicate-name', message });
    }
    yield { file, fighter: parsed.ok && problems.length === 0 ? parsed.value : undefined, problems };
  }
}
