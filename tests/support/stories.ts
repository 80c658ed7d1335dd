import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { compile } from '../../engine/compiler/compile';
import { textOf, type TurnEvent } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { statusOf, thingStatuses } from '../../engine/runtime/status';
import { fuzzRuns, fuzzSeed } from './thorough';

fc.configureGlobal({ seed: fuzzSeed(20_261), numRuns: fuzzRuns(60) });

export const SAMPLES = ['first-light', 'the-salt-observatory', 'soup-for-the-ferry', 'the-missing-marrow'];
export const samplePath = (id: string) => `samples/${id}/${id}.story`;
export const sample = (id: string) => readFileSync(samplePath(id), 'utf8');

/** A story from lines in which ` / ` is a new indented line. */
export const lines = (...blocks: string[]) =>
  `${blocks.map((block) => block.replaceAll(' / ', '\n  ').replace(/\n {2}(end (phrase|trait|sequence|arc|topics|machine|timer|chapters|before)|or)$/gm, '\n$1')).join('\n\n')}\n`;

export const HALL = ['create the Hall / a room', 'create the player / starts in the Hall'];

export function compileValid(text: string) {
  const story = compile(text);
  if (!story.program) throw new Error(story.diagnostics.map(({ message }) => message).join('\n') + `\n${text}`);
  return { ...story, program: story.program };
}

export const codes = (text: string) => compile(text).diagnostics.map(({ code }) => code);

/** Plays commands that are parted by full stops. */
export function play(text: string, commands = '', seed = 1) {
  const session = new Session(loadGame(compileValid(text).program), { seed });
  const turns: TurnEvent[][] = [[...session.start().events]];
  for (const command of commands.split('. ').filter(Boolean)) turns.push([...session.send(command).events]);
  return {
    session,
    turns,
    said: turns.map(textOf),
    last: textOf(turns.at(-1)!),
    things: Object.fromEntries(thingStatuses(session.world)),
    ...statusOf(session.world),
  };
}

export const MARROW_WIN =
  'talk to hester. say Leave it to me. south. ask posy about tea. east. east. ask wilf about marrow. west. west. north. wait. ask hester about wilf. south. east. east. ask wilf about wheelbarrow. say Posy saw you at dawn. open door. north. take marrow. south. west. west. north. give marrow to hester';

export const FIRST_LIGHT_WIN =
  'north. open coat. take key. stroke cat. south. unlock door with key. open door. east. take matches. up. light lamp';
