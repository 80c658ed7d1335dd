import type { Site } from '../../compiler/program/ids';
import type { OfKind, Statement } from '../../compiler/program/rules';
import type { Value } from '../../compiler/program/value';
import { hasEffects, isRefusalStatement } from '../../compiler/program/walk';
import { capitalize } from '../../compiler/text/names';
import { ENDING_OF, isEndingStatement } from '../../runtime/events';
import type { Game, StateOwner, Thing } from '../../runtime/game';
import { FLAG_WORDS } from '../../runtime/rules/conditions';
import { type Context, contextFor } from '../cause';
import { candidatesFor } from '../conditions';
import { equals, type Fact } from '../facts';
import { noteStatement } from '../statements';
import { nameOf, NO_WIN } from '../words';
import {
  all,
  any,
  type Atom,
  atomOf,
  branch,
  either,
  ever,
  FALSE,
  type Formula,
  INTERLUDE,
  maybe,
  noted,
  require,
  type Script,
  set,
  type Step,
} from './logic';
import type { Place, Places } from './places';
import { type Binding, MOST_CANDIDATES, type Tests } from './tests';
import type { Variables } from './variables';

/** A rule's words, and whether it can never run again. */
export interface Running extends Binding {
  readonly isOnce?: boolean;
  readonly doing: () => string;
}

/** The story's statements as scripts. */
export class Statements {
  /** The story goes on; it has ended. */
  readonly playing: Atom;
  readonly over: Atom;
  readonly won: Atom;
  /** What runs in an interlude: the bodies of `each`. */
  readonly steps: Step[] = [];
  /** What sets each statement off. */
  readonly doings = new Map<Site, () => string>();
  private readonly game: Game;

  constructor(
    private readonly tests: Tests,
    private readonly places: Places,
    private readonly variables: Variables,
  ) {
    this.game = places.game;
    const ending = variables.create(0, () => ({ comes: 'The story ends' }));
    [this.playing, this.over] = [atomOf(ending, 0), atomOf(ending, 1)];
    this.won = variables.happening('won', () => ({
      comes: 'The game is won',
      never: NO_WIN,
    }));
  }

  event(name: string): Atom {
    return this.variables.event(name);
  }

  /** Makes a fact true. `site` is the statement or trait, and is left out for the player's own action. */
  make(fact: Fact, site?: Site): Script {
    switch (fact.kind) {
      case 'value':
        return this.variables.write(fact, site);
      case 'place':
        return this.places.put(fact.thing, fact.holder, site);
      case 'event':
        return set(this.event(fact.name), site);
      case 'revealed':
        return set(this.tests.sight.searched(fact.thing), site);
      case 'emptied':
        return set(this.places.spilled(fact.thing), site);
      default:
        return [];
    }
  }

  /** The first ending of a turn stands. */
  end(site: Site, isWin: boolean): Script {
    const marks = [this.variables.reached(site), ...(isWin ? [this.won] : []), this.over];
    return either([[...require(this.playing), ...marks.flatMap((atom) => set(atom, site))], require(this.over)]);
  }

  /** Nothing that a body's refusals say stands in the way. */
  unrefused(body: readonly Statement[], binding: Binding): Script {
    return body.filter(isRefusalStatement).flatMap((statement) => {
      if (statement.kind !== 'refuse')
        return require(this.tests.ask(statement.condition, binding, statement.kind === 'must'));
      return require(noted(FALSE, () => ({ says: 'A rule refuses that.', site: statement.site })));
    });
  }

  body(body: readonly Statement[], running: Running): Script {
    return body.flatMap((statement) => {
      if (isRefusalStatement(statement) || !hasEffects([statement])) return [];
      const when = 'when' in statement ? statement.when : undefined;
      this.doings.set(statement.site, running.doing);
      const script = this.statement(statement, running);
      return when ? branch((wanted) => this.tests.ask(when, running, wanted), script) : script;
    });
  }

  private statement(statement: Statement, running: Running): Script {
    if (isEndingStatement(statement)) return this.end(statement.site, ENDING_OF[statement.kind] === 'win');
    return this.exactly(statement, running) ?? this.roughly(statement, running);
  }

  /** Nothing where it takes play to say what a statement's words stand for. */
  private exactly(statement: Statement, running: Running): Script | undefined {
    const { site } = statement;
    switch (statement.kind) {
      case 'phrase':
        return set(this.variables.reached(site), site);
      case 'award':
        return set(this.variables.earned(statement.score), site);
      case 'change':
        return this.change(statement, running);
      case 'move':
        return this.move(statement.thing, statement.place, site, running);
      case 'remove':
        return this.move(statement.thing, { kind: 'offstage' }, site, running);
      case 'adjust':
      case 'set':
        return this.count(statement, running);
      case 'select':
        return either(statement.alternatives.map(({ body }) => this.body(body, running)));
      case 'ordinal':
        return maybe(this.body(statement.body, running));
      case 'select-on':
        return this.selectOn(statement, running);
      case 'each':
        return this.each(statement, running);
      default:
        return undefined;
    }
  }

  /** Any of what the causes say that it can make true, and then the rules that that sets off. */
  private roughly(statement: Statement, { it, match }: Running): Script {
    const { invariants } = this.places;
    const anyThing = this.game.things;
    const context: Context = { ...contextFor(invariants, it), match: match ? [match] : anyThing };
    noteStatement(context, statement);
    const { makes } = context.recorder;
    const setsOffRules = statement.kind !== 'emit' && makes.some(({ kind }) => kind === 'event');
    const script = makes.flatMap((fact) => maybe(this.make(fact, statement.site)));
    return setsOffRules || statement.kind === 'timer' ? [...script, INTERLUDE] : script;
  }

