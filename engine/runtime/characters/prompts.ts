import { foldTopic } from '../../compiler/text/names';
import { remembering } from '../../compiler/text/remembering';
import type { Thing, World } from '../game';
import { listOf, theName } from '../narration/english';
import { sayMessage } from '../narration/phrases';
import { here, inScope, playerOf, roomOf } from '../scope';
import { bareWords, formsOf, isMetIn, looseWords, type Subject } from '../translated';
import { CONCLUDED, type Person } from './person';
import type { Stage } from './stage';

/** The topics that the player has reason to know, which TALK TO lists when the person has nothing to say. */

const padded = (text: string): string => ` ${foldTopic(`x ${text}`).replace(/'s\b/g, '')} `;

/** Each text that could put a word in the player's head, with whether they have met it. */
const sourcesOf = remembering((stage: Stage): (readonly [text: string, isMet: (world: World) => boolean])[] => {
  const { things, program } = stage.game;
  const lines = program.phrases.flatMap(({ key, variants }) => {
    const slot = stage.heard.get(key);
    return slot === undefined
      ? []
      : [[variants.map(({ text }) => text).join(' '), (world: World) => world.is(slot)] as const];
  });
  const seen = things.map((thing) => {
    const { name, aliases, description, kind } = thing.entity;
    const text = [name, ...aliases, ...formsOf(thing.entity), kind === 'room' ? description?.text : ''].join(' ');
    return [text, (world: World) => hasSeen(world, thing)] as const;
  });
  const opening = [program.about.prologue?.text ?? '', () => true] as const;
  return [opening, ...seen, ...lines].map(([text, isMet]) => [padded(text), isMet]);
});

/** It lies in the open in a room that the player has been in, or is in sight now. */
function hasSeen(world: World, thing: Thing): boolean {
  const room = roomOf(world, thing);
  if (room === here(world)) return inScope(world, playerOf(world)).includes(thing);
  const isInTheOpen = room === thing || (world.get(thing.id) === room?.id && !world.is(thing.concealed));
  return isInTheOpen && world.is(room?.visited ?? -1);
}

function knownName(stage: Stage, world: World, { entity, spellings, shown }: Subject): string | undefined {
  const thing = world.game.things[entity ?? -1];
  if (thing) return inScope(world, playerOf(world)).includes(thing) ? theName(world, thing) : undefined;
  const isKnown = (has: (text: string) => boolean): boolean =>
    sourcesOf(stage).some(([text, isMet]) => has(text) && isMet(world));
  const original = spellings.find((spelling) => {
    const words = ` ${foldTopic(spelling)} `;
    return isKnown((text) => text.includes(words));
  });
  const translated = shown?.find((spelling) =>
    isKnown((text) => isMetIn(looseWords(text), bareWords(world.game.program, spelling).join(' '))),
  );
  return translated ?? (original && (shown?.[0] ?? original));
}

export function suggestTopics(stage: Stage, world: World, { thing, threads, question }: Person): void {
  if (!world.speaks || world.is(question) || stage.cast.hides.includes('topics')) return;
  const open = threads.flatMap(({ thread, status }) => (world.get(status) === CONCLUDED ? [] : thread));
  const names = new Set([...thing.entity.topics, ...open].flatMap((row) => knownName(stage, world, row) ?? []));
  if (names.size === 0) return;
  world.spoken++;
  sayMessage(world, 'talk-topics', { target: thing, topics: listOf(world, [...names], 'or') });
}
