import { answering } from '../../actions/answering';
import type { Cast } from '../../compiler/program/cast';
import type { CastStatement, CastTest, PhraseStatement } from '../../compiler/program/rules';
import type { Command } from '../command';
import type { CastHooks, Choice, CompileContext, Effect, Game, Test, Thing, Tick, World } from '../game';
import { address, isTalk } from './address';
import { choicesIn, giveAnswer, partnerNearby, shortCommand, tellingFor } from './choices';
import { bindGoals, type BoundGoal } from './goals';
import { bindGrapevines, type Grapevine } from './gossip';
import { hear } from './hearing';
import { compileLine } from './lines';
import { noteDeed } from './observing';
import type { Person } from './person';
import { bindRows } from './rows';
import { Stage, TurnNotes } from './stage';
import { compileCastStatement, takeLeave } from './statements';
import { compileCastTest } from './tests';
import { characterTick } from './tick';
import { answerMeantBy } from './yes-or-no';

/** The character layer, behind the hooks by which the rest of the runtime knows it. */
export class BoundCast extends Stage implements CastHooks {
  readonly goals = new Map<Person, readonly BoundGoal[]>();
  grapevines: readonly Grapevine[] = [];

  test(context: CompileContext, test: CastTest): Test {
    return compileCastTest(this, context, test);
  }

  effect(statement: CastStatement): Effect {
    return compileCastStatement(this, statement);
  }

  line(statement: PhraseStatement, say: Effect): Effect {
    return compileLine(this, statement, say);
  }

  bind(): readonly [people: Tick, speech: Tick] {
    for (const person of this.people) {
      person.rows = bindRows(this, person);
      if (person.character.goals.length > 0) this.goals.set(person, bindGoals(this, person));
    }
    this.grapevines = bindGrapevines(this);
    const endTurn: Tick = (world) => {
      for (const speech of this.notes.speeches) hear(world, speech);
    };
    return [characterTick(this, this.goals, this.grapevines), endTurn];
  }

  beginTurn(): void {
    const { deeds, prompted, speeches } = this.notes;
    if (deeds.length + prompted.length + speeches.length > 0) this.notes = new TurnNotes();
  }

  answer(world: World, command: Command, runRules: () => void): boolean {
    if (command.action === answering.name) giveAnswer(this, world, command);
    const person = this.personOf(command.noun);
    if (person && isTalk(command.action)) return address(this, world, person, command, runRules);
    runRules();
    return true;
  }

  notice(world: World, command: Command, succeeded: boolean): void {
    noteDeed(this, world, command, succeeded);
  }

  understand(world: World, typed: string): Command | undefined {
    return shortCommand(this, world, typed);
  }

  answerMeantBy(world: World, command: Command): Command | undefined {
    return answerMeantBy(this, world, command);
  }

  choices(world: World): readonly Choice[] {
    return choicesIn(this, world);
  }

  partnerOf(world: World, actor: Thing): Thing | undefined {
    return actor.id === world.player ? partnerNearby(this, world)?.thing : undefined;
  }

  isAsking(world: World, { id }: Thing, command?: Command): boolean {
    const person = this.personOf(id);
    return (
      person !== undefined && world.is(person.question) && (!command || tellingFor(this, world, command) !== undefined)
    );
  }

  endTalk(world: World): void {
    const person = partnerNearby(this, world);
    if (person) takeLeave(this, world, person);
  }
}

/** A published game with no modelled person is built without this module. */
export function createCast(game: Game, cast: Cast): CastHooks {
  return new BoundCast(game, cast);
}

export function castOf({ cast }: Game): BoundCast | undefined {
  return cast instanceof BoundCast ? cast : undefined;
}
