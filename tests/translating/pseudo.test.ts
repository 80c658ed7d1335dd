import { describe, expect, test } from 'vitest';
import { STOCK_ACTIONS, isPlayedIn } from '../../engine/actions';
import { glossOfLine } from '../../engine/commands/gloss';
import { lexiconOf, wordsOf } from '../../engine/commands/lexicon';
import { labelOf, type Menu, menuFor, plainVerbs } from '../../engine/commands/touch';
import { noticedThings } from '../../engine/commands/touch-names';
import { otherWays } from '../../engine/commands/touch-ways';
import { loadForPlay } from '../../engine/playtest/replayer';
import { Playthrough } from '../../engine/rewards/playthrough';
import { textOf } from '../../engine/runtime/events';
import { saveWorld } from '../../engine/runtime/saves';
import { shownStatus } from '../../engine/runtime/status';
import { translate } from '../../engine/script/translate';
import { corpusStories } from '../support/corpus';
import { compileValid, sample, SAMPLES } from '../support/stories';
import { pseudoTranslation } from '../support/translating';
import { anyCommand, dice, wander } from '../support/wandering';
import { readFileSync } from 'node:fs';
import { fuzzRuns } from '../support/thorough';

const STORIES = [
  ...SAMPLES.map((id) => [id, compileValid(sample(id))] as const),
  ['every kind of row', compileValid(readFileSync('tests/script/every-kind.story', 'utf8'))] as const,
  ...corpusStories(),
];
const TURNS = fuzzRuns(40);
const ASIDES = ['exits', 'go back', 'where is me', 'undo', 'take', 'x it', 'frobnicate', 'score', 'inventory', 'oops'];

/** Leaves out what is quoted back or is not for translators: typed words, the authors and the version. */
function latinIn(text: string, typed: string, credits: string) {
  const allowed = new Set(wordsOf(`${typed} ${credits}`).flatMap((word) => word.split(/[-']/)));
  const words = text.replace(/“[a-z ]+”/g, '').match(/\p{sc=Latin}+/gu) ?? [];
  return words.filter((word) => !allowed.has(wordsOf(word)[0]!));
}

describe.each(STORIES)('%s, with every row translated', (_, story) => {
  const { program, translations } = translate(story, pseudoTranslation(story));
  const [original, translated] = [loadForPlay(story.program!), loadForPlay(program)];
  const credits = [...program.about.authors, program.about.version].join(' ');

  test('plays to the same states, and shows no word of the original', () => {
    expect([...translations].filter(([, { faults }]) => faults.some(({ kind }) => kind === 'unknown'))).toEqual([]);
    const [one, other] = [original, translated].map((game) => new Playthrough(game, { seed: 7 }));
    const [{ world }, roll] = [one.session, dice(11)];
    const actions = STOCK_ACTIONS.filter((action) => isPlayedIn(action, program) && !action.isOutOfWorld)
      .map(({ name }) => name)
      .filter((name) => lexiconOf(original).phrasings.some(({ action }) => action === name));
    const missed = new Set(latinIn(textOf(other.entries[0]!.events), '', credits));
    for (let turn = 0; turn < TURNS; turn++) {
      const next = [() => ASIDES[roll(ASIDES.length)]!, () => anyCommand(world, roll, actions[roll(actions.length)]!)][
        roll(4)
      ];
      const input = one.session.isOver ? 'restart' : (next?.() ?? wander(story.program!, world, roll));
      for (const playthrough of [one, other]) playthrough.send(input);
      expect(saveWorld(other.session.world), input).toBe(saveWorld(world));
      const { events, commands = [] } = other.entries.at(-1)!;
      expect(commands, input).toEqual(one.entries.at(-1)!.commands);
      const { room, rank } = shownStatus(other.session.world);
      const channels = events.flatMap((event) =>
        event.kind === 'channel' && typeof event.value === 'string' ? event.value : [],
      );
      const isQuoted = commands.length === 0 || commands.some(({ text }) => text !== undefined);
      const read = [textOf(events), room, rank, ...channels].join(' ');
      if (latinIn(read, isQuoted ? input : '', credits).length > 0) missed.add(`${input}: ${read}`);
    }
    expect([...missed]).toEqual([]);
  });

  test('offers no word of the original by touch, and sends what the original understands alike', () => {
    const [one, other] = [original, translated].map((game) => new Playthrough(game, { seed: 7 }));
    const [{ world }, roll] = [other.session, dice(5)];
    const [reader, missed] = [{ world, read: other.read }, new Set<string>()];
    const check = (label: string) => void (latinIn(label, '', credits).length > 0 && missed.add(label));
    const tap = ({ title, offers }: Menu): string | undefined => {
      for (const label of [title, ...offers.map(([text]) => text)]) check(label);
      // The last offer of a list of subjects leads to any word at all.
      const next =
        offers[roll(Math.max(1, offers.length - Number(typeof offers[0]?.[1] === 'string' && offers.length > 1)))]?.[1];
      return typeof next === 'function' ? tap(next()) : next;
    };
    for (let turn = 0; turn < TURNS / 8 && !other.session.isOver; turn++) {
      const things = noticedThings(reader).filter(({ kind }) => kind !== 'room');
      for (const thing of things) check(labelOf(world, thing));
      for (const way of otherWays(world)) check(glossOfLine(world, way, []));
      const thing = things[roll(things.length + 1)];
      const tapped = tap(thing ? menuFor(reader, thing) : plainVerbs(reader)) ?? 'look';
      for (const playthrough of [one, other]) playthrough.send(tapped, true);
      check(other.entries.at(-1)!.gloss!);
      expect(saveWorld(world), tapped).toBe(saveWorld(one.session.world));
      const onward = wander(story.program!, one.session.world, roll);
      for (const playthrough of [one, other]) playthrough.send(onward);
    }
    expect([...missed]).toEqual([]);
  });
});
