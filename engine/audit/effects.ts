import type { Topic } from '../compiler/program/entity';
import type { Site } from '../compiler/program/ids';
import type { Branch, Condition, Statement } from '../compiler/program/rules';
import { bodiesOf, isRefusalStatement, statementsIn } from '../compiler/program/walk';
import type { Game } from '../runtime/game';
import { rulesOf } from '../runtime/load';
import type { Slot } from '../runtime/state/slots';
import type { Thing } from '../runtime/thing';
import {
  candidatesFor,
  type Context,
  Footprint,
  readCondition,
  readNamed,
  readNumber,
  slotsOf,
  thingsOf,
  touchStatement,
} from './footprint';

/** What the player does that sets a rule off. With no `thing`, any noun or none will do. */
export interface Cue {
  readonly action: string;
  readonly thing?: Thing | undefined;
  readonly topic?: Topic;
  /** Doing it again can do nothing new, whatever else has changed. */
  readonly isSpentAtOnce?: boolean;
  /** Only the gift of one particular thing makes it do anything. */
  readonly wantsOneGift?: boolean;
}

/** One statement, or one step of the clockwork, with all that decides whether it runs. */
export interface Effect {
  readonly rule: Site;
  readonly reads: Footprint;
  readonly writes: Footprint;
  readonly cue?: Cue | undefined;
}

/** Every body of statements in a program. */
export function branchesOf({ program }: Pick<Game, 'program'>): Branch[] {
  return [
    ...program.rules,
    ...program.traits.flatMap(({ rules }) => rules),
    ...program.entities.flatMap(({ rules, topics }) => [...rules, ...topics]),
    ...program.actions.flatMap(({ site, body, refusals, topics = [] }) => [
      { site, body: [...refusals, ...body] },
      ...topics,
    ]),
    ...program.sequences.flatMap(({ steps }) => steps),
    ...program.machines.flatMap(({ states }) => states.flatMap(({ enter, exit }) => [enter ?? [], exit ?? []].flat())),
    ...program.timers.flatMap(({ meanwhile }) => meanwhile ?? []),
    ...program.arcs.flatMap(({ chapters }) => chapters.flatMap(({ completion }) => completion ?? [])),
  ];
}

type Guard = (context: Context, statement?: Statement) => void;

function asksForGift(condition: Condition | undefined, owner: Thing): boolean {
  if (condition?.kind === 'and') return condition.parts.every((part) => asksForGift(part, owner));
  return (
    (condition?.kind === 'has' || condition?.kind === 'holds') &&
    condition.thing.kind === 'entity' &&
    (condition.subject.kind === 'it' || (condition.subject.kind === 'entity' && condition.subject.entity === owner.id))
  );
}

/** `change it to glad when it has the cake`, and then only what follows from that state. */
function wantsOneGift(body: readonly Statement[], owner: Thing): boolean {
  const reached = new Set<string>();
  return body.every((statement) => {
    if (statement.kind === 'phrase') return true;
    if (statement.kind !== 'award' && statement.kind !== 'change' && statement.kind !== 'win') return false;
    const { when } = statement;
    const follows =
      when?.kind === 'is' && when.subject.kind === 'it' && when.value.kind === 'word' && reached.has(when.value.word);
    if (statement.kind === 'change') reached.add(statement.state);
    return follows || asksForGift(when, owner);
  });
}

/** Lists a game's effects. `refusals` has, for each thing, what decides whether an action on it is refused. */
export class EffectList {
  readonly effects: Effect[] = [];
  readonly refusals = new Map<Thing, Footprint>();
  readonly base: Omit<Context, 'into'>;
  private readonly slotsBySite = new Map<Site, Slot[]>();

  constructor(readonly game: Game) {
    const statements = statementsIn(branchesOf(game).flatMap(({ body }) => body));
    const players = [
      game.program.player,
      ...statements.flatMap((statement) => (statement.kind === 'change-player' ? [statement.person] : [])),
    ];
    const setFields = new Set(
      statements.flatMap((statement) =>
        statement.kind === 'set' && statement.target.kind === 'field' ? [statement.target.name] : [],
      ),
    );
    this.base = {
      game,
      players: [...new Set(players)].map((id) => game.things[id]!),
      it: [],
      match: [],
      setFields,
      sense: 'either',
    };
    game.slots.descriptors.forEach(
      ({ site, role, kind }, slot) =>
        site !== undefined &&
        role !== 'chance' &&
        kind !== 'place' &&
        this.slotsBySite.set(site, [...(this.slotsBySite.get(site) ?? []), slot]),
    );
    for (const thing of game.things) this.addThing(thing);
    this.addActions();
    this.addClockwork();
    this.addArcs();
  }

  /** The slots that a line keeps for itself, such as a rule's count of firings. */
  slotsAt(site: Site, owner?: Thing): Slot[] {
    return (this.slotsBySite.get(site) ?? []).filter(
      (slot) => !owner || (this.game.slots.descriptors[slot]!.entity ?? owner.id) === owner.id,
    );
  }

