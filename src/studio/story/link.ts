import type { Inputs } from '../../../engine/service/protocol';
import type { ServiceLink, StartService } from '../service';

/** Gives the project's service, told of whatever has changed since it was last used. One that has died is replaced. */
export function keepInformed(
  start: StartService,
  inputsNow: () => Inputs,
  lastValidText: () => Inputs['text'] | undefined,
  signal: AbortSignal,
): () => ServiceLink {
  let service = start(signal);
  let told: Partial<Inputs> = {};

  /** Play goes on in the last valid text while the present one has errors, so a new service compiles that first. */
  function replace(): void {
    const text = lastValidText();
    [service, told] = [start(signal), { text }];
    if (text) void Promise.allSettled([service.update({ text }), service.ask('summary', undefined)]);
  }

  return () => {
    if (service.hasEnded?.() && !signal.aborted) replace();
    const inputs = inputsNow();
    const news = {
      ...(inputs.text.revision !== told.text?.revision && { text: inputs.text }),
      ...(inputs.selection !== told.selection && { selection: inputs.selection }),
      ...(inputs.play !== told.play && { play: inputs.play }),
      ...(inputs.language !== told.language && { language: inputs.language }),
    };
    told = inputs;
    // If this fails, so does the request that follows it, whose caller tells the designer.
    if (Object.keys(news).length > 0) service.update(news)?.catch(() => undefined);
    return service;
  };
}
