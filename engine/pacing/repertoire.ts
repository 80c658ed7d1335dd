import { isPlayedIn } from '../actions';
import { asking } from '../actions/asking';
import { entering } from '../actions/entering';
import { examining } from '../actions/examining';
import { expectedSecond, neededTrait, replyWithoutRule } from '../actions/queries';
import { telling } from '../actions/telling';
import type { StockAction } from '../actions/vocabulary';
import { typeableIn } from '../audit/moves';
import { StoryMoves } from '../audit/story-moves';
import { NONSENSE, topicWords } from '../audit/topics';
import { subjectsOf } from '../causes/characters/rows';
import { type Fact, subjectOf } from '../causes/facts';
import type { GroundAction } from '../causes/grounding';
import { Invariants } from '../causes/invariants';
import { ActorActions, GETTING_OUT, IN_WORLD_ACTIONS, PLACINGS, routesFrom, takesNouns, WALKS } from '../causes/stock';
import { isHolder } from '../causes/surroundings';
import { isTrue } from '../causes/truth';
import { spellings } from '../commands/spell';
import { splitArticle } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { offeredAnswers } from '../runtime/characters/address';
import { castOf } from '../runtime/characters/cast';
import type { Command } from '../runtime/command';
import type { Game, Thing, World } from '../runtime/game';
import { frameFor } from '../runtime/rules/frame';
import { namedBy } from '../runtime/thing';

/** How soon a player thinks of a command. It goes by what a thing plainly is, and never by the story's rules. */
export const [INVITING, PLAUSIBLE, RASH, IDLE] = [0, 1, 2, 3];

export interface Move {
  readonly command: Command;
  readonly appeal: number;
  /** Whether it makes sense as things visibly stand. */
  readonly isSensible?: ((world: World) => boolean) | undefined;
  /** A word that the player must have read. */
  readonly word?: string | undefined;
}

const OTHERS = IN_WORLD_ACTIONS.filter((action) => !WALKS.includes(action) && !GETTING_OUT.includes(action));

/** The sensible commands of a game, by what they are about. */
export class Repertoire {
  readonly nounless: readonly Move[];
  readonly waysOut: readonly Move[] = GETTING_OUT.slice(0, 1).map(({ name }) => ({
    command: { action: name },
    appeal: IDLE,
  }));
  /** Every word that a topic goes by. */
  readonly words: readonly string[];
  private readonly actions: readonly StockAction[];
  private readonly stock: ActorActions;
  private readonly story: StoryMoves;
  private readonly canType: (command: Command) => boolean;
  private readonly hasPairedVerbs: boolean;

  constructor(readonly game: Game) {
    const { program, things } = game;
    const invariants = new Invariants(game);
    this.actions = OTHERS.filter((action) => isPlayedIn(action, program));
    this.stock = new ActorActions(invariants, invariants.declared.thing(program.player));
    this.story = new StoryMoves(game, []);
    this.canType = typeableIn(game);
    const topics = [
      ...things.flatMap(({ id }) => subjectsOf(program, id)),
      ...program.actions.flatMap((own) => own.topics ?? []),
    ];
    this.words = [...new Set(topics.flatMap((topic) => topic.spellings.map(wordOf)))];
    this.hasPairedVerbs = program.actions.some(({ grammar }) => grammar.slots.length > 1);
    const idle = this.actions.filter(({ isIdle }) => isIdle).map(({ name }) => ({ action: name }));
    this.nounless = [...idle.map((command) => ({ command, appeal: IDLE })), ...this.storyMoves(undefined, [])];
  }

  readonly waysFrom: (room: Thing) => readonly Move[] = remembering((room: Thing) =>
    routesFrom(room).flatMap(({ direction, passage, way: { to, exists } }) =>
      WALKS.flatMap(({ name }) => {
        const command = { action: name, direction, passage };
        const isSensible = exists && ((world: World) => unchanged(world, () => exists(world, frameFor(world, room))));
        return to && (passage !== undefined || this.canType(command)) ? { command, appeal: INVITING, isSensible } : [];
      }),
    ),
  );

  readonly on: (thing: Thing) => readonly Move[] = remembering((thing: Thing) =>
    [
      ...this.actions.flatMap((action) => (action.usesTopics ? [] : this.stockMoves(action, thing))),
      ...this.storyMoves(thing, []),
      ...this.topicMoves(thing),
    ]
      .filter(({ command }) => this.canType(command))
      .sort((a, b) => a.appeal - b.appeal),
  );

  /** The best appeal of trying some carried thing on it. */
  readonly asTarget: (target: Thing) => { readonly appeal: number } = remembering((target: Thing) => {
    if (this.toolActions(target).length > 0) return { appeal: INVITING };
    const takesThings = isHolder(target) || target.kind === 'person' || this.hasPairedVerbs;
    return { appeal: takesThings ? RASH : Infinity };
  });

  /** What can be tried on a target with a thing that is carried. */
  readonly between: (target: Thing) => (held: Thing) => readonly Move[] = remembering((target: Thing) =>
    remembering((held: Thing) => {
      const tools = this.toolActions(target).map((ground): Move => {
        const command = { ...ground.command, second: held.id };
        return { command, appeal: INVITING, isSensible: sensibleWhen(this.game, ground, target) };
      });
      const placings = PLACINGS.flatMap(
        (action) => this.stock.ground(action, { noun: held.id, second: target.id }) ?? [],
      )
        .slice(0, 1)
        .map((ground) => ({
          command: ground.command,
          appeal: RASH,
          isSensible: sensibleWhen(this.game, ground, target),
        }));
      const verbs = [...this.storyMoves(target, [held]), ...this.storyMoves(held, [target])]
        .filter(({ command }) => command.second !== undefined)
        .map((move) => ({ ...move, appeal: RASH }));
      return [...tools, ...placings, ...verbs].filter(({ command }) => this.canType(command));
    }),
  );