  private add(
    rule: Site,
    cue: Cue | undefined,
    it: readonly Thing[],
    fill: (reads: Context, writes: Context) => void,
  ): void {
    const effect = { rule, cue, reads: new Footprint(), writes: new Footprint() };
    fill({ ...this.base, it, into: effect.reads }, { ...this.base, it, into: effect.writes });
    if (effect.writes.slots.size + effect.writes.things.size + effect.writes.events.size > 0) this.effects.push(effect);
  }

  private addBranch({ site, body }: Branch, owner: Thing | undefined, cue: Cue | undefined, guard: Guard): void {
    const it = owner ? [owner] : [];
    const visit = (statements: readonly Statement[], guards: readonly Guard[], match: readonly Thing[]): void => {
      for (const statement of statements) {
        this.add(site, cue, it, (reads, writes) => {
          touchStatement({ ...reads, match }, { ...writes, match }, statement);
          const sense = statement.kind === 'award' || statement.kind === 'win' ? 'rewards' : 'either';
          for (const outer of guards) outer({ ...reads, match, sense }, statement);
          readCondition({ ...reads, match, sense }, 'when' in statement ? statement.when : undefined);
        });
        const inner: Guard = (context) => {
          if (statement.kind === 'each')
            readNamed(
              { ...context, sense: 'either' },
              statement.condition,
              candidatesFor(context, statement.condition),
            );
          if (statement.kind === 'select')
            for (const slot of this.slotsAt(statement.site)) context.into.slots.add(slot);
          if (statement.kind === 'select' && ['randomly', 'sticky'].includes(statement.strategy))
            context.into.rolls.add(statement.site);
          if (statement.kind !== 'select-on') return;
          for (const value of [statement.subject, { kind: 'state', of: statement.subject } as const])
            readNumber(context, value, Infinity);
          for (const { value } of statement.cases) context.into.words.add(value);
        };
        for (const nested of bodiesOf(statement))
          visit(
            nested,
            [...guards, inner],
            statement.kind === 'each'
              ? candidatesFor({ ...this.base, into: new Footprint() }, statement.condition)
              : match,
          );
      }
    };
    const own: Guard = (context) => {
      for (const slot of this.slotsAt(site, owner))
        if (this.game.slots.descriptors[slot]!.kind === 'fired') context.into.slots.add(slot);
      readRefusals(context, body);
    };
    visit(body, [guard, own], []);
  }

  private addThing(thing: Thing): void {
    const { program } = this.game;
    const refusals = new Footprint();
    this.refusals.set(thing, refusals);
    for (const { rule, also } of rulesOf(program, thing.entity)) {
      const { trigger, body, site } = rule;
      const gates: Guard = (context) => [also, rule.while].forEach((gate) => readCondition(context, gate));
      if (body.some(isRefusalStatement)) {
        const context = { ...this.base, it: [thing], into: refusals };
        // A gate on a rule that only refuses is one more reason to refuse.
        gates({ ...context, sense: 'forbids' });
        readRefusals(context, body);
        for (const slot of this.slotsAt(site, thing)) refusals.slots.add(slot);
      }
      const isSpentAtOnce =
        !also &&
        !rule.while &&
        body.every(
          (statement) =>
            statement.kind === 'phrase' ||
            isRefusalStatement(statement) ||
            ((statement.kind === 'award' || statement.kind === 'win') && !statement.when) ||
            (rule.once && !('when' in statement && statement.when)),
        );
      const isOwnDeed = trigger.kind === 'action' && (trigger.actor?.kind === 'it' || trigger.role !== undefined);
      const cue =
        trigger.kind === 'action'
          ? {
              action: trigger.action,
              thing: isOwnDeed ? undefined : thing,
              isSpentAtOnce,
              wantsOneGift: !rule.while && wantsOneGift(body, thing),
            }
          : undefined;
      this.addBranch(rule, thing, cue, (context) => {
        gates(context);
        context.into.things.add(thing);
        if (trigger.kind === 'every-turn' && !thing.fixed && context.sense !== 'rewards')
          context.into.wants.push({ move: 'drop', thing });
        if (trigger.kind === 'every-turn' && !thing.fixed) context.into.rewarded.add(thing);
        if (trigger.kind === 'timer') slotsOf(context, { kind: 'timer', timer: trigger.timer });
        if (trigger.kind === 'hearing') context.into.events.add(`sound ${trigger.sound}`);
        for (const who of trigger.kind === 'moves'
          ? [trigger.who]
          : trigger.kind === 'action'
            ? [trigger.actor ?? [], trigger.second ?? []].flat()
            : [])
          for (const other of thingsOf(context, who)) context.into.things.add(other);
      });
    }
    for (const topic of thing.entity.topics)
      this.addBranch(topic, thing, { action: 'asking', thing, topic }, ({ into }) =>
        into.things.add(thing).add(this.game.things[topic.entity ?? thing.id]!),
      );
  }

