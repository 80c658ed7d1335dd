import { examining } from '../actions/examining';
import { rowsOfThread } from '../compiler/program/cast';
import type { Entity } from '../compiler/program/entity';
import type { Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import type { Branch, Condition, Rule, Statement } from '../compiler/program/rules';
import type { Phrase } from '../compiler/program/text';
import { branchesOf, isRefusalStatement, statementsIn } from '../compiler/program/walk';
import { isSaidByItself, keysNamedIn } from '../audit/unused';
import { rulesOf } from '../runtime/load';
import type { Slot } from './slot';

/** A goal for the audit's search, at which a row is said or is one command away. Its program may be a copy that plays the same. */
export type Approach = () => { readonly program: Program; readonly site: Site };

export interface Leads {
  readonly approaches: readonly Approach[];
  /** The actions whose rules or bodies say it. */
  readonly actions: readonly string[];
}

export interface RowLeads extends Leads {
  /** The phrase of which the row is a variant, and then those that splice that in. */
  readonly phrases: readonly Phrase[];
}

type Gates = readonly (Condition | undefined)[];

function allOf(gates: Gates): Condition | undefined {
  const parts = gates.filter((gate) => gate !== undefined);
  const [first] = parts;
  return first && parts.length > 1 ? { kind: 'and', site: first.site, parts } : first;
}

function occasionOf(line: Statement): Condition | undefined {
  if (line.kind === 'must') return { kind: 'not', site: line.site, part: line.condition };
  if (line.kind === 'refuse-when') return line.condition;
  return 'when' in line ? line.when : undefined;
}

/** To have it in sight while some conditions hold is to set off a rule for examining it. */
function seeing(program: Program, entity: Entity, gates: Gates): Approach {
  return () => {
    const site = program.siteCount;
    const trigger = { kind: 'action', phase: 'after', action: examining.name } as const;
    const rule: Rule = { site, trigger, while: allOf(gates), once: false, body: [] };
    const entities = program.entities.map((one) => (one === entity ? { ...one, rules: [...one.rules, rule] } : one));
    return { program: { ...program, entities, siteCount: site + 1 }, site };
  };
}

/** A line counts only while its phrase's gate is open. A refusal stops its rule from running, so a plain line stands in for it. */
function saying(program: Program, line: Statement, gates: Gates): Approach {
  const { site } = line;
  if (!isRefusalStatement(line) && (line.kind !== 'phrase' || !allOf(gates))) return () => ({ program, site });
  const plain = { ...line, kind: 'phrase', when: allOf([occasionOf(line), ...gates]) };
  const isIt = (other: Statement): boolean => other.site === site;
  const reworked = (_: string, part: (Partial<Branch> & { refusals?: Statement[] }) | null): unknown => {
    if (!Array.isArray(part?.body)) return part;
    const { body, refusals } = part;
    if (refusals?.some(isIt))
      return { ...part, refusals: refusals.filter((one) => !isIt(one)), body: [plain, ...body] };
    return { ...part, body: body.map((one) => (isIt(one) ? plain : one)) };
  };
  return () => ({ program: JSON.parse(JSON.stringify(program), reworked), site });
}

/** The phrase that has a text and all that splice that in, each with the gates on the way. */
function enclosing(program: Program, sites: ReadonlySet<Site>): Map<Phrase, Gates> {
  const gatesOf = new Map<Phrase, Gates>([
    ...[...program.phrases, ...program.messages].map((phrase) => [phrase, [phrase.while]] as const),
    ...program.phrasebooks.flatMap((book) => book.phrases.map((one) => [one, [one.while, book.while]] as const)),
  ]);
  const found = new Map([...gatesOf].filter(([{ variants }]) => variants.some(({ site }) => sites.has(site))));
  const spliced = [...gatesOf].map(([phrase, gates]) => ({ phrase, gates, keys: keysNamedIn(phrase.variants) }));
  for (const [inner, innerGates] of found)
    for (const { phrase, gates, keys } of spliced)
      if (keys.has(inner.key) && !found.has(phrase)) found.set(phrase, [...innerGates, ...gates]);
  return found;
}

const keyOf = (line: Statement): string | undefined => {
  if (line.kind === 'emit') return line.event;
  return 'phrase' in line ? line.phrase : undefined;
};

/** The lines that `says` picks, and for those that answer an action, being able to try it. */
function leadsOfLines(program: Program, says: (line: Statement) => boolean, gates: Gates): Leads {
  const linesOf = ({ body }: Pick<Branch, 'body'>): Statement[] => statementsIn(body).filter(says);
  const answers = program.entities.flatMap((entity) =>
    rulesOf(program, entity).flatMap(({ rule, also }) =>
      linesOf(rule).flatMap((line) =>
        rule.trigger.kind === 'action'
          ? {
              action: rule.trigger.action,
              near: seeing(program, entity, [also, rule.while, occasionOf(line), ...gates]),
            }
          : [],
      ),
    ),
  );
  const lines = new Set(branchesOf(program).flatMap(linesOf));
  const verbs = program.actions.filter(({ refusals, body }) => linesOf({ body: [...refusals, ...body] }).length > 0);
  return {
    approaches: [...[...lines].map((line) => saying(program, line, gates)), ...answers.map(({ near }) => near)],
    actions: [...answers.map(({ action }) => action), ...verbs.map(({ name }) => name)],
  };
}

function approachesTo(program: Program, entity: Entity, gates: Gates): Approach[] {
  const arriving = entity.kind === 'room' && !allOf(gates) ? [() => ({ program, site: entity.site })] : [];
  return [...arriving, seeing(program, entity, gates)];
}

const prosesOf = ({ description, firstTime, seenFromAfar }: Entity): Entity['description'][] => [
  description,
  firstTime,
  seenFromAfar,
];

function leadsOfPhrase(program: Program, phrase: Phrase, gates: Gates): Leads {
  const { key } = phrase;
  const owner = program.entities[phrase.owner ?? -1];
  const isNamedIn = (part: unknown): boolean => keysNamedIn([part]).has(key);
  const lines = leadsOfLines(program, (line) => keyOf(line) === key, gates);
  const places = (owner ? [owner] : program.entities).flatMap((entity) => [
    ...(isSaidByItself(phrase) || isNamedIn(prosesOf(entity)) ? approachesTo(program, entity, gates) : []),
    ...[...entity.barriers, ...(entity.passages ?? []).flatMap(({ barriers }) => barriers)].flatMap((barrier) =>
      barrier.phrase === key ? approachesTo(program, entity, [barrier.while, ...gates]) : [],
    ),
  ]);
  const ranks = (program.ranks?.rungs ?? []).filter(({ says }) => says === key);
  const verbs = program.actions.filter(({ required, otherwise }) => isNamedIn([required, otherwise]));
  return {
    approaches: [...places, ...lines.approaches, ...ranks.map(({ site }) => () => ({ program, site }))],
    actions: [...lines.actions, ...verbs.map(({ name }) => name)],
  };
}

/** Where to look for a row. What none of these finds may still be met on the way to the story's other goals. */
export function leadsTo(program: Program, slot: Slot): RowLeads {
  const sites = new Set(slot.sites);
  const isIt = (part: { readonly site: Site } | undefined): boolean => part !== undefined && sites.has(part.site);
  const owners = program.entities.flatMap((entity) => {
    const heading = entity.headings?.find(isIt);
    const has = heading ?? [entity, entity.traits.readable, ...prosesOf(entity)].some(isIt);
    return has ? approachesTo(program, entity, [heading?.while]) : [];
  });
  const threads = program.cast?.people.flatMap((person) => person.threads).filter(isIt) ?? [];
  const steps = program.arcs.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.steps));
  const goals = [
    ...[...branchesOf(program), ...steps, ...(program.ranks?.rungs ?? [])].filter(isIt),
    ...threads.flatMap((thread) => rowsOfThread(thread).slice(0, 1)),
  ];
  const phrases = enclosing(program, sites);
  const leads = [
    ...[...phrases].map(([phrase, gates]) => leadsOfPhrase(program, phrase, gates)),
    ...(phrases.size > 0 ? [] : [leadsOfLines(program, isIt, [])]),
  ];
  return {
    approaches: [
      ...owners,
      ...goals.map(({ site }) => () => ({ program, site })),
      ...leads.flatMap(({ approaches }) => approaches),
    ],
    actions: leads.flatMap(({ actions }) => actions),
    phrases: [...phrases.keys()],
  };
}
