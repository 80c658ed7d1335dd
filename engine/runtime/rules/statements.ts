import { byId } from '../../compiler/program/ids';
import type { CastStatement, OfKind, Statement, TransportStatement } from '../../compiler/program/rules';
import type { NamedValue } from '../../compiler/program/value';
import { hasEffects, isRefusalStatement } from '../../compiler/program/walk';
import type { FormWith } from '../../language/forms';
import { ORDINALS } from '../../language/words';
import { ENDING_OF } from '../events';
import type { CompileContext, Effect, Frame, Game, Scalar, Test, World } from '../game';
import { sayPhrase } from '../narration/phrases';
import { workTimer } from '../schedule/timers';
import { isWithin, moveThing, roomOf } from '../scope';
import { createPicker, createStream } from '../state/chance';
import type { Slot } from '../state/slots';
import { wordIndex } from '../thing';
import { compileAct } from './acts';
import { award, changeState, endStory, relocate, setCounter } from './changes';
import { compileCondition, dependsOnChance, matchesOf } from './conditions';
import { fire } from './fire';
import { frameFor, isThing } from './frame';
import { lastFailure } from './junctions';
import { MEDIA_HANDLERS } from './media';
import { findTopic } from './topics';
import { compileStateOwner, compileThing, compileValue, stateOf } from './values';

const NOTHING: Effect = () => undefined;

/** The frame with a statement's parameters among its slots. */
function withParameters(
  context: CompileContext,
  parameters: readonly NamedValue[] = [],
): (world: World, frame: Frame) => Frame {
  const readers = parameters.map(({ name, value }) => [name, compileValue(context, value)] as const);
  return readers.length === 0
    ? (_, frame) => frame
    : (world, frame) => ({
        ...frame,
        slots: new Map([...(frame.slots ?? []), ...readers.map(([name, read]) => [name, read(world, frame)] as const)]),
      });
}

/** The number that a field stores for a value. Nothing if it cannot take that kind. */
function valueFor({ slots, words }: Game, slot: Slot, given: Scalar): number | undefined {
  const { holds } = slots.describe(slot);
  if (holds === 'entity' && isThing(given)) return given.id;
  if (holds === 'number' && typeof given === 'number') return given;
  if (holds !== 'word' || given === undefined) return undefined;
  return wordIndex(words, isThing(given) ? given.name : String(given));
}

function ending(_: CompileContext, { kind, site, phrase }: OfKind<Statement, FormWith<'ending'>>): Effect {
  return (world, frame) => endStory(world, ENDING_OF[kind], site, phrase, frame);
}

