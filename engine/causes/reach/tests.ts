import type { CastTest, Condition, OfKind, SingleTest } from '../../compiler/program/rules';
import type { Value } from '../../compiler/program/value';
import { spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { Game, StateOwner, Thing } from '../../runtime/game';
import { FLAG_WORDS } from '../../runtime/rules/conditions';
import { placeInArc, pointsFor } from '../../runtime/rules/progress';
import { NO_SLOT, type Slot } from '../../runtime/state/slots';
import { candidatesFor, hasWord, rangeOf } from '../conditions';
import { equals, inRange, subjectOf } from '../facts';
import type { Invariants } from '../invariants';
import { driven } from '../transport';
import { clauseOf } from '../words';
import { all, any, type Atom, constant, ever, FALSE, type Formula, noted, TRUE } from './logic';
import type { Places } from './places';
import { Sight } from './sight';
import { castFormula } from './talk-tests';
import type { Variables } from './variables';

/** What a rule's words are known to stand for. */
export interface Binding {
  readonly it?: Thing | undefined;
  readonly actor?: Thing | undefined;
  readonly match?: Thing | undefined;
  readonly slot?: readonly [name: string, thing: Thing] | undefined;
}

/** With more candidates than this, a test of them all is taken to be able to go either way. */
export const MOST_CANDIDATES = 60;

type Reader<K extends SingleTest['kind']> = (test: OfKind<SingleTest, K>, binding: Binding, wanted: boolean) => Formula;

const eitherWay = (): Formula => TRUE;

/** The story's conditions as formulas. Each says whether a test could come out as `wanted`. */
export class Tests {
  readonly sight: Sight;
  private readonly game: Game;
  private readonly invariants: Invariants;

  constructor(
    private readonly places: Places,
    private readonly variables: Variables,
    isOpening: boolean,
  ) {
    ({ game: this.game, invariants: this.invariants } = places);
    this.sight = new Sight(
      places,
      variables,
      (condition, it, wanted) => this.ask(condition, { it }, wanted),
      isOpening,
    );
  }

  /** Nothing where only play can say. */
  thingOf(value: Value, binding: Binding): Thing | undefined {
    switch (value.kind) {
      case 'entity':
        return this.game.things[value.entity];
      case 'player':
        return this.places.player;
      case 'it':
      case 'actor':
      case 'match':
        return binding[value.kind];
      case 'slot':
        return binding.slot?.[0] === value.slot ? binding.slot[1] : undefined;
      case 'field': {
        const slot = this.invariants.setFields.has(value.name) ? undefined : this.slotOf(value, binding);
        const isEntity = this.game.slots.descriptors[slot ?? NO_SLOT]?.holds === 'entity';
        return slot !== undefined && isEntity ? this.game.things[this.variables.world.get(slot)] : undefined;
      }
      default:
        return undefined;
    }
  }

  ownerOf(value: Value, binding: Binding): StateOwner | Thing | undefined {
    return value.kind === 'story' ? this.game.story : this.thingOf(value, binding);
  }

  /** The slot of a counter or a field. */
  slotOf(value: Value, binding: Binding): Slot | undefined {
    if (value.kind === 'counter') return this.ownerOf(value.of, binding)?.counters.get(value.name)?.slot;
    return value.kind === 'field' ? this.thingOf(value.of, binding)?.fields.get(value.name) : undefined;
  }

  inState({ state, states }: StateOwner, word: string, wanted: boolean): Formula {
    if (!states.includes(word)) return constant(!wanted);
    // Two of a thing's traits may have a state of the same name.
    const tests = states.flatMap((name, at) => (name === word ? this.variables.test(equals(state, at), wanted) : []));
    return wanted ? any(tests) : all(tests);
  }

  chapterDone(key: string): Atom {
    const { site } = this.game.program.arcs.flatMap(({ chapters }) => chapters).find((one) => one.key === key) ?? {};
    return this.variables.happening(`chapter ${key}`, () => ({
      comes: `The chapter ${quote(spacedKey(key))} is completed`,
      site,
    }));
  }

  ask(condition: Condition | undefined, binding: Binding, wanted: boolean): Formula {
    if (!condition) return constant(wanted);
    if (this.depth >= MOST_DEPTH) return TRUE;
    this.depth++;
    const formula = this.read(condition, binding, wanted);
    this.depth--;
    return formula;
  }

  private read(condition: Condition, binding: Binding, wanted: boolean): Formula {
    if (condition.kind === 'not') return this.ask(condition.part, binding, !wanted);
    if ('parts' in condition) {
      const parts = condition.parts.map((part) => this.ask(part, binding, wanted));
      return (condition.kind === 'and') === wanted ? all(parts) : any(parts);
    }
    const formula = (this.readers[condition.kind] as Reader<SingleTest['kind']>)(condition, binding, wanted);
    return noted(formula, () => ({ needs: clauseOf(this.game, condition, wanted, binding.it), site: condition.site }));
  }

  /** Its comparisons must be known before the counters' ranges are fixed, so a named condition is read at once. */
  named(index: number, binding: Binding, wanted: boolean): Formula {
    const { it, actor, match, slot } = binding;
    const question = ['named', index, wanted, it?.id, actor?.id, match?.id, slot?.[0], slot?.[1].id].join(' ');
    let formula = this.asked.get(question);
    if (formula) return formula;
    if (this.asked.size >= MOST_NAMED) return TRUE;
    this.asked.set(question, TRUE);
    formula = this.ask(this.game.program.conditions[index]?.condition, binding, wanted);
    this.asked.set(question, formula);
    return formula;
  }

  private readonly asked = new Map<string, Formula>();
  private depth = 0;

  private hasWord(thing: Thing, word: string, wanted: boolean): Formula {
    const flag = FLAG_WORDS.get(word);
    const otherwise = (): Formula => {
      if (flag) return this.variables.test(equals(thing[flag[0]], flag[1]), wanted);
      if (word === 'lit') return wanted ? this.sight.isLit(thing) : TRUE;
      if (word === 'dark') return constant(!wanted || thing.needsLight !== undefined);
      const isTrait = !thing.states.includes(word) && thing.kind !== word && hasWord(this.invariants, thing, word);
      return thing.kind === word ? TRUE : constant(isTrait === wanted);
    };
    const parts = [this.inState(thing, word, wanted), otherwise()];
    return wanted ? any(parts) : all(parts);
  }

  private is({ subject, value }: OfKind<SingleTest, 'is'>, binding: Binding, wanted: boolean): Formula {
    const [thing, other] = [this.thingOf(subject, binding), this.thingOf(value, binding)];
    if (thing && value.kind === 'word') return this.hasWord(thing, value.word, wanted);
    if (thing && other) return constant((thing === other) === wanted);
    const isState = subject.kind === 'story' || subject.kind === 'state';
    const owner = isState && this.ownerOf(subject.kind === 'state' ? subject.of : subject, binding);
    if (owner && value.kind === 'word') return this.inState(owner, value.word, wanted);
    const slot = this.slotOf(subject, binding);
    if (slot !== undefined && value.kind === 'number') return this.variables.test(equals(slot, value.number), wanted);
    const placed = subject.kind === 'location' && this.thingOf(subject.of, binding);
    if (placed && other) return wanted ? this.places.directlyIn(placed, other) : TRUE;
    return subject.kind === 'timer' && wanted ? this.timerStarted(subject.timer) : TRUE;
  }

  timerStarted(timer: number): Formula {
    return this.variables.timerStarted(this.game.timers[timer]?.phase ?? NO_SLOT);
  }

  private placed(
    values: readonly [thing: Value, holder: Value],
    binding: Binding,
    wanted: boolean,
    isDirect = false,
  ): Formula {
    const [thing, holder] = values.map((value) => this.thingOf(value, binding));
    if (thing && values[1].kind === 'offstage') return this.places.inPlay(thing, !wanted);
    if (!thing || !holder) return TRUE;
    if (!wanted) return this.places.outside(thing, holder, isDirect);
    return isDirect ? this.places.directlyIn(thing, holder) : this.places.within(thing, holder);
  }

  private nearby(value: Value, binding: Binding, wanted: boolean): Formula {
    const thing = this.thingOf(value, binding);
    return thing && wanted ? this.sight.reaches(thing, 'near') : TRUE;
  }

  private ofMovingVehicle(subject: Value, binding: Binding, wanted: boolean): Formula {
    const thing = this.thingOf(subject, binding);
    return thing && wanted ? this.variables.event(String(subjectOf(driven(thing)))) : TRUE;
  }

  private readonly ofPerson = (test: CastTest, binding: Binding, wanted: boolean): Formula =>
    castFormula(this.variables, 'subject' in test ? this.thingOf(test.subject, binding) : binding.it, test, wanted);

  private readonly readers: { readonly [K in SingleTest['kind']]: Reader<K> } = {
    unsimulated: eitherWay,
    'client-has': eitherWay,
    'in-mood': this.ofPerson,
    'knows-topic': this.ofPerson,
    'has-feeling': this.ofPerson,
    recency: this.ofPerson,
    discussed: this.ofPerson,
    asked: this.ofPerson,
    'subject-changes': this.ofPerson,
    concluded: this.ofPerson,
    'story-chapter': eitherWay,
    'under-way': ({ subject }, binding, wanted) => this.ofMovingVehicle(subject, binding, wanted),
    'in-irons': ({ subject }, binding, wanted) => this.ofMovingVehicle(subject, binding, wanted),
    'is-heading': ({ subject }, binding, wanted) => this.ofMovingVehicle(subject, binding, wanted),
    'is-at': ({ subject, room }, binding, wanted) =>
      this.placed([subject, { kind: 'entity', entity: room }], binding, wanted, true),
    sighted: eitherWay,
    'is-within': eitherWay,
    'sails-are': eitherWay,
    chance: ({ odds }, _, wanted) => constant(wanted || odds > 1),
    named: ({ condition }, binding, wanted) => this.named(condition, binding, wanted),
    quantified: ({ condition, quantifier }, binding, wanted) => {
      const [candidates, isAny] = [candidatesFor(this.invariants, condition), (quantifier === 'any') === wanted];
      if (candidates.length > MOST_CANDIDATES) return TRUE;
      const parts = candidates.map((it) => this.named(condition, { ...binding, it }, isAny));
      return isAny ? any(parts) : all(parts);
    },
    'is-any': ({ condition, subject }, binding, wanted) => {
      const it = this.thingOf(subject, binding);
      return it ? this.named(condition, { ...binding, it }, wanted) : TRUE;
    },
    visited: ({ room }, _, wanted) => {
      const place = this.game.things[room];
      if (!place || !wanted || this.variables.world.is(place.visited)) return TRUE;
      return ever(this.places.within(this.places.player, place));
    },
    'arc-chapter': ({ chapter, status }, _, wanted) => (wanted && status === 'done' ? this.chapterDone(chapter) : TRUE),
    'step-done': (test, _, wanted) => {
      const { program } = this.game;
      const { arc, chapter, step } = placeInArc(program, test.chapter, test.step);
      return wanted ? this.variables.reached(program.arcs[arc]?.chapters[chapter]?.steps[step]?.site ?? -1) : TRUE;
    },
    'score-earned': ({ score }, _, wanted) => (wanted ? this.variables.earned(score) : TRUE),
    scored: ({ amount }, _, wanted) => (wanted ? this.variables.totalReaches(amount) : TRUE),
    'rank-reached': ({ rank }, _, wanted) =>
      wanted ? this.variables.totalReaches(pointsFor(this.game.program, rank)) : TRUE,
    'turn-come': eitherWay,
    'timer-has': ({ timer }, _, wanted) => (wanted ? this.timerStarted(timer) : TRUE),
    compare: (test, binding, wanted) => {
      const slot = this.slotOf(test.counter, binding);
      return slot === undefined ? TRUE : this.variables.test(inRange(slot, ...rangeOf(test)), wanted);
    },
    'is-in': ({ subject, place }, binding, wanted) => this.placed([subject, place], binding, wanted),
    'is-here': ({ subject }, binding, wanted) => this.nearby(subject, binding, wanted),
    'is-a': ({ subject, classifier }, binding, wanted) => {
      const thing = this.thingOf(subject, binding);
      if (!thing || classifier === 'thing') return TRUE;
      return hasWord(this.invariants, thing, classifier) === wanted ? TRUE : FALSE;
    },
    is: (test, binding, wanted) => this.is(test, binding, wanted),
    has: ({ subject, thing }, binding, wanted) => this.placed([thing, subject], binding, wanted),
    holds: ({ subject, thing }, binding, wanted) => this.placed([thing, subject], binding, wanted, true),
    wears: ({ subject, thing }, binding, wanted) => {
      const clothes = this.thingOf(thing, binding);
      if (!clothes) return TRUE;
      const parts = [
        this.placed([thing, subject], binding, wanted, true),
        this.variables.test(equals(clothes.worn, 1), wanted),
      ];
      return wanted ? all(parts) : any(parts);
    },
    can: ({ subject, thing }, binding, wanted) =>
      this.thingOf(subject, binding) === this.places.player ? this.nearby(thing, binding, wanted) : TRUE,
  };
}

/** Conditions that nest deeper than this, or named ones that are asked in more ways, are taken to be able to go either way. */
const [MOST_DEPTH, MOST_NAMED] = [120, 20_000];
