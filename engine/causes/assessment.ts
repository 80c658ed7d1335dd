import type { Status, Term, Test } from '../actions/vocabulary';
import { remembering } from '../compiler/text/remembering';
import { type Attempt, createAttempt } from '../runtime/actions/attempt';
import { compileTest } from '../runtime/actions/tests';
import type { Command } from '../runtime/command';
import { namedBy, purseFor } from '../runtime/thing';
import type { Thing, Way } from '../runtime/game';
import type { Invariants } from './invariants';
import { factsOfLight } from './conditions';
import { equals, type Fact, heldBy, inRange, LIGHT, type Need, present, within } from './facts';

/** A stock action's tests with the command filled in: true or false in every world, or else some facts. */

/** A thing that only play can settle, by where another is. */
export interface UnknownThing {
  readonly near: Thing;
}

export type Resolved = Thing | UnknownThing | undefined;

/** A need that `isNecessary` must hold for the test to pass. The others only bear on it. */
export interface OpenNeed extends Need {
  readonly isNecessary: boolean;
}

export type Verdict = boolean | readonly OpenNeed[];

export function isThing(resolved: Resolved): resolved is Thing {
  return resolved !== undefined && 'id' in resolved;
}

const compiled = remembering(compileTest);

const open = (fact: Fact, holds: boolean): OpenNeed[] => [
  { fact, polarity: holds ? 'allows' : 'forbids', isNecessary: true },
];
const loosely = (need: Need): OpenNeed => ({ ...need, isNecessary: false });

export class Assessment {
  /** Each stands in for its noun where that could be anything. */
  private readonly anySecond: UnknownThing | undefined;
  private readonly anyNoun: UnknownThing | undefined;
  private readonly attempt: Attempt;

  constructor(
    private readonly invariants: Invariants,
    readonly actor: Thing,
    readonly command: Command,
    way: Way | undefined,
    hasAnySecond: boolean,
    hasAnyNoun = false,
  ) {
    this.attempt = createAttempt(invariants.declared, actor, command, way);
    this.anySecond = hasAnySecond ? { near: actor } : undefined;
    this.anyNoun = hasAnyNoun ? { near: actor } : undefined;
  }

  assumeSecond(thing: Thing): void {
    this.attempt.second ??= thing;
  }

  resolve(term: Term): Resolved {
    const { attempt, actor, invariants } = this;
    switch (term.kind) {
      case 'actor':
        return actor;
      case 'noun':
        return attempt.noun ?? this.anyNoun;
      case 'second':
        return attempt.second ?? this.anySecond;
      case 'door':
        return attempt.way?.door;
      case 'destination':
        return attempt.way?.to;
      case 'player':
        return invariants.players.length === 1 ? invariants.players[0] : { near: actor };
      case 'vehicle':
        return invariants.game.transport && { near: actor };
      case 'partner':
        return invariants.game.cast && { near: actor };
      case 'here':
      case 'candidate':
        return { near: actor };
      case 'first':
        return term.among.map((part) => this.resolve(part)).find((found) => found !== undefined);
      default: {
        const of = this.resolve(term.of);
        return isThing(of) ? this.relativeOf(of, term) : of;
      }
    }
  }

  /** What it takes for a test to come out as `wanted`. */
  assess(test: Test, wanted = true): Verdict {
    if (test.kind === 'not') return this.assess(test.part, !wanted);
    if ('parts' in test) return this.assessParts(test.parts, wanted, (test.kind === 'all') === wanted);
    if (test.kind === 'property' && test.property === 'vehicle' && !this.invariants.game.transport) return !wanted;
    const terms = [termsOf(test)].flat().map((term) => this.resolve(term));
    if (terms.includes(undefined)) return !wanted;
    if (!terms.every(isThing))
      return terms.flatMap((term) =>
        term ? loosely({ fact: present(isThing(term) ? term : term.near), polarity: 'allows' }) : [],
      );
    const verdict = this.assessSettled(test, terms, wanted);
    return verdict ?? compiled(test)(this.attempt) === wanted;
  }

