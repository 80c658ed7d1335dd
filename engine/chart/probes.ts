import { any, type Atom, ever, type Formula } from '../causes/reach/logic';
import type { Parts } from '../causes/reach/parts';
import { rowsOf } from '../compiler/program/cast';
import { byId, type EntityId, type Site } from '../compiler/program/ids';
import type { Program, Score } from '../compiler/program/program';
import type { Branch, Condition, Statement } from '../compiler/program/rules';
import type { MachineState } from '../compiler/program/schedule';
import { statementsIn } from '../compiler/program/walk';
import { MAX_NESTING } from '../language/limits';
import type { World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import { isArrival, type Milestone } from './milestones';

/**
 * A program in which doing or learning each of some milestones earns a nameless score that is worth nothing. It plays as
 * the original does, and the check and the searches follow scores already.
 */
export class Probed {
  readonly program: Program;
  private readonly scores = new Map<Milestone, number>();
  private nextSite: Site;

  /** `sought` is a thing to get, which a search would otherwise have no reason to pick up. */
  constructor(original: Program, milestones: readonly Milestone[], sought?: Milestone) {
    this.nextSite = original.siteCount;
    const [beside, within] = [new Map<Site, Statement[]>(), new Map<Site, Statement[]>()];
    const scores: Score[] = [];
    const addScore = (): number =>
      original.scores.length +
      scores.push({
        site: this.nextSite++,
        name: '',
        id: `probe ${scores.length}`,
        worth: 0,
        owner: { kind: 'story' },
      }) -
      1;
    const owners = ownersByRule(original);
    for (const milestone of milestones.filter(
      (one) => (one.kind === 'do' || one.kind === 'learn') && !isArrival(one),
    )) {
      const score = addScore();
      this.scores.set(milestone, score);
      const { rules, effects, machineStates, entity } = milestone;
      const isShared = rules.some(({ site }) => (owners.get(site) ?? 0) > 1);
      const add = (to: typeof beside, site: Site, whose?: number): void =>
        void to.set(site, [...(to.get(site) ?? []), this.award(score, site, whose)]);
      for (const state of machineStates) add(within, state);
      for (const rule of rules.filter(({ site }) => owners.has(site) || entity === undefined)) {
        const whose = isShared ? entity : undefined;
        if (effects.length + machineStates.length === 0) add(within, rule.site, whose);
        for (const { site } of effectsIn(rule, effects)) add(beside, site, whose);
      }
    }
    const copy = JSON.parse(JSON.stringify(original), (_, value) => withProbes(value, beside, within)) as Program;
    const seeking = sought?.kind === 'get' ? [this.seeking(addScore(), sought)] : [];
    this.program = {
      ...copy,
      rules: [...copy.rules, ...seeking],
      scores: [...copy.scores, ...scores],
      siteCount: this.nextSite,
    };
  }

  /** It has the site of the line that it stands for, so that a cause leads there. */
  private award(score: number, site: Site, entity: number | undefined): Statement {
    if (entity === undefined) return { kind: 'award', site, score };
    const when: Condition = { kind: 'is', site, subject: { kind: 'it' }, value: { kind: 'entity', entity } };
    return { kind: 'award', site, score, when };
  }

  private seeking(score: number, { entity = 0 }: Milestone): Program['rules'][number] {
    const site = this.nextSite++;
    const when: Condition = { kind: 'holds', site, subject: { kind: 'player' }, thing: { kind: 'entity', entity } };
    return { site, trigger: { kind: 'every-turn' }, once: false, body: [{ kind: 'award', site, score, when }] };
  }

  /** Whether it has happened at any moment that the world's journal covers. */
  hasHappened(world: World, milestone: Milestone): boolean {
    const { game, journal } = world;
    const { kind, entity = -1, effects } = milestone;
    const hasHad = (slot: number, value: number): boolean => {
      for (let at = 0; at < journal.length; at += 2) if (journal[at] === slot && journal[at + 1] === value) return true;
      return world.get(slot) === value;
    };
    if (kind === 'get') return hasHad(entity, world.player);
    if (isArrival(milestone)) return hasBeenIn(world, entity);
    if (kind === 'ending')
      return world.is(game.ending) && effects.some(({ site }) => site === world.get(game.endingSite));
    return world.is(game.earned[this.scores.get(milestone) ?? -1] ?? -1);
  }

  /** It can hold if the milestone can happen. */
  formulaOf({ variables, places }: Parts, milestone: Milestone): Formula {
    const thing = places.game.things[milestone.entity ?? -1];
    if (thing && milestone.kind === 'get') return ever(places.directlyIn(thing, places.player));
    if (thing && isArrival(milestone)) return ever(places.within(places.player, thing));
    if (milestone.kind === 'ending') return any(milestone.effects.map(({ site }) => variables.reached(site)));
    return variables.earned(this.scores.get(milestone) ?? -1);
  }

  /** A value that no play has unless the milestone has happened. Nothing comes after an ending, so that has none. */
  markOf({ variables, places }: Parts, milestone: Milestone): Atom | undefined {
    const { kind, entity = 0 } = milestone;
    if (kind === 'get') return places.atom(byId(places.game.things, entity), places.player);
    if (isArrival(milestone)) return places.atom(places.player, byId(places.game.things, entity));
    return kind === 'ending' ? undefined : variables.earned(this.scores.get(milestone) ?? -1);
  }
}

/** Whether the player has been in a room or a vehicle, at any depth, going back through the journal. */
function hasBeenIn(world: World, place: EntityId): boolean {
  const { journal, player, game } = world;
  const earlier = new Map<Slot, number>();
  const holderOf = (id: EntityId): EntityId => earlier.get(id) ?? world.get(id);
  const isThere = (): boolean => {
    let at = holderOf(player);
    for (let depth = 0; at >= 0 && at !== place && depth < MAX_NESTING; depth++) at = holderOf(at);
    return at === place;
  };
  for (let at = journal.length - 2; at >= 0; at -= 2) {
    const slot = journal[at] ?? -1;
    if (slot >= game.things.length) continue;
    if (isThere()) return true;
    earlier.set(slot, journal[at + 1] ?? -1);
  }
  return isThere();
}

/** How many entities have each rule or topic. */
function ownersByRule({ entities, traits, cast }: Program): Map<Site, number> {
  const counts = new Map<Site, number>();
  for (const { rules, topics, storyTraits } of entities)
    for (const { site } of [...rules, ...topics, ...storyTraits.flatMap(({ trait }) => traits[trait]?.rules ?? [])])
      counts.set(site, (counts.get(site) ?? 0) + 1);
  for (const { site } of cast?.people.flatMap(rowsOf) ?? []) counts.set(site, 1);
  return counts;
}

const effectsIn = ({ body }: Branch, effects: readonly Statement[]): Statement[] =>
  statementsIn(body).filter((statement) => effects.includes(statement));

/** One part of a program, as it is being copied. */
function withProbes(
  part: Partial<Branch & MachineState> | undefined,
  beside: ReadonlyMap<Site, readonly Statement[]>,
  within: ReadonlyMap<Site, readonly Statement[]>,
): unknown {
  const { site = -1, body, transitions, enter } = part ?? {};
  const first = within.get(site) ?? [];
  if (transitions && first.length > 0)
    return { ...part, enter: { site, ...enter, body: [...first, ...(enter?.body ?? [])] } };
  if (!Array.isArray(body)) return part;
  const probed = body.flatMap((statement: Statement & { when?: Condition }): object[] => {
    const [probes, { when, ...bare }] = [beside.get(statement.site), statement];
    if (!probes || !when) return [...(probes ?? []), statement];
    // A block of one alternative asks the statement's `when` once, for it and its probes.
    const alternatives = [{ site: bare.site, body: [...probes, bare] }];
    return [{ kind: 'select', site: bare.site, strategy: 'cycling', when, alternatives }];
  });
  return { ...part, body: [...first, ...probed] };
}