  /** The actions for which a thing plainly wants a key or a tool. Which one, the player has to find out. */
  private readonly toolActions = remembering((target: Thing): GroundAction[] =>
    this.actions.flatMap((action) => {
      const tool = expectedSecond(action);
      const second = tool && namedBy(this.game.things, target, tool);
      const ground = second && this.stock.ground(action, { noun: target.id, second: second.id });
      return ground && !this.undoes(ground) ? ground : [];
    }),
  );

  private undoes({ outcomes }: GroundAction): boolean {
    const isBack = (fact: Fact): boolean =>
      fact.kind === 'value' && fact.least === fact.most && fact.least === this.game.slots.describe(fact.slot).initial;
    const makes = outcomes.flatMap((outcome) => outcome.makes);
    return makes.length > 0 && makes.every(isBack);
  }

  private appealOf(ground: GroundAction, thing: Thing): number {
    const { action, actor, outcomes } = ground;
    const makes = outcomes.flatMap((outcome) => outcome.makes);
    const isMeantFor = neededTrait(action) !== undefined || action.parsing?.suggests !== undefined;
    const hasCost = makes.some((fact) => fact.kind === 'place' && (fact.holder !== actor || fact.thing === actor));
    if (this.undoes(ground)) return IDLE;
    if (thing.entity.vehicle && action === entering) return INVITING;
    if (hasCost) return isMeantFor ? RASH : IDLE;
    if (makes.some(({ kind }) => kind === 'revealed')) return isHolder(thing) ? INVITING : PLAUSIBLE;
    return isMeantFor || action === examining ? INVITING : IDLE;
  }

  private stockMoves(action: StockAction, thing: Thing): Move[] {
    if (!takesNouns(action, 1)) return [];
    const command = { action: action.name, noun: thing.id };
    if (replyWithoutRule(action) !== undefined) return [this.guess(command, thing, thing.fixed ? PLAUSIBLE : IDLE)];
    return this.stock
      .on(action, thing)
      .filter((ground) => ground.command.second === undefined)
      .map((ground) => ({
        command: ground.command,
        appeal: this.appealOf(ground, thing),
        isSensible: sensibleWhen(this.game, ground, thing),
      }));
  }

  /** A verb that nothing about a thing invites, unless its name or its description has the word. */
  private guess(command: Command, { entity }: Thing, appeal: number): Move {
    const verb = spellings(this.game, command)[0]?.split(' ')[0]?.replace(/e$/, '') ?? '';
    const words = `${entity.name} ${entity.description?.text ?? ''}`.toLowerCase().split(/\P{L}+/u);
    return { command, appeal: verb.length > 2 && words.some((word) => word.startsWith(verb)) ? INVITING : appeal };
  }

  private storyMoves(thing: Thing | undefined, seconds: readonly Thing[]): Move[] {
    return [...this.game.actions].flatMap(([action, { understood }]) =>
      this.story.commandsFor({ action, thing }, seconds).flatMap((command): Move[] => {
        if (command.text === NONSENSE) return [];
        const isSensible = (world: World): boolean => unchanged(world, () => understood(world, frameFor(world)));
        const word = this.words.find((known) => known === wordOf(command.text ?? ''));
        return [
          { ...(thing ? this.guess(command, thing, PLAUSIBLE) : { command, appeal: PLAUSIBLE }), isSensible, word },
        ];
      }),
    );
  }

  private topicMoves(person: Thing): Move[] {
    const ask = { action: asking.name, noun: person.id };
    const own = castOf(this.game)?.personOf(person.id);
    return subjectsOf(this.game.program, person.id).flatMap((topic): Move[] => {
      const { spellings: words, entity } = topic;
      const about = this.game.things[entity ?? -1];
      if (own && 'isAnswer' in topic) {
        // The player reads an answer among the choices, for as long as it is offered.
        const command = {
          action: telling.name,
          noun: person.id,
          second: entity,
          text: about?.name ?? topicWords(topic),
        };
        const isSensible = (world: World): boolean =>
          unchanged(world, () => offeredAnswers(world, own).some(({ answer }) => answer === topic));
        return [{ command, appeal: INVITING, isSensible }];
      }
      if (about) return [{ command: { ...ask, second: about.id, text: about.name }, appeal: INVITING }];
      return words
        .filter((text) => !/[.;]/.test(text))
        .map((text) => ({ command: { ...ask, text }, appeal: INVITING, word: wordOf(text) }));
    });
  }
}

const wordOf = (spelling: string): string => splitArticle(spelling).bare.toLowerCase();

/** A condition may roll dice, and thinking of a command must not. */
function unchanged(world: World, ask: () => boolean): boolean {
  const mark = world.journal.length;
  const answer = ask();
  world.rollBack(mark);
  return answer;
}

/** Of an action's requirements, only those about the thing itself are plain to see. */
function sensibleWhen({ slots }: Game, { prerequisites }: GroundAction, thing: Thing): Move['isSensible'] {
  const plain = prerequisites.filter(({ fact }) => {
    const subject = subjectOf(fact);
    return typeof subject === 'number' && (subject === thing.id || slots.describe(subject).entity === thing.id);
  });
  if (plain.length === 0) return undefined;
  return (world) => plain.every(({ fact, polarity }) => isTrue(world, fact) !== (polarity === 'forbids'));
}