const HANDLERS: {
  readonly [K in Exclude<Statement, CastStatement | TransportStatement>['kind']]: (
    context: CompileContext,
    statement: OfKind<Statement, K>,
  ) => Effect;
} = {
  ...MEDIA_HANDLERS,
  refuse: () => NOTHING,
  'refuse-when': () => NOTHING,
  must: () => NOTHING,
  win: ending,
  lose: ending,
  kill: ending,
  phrase: (context, statement) => {
    const { phrase, parameters, site, line } = statement;
    const bind = withParameters(context, parameters);
    const say: Effect = (world, frame) => {
      world.spoken++;
      if (world.speaks && !frame.unheard) sayPhrase(world, phrase, bind(world, frame), 'phrase', site);
    };
    return (line && context.game.cast?.line(statement, say)) ?? say;
  },
  award:
    ({ rule }, { score, site }) =>
    (world) =>
      award(world, score, site, rule),
  change: (context, { target, state, site }) => {
    const read = compileStateOwner(context, target);
    return (world, frame) => {
      const holder = read(world, frame);
      if (holder) changeState(world, holder, state, site);
      else world.fault('missing-value', site, 'There is nothing here to change.');
    };
  },
  'change-player':
    ({ game }, { person, site }) =>
    (world) => {
      if (roomOf(world, byId(game.things, person))) world.nextPlayer = person;
      else world.fault('impossible-move', site, 'The player’s role can only go to someone who is in a room.');
    },
  move: (context, { thing, place: where, site }) => {
    const [readThing, readPlace] = [compileThing(context, thing), compileThing(context, where)];
    const roll = where.kind === 'adjacent' ? createStream(context.game.slots, context.name, site) : undefined;
    return (world, frame) => {
      const moved = readThing(world, frame);
      const near =
        roll && moved
          ? [...(roomOf(world, moved)?.ways.values() ?? [])].filter(
              ({ to, door }) => to && !(door && world.is(door.locked)),
            )
          : [];
      const to = roll ? near[roll(world, near.length)]?.to : readPlace(world, frame);
      if (moved && (to || where.kind === 'offstage')) relocate(world, moved, to, site);
      else if (!roll) world.fault('missing-value', site, 'This has nothing to move, or nowhere to move it.');
    };
  },
  remove: (context, { thing, site }) => {
    const read = compileThing(context, thing);
    return (world, frame) => {
      const removed = read(world, frame);
      if (removed) relocate(world, removed, undefined, site, true);
    };
  },
  set: (context, { target, value, site }) => {
    if (target.kind !== 'field' && target.kind !== 'counter') return NOTHING;
    const [readOwner, readThing, read] = [
      compileStateOwner(context, target.of),
      compileThing(context, target.of),
      compileValue(context, value),
    ];
    if (value.kind === 'word' || value.kind === 'text')
      wordIndex(context.game.words, value.kind === 'word' ? value.word : value.text);
    return (world, frame) => {
      const given = read(world, frame);
      const counter = target.kind === 'counter' ? readOwner(world, frame)?.counters.get(target.name) : undefined;
      const slot = target.kind === 'field' ? readThing(world, frame)?.fields.get(target.name) : undefined;
      const stored = slot === undefined ? undefined : valueFor(context.game, slot, given);
      if (counter && typeof given === 'number') setCounter(world, counter, given);
      else if (slot !== undefined && stored !== undefined) world.set(slot, stored);
      else world.fault('missing-value', site, `There is no “${target.name}” here that can take this value.`);
    };
  },
  adjust: (context, { counter, way, amount, site }) => {
    if (counter.kind !== 'counter' && counter.kind !== 'field') return NOTHING;
    const [readOwner, readThing] = [compileStateOwner(context, counter.of), compileThing(context, counter.of)];
    return (world, frame) => {
      const field = counter.kind === 'field' ? readThing(world, frame)?.fields.get(counter.name) : undefined;
      const isNumber = field !== undefined && context.game.slots.describe(field).holds === 'number';
      const found = isNumber
        ? { slot: field, min: -Infinity, max: Infinity }
        : readOwner(world, frame)?.counters.get(counter.name);
      if (found) setCounter(world, found, world.get(found.slot) + (way === 'raise' ? amount : -amount));
      else world.fault('missing-value', site, `There is no counter “${counter.name}” here.`);
    };
  },
  dress: (context, { person, thing, way, site }) => {
    const [readPerson, readThing] = [compileThing(context, person), compileThing(context, thing)];
    return (world, frame) => {
      const [wearer, clothes] = [readPerson(world, frame), readThing(world, frame)];
      if (wearer?.kind !== 'person' || !clothes || clothes.worn < 0 || clothes.kind === 'person')
        return world.fault('missing-value', site, 'This needs a person and something wearable.');
      if (way === 'wear' && isWithin(world, wearer, clothes))
        return world.fault(
          'impossible-move',
          site,
          `“${wearer.name}” is inside “${clothes.name}”, and cannot wear it.`,
        );
      if (way === 'wear') moveThing(world, clothes, wearer, site);
      if (world.get(clothes.id) === wearer.id) world.set(clothes.worn, way === 'wear' ? 1 : 0);
    };
  },
  timer:
    ({ game }, { timer, verb }) =>
    (world) =>
      workTimer(world, byId(game.timers, timer), verb),
  'set-landing': ({ game }, { region, room }) => {
    const slot = game.setLandings.get(byId(game.things, region)) ?? -1;
    return (world) => world.set(slot, room);
  },
  act: compileAct,
  deflect:
    (_, { spelling, entity }) =>
    (world, { it, actor }) => {
      const topic = it && findTopic(it.topics, { text: spelling, second: entity });
      if (topic) fire(world, topic, frameFor(world, it, actor));
    },
  'select-on': (context, { subject, cases }) => {
    const read = compileValue(context, subject);
    const bodies = new Map(cases.toReversed().map(({ value, body }) => [value, compileBody(context, body)]));
    return (world, frame) => {
      const value = read(world, frame);
      bodies.get(String(isThing(value) ? stateOf(world, value) : value))?.(world, frame);
    };
  },
  select: (context, statement) => {
    const bodies = statement.alternatives.map(({ body }) => compileBody(context, body));
    const matters = hasEffects([statement]);
    const pick = createPicker(
      context.game.slots,
      `${context.name}.select`,
      statement.site,
      statement.strategy,
      bodies.length,
      matters ? 'world' : 'wording',
    );
    const isChance = statement.strategy === 'randomly' || statement.strategy === 'sticky';
    const run: Effect = (world, frame) => void ((matters || world.speaks) && bodies[pick(world)]?.(world, frame));
    return isChance ? byChance(run) : run;
  },
  ordinal: (context, { ordinal, body }) => {
    const [run, wanted] = [compileBody(context, body), ORDINALS.indexOf(ordinal) + 1];
    return (world, frame) => void (frame.occurrence === wanted && run(world, frame));
  },
  each: (context, statement) => {
    const run = compileBody(context, statement.body);
    return (world, frame) => {
      for (const match of matchesOf(world, statement, frame)) run(world, { ...frame, match });
    };
  },
};

