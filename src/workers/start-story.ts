import type { StartService, ServiceLink } from '../studio/service';
import { connect } from './connect';

/** Runs the story service in a worker, so that no compile holds the page. */
export const startStoryWorker: StartService = (signal) => {
  const worker = new Worker(new URL('./story.ts', import.meta.url), { type: 'module' });
  const { call, hasEnded } = connect<ServiceLink>(worker, signal);
  return {
    hasEnded,
    update: (inputs) => call((service) => service.update(inputs)),
    // Comlink's proxy type loses a method's type parameters.
    ask: (name, args) => call((service) => (service.ask as ServiceLink['ask'])(name, args)),
    perform: (intent) => call(async (service) => service.perform(intent)),
    preload: () => call((service) => service.preload()),
  };
};
