import type { Program } from '../../../engine/compiler/program/program';
import { FORMS } from '../../../engine/language/forms';

/** The fields that hold an id, outside statements and conditions, whose rows say so. */
const ENTITY_FIELDS =
  /^(entity|holder|to|door|owner|player|sides|alsoIn|rooms?|route|key|tool|target|(allowed|forbidden)-rooms)$/;

function listNamedBy(program: Program, part: any, field: string): readonly { name: string }[] | undefined {
  const type = (FORMS as any)[part.kind]?.holes[field]?.type;
  const isMachineState = field === 'to' && 'trigger' in part;
  if (type === 'number' || isMachineState) return undefined;
  if (type === 'entity' || ENTITY_FIELDS.test(field)) return program.entities;
  if (type === 'named-condition') return program.conditions;
  const { scores: score, timers: timer, traits: trait, actions: action, conditions: condition } = program;
  return ({ score, timer, trait, action, condition } as any)[type ?? field];
}

/** Part of a program with names for its ids and no sites, so that it reads the same after unrelated edits. */
function named(program: Program, part: any, list?: readonly { name: string }[]): any {
  if (typeof part === 'number') return list ? list[part]!.name : part;
  if (typeof part !== 'object') return part;
  if (Array.isArray(part)) return part.map((item) => named(program, item, list));
  const fields = Object.entries(part).filter(([field, value]) => !field.startsWith('site') && value !== undefined);
  return Object.fromEntries(
    fields.map(([field, value]) => [field, named(program, value, listNamedBy(program, part, field))]),
  );
}

/** All that a story means, a fact a line: `entities/lamp/place/ {"relation":"in","holder":"Hall"}`. */
export function factsOf(program: Program): string[] {
  const facts: string[] = [];
  const add = (path: string, value: any, depth: number): void => {
    if (depth === 0 || typeof value !== 'object') facts.push(`${path} ${JSON.stringify(value)}`);
    else
      for (const [key, inner] of Object.entries<any>(value))
        add(`${path}${label(value, key, inner)}/`, inner, depth - 1);
  };
  const label = (whole: unknown, key: string, part: any) =>
    Array.isArray(whole) ? (part.name ?? part.key ?? part.direction ?? key) : key;
  const { cast, ...rest } = named(program, program);
  const { people = [], ...shared } = cast ?? {};
  for (const { entity, ...mind } of people) add(`entities/${entity}/mind/`, mind, 1);
  add('', rest, 4);
  if (cast) add('cast/', shared, 2);
  return facts;
}
