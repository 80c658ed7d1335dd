import { isPlayedIn } from '../../actions';
import { answering } from '../../actions/answering';
import { talking } from '../../actions/talking';
import { telling } from '../../actions/telling';
import { foldTopic, foldTyped } from '../../compiler/text/names';
import type { Command } from '../command';
import type { Choice, World } from '../game';
import { theName } from '../narration/english';
import { findTopic } from '../rules/topics';
import { inScope, playerOf } from '../scope';
import { formsOf, isAmong } from '../translated';
import { address, offeredAnswers } from './address';
import type { BoundAnswer, Person } from './person';
import { activeThread } from './scenes';
import type { Stage } from './stage';
import { canAdvance } from './threads';

/** The short ways to go on with a talk: an answer by its number or its words, and a prompt for the next beat. */

const PROMPTS: ReadonlySet<string> = new Set([...talking.grammar.filter((text) => !text.includes(' the ')), 'and']);

export function partnerNearby(stage: Stage, world: World): Person | undefined {
  const person = stage.others(world).find(({ partner }) => world.get(partner) === world.player);
  return person && stage.beside(world, world.player).includes(person) ? person : undefined;
}

/** A thing can only be named while it is in sight. A condition may roll dice, and looking at the choices must not. */
export function answersOf(world: World, person: Person | undefined): BoundAnswer[] {
  if (!person || !world.is(person.question) || world.is(world.game.ending)) return [];
  const [scope, mark] = [inScope(world, playerOf(world)), world.journal.length];
  const offered = offeredAnswers(world, person);
  world.rollBack(mark);
  return scope.includes(person.thing)
    ? offered.filter(({ entity }) => entity === undefined || scope.some(({ id }) => id === entity))
    : [];
}

function choiceFor(world: World, { site, answer: { entity, spellings, shown } }: BoundAnswer): Choice {
  const thing = world.game.things[entity ?? -1];
  if (!thing) return { site, text: spellings[0] ?? '', ...(shown && { shown: shown[0] }) };
  const name = theName(world, thing);
  return world.game.program.locale ? { site, text: thing.name, shown: name } : { site, text: name };
}

export function choicesIn(stage: Stage, world: World): Choice[] {
  if (stage.cast.hides.includes('choices')) return [];
  return answersOf(world, partnerNearby(stage, world)).map((answer) => choiceFor(world, answer));
}

function translatedAnswer({ game }: World, answers: readonly BoundAnswer[], text: string): BoundAnswer | undefined {
  return answers.find(({ answer: { entity, shown } }) => {
    const thing = game.things[entity ?? -1];
    return isAmong(game.program, thing ? formsOf(thing.entity) : shown, text);
  });
}

const ANSWER_VERB = new RegExp(`^(${answering.grammar.map((text) => text.replace(/ .*/, '')).join('|')}) `);

/** An answer to the open question is told to whoever asked it. */
export function tellingFor(stage: Stage, world: World, { text = '' }: Pick<Command, 'text'>): Command | undefined {
  const person = partnerNearby(stage, world);
  if (!person) return undefined;
  const [words, noun, answers] = [foldTopic(text), person.thing.id, answersOf(world, person)];
  const said = foldTopic(words.replace(ANSWER_VERB, ''));
  const spelled = (text: string): BoundAnswer | undefined => answers.find((one) => stage.keysOf(one).includes(text));
  const isNumbered = /^\d+$/.test(said) && !stage.cast.hides.includes('choices');
  // An answer that is itself a number is chosen by its words, so that a tap on it cannot mean another.
  const answer =
    spelled(words) ??
    spelled(said) ??
    translatedAnswer(world, answers, foldTyped(text).replace(ANSWER_VERB, '')) ??
    (isNumbered ? answers[Number(said) - 1] : undefined);
  if (!answer) return undefined;
  // A topic that refuses would take a spelling that the two share.
  const keys = stage.keysOf(answer);
  const own = keys.find((key) => spelled(key) === answer && !findTopic(person.thing.topics, { text: key }));
  return { action: telling.name, noun, second: answer.entity, text: own ?? keys[0] };
}

export function giveAnswer(stage: Stage, world: World, command: Command): void {
  const [person, told] = [partnerNearby(stage, world), tellingFor(stage, world, command)];
  if (person && told) address(stage, world, person, told, () => undefined);
}

/** The command that some typing stands for in the talk that is under way. */
export function shortCommand(stage: Stage, world: World, typed: string): Command | undefined {
  const person = partnerNearby(stage, world);
  if (!person) return undefined;
  const [words, noun, told] = [foldTopic(typed), person.thing.id, tellingFor(stage, world, { text: typed })];
  // Only a rule for answering can tell the two apart.
  const isHeeded = [person.thing, playerOf(world)].some(({ rules }) => rules.has(answering.name));
  if (told)
    return isHeeded && isPlayedIn(answering, world.game.program) ? { action: answering.name, text: told.text } : told;
  const thread = world.is(person.question) || !PROMPTS.has(words) ? undefined : activeThread(world, person);
  const mark = world.journal.length;
  const goesOn = thread && canAdvance(world, person, thread);
  world.rollBack(mark);
  return goesOn ? { action: talking.name, noun } : undefined;
}
