import { PICKING_UP } from '../../actions';
import { neededTrait } from '../../actions/queries';
import { tying } from '../../actions/tying';
import {
  type Change,
  type Effect,
  isNarration,
  type Party,
  type Requirement,
  type StockAction,
  type Test,
} from '../../actions/vocabulary';
import { wordTest } from '../../actions/wording';
import { capitalize } from '../../compiler/text/names';
import { isTalk } from '../../runtime/characters/address';
import { castOf } from '../../runtime/characters/cast';
import type { Command } from '../../runtime/command';
import type { Thing } from '../../runtime/game';
import { Assessment, isThing, type OpenNeed } from '../assessment';
import { FootprintRecorder } from '../cause';
import { factsMadeBy } from '../changes';
import { equals, type Fact } from '../facts';
import { changesOf } from '../grounding';
import { berthsOf, type Route } from '../routes';
import { commandInWords, nameOf } from '../words';
import {
  all,
  any,
  branch,
  constant,
  either,
  ever,
  FALSE,
  type Formula,
  INTERLUDE,
  isNever,
  NEVER,
  type Note,
  noted,
  require,
  type Script,
  set,
  TRUE,
} from './logic';
import type { Parts } from './parts';
import type { Asked } from './rules';
import { arrival, wayOpen } from './walks';

export interface AttemptOptions {
  readonly route?: Route | undefined;
  readonly hasAnyNoun?: boolean;
  /** All that the open noun could be, where they are few. */
  readonly nouns?: readonly Thing[] | undefined;
  readonly hasAnySecond?: boolean;
  /** Rules of a thing that plays a part which the command does not settle. */
  readonly otherRules?: readonly Asked[];
  /** What cannot succeed keeps its reason, since a rule or a machine waits for it. */
  readonly isAwaited?: boolean;
}

/** One try by the player at a stock action, as a script. */
export class Attempt {
  private readonly assessment: Assessment;
  private readonly player: Thing;

  constructor(
    private readonly parts: Parts,
    private readonly action: StockAction,
    private readonly command: Command,
    private readonly options: AttemptOptions = {},
  ) {
    const { route, hasAnySecond = false, hasAnyNoun } = options;
    this.player = parts.places.player;
    this.assessment = new Assessment(parts.invariants, this.player, command, route?.way, hasAnySecond, hasAnyNoun);
  }

  /** Nothing if no world lets it succeed, and no rule has a say in it. */
  script(): Script | undefined {
    const { action, player, parts, options } = this;
    const owners = action.parties.map((party) => ({ party, owner: this.ownerFor(party) }));
    const asked = [
      ...owners.flatMap(({ party, owner }) => (owner && owner !== 'unknown' ? this.rulesOf(party, owner) : [])),
      ...parts.rules.asked(player, action.name, 'actor'),
      ...(options.otherRules ?? []),
    ];
    const isAwaited = options.isAwaited === true || asked.length > 0;
    const allowed = this.requirements(action.requires, isAwaited);
    if (isNever(allowed) && !isAwaited) return undefined;
    const isOpen = ({ party, owner }: (typeof owners)[number]): boolean =>
      owner === 'unknown' && parts.rules.forAction(party.as ?? action.name).length > 0;
    // A greeting comes between the two kinds of rule.
    const mayGreet = isTalk(action.name) && castOf(parts.invariants.game)?.personOf(this.command.noun) !== undefined;
    const areAll = !owners.some(isOpen) && !options.hasAnyNoun && !mayGreet;
    return parts.rules.around(asked, { actor: player }, [...allowed, ...this.effects(changesOf(action))], areAll);
  }

  /** Whether its own requirements could be met. */
  isPossible(): boolean {
    return !isNever(this.requirements(this.action.requires, false));
  }

  private ownerFor({ thing, when }: Party): Thing | 'unknown' | undefined {
    const { assessment, options } = this;
    if (when && assessment.assess(when) === false) return undefined;
    if (options.route && thing.kind === 'room') return options.route.room;
    const owner = assessment.resolve(thing);
    if (!isThing(owner)) return owner && 'unknown';
    return thing.kind === 'second' && owner.id === this.command.noun ? undefined : owner;
  }

  private rulesOf({ as, byRole, when }: Party, owner: Thing): Asked[] {
    const asked = this.parts.rules.asked(owner, as ?? this.action.name, byRole ? 'role' : 'party');
    // Rules for another action, such as breaking, may not come into it after all.
    const isOpen = as !== undefined && when !== undefined && this.assessment.assess(when) !== true;
    return isOpen ? asked.map((rule) => ({ ...rule, isSure: false })) : asked;
  }