/** Marks what an effect says as depending on chance, so that a recorded test does not insist on it. */
export function byChance(effect: Effect): Effect {
  return (world, frame) => {
    const from = world.out.length;
    effect(world, frame);
    for (let at = from; at < world.out.length; at++) {
      const pending = world.out[at];
      if (typeof pending !== 'function') continue;
      world.out[at] = () => {
        const event = pending();
        return event?.kind === 'text' ? { ...event, chance: true } : event;
      };
    }
  };
}

function compileStatement(context: CompileContext, statement: Statement): Effect {
  const handler = (HANDLERS as Partial<Record<string, (context: CompileContext, statement: Statement) => Effect>>)[
    statement.kind
  ];
  const { transport, cast } = context.game;
  const effect =
    handler?.(context, statement) ??
    transport?.effect(statement) ??
    cast?.effect(statement as CastStatement) ??
    NOTHING;
  if (!('when' in statement) || !statement.when) return effect;
  const [test, matters] = [compileCondition(context, statement.when), hasEffects([statement])];
  const run = dependsOnChance(statement.when) ? byChance(effect) : effect;
  return (world, frame) => {
    if (!matters && !world.speaks) return;
    if (test(world, frame)) run(world, frame);
    else if (world.narrator.explains)
      world.tell({
        kind: 'why',
        site: statement.site,
        entity: frame.it?.id,
        outcome: 'skipped',
        failed: lastFailure(world),
      });
  };
}

export function compileBody(context: CompileContext, body: readonly Statement[]): Effect {
  const effects = body
    .filter((statement) => !isRefusalStatement(statement))
    .map((statement) => compileStatement(context, statement));
  return (world, frame) => {
    for (const effect of effects) if (world.budget-- > 0) effect(world, frame);
  };
}

/** Holds when one of the body's refusals applies, having said why. */
export function compileRefusals(context: CompileContext, body: readonly Statement[]): Test {
  const refusals = body.filter(isRefusalStatement).map((statement) => ({
    statement,
    test: compileCondition(context, statement.kind === 'refuse' ? undefined : statement.condition),
    bind: withParameters(context, statement.kind === 'refuse' ? statement.parameters : []),
  }));
  return (world, frame) => {
    for (const { statement, test, bind } of refusals) {
      const isRequirement = statement.kind === 'must';
      if (test(world, frame) === isRequirement) continue;
      world.onRefuse?.(context.rule ?? statement.site, statement.site);
      if (world.narrator.explains)
        world.tell({
          kind: 'why',
          site: statement.site,
          entity: frame.it?.id,
          outcome: 'refused',
          failed: isRequirement ? lastFailure(world) : undefined,
        });
      if (world.speaks && !frame.unheard)
        sayPhrase(world, statement.phrase, bind(world, frame), 'refusal', statement.site);
      return true;
    }
    return false;
  };
}
