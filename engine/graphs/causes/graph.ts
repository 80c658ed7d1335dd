import { contextFor, type StoryCause } from '../../causes/cause';
import { causesOfTalkRows } from '../../causes/characters/causes';
import { causesOfClockwork } from '../../causes/clockwork';
import { readCondition } from '../../causes/conditions';
import { equals, type Need, within } from '../../causes/facts';
import { Invariants } from '../../causes/invariants';
import { causesOfRules } from '../../causes/rules';
import type { Site } from '../../compiler/program/ids';
import type { Program } from '../../compiler/program/program';
import type { Condition } from '../../compiler/program/rules';
import { remembering } from '../../compiler/text/remembering';
import type { Thing } from '../../runtime/game';
import { loadGame } from '../../runtime/load';
import { told, type ToldFact } from './facts';

export interface Link {
  readonly fact: ToldFact;
  readonly way: 'needs' | 'forbids' | 'sets';
  /** The statement that sets it. */
  readonly site?: Site;
}

export interface CauseGraph {
  /** By the site of a rule, a blocked way, a lock, a gated phrase or a step. */
  readonly links: ReadonlyMap<Site, readonly Link[]>;
  /** Every state of each subject that has some, so that one which nothing sets yet can be wired. */
  readonly states: readonly ToldFact[];
}

interface Gated {
  readonly site: Site;
  readonly while?: Condition;
  readonly owner?: Thing | undefined;
}

/** Every line that can have a `while`, with what `it` means there. */
function gatedLines({ game: { program, things } }: Invariants): Gated[] {
  const of = (owner: Thing | undefined, lines: readonly Pick<Gated, 'site' | 'while'>[]): Gated[] =>
    lines.flatMap((line) => (line.while ? { site: line.site, while: line.while, owner } : []));
  return [
    ...of(undefined, [...program.rules, ...program.phrasebooks]),
    ...things.flatMap((thing) => {
      const { rules, storyTraits, barriers, exits, traits } = thing.entity;
      const shared = storyTraits.flatMap(({ trait }) => program.traits[trait]?.rules ?? []);
      return of(thing, [...rules, ...shared, ...barriers, ...exits, ...(traits.dark ? [traits.dark] : [])]);
    }),
    ...program.phrases.flatMap((phrase) => of(things[phrase.owner ?? -1], [phrase])),
  ];
}

function graphOf(program: Program): CauseGraph {
  const invariants = new Invariants(loadGame(program));
  const { things, story } = invariants.game;
  const links = new Map<Site, Map<string, Link>>();
  /** The first word on a fact stands, so what is sure of its polarity is noted first. */
  const note = (actor: Site, fact: ToldFact | undefined, way: Link['way'], site?: Site): void => {
    const known = links.get(actor) ?? new Map<string, Link>();
    const key = `${way === 'sets'} ${fact?.subject.key} ${fact?.text}`;
    links.set(actor, fact && !known.has(key) ? known.set(key, { fact, way, site }) : known);
  };
  const need = (actor: Site, { fact, polarity }: Need): void =>
    note(actor, told(invariants, fact), polarity === 'forbids' ? 'forbids' : 'needs');
  const barriers = new Set(program.entities.flatMap((entity) => entity.barriers.map(({ site }) => site)));
  for (const { site, owner, while: gate } of gatedLines(invariants)) {
    const context = contextFor(invariants, owner);
    readCondition({ ...context, polarity: barriers.has(site) ? 'forbids' : 'allows' }, gate);
    for (const one of context.recorder.needs) need(site, one);
  }
  for (const { entity, traits, locked } of things) {
    const [key, [player]] = [things[traits.lockable?.key ?? -1], invariants.players];
    if (!key || !player) continue;
    need(entity.site, { fact: within(key, player), polarity: 'allows' });
    note(entity.site, told(invariants, equals(locked, 0)), 'sets');
  }
  const causes: StoryCause[] = [
    ...causesOfRules(invariants),
    ...causesOfClockwork(invariants),
    ...causesOfTalkRows(invariants),
  ];
  for (const { rule, site, kind, needs, makes } of causes.toSorted(
    (a, b) => Number(b.kind === 'refusal') - Number(a.kind === 'refusal'),
  )) {
    note(rule, undefined, 'needs');
    for (const one of needs) need(rule, one);
    if (kind === 'statement') for (const fact of makes) note(rule, told(invariants, fact), 'sets', site);
  }
  const states = [story, ...things].flatMap(({ state, states: names }) =>
    names.flatMap((_, at) => told(invariants, equals(state, at)) ?? []),
  );
  return {
    links: new Map([...links].sort(([a], [b]) => a - b).map(([site, known]) => [site, [...known.values()]])),
    states,
  };
}

/** Rules, the facts that they set, and all that needs those facts. */
export const causeGraph: (program: Program) => CauseGraph = remembering(graphOf);
