import { spell } from '../audit/witness';
import { lexiconOf, wordsOf } from '../commands/lexicon';
import { sentencesOf } from '../commands/reader';
import type { Program } from '../compiler/program/program';
import { formsOf, looseWords, subjectsIn } from '../runtime/translated';
import { Party } from './party';
import { loadForPlay } from './replayer';
import { lineFrom, readLine } from './seats';

function translatedWordsIn(program: Program): Set<string> {
  const settings = Object.entries(program.locale?.texts ?? {}).flatMap(([key, text]) =>
    key.startsWith('word/') ? text : [],
  );
  const topics = subjectsIn(program).flatMap(({ shown = [] }) => shown);
  return new Set([...program.entities.flatMap(formsOf), ...topics, ...settings].flatMap(looseWords));
}

/**
 * Lines that were typed at a translation, as the original would take them. Those without a translated word stay as they
 * are. One that has such a word and came to no command is left out, since the original would answer it otherwise.
 */
export function originalLines(
  original: Program,
  translated: Program,
  seed: number,
  lines: readonly string[],
): string[] {
  const [theirs, ours] = [new Party(loadForPlay(translated), { seed }), new Party(loadForPlay(original), { seed })];
  const [{ known }, foreign] = [lexiconOf(ours.game), translatedWordsIn(translated)];
  const isForeign = (text: string): boolean =>
    wordsOf(text).some((word) => !known.has(word) && looseWords(word).some((part) => foreign.has(part)));
  for (const party of [theirs, ours]) party.start();
  let isAsked = false;
  return lines.flatMap((line) => {
    const { seat, input } = readLine(line);
    if (!isAsked && !isForeign(input)) {
      for (const party of [theirs, ours]) party.send(line);
      return line;
    }
    const sentences = theirs.game.cast?.understand(theirs.worldOf(seat), input) ? [input] : sentencesOf(input);
    const respelled: string[] = [];
    for (const sentence of sentences) {
      const { commands, turnEnds = [] } = theirs.send(lineFrom(seat, sentence));
      isAsked = turnEnds.at(-1)?.outcome === 'asked';
      if (commands.length === 0) break;
      for (const turn of turnEnds.length > 1 ? commands.map((command) => [command]) : [commands]) {
        const plain = spell(ours.worldOf(seat), turn) ?? sentence;
        ours.send(lineFrom(seat, plain));
        respelled.push(plain);
      }
    }
    return respelled.length > 0 ? lineFrom(seat, respelled.join('. ')) : [];
  });
}
