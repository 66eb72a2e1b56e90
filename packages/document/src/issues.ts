import type * as z from 'zod';
import { printable, quote } from './printable.ts';
import type { Fault } from './problem.ts';
import { isFraction } from './scalars.ts';
import { describe, type Shape, shapeAt } from './shape.ts';
import { labelled, type Spot } from './walk.ts';

/** Stands in for zod's own wording, so that a message which the schema gives can be told from it. */
export const UNWORDED = '\0';

/** Places and words one of zod's issues, unless its value has already been reported. */
export function faultOf(root: Spot, issue: z.core.$ZodIssue): Fault | undefined {
  let spot = root;
  let shape = root.shape;
  let found = true;
  for (const key of issue.path) {
    if (spot.failed) return undefined;
    const child: Spot | undefined = found ? spot.children.get(key) : undefined;
    shape = child?.shape ?? shapeAt(shape, key);
    found = child !== undefined;
    spot = child ?? spot;
  }
  if (spot.failed) return undefined;
  const { offset } = spot;
  const label = printable(issue.path.findLast((key) => typeof key === 'string') ?? '');
  if (issue.code !== 'custom' && (!found || spot.value === undefined)) {
    const wanted = shape.description?.replace(/^./, (first) => first.toLowerCase()) ?? `${describe(shape)}.`;
    const state = found ? 'empty. Fill it in' : 'missing. Add it';
    return { offset, code: 'missing', message: `"${label}" is ${state}: ${wanted}` };
  }
  const own: unknown = issue.code === 'custom' ? issue.params?.code : undefined;
  const code = typeof own === 'string' ? own : issue.code.replaceAll('_', '-');
  const message = issue.message === UNWORDED ? word(issue, spot.value, shape) : printable(issue.message);
  return { offset, code, message: labelled(label, message) };
}

function word(issue: z.core.$ZodIssue, value: unknown, shape: Shape): string {
  if (
    (issue.code === 'too_big' || issue.code === 'too_small') &&
    (typeof value === 'string' || Array.isArray(value))
  ) {
    const size = `This has ${value.length} ${typeof value === 'string' ? 'characters' : 'items'}.`;
    return issue.code === 'too_big'
      ? `${size} Cut it to ${issue.maximum} or fewer.`
      : `${size} It needs at least ${issue.minimum}.`;
  }
  if (typeof value === 'number') {
    const percent =
      isFraction(shape) && value > 1 && value <= 100 * (shape.maximum ?? 0)
        ? ` For a percentage, write ${value}%.`
        : '';
    return `${value} does not fit here. Write ${describe(shape)}.${percent}`;
  }
  if (issue.code === 'invalid_key') {
    const own = issue.issues.find(({ message }) => message !== UNWORDED)?.message;
    return printable(own ?? 'This name is not allowed. Use a shorter, plainer one.');
  }
  const found = typeof value === 'string' ? quote(value) : 'This';
  if (issue.code !== 'invalid_format')
    return `${found} does not fit here. ${shape.description ?? `Write ${describe(shape)}.`}`;
  return `${found} is not in the right form. ${shape.description ?? `Write a valid ${issue.pattern ?? issue.format}.`}`;
}
