import type { Site } from '../../compiler/program/ids';
import { capitalize, spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { MAX_NUMBER } from '../../language/limits';
import type { Game, World } from '../../runtime/game';
import { FLAG_WORDS } from '../../runtime/rules/conditions';
import type { Slot } from '../../runtime/state/slots';
import { isAnyValue, type ValueFact } from '../facts';
import { nameOf } from '../words';
import { Counter } from './counters';
import {
  any,
  type Atom,
  atomOf,
  constant,
  either,
  enough,
  type Formula,
  type Script,
  set,
  TRUE,
  type ValueWords,
  type Variable,
} from './logic';

const FLAG_NAMES = new Map([...FLAG_WORDS].map(([word, [flag, value]]) => [`${flag} ${value}`, word]));

function valueWords(game: Game, slot: Slot, value: number): ValueWords {
  const { kind, holds, entity, name, site } = game.slots.describe(slot);
  const thing = game.things[entity ?? -1];
  const word =
    typeof holds === 'object' ? holds[value] : (FLAG_NAMES.get(`${kind} ${value}`) ?? `${value ? '' : 'not '}${kind}`);
  if (kind === 'machine') {
    const machine = `the machine ${quote(name.replace(/^machine |\.state$/g, ''))}`;
    return {
      comes: `${capitalize(machine)} comes to “${word}”`,
      never: `Nothing takes ${machine} to “${word}”.`,
      site,
    };
  }
  if (kind === 'fired' || kind === 'step') return { site };
  const who = thing ? nameOf(game, thing) : 'the story';
  const line = (thing ? thing.entity.states : [game.program.states]).find((set) => set?.names.includes(word ?? ''));
  return {
    comes: `${capitalize(who)} becomes ${word}`,
    never: `Nothing makes ${who} ${word}.`,
    site: line?.site ?? thing?.entity.site,
  };
}

function eventWords(game: Game, name: string): ValueWords {
  const [kind, ...rest] = name.split(' ');
  const called = (from: number): string => quote(spacedKey(rest.slice(from).join(' ')));
  const [who = '', whom = ''] = rest.flatMap((id) => game.things[Number(id)] ?? []).map((thing) => nameOf(game, thing));
  const site = game.things[Number(rest[0])]?.entity.site;
  switch (kind) {
    case 'emit':
      return { comes: `${called(0)} is announced`, never: `Nothing announces ${called(0)}.` };
    case 'sound':
      return { comes: `${called(0)} is played`, never: `Nothing plays ${called(0)}.` };
    case 'question':
      return {
        comes: `${capitalize(who)} asks the question ${called(1)}`,
        never: `Nothing has ${who} ask the question ${called(1)}.`,
        site,
      };
    case 'driven':
      return { comes: `${capitalize(who)} gets under way`, never: `Nothing gets ${who} under way.`, site };
    case 'leaving':
      return { comes: `${capitalize(who)} ends the talk`, never: `Nothing has ${who} end the talk.`, site };
    case 'feeling':
      return { never: `Nothing changes ${who}’s feeling for ${whom} to ${called(2)}.`, site };
    default:
      return {};
  }
}

/** The variables that stand for a game's slots, and for what has ever happened. */
export class Variables {
  readonly game: Game;
  /** What holds in the world that the check starts from. It grows as lazy formulas make more variables. */
  readonly starting = new Set<Atom>();
  readonly counters = new Map<Slot, Counter>();
  private readonly bySlot = new Map<Slot, Variable>();
  private readonly happenings = new Map<string, Atom>();

  constructor(readonly world: World) {
    this.game = world.game;
  }

  create(start: number, words: Variable['words']): Variable {
    const variable = { atoms: new Map(), isLasting: false, words };
    this.starting.add(atomOf(variable, start));
    return variable;
  }

  /** Something that stays true once it has happened. */
  happening(key: string, words: () => ValueWords = () => ({})): Atom {
    let atom = this.happenings.get(key);
    if (!atom) this.happenings.set(key, (atom = atomOf({ atoms: new Map(), isLasting: true, words }, 1)));
    return atom;
  }

  event(name: string): Atom {
    return this.happening(`event ${name}`, () => eventWords(this.game, name));
  }

  /** Only if something has asked for it or sets it. */
  knownHappening(key: string): Atom | undefined {
    return this.happenings.get(key);
  }

  /** The rule has fired, the ending has come, or the step has been ticked. */
  reached(site: Site): Atom {
    return this.happening(`site ${site}`);
  }

  earned(score: number): Atom {
    const { name = '', site } = this.game.program.scores[score] ?? {};
    const called = quote(spacedKey(name));
    // The chart follows a rule by giving it a score with no name.
    if (name === '')
      return this.happening(`score ${score}`, () => ({ comes: 'It happens', never: 'Nothing sets it off.' }));
    return this.happening(`score ${score}`, () => ({
      comes: `The score ${called} is earned`,
      never: `Nothing awards the score ${called}.`,
      site,
    }));
  }

  private scores: readonly [earned: Formula[], worths: number[]] | undefined;

  /** The scores that can be earned come to at least so much. */
  totalReaches(total: number): Formula {
    const { scores } = this.game.program;
    const [earned, worths] = (this.scores ??= [
      scores.map((_, at) => this.earned(at)),
      scores.map(({ worth }) => worth),
    ]);
    return enough(earned, total, worths);
  }

  timerStarted(slot: Slot): Atom {
    const { name = '', site } = this.game.timers.find(({ phase, stage }) => [phase, stage].includes(slot))?.timer ?? {};
    const called = `timer ${quote(spacedKey(name))}`;
    return this.happening(`timer ${site}`, () => ({
      comes: `The ${called} is started`,
      never: `Nothing starts the ${called}.`,
      site,
    }));
  }

  /** For a slot that has few values. */
  atom(slot: Slot, value: number): Atom {
    let variable = this.bySlot.get(slot);
    if (!variable) {
      variable = this.create(this.world.get(slot), (one) => valueWords(this.game, slot, one));
      this.bySlot.set(slot, variable);
    }
    return atomOf(variable, value);
  }

  counter(slot: Slot): Counter | undefined {
    const { kind, holds, entity } = this.game.slots.descriptors[slot] ?? {};
    if (kind !== 'counter' && !(kind === 'field' && holds === 'number')) return undefined;
    if (!this.counters.has(slot)) {
      const owner = this.game.things[entity ?? -1] ?? this.game.story;
      const { min = -Infinity, max = Infinity } = [...owner.counters.values()].find((one) => one.slot === slot) ?? {};
      this.counters.set(slot, new Counter(this.world, slot, Math.max(min, -MAX_NUMBER), Math.min(max, MAX_NUMBER)));
    }
    return this.counters.get(slot);
  }

  /** The values that a slot can have, if it is one that a variable follows. */
  private valuesOf(slot: Slot): number[] | undefined {
    const { kind, holds, role } = this.game.slots.descriptors[slot] ?? {};
    const isFollowed = kind === 'state' || (holds === 'flag' && role === 'world' && !UNFOLLOWED.has(kind));
    if (!isFollowed) return undefined;
    return typeof holds === 'object' ? holds.map((_, at) => at) : [0, 1];
  }

  /** Whether a value is in a range, or is not. */
  test({ slot, least, most }: ValueFact, wanted: boolean): Formula {
    if (slot < 0) return constant(!wanted);
    const values = this.valuesOf(slot)?.filter((value) => (least <= value && value <= most) === wanted);
    if (values) return any(values.map((value) => this.atom(slot, value)));
    return this.counter(slot)?.test(least, most, wanted) ?? TRUE;
  }

  /** Gives a slot one of a range of values. */
  write(fact: ValueFact, site?: Site): Script {
    const { slot, least, most } = fact;
    const { kind } = this.game.slots.descriptors[slot] ?? {};
    if (kind === 'timer') return set(this.timerStarted(slot), site);
    if (kind === 'score') return set(this.earned(this.game.earned.indexOf(slot)), site);
    const values = this.valuesOf(slot)?.filter((value) => least <= value && value <= most);
    if (values?.length) return either(values.map((value) => set(this.atom(slot, value), site)));
    return this.counter(slot)?.become(isAnyValue(fact) ? undefined : least, site) ?? [];
  }
}

/** The runtime changes these by itself, outside any action's effects. */
const UNFOLLOWED: ReadonlySet<string | undefined> = new Set([
  'visited',
  'hiding',
  'hidden',
  'score',
  'tied',
  'under way',
  'returning',
  'in irons',
]);
