import {
  type Branching,
  type Change,
  type Effect,
  type HelmCheck,
  type Property,
  type Requirement,
  type Status,
  type Term,
  type Test,
  withoutNarration,
} from './vocabulary';

/** An action's requirements and effects in plain English, for Why and the manual. */

export interface Names {
  readonly actor: string;
  readonly noun: string;
  readonly second: string;
}

const ROLES: Names = { actor: 'the actor', noun: 'the noun', second: 'the second noun' };
const NAMED_ROLES = { key: 'key', tool: 'tool' } as const;

function wordTerm(term: Term, names: Names): string {
  switch (term.kind) {
    case 'actor':
    case 'noun':
    case 'second':
      return names[term.kind];
    case 'player':
    case 'door':
      return `the ${term.kind}`;
    case 'here':
      return 'the player’s room';
    case 'vehicle':
      return 'the vehicle that the actor is aboard';
    case 'partner':
      return 'whoever the actor is talking with';
    case 'anchor':
      return `what ${wordTerm(term.of, names)} is tied to`;
    case 'hatch':
      return `the room that ${wordTerm(term.of, names)} is boarded through`;
    case 'candidate':
      return 'it';
    case 'destination':
      return 'a room that way';
    case 'holder':
      return `the place of ${wordTerm(term.of, names)}`;
    case 'room':
      return `a room around ${wordTerm(term.of, names)}`;
    case 'rival':
      return `something worn where ${wordTerm(term.of, names)} goes`;
    case 'named':
      return `the ${NAMED_ROLES[term.role]} of ${wordTerm(term.of, names)}`;
    case 'first':
      return term.among
        .slice(0, 2)
        .map((part) => wordTerm(part, names))
        .join(', or else ');
  }
}

/** What is said of a subject when a test holds, and when it does not. */
type Predicate = readonly [yes: string, no: string];
const being = (what: string): Predicate => [`is ${what}`, `is not ${what}`];
const having = (what: string): Predicate => [`has ${what}`, `has no ${what.replace(/^an? /, '')}`];

const QUALITIES: Readonly<Record<Property | Status, Predicate>> = {
  fixed: being('fixed in place'),
  answered: having('a rule for this'),
  described: having('a description'),
  inscribed: having('writing on it'),
  talkative: having('topics'),
  exits: having('exits'),
  reachable: being('within reach'),
  shut: being('shut'),
  lit: being('lit'),
  dark: being('dark'),
  full: being('full'),
  down: being('defeated'),
  hidden: being('hidden'),
  affordable: being('affordable'),
  unfinished: having('a helping left'),
  vehicle: being('a vehicle'),
  'far-seeing': being('something to look through'),
  powered: ['holds all that powers it', 'lacks something that powers it'],
  asking: having('a question open'),
  'answered-now': ['takes that as an answer', 'does not take that as an answer'],
};

const HELM_CHECKS: Readonly<Record<HelmCheck, [string, Predicate]>> = {
  'takes-order': ['the vehicle', ['takes that order', 'does not take that order']],
  'has-way': ['any direction that is named', being('one that the vehicle can head in')],
  'under-way': ['the vehicle', being('under way')],
  'has-angle': ['any turn to port or starboard', having('a number of degrees')],
  'has-wind': ['the expanse', having('a wind')],
  'has-other-tack': ['the heading', having('a mirror image across the wind')],
  'has-canvas': ['any order for the sails', having('a setting to go to')],
  'lacks-sail': ['the vehicle', being('held still for want of sail')],
  'meets-edge': ['the heading', ['leads off the expanse', 'stays on the expanse']],
  'knows-course': ['the course', being('one that the vehicle can take')],
  'is-elsewhere': ['the course', ['leads somewhere else', 'ends where the vehicle is']],
  steers: ['the actor', being('at the helm of a vehicle that keeps a heading')],
  drives: ['the actor', being('driving a vehicle along the exits')],
  admits: ['the way', ['admits the vehicle', 'does not admit the vehicle']],
  'is-away': ['the way', being('out of a vehicle that is under way')],
  'takes-pushing': ['the way', being('one that the noun can be pushed along')],
};