  /** Whether a thing, or the story, can go from its state to another. */
  private mayGoTo(owner: StateOwner | Thing, state: string, wanted: boolean): Formula {
    const thing = 'id' in owner ? owner : undefined;
    const line = thing ? thing.entity.states.find(({ names }) => names.includes(state)) : this.game.program.states;
    const past = line && !line.reversible ? line.names.slice(line.names.indexOf(state) + 1) : [];
    const tests = past.map((name) => this.tests.inState(owner, name, !wanted));
    const whose = thing ? `${nameOf(this.game, thing)}’s` : 'the story’s';
    return wanted
      ? noted(all(tests), () => ({ says: `${capitalize(whose)} states only go forwards.`, site: line?.site }))
      : any(tests);
  }

  private change({ target, state, site }: OfKind<Statement, 'change'>, running: Running): Script | undefined {
    const owner = this.tests.ownerOf(target, running);
    if (!owner) return undefined;
    if (owner.states.includes(state)) {
      const write = this.variables.write(equals(owner.state, owner.states.indexOf(state)), site);
      return branch((wanted) => this.mayGoTo(owner, state, wanted), write);
    }
    const flag = state === 'lit' ? (['burning', 1] as const) : FLAG_WORDS.get(state);
    return flag && 'id' in owner ? this.variables.write(equals(owner[flag[0]], flag[1]), site) : [];
  }

  private destinations(value: Value, running: Running): readonly Place[] {
    if (value.kind === 'offstage') return ['nowhere'];
    const place = this.tests.thingOf(value, running);
    const { rooms = [], later = [] } = place?.entity.landing ?? {};
    if (place?.kind === 'region') return [...rooms, ...later].flatMap((id) => this.game.things[id] ?? []);
    if (place) return [place];
    if (value.kind === 'here' && running.it?.kind === 'room') return [running.it];
    const isPlayers = value.kind === 'location' && this.tests.thingOf(value.of, running) === this.places.player;
    return [isPlayers ? 'loose' : 'anywhere'];
  }

  private move(moved: Value, to: Value, site: Site, running: Running): Script | undefined {
    const { places, game } = this;
    const thing = this.tests.thingOf(moved, running);
    if (!thing) return undefined;
    const destinations = this.destinations(to, running);
    const ways = destinations.map((place) => {
      if (thing === places.player && place === 'nowhere') return [];
      const script = places.put(thing, place, site);
      // Play refuses a move that would put a thing inside itself, or the player out of play.
      if (typeof place === 'object' && place.kind === 'room') return script;
      if (place === 'nowhere')
        return branch(
          (wanted) => (wanted ? places.outside(places.player, thing, false) : places.within(places.player, thing)),
          script,
        );
      if (typeof place === 'string' || thing === places.player || thing === place) return maybe(script);
      const isRefused = any([places.within(place, thing), places.within(places.player, thing)]);
      return either([script, require(isRefused)]);
    });
    const arrives = thing.kind === 'person' && game.program.conventions.movingPlayerArrives;
    const arrival = arrives ? [...set(this.event(`arrival ${thing.id}`), site), INTERLUDE] : [];
    return ways.length > 0 ? [...either(ways), ...arrival] : [];
  }

  private count(statement: OfKind<Statement, 'adjust' | 'set'>, running: Running): Script | undefined {
    const slot = this.tests.slotOf(statement.kind === 'set' ? statement.target : statement.counter, running);
    const counter = slot === undefined ? undefined : this.variables.counter(slot);
    if (!counter) return undefined;
    const { site } = statement;
    if (statement.kind === 'set')
      return statement.value.kind === 'number' ? counter.become(statement.value.number, site) : undefined;
    return counter.add(statement.way === 'raise' ? statement.amount : -statement.amount, running.isOnce === true, site);
  }

  private selectOn({ subject, cases, site }: OfKind<Statement, 'select-on'>, running: Running): Script {
    const state = subject.kind === 'state' ? subject.of : subject;
    const owner = this.tests.ownerOf(state, running);
    const isCase = (word: string, wanted: boolean): Formula[] =>
      owner
        ? [
            this.tests.ask(
              { kind: 'is', site, subject: { kind: 'state', of: state }, value: { kind: 'word', word } },
              running,
              wanted,
            ),
          ]
        : [];
    return either([
      ...cases.map(({ value, body }) => [...require(all(isCase(value, true))), ...this.body(body, running)]),
      require(all(cases.flatMap(({ value }) => isCase(value, false)))),
    ]);
  }

  /** Its body runs any number of times, and so as steps of its own. */
  private each({ condition, body, site }: OfKind<Statement, 'each'>, running: Running): Script {
    const begun = this.variables.happening(
      `each ${site} ${running.it?.id} ${running.match?.id} ${running.slot?.[1].id} ${running.actor?.id}`,
    );
    const candidates = candidatesFor(this.places.invariants, condition);
    const isFew = candidates.length <= MOST_CANDIDATES && !running.match;
    for (const match of isFew ? candidates : [undefined]) {
      const fits = match ? require(ever(this.tests.named(condition, { ...running, it: match }, true))) : [];
      const script = [...require(begun), ...fits, ...this.body(body, { ...running, match, isOnce: false })];
      this.steps.push({ doing: running.doing, script });
    }
    return [...set(begun), INTERLUDE];
  }
}