  private addActions(): void {
    for (const action of this.game.program.actions) {
      const guard: Guard = (context) => readCondition({ ...context, sense: 'allows' }, action.while);
      this.addBranch(
        { site: action.site, body: [...action.refusals, ...action.body] },
        undefined,
        { action: action.name },
        guard,
      );
      for (const topic of action.topics ?? [])
        this.addBranch(
          topic,
          undefined,
          { action: action.name, topic },
          (context) => topic.entity !== undefined && context.into.things.add(this.game.things[topic.entity]!),
        );
    }
  }

  private addClockwork(): void {
    const { program, things, timers } = this.game;
    const both = (slots: readonly Slot[], ...contexts: Context[]): void =>
      contexts.forEach(({ into }) => slots.forEach((slot) => into.slots.add(slot)));
    for (const rule of program.rules)
      this.addBranch(rule, undefined, undefined, (context) => {
        readCondition(context, rule.while);
        if (rule.trigger.kind === 'timer') slotsOf(context, { kind: 'timer', timer: rule.trigger.timer });
        if (rule.trigger.kind === 'moves')
          for (const who of thingsOf(context, rule.trigger.who)) context.into.things.add(who);
      });
    for (const { site, steps } of program.sequences) {
      for (const step of steps)
        this.addBranch(step, undefined, undefined, (context) => both(this.slotsAt(site), context));
      this.add(site, undefined, [], (reads, writes) => {
        both(this.slotsAt(site), reads, writes);
        for (const { anchor } of steps)
          if (anchor.kind === 'becomes') slotsOf(reads, { kind: 'state', of: anchor.owner });
      });
    }
    for (const { site, states } of program.machines) {
      for (const { enter, exit, transitions } of states) {
        for (const branch of [enter, exit])
          if (branch) this.addBranch(branch, undefined, undefined, (context) => both(this.slotsAt(site), context));
        for (const { trigger, site: line, while: gate } of transitions) {
          const thing = trigger.kind === 'action' ? things[trigger.target ?? -1] : undefined;
          this.add(
            line,
            trigger.kind === 'action' ? { action: trigger.action, thing } : undefined,
            [],
            (reads, writes) => {
              both(this.slotsAt(site), reads, writes);
              for (const condition of [gate, trigger.kind === 'condition' ? trigger.condition : undefined])
                readCondition(reads, condition);
              if (trigger.kind === 'event') reads.into.events.add(trigger.event);
              if (thing) reads.into.things.add(thing);
            },
          );
        }
      }
    }
    for (const { timer, phase, stage } of timers) {
      if (timer.meanwhile)
        this.addBranch(
          timer.meanwhile,
          things[timer.owner ?? -1],
          undefined,
          (context) => (both([phase, stage], context), timer.meanwhile!.odds && context.into.rolls.add(timer.site)),
        );
      this.add(
        timer.site,
        undefined,
        [],
        (reads, writes) => (
          both([phase, stage], reads, writes),
          timer.interruptOdds && reads.into.rolls.add(timer.site)
        ),
      );
    }
    for (const { site, begins } of program.chapters) {
      this.add(site, undefined, [], (reads, writes) => {
        both([this.game.chapter], reads, writes);
        if (begins.kind === 'becomes' || begins.kind === 'timer')
          slotsOf(reads, begins.kind === 'timer' ? begins : { kind: 'state', of: begins.owner });
      });
    }
  }

  private addArcs(): void {
    for (const { arc, chapter, ticked } of this.game.arcs) {
      for (const { completion, steps } of arc.chapters) {
        if (completion) this.addBranch(completion, undefined, undefined, ({ into }) => into.slots.add(chapter));
        for (const { site, question } of steps) {
          this.add(site, undefined, [], (reads, writes) => {
            for (const { into } of [reads, writes]) into.slots.add(chapter).add(ticked);
            if (question.shape !== 'count')
              return (question.shape === 'yes' ? [question.condition] : question.conditions).forEach((condition) =>
                readCondition({ ...reads, sense: 'rewards' }, condition),
              );
            const { quantity } = question;
            if (quantity.kind === 'matches')
              readNamed({ ...reads, sense: 'rewards' }, quantity.condition, candidatesFor(reads, quantity.condition));
            else if (quantity.kind === 'score') reads.into.slots.add(this.game.score);
            else readNumber(reads, quantity, question.need);
          });
        }
      }
    }
  }
}

export function readRefusals(context: Context, body: readonly Statement[]): void {
  for (const statement of body)
    if (statement.kind === 'must' || statement.kind === 'refuse-when')
      readCondition({ ...context, sense: statement.kind === 'must' ? 'allows' : 'forbids' }, statement.condition);
}
