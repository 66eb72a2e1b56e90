import { type Alias, type Document, isAlias, isCollection, isPair, type Node } from 'yaml';
import { MAX_ALIASES, MAX_DEPTH } from './limits.ts';
import type { Fault } from './problem.ts';
import { TOO_DEEP } from './syntax.ts';

/** What each alias stands for: undefined where no anchor has its name. */
export type Aliases = Map<Alias, Node | undefined>;

/** Resolves every alias, unless following them all would take the document past its limits. */
export function resolveAliases(document: Document.Parsed): Aliases | Fault {
  const aliases: Aliases = new Map();
  let uses = 0;

  function follow(node: unknown, depth: number): Fault | undefined {
    if (isPair(node)) return follow(node.key, depth) ?? follow(node.value, depth);
    if (isAlias(node)) {
      if (++uses > MAX_ALIASES) {
        const message = `Aliases (*name) are used more than ${MAX_ALIASES} times. Write the values out.`;
        return { offset: node.range?.[0] ?? 0, code: 'too-many-aliases', message };
      }
      if (!aliases.has(node)) aliases.set(node, node.resolve(document));
      return follow(aliases.get(node), depth);
    }
    if (!isCollection(node)) return undefined;
    if (depth > MAX_DEPTH) return { offset: node.range?.[0] ?? 0, code: 'too-deep', message: TOO_DEEP };
    for (const item of node.items) {
      const fault = follow(item, depth + 1);
      if (fault) return fault;
    }
    return undefined;
  }

  return follow(document.contents, 1) ?? aliases;
}