  /** Knots are not followed, but only a thing that has been in hand can be in one. */
  private knotFor({ slot, least }: Fact & { kind: 'value' }): Formula {
    const { places, invariants } = this.parts;
    const thing = invariants.game.things[invariants.game.slots.descriptors[slot]?.entity ?? -1];
    if (thing?.tied !== slot || least < 1 || invariants.acted.has(tying.name)) return TRUE;
    return ever(any(invariants.players.map((player) => places.within(thing, player))));
  }

  private formulaOf({ fact, polarity }: OpenNeed): Formula {
    const { places, variables, tests } = this.parts;
    const wanted = polarity === 'allows';
    if (fact.kind === 'value') return all([variables.test(fact, wanted), wanted ? this.knotFor(fact) : TRUE]);
    if (fact.kind === 'present') return wanted ? tests.sight.reaches(fact.thing, 'touched') : TRUE;
    if (fact.kind !== 'place' || typeof fact.holder === 'string') return TRUE;
    if (!wanted) return places.outside(fact.thing, fact.holder, fact.isDirect);
    return fact.isDirect ? places.directlyIn(fact.thing, fact.holder) : places.within(fact.thing, fact.holder);
  }

  private ask(test: Test, wanted: boolean): Formula {
    const verdict = this.assessment.assess(test, wanted);
    if (typeof verdict === 'boolean') return constant(verdict);
    return all(verdict.map((need) => (need.isNecessary ? this.formulaOf(need) : TRUE)));
  }

  private noteOn(test: Test, isHopeless: boolean): Note {
    const { action, command, parts, options } = this;
    const { game } = parts.invariants;
    const [noun, second] = [command.noun, command.second].map((id) => game.things[id ?? -1]);
    const name = (thing: Thing | undefined): string => (thing ? nameOf(game, thing) : 'something');
    const door = options.route?.way.door;
    const words = (holds: boolean): string =>
      wordTest(test, { actor: 'the player', noun: name(noun), second: name(second) }, holds).replace(
        'the door',
        name(door),
      );
    const site = (door ?? noun)?.entity.site;
    if (!isHopeless) return { needs: asInfinitive(words(true)), site };
    const isHolding = test.kind === 'holds' && test.holder.kind === 'actor';
    const taken = action === PICKING_UP ? noun : undefined;
    const wanted = isHolding ? this.assessment.resolve(test.thing) : taken;
    if (isThing(wanted) && wanted.fixed) return parts.places.fixedNote(wanted);
    const trait = neededTrait(action)?.trait;
    const isLacking = noun && trait && !noun.traits[trait];
    const reason = isLacking ? `${name(noun)} lacks the trait “${trait}”` : words(false);
    return {
      says: `${capitalize(commandInWords(game, command))} never works: ${reason}.`,
      site,
      remedy: isLacking ? { kind: 'trait', entity: noun.entity.site, trait } : undefined,
    };
  }

  private pickUp(thing: Thing): Script {
    const { parts, player } = this;
    const isHeld = parts.places.directlyIn(thing, player);
    const taking = takingOf(parts, thing) ?? NEVER;
    const held = require(all([isHeld, parts.variables.test(equals(thing.unpaid, 1), false)]));
    return either([held, [...taking, ...require(isHeld)]]);
  }

