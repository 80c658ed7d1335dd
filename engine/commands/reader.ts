import { findStockAction } from '../actions';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import { parserSays } from '../wordings/parser';
import { glossOf } from './gloss';
import { isIdleText, readWords } from './interpret';
import { lexiconOf, wordsOf } from './lexicon';
import { bestNamed } from './nouns';
import { pronounsAfter } from './pronouns';
import type { Memory, Reading } from './reading';
import { understand } from './understand';
import { isHopeless } from './using';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const IDLE_IN_ANSWER = /^(the|an?|my|that|this|one|please|i|meant?|,)$/;
const AGREEMENT = /^(y|yes|yeah|yep|ok|okay|sure)$/;
const OOPS = /^(?:oops|o|i meant?|sorry|no)(?: ,)?(?: i meant?)? (.+)/;
const SENTENCE_END = /(?<!\b(?:mrs?|ms|dr|st|no|\p{L}\.\p{L}))\.(?:\s+|$)|;|,?\s+(?:and\s+)?(?:then|after that,?)\s+/iu;
/** A stop with no space after it may be part of a name, so it parts commands only where they fail as one. */
const BARE_STOP = /[.!?]+\s*(?=\p{L})/u;

/** The commands in a line. */
export function sentencesOf(input: string): string[] {
  // Most lines are one command, and looking for a stop is far quicker than splitting at one.
  const sentences = /[.;]|then|after/i.test(input) ? input.split(SENTENCE_END) : [input];
  return sentences.filter((sentence) => wordsOf(sentence).length > 0);
}

/** Words, with the things that the player has since said that they mean. */
interface Asked {
  readonly words: readonly string[];
  readonly chosen: readonly number[];
}

const commandIn = (reading: Reading): Command | undefined => ('commands' in reading ? reading.commands[0] : undefined);

function byNumber<Choice>(choices: readonly Choice[], [word = '']: readonly string[]): Choice | undefined {
  if (/^(last|latter)$/.test(word)) return choices.at(-1);
  if (/^(either|any|former)$/.test(word)) return choices[0];
  return choices[/^\d+$/.test(word) ? Number(word) - 1 : ORDINALS.indexOf(word)];
}

/** One player's side of the talk with the parser: their pronouns, the question that is open, and the last mistake. */
export class Reader {
  memory: Memory = { pronouns: new Map() };
  /** The last thing read, which the next may answer or mend. */
  asked: Asked = { words: [], chosen: [] };
  private last: Reading | undefined;
  private lastAction: string | undefined;
  private readonly lastSeen = new Map<Thing, Thing>();

  constructor(private readonly world: World) {}

  /** For a restart or a restored game. */
  forget(): void {
    [this.memory, this.last] = [{ pronouns: new Map() }, undefined];
    this.lastSeen.clear();
  }

  read(sentence: string): Reading {
    const words = wordsOf(sentence);
    let reading = this.asReply(words) ?? this.afresh(words);
    if ('problem' in reading && BARE_STOP.test(sentence)) reading = { sentences: sentence.split(BARE_STOP) };
    return (this.last = reading);
  }

  readAgain({ words, chosen }: Asked): Reading {
    return (this.last = this.afresh(words, chosen));
  }

  /** Plays some commands, and remembers what they named and what they left behind. */
  around(commands: readonly Command[], play: () => void): void {
    const [{ world, memory }, [first]] = [this, commands];
    const from = here(world);
    if (first?.direction ?? first?.passage !== undefined)
      for (const thing of inScope(world, playerOf(world))) this.lastSeen.set(thing, from);
    const pronouns = pronounsAfter(world, memory.pronouns, commands, first?.action === this.lastAction);
    this.lastAction = first?.action;
    play();
    this.memory = { pronouns, cameFrom: here(world) === from ? memory.cameFrom : from };
  }

  private parse(words: readonly string[], chosen: readonly number[] = []): Reading {
    this.asked = { words, chosen };
    return readWords(this.world, words, { ...this.memory, lastSeen: this.lastSeen, chosen });
  }

  /** In a talk an answer comes before any other reading, but never before UNDO, SAVE and the like. */
  private afresh(words: readonly string[], chosen?: readonly number[]): Reading {
    const { world } = this;
    const answer = world.game.cast?.understand(world, words.join(' '));
    const reading = this.parse(words, chosen);
    const command = commandIn(reading);
    const isAboutGame = command && !command.slots && findStockAction(command.action)?.isOutOfWorld;
    const meant = answer ?? (command && world.game.cast?.answerMeantBy(world, command));
    return meant && !isAboutGame ? { commands: [meant] } : reading;
  }

  /** Nothing where the words are a new command. */
  private asReply(words: readonly string[]): Reading | undefined {
    const { last, asked, world } = this;
    if (!last || 'commands' in last) return undefined;
    if ('unfinished' in last) return this.finish(last.unfinished, words);
    const answer = words.filter((word) => words.length === 1 || !IDLE_IN_ANSWER.test(word));
    if ('options' in last) {
      const wordsFor = (option: string): string[] => wordsOf(`${option} ${glossOf(world, option) ?? ''}`);
      const named = last.options.filter((option) => answer.every((word) => wordsFor(option).includes(word)));
      const agreed = last.options.length === 1 && AGREEMENT.test(answer[0] ?? '') ? last.options : [];
      if (last.options.length === 1 && /^(no|nope)$/.test(words.join(' ')))
        return { answer: parserSays(world, 'agreed') };
      const option = named.length === 1 ? named[0] : (agreed[0] ?? byNumber(last.options, answer));
      return option === undefined ? undefined : this.parse(wordsOf(option));
    }
    if ('choices' in last) {
      const named = bestNamed(world, last.choices, answer);
      const one = named.length === 1 ? named[0] : byNumber(last.choices, answer);
      const picked = /^(both|all)$/.test(answer[0] ?? '') ? last.choices : [one ?? []].flat();
      if (picked.length === 0) return named.length > 1 ? { choices: named } : undefined;
      return this.parse(asked.words, [...asked.chosen, ...picked.map(({ id }) => id)]);
    }
    const [, meant] = OOPS.exec(words.join(' ')) ?? [];
    const wrong = 'problem' in last ? last.wrong?.join(' ') : undefined;
    if (
      !meant ||
      !wrong ||
      lexiconOf(world.game)
        .byVerb.get(words[0] ?? '')
        ?.some(({ isStory }) => isStory)
    )
      return undefined;
    return this.parse(wordsOf(` ${asked.words.join(' ')} `.replace(` ${wrong} `, () => ` ${meant} `)));
  }

  /** The noun that was asked for, which may come with a preposition of its own. */
  private finish(begun: readonly string[], words: readonly string[]): Reading | undefined {
    const { world } = this;
    const alone = this.afresh(words);
    const stems = [begun, begun.slice(0, -1), [...begun.slice(0, -1), 'on']].slice(0, begun.length > 2 ? 3 : 1);
    const isNew = 'commands' in alone || 'sentences' in alone || lexiconOf(world.game).byVerb.has(words[0] ?? '');
    const isSure = (command: Command | undefined): boolean =>
      command !== undefined && !isHopeless(world, command) && !isIdleText(world, command);
    // What could be a command of its own is an answer only by the plain grammar.
    const stem = stems.find((one) => isSure(commandIn(understand(world, [...one, ...words], this.memory, !isNew))));
    return stem || !isNew ? this.parse([...(stem ?? begun), ...words]) : undefined;
  }
}
