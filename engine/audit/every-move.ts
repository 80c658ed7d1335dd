import { isPlayedIn } from '../actions';
import { answering } from '../actions/answering';
import { lighting } from '../actions/lighting';
import { tying } from '../actions/tying';
import { untying } from '../actions/untying';
import type { StockAction } from '../actions/vocabulary';
import { subjectsOf } from '../causes/characters/rows';
import { ground, hasChanges } from '../causes/grounding';
import { IN_WORLD_ACTIONS, routesFrom, takesNouns, takesText, WALKS } from '../causes/stock';
import { remembering } from '../compiler/text/remembering';
import { DIRECTIONS } from '../language/words';
import { isTalk } from '../runtime/characters/address';
import { castOf } from '../runtime/characters/cast';
import { REACTIONS } from '../runtime/characters/observing';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import { hasEndlessOrders, transportMoves } from './detours';
import { Knots, KNOTTING } from './knots';
import { IDLING, type MoveSource, typeableIn } from './moves';
import type { Slice } from './slice';
import type { Tier } from './stock-moves';
import { StoryMoves } from './story-moves';
import { NONSENSE, waysToRaise } from './topics';

const isAskedBy = ({ name, parties }: StockAction, { rules }: Thing): boolean =>
  rules.has(name) || parties.some(({ as }) => as && rules.has(as));

/**
 * Every command that could change anything, or that any rule or machine has a say in, whether or not it looks useful.
 * Only a small story can be searched to the end like this, and there it checks the searches that choose their moves.
 */
export class EveryMove implements MoveSource {
  readonly isPartial: boolean;
  private readonly actions: readonly StockAction[];
  private readonly story: StoryMoves;
  private readonly canType: (command: Command) => boolean;
  /** The actions that a machine waits for. */
  private readonly awaited: ReadonlySet<string>;
  private readonly knots: Knots | undefined;
  private readonly nounless: readonly Command[];
  private readonly canReveal: boolean;

  constructor(private readonly slice: Slice) {
    const { program, things } = slice.game;
    this.isPartial = hasEndlessOrders(slice.game) || things.some(({ rules }) => rules.has(answering.name));
    this.canReveal = things.some(({ traits }) => traits.concealed);
    const transitions = program.machines.flatMap(({ states }) => states.flatMap((state) => state.transitions));
    this.awaited = new Set(transitions.flatMap(({ trigger }) => (trigger.kind === 'action' ? trigger.action : [])));
    this.actions = IN_WORLD_ACTIONS.filter(
      (action) => isPlayedIn(action, program) && ![...WALKS, ...KNOTTING].includes(action),
    );
    this.knots = isPlayedIn(tying, program) ? new Knots(slice, this.awaited) : undefined;
    this.story = new StoryMoves(slice.game, slice.relevant.words);
    this.canType = typeableIn(slice.game);
    // What changes nothing and that nobody notices is the same as waiting.
    const isNoticed = (action: StockAction): boolean =>
      slice.game.cast !== undefined ||
      this.awaited.has(action.name) ||
      things.some((thing) => isAskedBy(action, thing));
    this.nounless = this.actions
      .filter((action) => takesNouns(action, 0) && (hasChanges(action) || isNoticed(action)))
      .map(({ name }) => ({ action: name }))
      .filter(this.canType);
  }

  at(world: World, tier: Tier): Command[] {
    if (tier > 0) return [];
    const scope = inScope(world, playerOf(world)).toSorted(
      (a, b) => Number(a.kind === 'room') - Number(b.kind === 'room'),
    );
    // Of moves that do the same the first is kept, and waiting is the plain way to let time pass.
    const commands = [
      ...IDLING,
      ...this.walksFrom(here(world)),
      ...scope.flatMap(this.alone),
      ...this.nounless,
      ...transportMoves(world).filter(this.canType),
    ];
    for (const noun of scope)
      for (const second of scope) for (const command of this.paired(noun)(second)) commands.push(command);
    for (const [noun, anchor] of this.knots?.toTie(world, scope) ?? [])
      commands.push(...this.knotted(tying)(noun)(anchor));
    for (const [noun, anchor] of this.knots?.toUntie(world, scope) ?? [])
      commands.push(...this.knotted(untying)(noun)(anchor));
    for (const action of world.game.actions.keys()) this.story.addTo(commands, world, { action }, scope);
    return commands;
  }

