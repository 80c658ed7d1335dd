import { findStockAction } from '../actions';
import type { Topic } from '../compiler/program/entity';
import type { Condition, Rule, SingleTest } from '../compiler/program/rules';
import type { Value } from '../compiler/program/value';
import { spacedKey } from '../compiler/text/names';
import { counted, quote } from '../compiler/text/wording';
import { readPattern } from '../language/grammar';
import type { Command } from '../runtime/command';
import type { Game, Thing } from '../runtime/game';

/** A program's things, commands, rules and conditions in English, for the audit's sentences. */

export const NO_WIN = 'Nothing in the story says “win”.';

export function nameOf({ program }: Game, { id, name, entity }: Thing): string {
  if (id === program.player) return 'the player';
  return entity.article ? `the ${name}` : name;
}

/** Few stories mark a thing as plural, so its name is a guide too. */
export const isPlural = ({ traits, name, entity }: Thing): boolean =>
  traits.plural !== undefined || (Boolean(entity.article) && /[^su]s$/.test(name));

/** An action as it stands before its noun: “taking”, “talking to”, or before a room that it asks, “waving in”. */
export function doingTo(action: string, isRoom = false): string {
  const name = spacedKey(action);
  const asked = isRoom ? findStockAction(action)?.parties.map(({ thing }) => thing.kind) : undefined;
  if (asked?.includes('room')) return `${name} ${asked.includes('door') ? 'from' : 'in'}`;
  const [, link, slot] = readPattern(findStockAction(action)?.grammar[0] ?? '').filter(({ optional }) => !optional);
  const word = link && !link.slot && slot?.slot ? link.words[0] : undefined;
  return word && !name.includes(' ') ? `${name} ${word}` : name;
}

