import { singleSource } from '../../engine/compiler/text/sources';
import type { Args, QueryName } from '../../engine/service/protocol';
import { StoryService } from '../../engine/service/service';
import { sample } from '../support/stories';

/** The way to ask a story service that has played some commands, which are parted by full stops. */
export function playing(commands: string | string[], text = sample('first-light'), seat = 1) {
  const service = new StoryService();
  const inputs = typeof commands === 'string' ? commands.split('. ') : commands;
  service.update({ text: { sources: singleSource(text), revision: 1 }, play: { inputs, seed: 1, seat } });
  // Cloning holds each answer to what can leave a worker.
  return async <Name extends QueryName>(name: Name, args: Args<Name>) =>
    structuredClone((await service.ask(name, args)).answer)!;
}