  private relativeOf(thing: Thing, term: Term): Resolved {
    if (term.kind === 'named') return namedBy(this.invariants.game.things, thing, term);
    if (term.kind === 'hatch') return this.invariants.game.things[thing.entity.vehicle?.boardedThrough ?? -1];
    if (term.kind === 'anchor') return thing.anchor < 0 ? undefined : { near: thing };
    if (term.kind === 'rival') return thing.traits.wearable?.part === undefined ? undefined : { near: this.actor };
    if (thing.kind !== 'room' && thing.kind !== 'region') return { near: thing };
    return term.kind === 'room' && thing.kind === 'room' ? thing : undefined;
  }

  private assessParts(parts: readonly Test[], wanted: boolean, needsEach: boolean): Verdict {
    const undecided: (readonly OpenNeed[])[] = [];
    for (const part of parts) {
      const verdict = this.assess(part, wanted);
      if (verdict === !needsEach) return verdict;
      if (typeof verdict !== 'boolean') undecided.push(verdict);
    }
    if (undecided.length === 0) return needsEach;
    return needsEach || undecided.length === 1 ? undecided.flat() : undecided.flat().map(loosely);
  }

  /** Nothing for a test that the state has no part in, which the runtime can answer. */
  private assessSettled(test: Test, [thing, other]: readonly Thing[], wanted: boolean): Verdict | undefined {
    if (!thing) return this.assessCommand(test, wanted);
    switch (test.kind) {
      case 'holds':
      case 'within':
        if (!other || thing === other || thing.kind === 'room' || thing.kind === 'region') return !wanted;
        if (test.kind === 'within') return open(within(thing, other), wanted);
        return other.kind === 'person' && !this.invariants.mayBeCarried(thing)
          ? !wanted
          : open(heldBy(thing, other), wanted);
      case 'flag':
        return thing[test.flag] < 0 ? !wanted : open(equals(thing[test.flag], 1), wanted);
      case 'status':
        return this.assessStatus(test.status, thing, wanted);
      case 'some':
        return [loosely({ fact: present(thing), polarity: 'allows' })];
      default:
        return undefined;
    }
  }

  private assessCommand({ kind }: Test, wanted: boolean): Verdict | undefined {
    if (kind === 'way-barred') return this.attempt.way?.barriers.length ? [] : !wanted;
    if (kind === 'helm') return this.invariants.game.transport ? [] : !wanted;
    return kind === 'hit' || kind === 'replied' ? [] : undefined;
  }

  private assessStatus(status: Status, thing: Thing, wanted: boolean): Verdict {
    const { game, players } = this.invariants;
    const range = (slot: number, least: number, most: number): Verdict =>
      slot < 0 ? !wanted : open(inRange(slot, least, most), wanted);
    switch (status) {
      case 'reachable':
        return open(present(thing), wanted);
      case 'shut':
        return range(thing.kind === 'supporter' ? -1 : thing.open, 0, 0);
      case 'lit':
        return factsOfLight(thing).flatMap((fact) => open(fact, wanted).map(loosely));
      case 'dark':
        return open(LIGHT, !wanted);
      case 'full':
        return thing.entity.capacity === undefined && !players.includes(thing)
          ? !wanted
          : open({ kind: 'space', thing }, !wanted);
      case 'down':
        return range(thing.health, -Infinity, 0);
      case 'hidden':
        return range(players.includes(thing) ? game.hiding : thing.hidden, 1, 1);
      case 'unfinished':
        return range(thing.servings, 1, Infinity);
      case 'powered': {
        const sources = thing.traits.powered?.sources?.flatMap((id) => game.things[id] ?? []) ?? [];
        const needs = sources.flatMap((source) => open(within(source, thing), wanted));
        return needs.length === 0 ? wanted : needs.map((need) => (wanted ? need : loosely(need)));
      }
      case 'asking':
      case 'answered-now':
        return [];
      case 'affordable':
        return range(purseFor(game.story, this.actor, thing)?.slot ?? -1, thing.traits.costs?.amount ?? 0, Infinity);
    }
  }
}

function termsOf(test: Test): Term | Term[] {
  if (test.kind === 'some') return test.among.of;
  if ('other' in test) return [test.thing, test.other];
  if ('holder' in test) return [test.thing, test.holder];
  return 'thing' in test ? test.thing : [];
}