/** “taking the crown”, “going north”, “unlocking the gate with the key”. */
export function commandInWords(game: Game, { action, noun, second, direction, preposition }: Command): string {
  const [first, other] = [noun, second].map((id) => game.things[id ?? -1]);
  const joiner = { person: 'to', container: 'in', supporter: 'on' }[String(other?.kind)];
  const isPlaced = other && joiner && (other.fixed || preposition !== undefined || other.kind !== 'thing');
  return [
    first ? doingTo(action) : spacedKey(action),
    direction,
    first && nameOf(game, first),
    other && `${isPlaced ? joiner : 'with'} ${nameOf(game, other)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function topicInWords(game: Game, { spellings: [spelling = ''], entity }: Topic, owner?: Thing): string {
  const about = game.things[entity ?? -1];
  return `asking ${owner ? `${nameOf(game, owner)} ` : ''}about ${about ? nameOf(game, about) : quote(spelling)}`;
}

/** What sets a rule off, as words that can follow “by” or “for”. */
export function triggerOf(game: Game, { trigger }: Rule, whose: Thing | string | undefined): string {
  const [owner, isRoom] = typeof whose === 'object' ? [nameOf(game, whose), whose.kind === 'room'] : [whose, false];
  switch (trigger.kind) {
    case 'action':
      return owner && trigger.actor?.kind !== 'it'
        ? `${doingTo(trigger.action, isRoom)} ${owner}`
        : spacedKey(trigger.action);
    case 'every-turn':
      return owner ? `a turn’s passing near ${owner}` : 'a turn’s passing';
    case 'timer':
      return `the end of the timer ${quote(spacedKey(game.program.timers[trigger.timer]?.name ?? ''))}`;
    case 'moves':
      return `a walk by ${valueInWords(game, trigger.who, undefined)}`;
    case 'hearing':
      return `the sound ${quote(spacedKey(trigger.sound))}`;
  }
}

function valueInWords(game: Game, value: Value, it: Thing | undefined): string {
  const of = (owner: Value, own: string): string =>
    owner.kind === 'story' ? spacedKey(own) : `${valueInWords(game, owner, it)}’s ${spacedKey(own)}`;
  switch (value.kind) {
    case 'entity': {
      const thing = game.things[value.entity];
      return thing ? nameOf(game, thing) : 'it';
    }
    case 'it':
      return it ? nameOf(game, it) : 'it';
    case 'slot':
      return `the ${spacedKey(value.slot)}`;
    case 'state':
      return valueInWords(game, value.of, it);
    case 'location':
      return of(value.of, 'place');
    case 'field':
    case 'counter':
      return of(value.of, value.name);
    case 'timer':
      return `the timer ${quote(spacedKey(game.program.timers[value.timer]?.name ?? ''))}`;
    case 'number':
      return String(value.number);
    case 'text':
      return quote(value.text);
    case 'word':
      return value.word;
    case 'offstage':
      return 'no room';
    default:
      return `the ${value.kind}`;
  }
}

const SIGNS: Readonly<Record<string, string>> = {
  '>=': 'at least',
  '>': 'more than',
  '<=': 'at most',
  '<': 'less than',
};

function subjectAndVerb(game: Game, test: SingleTest, it: Thing | undefined): [subject: string, verb: string] {
  const name = (value: Value): string => valueInWords(game, value, it);
  const named = (index: number): string => quote(spacedKey(game.program.conditions[index]?.name ?? ''));
  switch (test.kind) {
    case 'is':
      return [name(test.subject), `be ${name(test.value)}`];
    case 'is-in':
      return [name(test.subject), `be in ${name(test.place)}`];
    case 'is-here':
      return [name(test.subject), 'be with the player'];
    case 'is-a':
      return [name(test.subject), `be of the kind ${quote(test.classifier)}`];
    case 'is-any':
      return [name(test.subject), `fit ${named(test.condition)}`];
    case 'has':
      return [name(test.subject), `have ${name(test.thing)}`];
    case 'holds':
      return [name(test.subject), `hold ${name(test.thing)}`];
    case 'wears':
      return [name(test.subject), `wear ${name(test.thing)}`];
    case 'can':
      return [name(test.subject), `${test.sense} ${name(test.thing)}`];
    case 'compare':
      return [name(test.counter), `be ${SIGNS[test.comparison] ?? test.comparison} ${test.amount}`];
    case 'named':
      return [named(test.condition), 'hold'];
    case 'quantified':
      return [test.quantifier === 'any' ? 'something' : 'nothing', `fit ${named(test.condition)}`];
    case 'visited':
      return ['the player', `have been in ${name({ kind: 'entity', entity: test.room })}`];
    case 'timer-has':
      return [name({ kind: 'timer', timer: test.timer }), `have ${test.status}`];
    case 'arc-chapter':
      return [`the chapter ${quote(spacedKey(test.chapter))}`, `be ${test.status}`];
    case 'step-done':
      return [`the step ${quote(spacedKey(test.step))}`, 'be done'];
    case 'score-earned':
      return [`the score ${quote(spacedKey(game.program.scores[test.score]?.name ?? ''))}`, 'be earned'];
    case 'scored':
      return ['the player', `have ${counted(test.amount, 'point')}`];
    case 'rank-reached':
      return ['the player', `have reached the rank ${quote(test.rank)}`];
    case 'chance':
      return [`one chance in ${test.odds}`, 'come up'];
    case 'turn-come':
      return [`turn ${test.turn}`, 'have come'];
    case 'in-mood':
      return [name(test.subject), `be ${test.word}`];
    case 'knows-topic':
      return [name(test.subject), `know of ${quote(spacedKey(test.topic))}`];
    case 'has-feeling':
      return [
        `${name(test.subject)}’s feeling for ${name({ kind: 'entity', entity: test.toward })}`,
        `be ${quote(test.feeling)}`,
      ];
    case 'recency':
      return [`the news of ${quote(spacedKey(test.topic))}`, `be ${test.age}`];
    case 'discussed':
      return [quote(spacedKey(test.topic)), `have been discussed with ${name({ kind: 'it' })}`];
    case 'concluded':
      return [`the thread ${quote(spacedKey(test.thread))}`, 'be concluded'];
    default:
      return ['its condition', 'hold'];
  }
}

/** “the boiler to be hot”, after “needs”. */
export function clauseOf(game: Game, test: SingleTest, wanted: boolean, it: Thing | undefined): string {
  const [subject, verb] = subjectAndVerb(game, test, it);
  return `${subject} ${wanted ? '' : 'not '}to ${verb}`;
}

const hasParts = (condition: Condition): boolean =>
  condition.kind === 'not' ? hasParts(condition.part) : 'parts' in condition;

/** “the boiler is hot”, after “once”. */
export function conditionAsFact(game: Game, condition: Condition, wanted: boolean, it: Thing | undefined): string {
  if (condition.kind === 'not') return conditionAsFact(game, condition.part, !wanted, it);
  if ('parts' in condition) {
    const parts = condition.parts.map((part) => {
      const words = conditionAsFact(game, part, wanted, it);
      return hasParts(part) ? `(${words})` : words;
    });
    return parts.join((condition.kind === 'and') === wanted ? ' and ' : ' or ');
  }
  const [subject, phrase] = subjectAndVerb(game, condition, it);
  const [verb = '', ...rest] = phrase.split(' ');
  const isMany = game.things.some((thing) => nameOf(game, thing) === subject && isPlural(thing));
  const helper = { be: isMany ? 'are' : 'is', have: isMany ? 'have' : 'has' }[verb];
  const isAuxiliary = verb === 'be' || (verb === 'have' && !['has', 'scored'].includes(condition.kind));
  const denied = isAuxiliary ? `${helper} not` : `${isMany ? 'do' : 'does'} not ${verb}`;
  const affirmed = helper ?? (isMany ? verb : `${verb}${verb.endsWith('ch') ? 'es' : 's'}`);
  return [subject, wanted ? affirmed : denied, ...rest].join(' ');
}
