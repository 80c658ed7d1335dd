import { expect } from 'vitest';
import { createBoardReader, type CanvasBoard, type CanvasRequest } from '../../components/graphs/canvas/board';
import { applyChange } from '../../engine/compiler/text/change';
import { singleSource, textOf } from '../../engine/compiler/text/sources';
import type { Coverage } from '../../engine/graphs/marks';
import type { Intent } from '../../engine/service/protocol';
import { StoryService } from '../../engine/service/service';

/** A story in a service, with its boards read as a canvas reads them. */
export function serve(first: string) {
  const [service, read] = [new StoryService(), createBoardReader()];
  let [sources, revision] = [singleSource(first), 0];
  const text = () => textOf(sources, sources.main);
  const setText = (next: string) => {
    sources = singleSource(next);
    service.update({ text: { sources, revision: ++revision } });
  };
  setText(first);
  const askBoard = (request: CanvasRequest) =>
    request.view === 'world' ? service.ask('mapBoard', request) : service.ask('viewBoard', request);
  return {
    service,
    text,
    setText,
    askBoard,
    board: async (request: CanvasRequest) => read((await askBoard(request)).answer!),
    async marks(request: CanvasRequest, coverage?: Coverage) {
      const reply =
        request.view === 'world'
          ? service.ask('mapMarks', { coverage })
          : service.ask('viewMarks', { request, coverage });
      return (await reply).answer!;
    },
    select: (words: string) => service.update({ selection: { file: sources.main, offset: text().indexOf(words) } }),
    play: (commands: string) => service.update({ play: { inputs: commands.split('. '), seed: 1, seat: 1 } }),
    async perform(intent: Intent) {
      const outcome = await service.perform(intent);
      if ('refused' in outcome) throw new Error(outcome.refused);
      setText(textOf(applyChange(sources, outcome.change), sources.main));
      return outcome;
    },
  };
}

/** The card, row or frame that reads so. */
export function item({ drawing: { cards, frames }, lineOf }: CanvasBoard, words: string) {
  const found =
    cards.find(({ title }) => title === words) ??
    cards.flatMap(({ rows }) => rows).find(({ text }) => text === words) ??
    frames.find(({ label }) => label === words);
  expect(found, words).toBeDefined();
  return { id: found!.id, node: lineOf(found!.id) };
}