  private requirement(step: Requirement, isAwaited: boolean): Script {
    const { assessment, parts, player, options, command } = this;
    switch (step.kind) {
      case 'need': {
        const formula = this.ask(step.test, true);
        const isPlain =
          formula === FALSE ? !isAwaited : step.test.kind === 'status' && step.test.status === 'reachable';
        return require(isPlain ? formula : noted(formula, () => this.noteOn(step.test, formula === FALSE)));
      }
      case 'when': {
        const verdict = assessment.assess(step.test);
        if (typeof verdict === 'boolean') return this.requirements(verdict ? step.steps : step.otherwise, isAwaited);
        const [yes, no] = [step.steps, step.otherwise].map((steps) => this.requirements(steps, isAwaited)) as [
          Script,
          Script,
        ];
        // Where both ways ask the same thing, they differ only in the reply.
        const [first, other] = [step.steps, step.otherwise].map(
          ([one, more]) => one?.kind === 'need' && !more && JSON.stringify(one.test),
        );
        return first && first === other ? yes : branch((wanted) => this.ask(step.test, wanted), yes, no);
      }
      case 'pass-barriers':
        return options.route ? wayOpen(parts, options.route, command) : [];
      default: {
        const thing = assessment.resolve(step.thing);
        // Whichever it is, a step of its own takes it.
        if (!isThing(thing) && step.kind === 'pick-up' && step.thing.kind === 'noun' && options.nouns)
          return require(ever(any(options.nouns.map((noun) => parts.places.directlyIn(noun, player)))));
        if (!isThing(thing)) return thing || step.kind === 'assume' ? [] : NEVER;
        if (step.kind === 'pick-up') return this.pickUp(thing);
        assessment.assumeSecond(thing);
        const { game } = parts.invariants;
        return require(
          noted(parts.places.within(thing, player), () => ({
            needs: `the player to have ${nameOf(game, thing)}`,
            site: game.things[command.noun ?? -1]?.entity.site,
          })),
        );
      }
    }
  }

  private requirements(steps: readonly Requirement[], isAwaited: boolean): Script {
    const script: Script[] = [];
    for (const step of steps) {
      const part = this.requirement(step, isAwaited);
      if (isNever(part)) return NEVER;
      script.push(part);
    }
    return script.flat();
  }

  /** Whoever gets out of a thing comes to where that is. */
  private gettingOut(): Script {
    const { parts, player } = this;
    const { places } = parts;
    const seats = places.game.things.filter((thing) => thing.kind !== 'room' && places.mayHold(thing, player));
    const ways = seats.flatMap((seat) => {
      const isSeated = require(places.atom(player, seat));
      const berths = berthsOf(parts.invariants, seat);
      if (berths)
        return berths.map((room) => [
          ...isSeated,
          ...require(places.directlyIn(seat, room)),
          ...places.put(player, room),
        ]);
      const start = places.startOf(seat);
      const isStill =
        seat.fixed && !places.movedByStory.has(seat) && typeof start === 'object' && start.kind === 'room';
      return [[...isSeated, ...places.put(player, isStill ? start : 'loose')]];
    });
    return either([...ways, []]);
  }

  private change(change: Change): Script {
    const { assessment, parts, player, options } = this;
    if (change.kind === 'travel') return options.route ? arrival(parts, options.route) : [];
    const thing = 'thing' in change ? assessment.resolve(change.thing) : player;
    // A search of the place around the player is allowed for by `Sight`, and nothing else is followed.
    if (!isThing(thing)) return [];
    if (change.kind === 'reveal' && !parts.places.mayConceal(thing)) return [];
    const isUnplaced = change.kind === 'move' && change.holder && !isThing(assessment.resolve(change.holder));
    if (isUnplaced && thing === player) return this.gettingOut();
    if (change.kind === 'pour' && isThing(thing)) return set(parts.places.poured(thing));
    const facts = factsMadeBy(parts.invariants, assessment, change, new FootprintRecorder());
    const script = facts.flatMap((fact) => parts.statements.make(fact));
    return facts.some(({ kind }) => kind === 'event') ? [...script, INTERLUDE] : script;
  }

  private effects(steps: readonly Effect[]): Script {
    return steps.flatMap((step) => {
      if (step.kind !== 'when') return isNarration(step) ? [] : this.change(step);
      const verdict = this.assessment.assess(step.test);
      if (typeof verdict === 'boolean') return this.effects(verdict ? step.steps : step.otherwise);
      return branch((wanted) => this.ask(step.test, wanted), this.effects(step.steps), this.effects(step.otherwise));
    });
  }
}

const INFINITIVES: readonly (readonly [RegExp, string])[] = [
  [/ is not /g, ' not to be '],
  [/ is /g, ' to be '],
  [/ does not /g, ' not to '],
  [/ holds /g, ' to hold '],
  [/ has /g, ' to have '],
];

/** “the gate is open” as “the gate to be open”. */
function asInfinitive(clause: string): string {
  return INFINITIVES.reduce((words, [finite, infinitive]) => words.replace(finite, infinitive), clause);
}

/** The taking that other actions do first, unasked. */
function takingOf(parts: Parts, thing: Thing): Script | undefined {
  if (!parts.takings.has(thing))
    parts.takings.set(thing, new Attempt(parts, PICKING_UP, { action: PICKING_UP.name, noun: thing.id }).script());
  return parts.takings.get(thing);
}
