import { isPlayedIn } from '../actions';
import type { StockAction } from '../actions/vocabulary';
import { subjectsOf } from '../causes/characters/rows';
import { ground } from '../causes/grounding';
import { IN_WORLD_ACTIONS, routesFrom, takesNouns, takesText, WALKS } from '../causes/stock';
import { remembering } from '../compiler/text/remembering';
import { DIRECTIONS } from '../language/words';
import { isTalk } from '../runtime/characters/address';
import { castOf } from '../runtime/characters/cast';
import { REACTIONS } from '../runtime/characters/observing';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import { IDLING, type MoveSource, typeableIn } from './moves';
import type { Slice } from './slice';
import type { Tier } from './stock-moves';
import { StoryMoves } from './story-moves';
import { NONSENSE, waysToRaise } from './topics';

/**
 * Every command that could change anything, or that any rule or machine has a say in, whether or not it looks useful.
 * Only a small story can be searched to the end like this, and there it checks the searches that choose their moves.
 */
export class EveryMove implements MoveSource {
  readonly isPartial = false;
  private readonly actions: readonly StockAction[];
  private readonly story: StoryMoves;
  private readonly canType: (command: Command) => boolean;
  /** The actions that a machine waits for. */
  private readonly awaited: ReadonlySet<string>;
  private readonly nounless: readonly Command[];

  constructor(private readonly slice: Slice) {
    const { program } = slice.game;
    const transitions = program.machines.flatMap(({ states }) => states.flatMap((state) => state.transitions));
    this.awaited = new Set(transitions.flatMap(({ trigger }) => (trigger.kind === 'action' ? trigger.action : [])));
    this.actions = IN_WORLD_ACTIONS.filter((action) => isPlayedIn(action, program) && !WALKS.includes(action));
    this.story = new StoryMoves(slice.game, slice.relevant.words);
    this.canType = typeableIn(slice.game);
    this.nounless = this.actions
      .flatMap((action) => (takesNouns(action, 0) ? { action: action.name } : []))
      .filter(this.canType);
  }

  at(world: World, tier: Tier): Command[] {
    if (tier > 0) return [];
    const scope = inScope(world, playerOf(world)).toSorted(
      (a, b) => Number(a.kind === 'room') - Number(b.kind === 'room'),
    );
    // Of moves that do the same the first is kept, and waiting is the plain way to let time pass.
    const commands = [...IDLING, ...this.walksFrom(here(world)), ...scope.flatMap(this.alone), ...this.nounless];
    for (const noun of scope)
      for (const second of scope) for (const command of this.paired(noun)(second)) commands.push(command);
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
    const isAsked = owners.some(
      ({ rules }) => rules.has(action.name) || action.parties.some(({ as }) => as && rules.has(as)),
    );
    if (game.cast && (isTalk(action.name) || REACTIONS.has(action.name))) return true;
    if (isAsked || this.awaited.has(action.name) || (action.usesTopics && command.text !== NONSENSE)) return true;
    return invariants.players.some((player) => {
      const { outcomes = [], picksUp = [] } = ground(invariants, action, player, command) ?? {};
      // To pick a thing up on the way to something else is no taking to a machine, and no plain one to a rule.
      return outcomes.length > 0 || picksUp.length > 0;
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