function clauseOf(test: Exclude<Test, { kind: 'all' | 'any' | 'not' }>, names: Names): [string, Predicate] {
  const name = (term: Term): string => wordTerm(term, names);
  switch (test.kind) {
    case 'exists':
      if (test.thing.kind === 'noun' || test.thing.kind === 'second')
        return ['the command', having(test.thing.kind === 'noun' ? 'a noun' : 'a second noun')];
      return [name(test.thing), ['exists', 'does not exist']];
    case 'same':
      return [name(test.thing), being(name(test.other))];
    case 'holds':
      return [name(test.holder), [`holds ${name(test.thing)}`, `does not hold ${name(test.thing)}`]];
    case 'within':
      return [name(test.thing), being(`within ${name(test.holder)}`)];
    case 'kind':
      return [name(test.thing), being(test.kinds.map((kind) => `a ${kind}`).join(' or '))];
    case 'trait':
      return [name(test.thing), [`has the trait “${test.trait}”`, `lacks the trait “${test.trait}”`]];
    case 'flag':
      return [name(test.thing), being(test.flag)];
    case 'property':
      return [name(test.thing), QUALITIES[test.property]];
    case 'status':
      return [name(test.thing), QUALITIES[test.status]];
    case 'some':
      return [name(test.among.of), having('a match')];
    case 'convention':
      return ['the story', being('in Chord 4')];
    case 'manner':
      return ['the command', being(test.manner)];
    case 'verb':
      return ['the verb', being(`“${test.verb}”`)];
    case 'order':
      return ['the order', being(`“${test.order}”`)];
    case 'helm':
      return HELM_CHECKS[test.check];
    case 'preposition':
      if (test.preposition)
        return ['the command', [`says “${test.preposition}”`, `does not say “${test.preposition}”`]];
      return ['the command', ['names no position', 'names a position']];
    case 'covers':
      return [name(test.thing), having(`cover ${test.position} it`)];
    case 'setting':
      return [name(test.thing), ['has that setting', 'has no such setting']];
    case 'way-named':
      return ['the command', having('a direction')];
    case 'way-barred':
      return ['the way', being('barred')];
    case 'heading':
      return ['the direction', being(test.direction)];
    case 'hit':
      return ['the blow', ['lands', 'misses']];
    case 'overridden':
      return [test.key, being('overridden')];
    case 'replied':
      return [test.key, being('the reply')];
  }
}

export function wordTest(test: Test, names: Names = ROLES, holds = true): string {
  if (test.kind === 'not') return wordTest(test.part, names, !holds);
  if (!('parts' in test)) {
    const [subject, [yes, no]] = clauseOf(test, names);
    return `${subject} ${holds ? yes : no}`;
  }
  return test.parts
    .map((part) => ('parts' in part ? `(${wordTest(part, names, holds)})` : wordTest(part, names, holds)))
    .join((test.kind === 'all') === holds ? ' and ' : ' or ');
}

function wordChange(change: Change): string {
  const thing = 'thing' in change ? wordTerm(change.thing, ROLES) : ROLES.actor;
  switch (change.kind) {
    case 'set':
      return `${thing} is ${change.value ? 'now' : 'no longer'} ${change.flag}`;
    case 'move':
      return change.holder ? `${thing} goes to ${wordTerm(change.holder, ROLES)}` : `${thing} leaves play`;
    case 'travel':
      return `${thing} arrives in the room that way`;
    case 'go-to':
      return `${ROLES.actor} arrives in ${thing}`;
    case 'obey':
      return 'the vehicle does as it is told';
    case 'end-talk':
      return 'the talk ends';
    case 'tie':
      return `${thing} is tied to ${wordTerm(change.anchor, ROLES)}`;
    case 'pour':
      return `what is loose in ${thing} goes to ${wordTerm(change.into, ROLES)}`;
    case 'hide':
      return `${thing} is ${change.value ? 'now' : 'no longer'} hidden`;
    case 'ease-hunger':
      return 'hunger falls by one';
    case 'use-serving':
      return `${thing} has one helping fewer`;
    case 'spill':
      return `${thing} leaves its contents behind`;
    case 'reveal':
      return `${thing} conceals nothing any more`;
    case 'pay-for':
      return `${thing} is paid for`;
    case 'turn-dial':
      return `${thing} takes that setting`;
    case 'strike':
      return `${thing} is struck at`;
  }
}

function wordBranches({ test, steps, otherwise }: Branching<Requirement | Effect>): string[] {
  const [yes, no] = [wordSteps(steps), wordSteps(otherwise)];
  if (yes.join() === no.join()) return yes;
  const group = (parts: string[]): string => (parts.length > 1 ? `(${parts.join('; ')})` : parts.join());
  if (yes.length === 0) return [`if ${wordTest(test, ROLES, false)}, ${group(no)}`];
  return [`if ${wordTest(test)}, ${group(yes)}${no.length > 0 ? `, and otherwise ${group(no)}` : ''}`];
}

function wordSteps(steps: readonly (Requirement | Effect)[]): string[] {
  return steps.flatMap((step) => {
    switch (step.kind) {
      case 'when':
        return wordBranches(step);
      case 'need':
        return wordTest(step.test);
      case 'pick-up':
        return `the actor holds ${wordTerm(step.thing, ROLES)}, or can take it first`;
      case 'assume':
        return `${wordTerm(step.thing, ROLES)} is used if the actor has it`;
      case 'pass-barriers':
        return 'the way is not blocked or deadly';
      case 'reply':
      case 'report':
      case 'describe-room':
      case 'list-contents':
      case 'list-sightings':
        return [];
      default:
        return wordChange(step);
    }
  });
}

export function wordRequirements(requires: readonly Requirement[]): string[] {
  return [...new Set(wordSteps(requires))];
}

export function wordEffects(effects: readonly Effect[]): string[] {
  return wordSteps(withoutNarration(effects));
}