  /** With one way that leads nowhere, since a room's rules are asked about that too. */
  private readonly walksFrom = remembering((room: Thing): Command[] => {
    const ways = [
      ...routesFrom(room),
      { direction: DIRECTIONS.find((one) => !room.ways.has(one)), passage: undefined },
    ];
    return WALKS.flatMap(({ name }) =>
      ways.map(({ direction, passage }) => ({ action: name, direction, passage })),
    ).filter((command) => command.passage !== undefined || (command.direction !== undefined && this.canType(command)));
  });

  private matters(action: StockAction, command: Command): boolean {
    const { invariants, game } = this.slice.causes;
    const owners = [
      ...invariants.players,
      ...[command.noun, command.second].flatMap((id) => game.things[id ?? -1] ?? []),
    ];
    const isAsked = owners.some((owner) => isAskedBy(action, owner));
    if (game.cast && (isTalk(action.name) || REACTIONS.has(action.name))) return true;
    if (isAsked || this.awaited.has(action.name) || (action.usesTopics && command.text !== NONSENSE)) return true;
    const noun = game.things[command.noun ?? -1];
    // A tool that the noun does not ask for makes no difference.
    if (action === lighting && command.second !== undefined && noun?.traits['light-source']?.tool === undefined)
      return false;
    return invariants.players.some((player) => {
      const { outcomes = [], picksUp = [] } = ground(invariants, action, player, command) ?? {};
      // To pick a thing up on the way to something else is no taking to a machine, and no plain one to a rule.
      return (
        picksUp.length > 0 ||
        outcomes.some(({ makes }) => this.canReveal || makes.some(({ kind }) => kind !== 'revealed'))
      );
    });
  }

  private commandsFor(action: StockAction, words: Omit<Command, 'action'>): Command[] {
    const prepositions = new Set([undefined, ...Object.values(action.parsing?.prepositions ?? {})]);
    return [...prepositions]
      .map((preposition) => ({ ...words, action: action.name, preposition }))
      .filter((command) => this.matters(action, command) && this.canType(command));
  }

  private readonly alone = remembering((noun: Thing): Command[] =>
    this.actions.flatMap((action) => {
      if (!takesNouns(action, 1)) return [];
      const { program } = this.slice.game;
      const topics = [
        NONSENSE,
        ...subjectsOf(program, noun.id).flatMap((topic) => waysToRaise(program, noun.id, topic)),
        ...(castOf(this.slice.game)?.topics ?? []),
        ...this.slice.relevant.words,
      ];
      const texts = action.usesTopics ? [...new Set(topics)] : [...noun.states, NONSENSE];
      return (takesText(action) ? texts : [undefined]).flatMap((text) =>
        this.commandsFor(action, { noun: noun.id, text }),
      );
    }),
  );

  private readonly knotted = remembering((action: StockAction) =>
    remembering((noun: Thing) => {
      const alone = this.commandsFor(action, { noun: noun.id });
      const paired = remembering(({ id }: Thing) => this.commandsFor(action, { noun: noun.id, second: id }));
      return (anchor: Thing | undefined) => (anchor ? paired(anchor) : alone);
    }),
  );

  private readonly paired = remembering((noun: Thing) =>
    remembering((second: Thing): Command[] =>
      this.actions.flatMap((action) => {
        const isTopic =
          action.usesTopics &&
          (subjectsOf(this.slice.game.program, noun.id).some(({ entity }) => entity === second.id) ||
            second.rules.has(action.name) ||
            noun.rules.has(action.name));
        const words = { noun: noun.id, second: second.id, ...(isTopic && { text: second.name }) };
        return isTopic || takesNouns(action, 2) ? this.commandsFor(action, words) : [];
      }),
    ),
  );
}
