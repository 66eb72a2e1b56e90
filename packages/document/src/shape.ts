import * as z from 'zod';

/** What a schema wants at one place, as JSON Schema: zod's public way of describing itself. */
export type Shape = z.core.JSONSchema.JSONSchema;

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  shapes.set(schema, shape);
  return shape;
}

/** JSON Schema allows `true`, `false` or a list in place of a shape. None says how to read a value. */
function asShape(part: Shape | boolean | unknown[] | undefined): Shape {
  return typeof part === 'object' && !Array.isArray(part) ? part : {};
}

/** The only values allowed, where the shape lists them. */
export function choicesOf(shape: Shape): (string | number | boolean | null)[] | undefined {
  return shape.const === undefined ? shape.enum : [shape.const];
}

/** The only keys allowed, where the shape lists them. */
export function keysOf(shape: Shape): string[] | undefined {
  const listed = choicesOf(asShape(shape.propertyNames))?.map(String);
  return (
    listed ?? (shape.properties && !shape.additionalProperties ? Object.keys(shape.properties) : undefined)
  );
}

export function shapeAt(shape: Shape, key: PropertyKey): Shape {
  if (typeof key === 'number') return asShape(shape.prefixItems?.[key] ?? shape.items);
  const { properties = {}, additionalProperties } = shape;
  return asShape(Object.hasOwn(properties, key) ? properties[String(key)] : additionalProperties);
}

/** A union's members, with free text last since it would match any scalar. */
export function alternativesOf(shape: Shape): Shape[] | undefined {
  const types = Array.isArray(shape.type)
    ? shape.type.map((type: Shape['type']) => ({ ...shape, type }))
    : undefined;
  const members = (shape.anyOf ?? shape.oneOf ?? types)?.map(asShape);
  const rank = (member: Shape): number => (member.type === 'array' ? 2 : Number(isFreeText(member)));
  return members?.sort((a, b) => rank(a) - rank(b));
}

export function isFreeText(shape: Shape): boolean {
  return shape.type === 'string' && !choicesOf(shape);
}

/** What to write, to end a sentence that starts with "Write". */
export function describe(shape: Shape): string {
  const choices = choicesOf(shape);
  if (choices) return choices.length > 1 ? `one of ${choices.join(', ')}` : String(choices[0]);
  const alternatives = alternativesOf(shape);
  if (alternatives) return alternatives.map(describe).join(', or ');
  switch (shape.type) {
    case 'number':
      return `a number${range(shape)}`;
    case 'integer':
      return `a whole number${range(shape)}`;
    case 'boolean':
      return 'true or false';
    case 'array':
      return 'a list, with "- " before each item';
    case 'object':
      return `"key: value" lines${keysOf(shape) ? `, with the keys ${keysOf(shape)?.join(', ')}` : ''}`;
    case 'null':
      return 'nothing';
    default:
      return 'text';
  }
}

function range({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Shape): string {
  // zod bounds every whole number by the largest safe one.
  const [least, most] = [minimum, maximum].map((bound) =>
    Math.abs(bound ?? 0) < Number.MAX_SAFE_INTEGER ? bound : undefined,
  );
  if (least !== undefined && most !== undefined) return ` from ${least} to ${most}`;
  const bounds = [
    ['above', exclusiveMinimum],
    ['no less than', least],
    ['below', exclusiveMaximum],
    ['no more than', most],
  ];
  return bounds.flatMap(([words, bound]) => (bound === undefined ? [] : ` ${words} ${bound}`)).join(' and');
}
