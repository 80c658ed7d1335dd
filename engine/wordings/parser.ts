import type { World } from '../runtime/game';
import { type Fillings, worder } from './wording';

/** What the parser says for itself. */
export const PARSER = {
  empty: 'Type what you want to do, or HELP.',
  'too-long': 'A command can be at most {count} characters long.',
  over: 'The story is over. You can UNDO, RESTORE, RESTART or QUIT.',
  options: 'Do you want to {options}?',
  which: 'Which do you mean, {things}?',
  what: '{capitalize typed} what?',
  where: '{capitalize typed} where?',
  agreed: 'Very well.',
  'no-verb': 'This story does not know the verb “{typed}”.',
  'no-word': 'This story does not know the word “{typed}”.',
  slip: '{problem} Did you mean {words}?',
  misused: 'This story knows “{typed}”, but not used like that.',
  'not-here': 'That cannot be done here.',
  'noun-alone': 'Say what to do with it, such as “examine {typed}”.',
  'one-only': 'You can only do that with one thing at a time.',
  vague: '“{typed}” names no one thing. Try it in plainer words.',
  unimportant: 'That is not important.',
  unseen: 'You can see no “{typed}” here.',
  nobody: 'Nobody else is here.',
  'pronoun-gone': 'You can no longer see what “{typed}” meant.',
  'pronoun-unset': 'It is not clear what “{typed}” means. Name it once, first.',
  how: 'Say how: which verb do you have in mind?',
  'no-help': '{capitalize the tool} would be no help with that.',
  'no-mistake': 'There is no mistake to mend.',
  'no-thing': 'You have seen no such thing.',
  'no-place': 'You know of no such place.',
  there: 'That is where you are.',
  'no-route': 'You know of no way from here to {the place}.',
  stopped: '(You stop short of {the place}.)',
  'at-hand': '{capitalize the thing} {verb:is thing} right here.',
  gone: '{capitalize the thing} {verb:is thing} no longer in sight.',
  'last-seen': 'You last saw {the thing} in {the place}.',
  elsewhere: '{capitalize the place} {verb:is place} elsewhere.',
  head: '{capitalize the place} {verb:is place} elsewhere: head {direction}.',
  'no-way-back': 'Name a direction, or a place to go to.',
  exits: 'You can try {ways}.',
  exit: '{direction} to {the place}',
  'no-exit': 'You see no way there.',
} as const;

const parser = worder('parser', PARSER);

export const parserSays = ({ game }: World, key: keyof typeof PARSER, values?: Fillings): string =>
  parser(game.program.locale, key, values);
