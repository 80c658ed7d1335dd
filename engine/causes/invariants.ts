import type { Site } from '../compiler/program/ids';
import type { Statement } from '../compiler/program/rules';
import { statementsOf } from '../compiler/program/walk';
import { castOf } from '../runtime/characters/cast';
import { type Game, type Thing, World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';

/** What holds of a whole game, however it is played. */
export class Invariants {
  /** Whoever may have the player's role. */
  readonly players: readonly Thing[];
  readonly rooms: readonly Thing[];
  readonly people: readonly Thing[];
  /** The actions that statements and goals have someone do. */
  readonly acted: ReadonlySet<string>;
  /** The fields that some statement sets. */
  readonly setFields: ReadonlySet<string>;
  /** The world as it is declared, before anything runs. */
  readonly declared: World;
  private readonly handed: readonly (Statement & { kind: 'move' | 'dress' })[];
  private readonly moves: readonly (Statement & { kind: 'move' })[];
  /** What some goal picks up. */
  private readonly fetched: ReadonlySet<number>;
  private readonly slotsBySite = new Map<Site, Slot[]>();

  constructor(readonly game: Game) {
    const { program, things, slots } = game;
    const statements = statementsOf(program);
    const roles = statements.flatMap((statement) => (statement.kind === 'change-player' ? statement.person : []));
    this.players = [...new Set([program.player, ...roles])].flatMap((id) => things[id] ?? []);
    this.rooms = things.filter(({ kind }) => kind === 'room');
    this.people = things.filter(({ kind }) => kind === 'person');
    this.setFields = new Set(
      statements.flatMap((statement) =>
        statement.kind === 'set' && statement.target.kind === 'field' ? statement.target.name : [],
      ),
    );
    this.declared = new World(game);
    const steps = program.cast?.people.flatMap(({ goals }) => goals.flatMap((goal) => goal.steps)) ?? [];
    this.acted = new Set([...statements, ...steps].flatMap((one) => (one.kind === 'act' ? one.action : [])));
    this.fetched = new Set(steps.flatMap((step) => (step.kind === 'goal-acquire' ? step.thing : [])));
    this.moves = statements.filter((statement) => statement.kind === 'move');
    this.handed = statements
      .filter((statement) => statement.kind === 'move' || statement.kind === 'dress')
      .filter((statement) => this.mayHandOver(statement));
    slots.descriptors.forEach(({ site, role, kind }, slot) => {
      if (site !== undefined && role !== 'chance' && kind !== 'place')
        this.slotsBySite.set(site, [...(this.slotsBySite.get(site) ?? []), slot]);
    });
  }

  /** The slots that a line keeps for itself, such as a rule's count of firings. */
  slotsAt(site: Site, owner?: Thing): Slot[] {
    const { descriptors } = this.game.slots;
    return (this.slotsBySite.get(site) ?? []).filter(
      (slot) => !owner || (descriptors[slot]?.entity ?? owner.id) === owner.id,
    );
  }

  declaredHolder({ entity }: Thing): Thing | undefined {
    return entity.place && this.game.things[entity.place.holder];
  }

  /** By a statement. */
  mayBeMoved({ id }: Thing): boolean {
    return this.moves.some(({ thing }) => (thing.kind === 'entity' ? thing.entity === id : thing.kind !== 'player'));
  }

  /** Even what is fixed can start in someone's hands, or be put there by a statement. */
  mayBeCarried(thing: Thing): boolean {
    if (thing.kind === 'room' || thing.kind === 'region') return false;
    if (!thing.fixed || this.declaredHolder(thing)?.kind === 'person') return true;
    if (this.fetched.has(thing.id)) return true;
    return this.handed.some(({ thing: moved }) => {
      if (moved.kind === 'entity') return moved.entity === thing.id;
      const rules = thing.entity.rules.length + thing.entity.storyTraits.length + thing.topics.length;
      return moved.kind !== 'it' || rules > 0 || castOf(this.game)?.personOf(thing.id) !== undefined;
    });
  }

  private mayHandOver(statement: Statement & { kind: 'move' | 'dress' }): boolean {
    if (statement.kind === 'dress') return true;
    const { place } = statement;
    if (place.kind === 'entity') return this.game.things[place.entity]?.kind === 'person';
    return place.kind !== 'offstage' && place.kind !== 'here' && place.kind !== 'adjacent';
  }
}
