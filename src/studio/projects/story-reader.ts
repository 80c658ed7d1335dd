import { singleSource, type Sources } from '../../../engine/compiler/text/sources';
import { unpack } from '../../storage/bundle';
import type { Contents } from '../../storage/files';
import type { HeaderTest } from '../../storage/find-projects';
import type { Summary } from '../../storage/records';
import type { ServiceLink, StartService } from '../service';

/** Answers for stories that are not open, one question at a time. */
export interface StoryReader {
  /** A story that cannot be read is listed by its file's name, since it must be stored all the same. */
  summarise(contents: Contents): Promise<Summary>;
  readonly hasHeader: HeaderTest;
}

/** The reader has a story service of its own, which starts when first needed and ends with `work`. */
export async function withStoryReader<T>(start: StartService, work: (reader: StoryReader) => Promise<T>): Promise<T> {
  const life = new AbortController();
  let service: ServiceLink | undefined;
  let revision = 0;

  async function serviceFor(sources: Sources): Promise<ServiceLink> {
    if (!service || service.hasEnded?.()) service = start(life.signal);
    await service.update({ text: { sources, revision: ++revision } });
    return service;
  }

  try {
    return await work({
      async summarise(contents) {
        const reply = await serviceFor(unpack(contents).sources)
          .then((link) => link.ask('summary', undefined))
          .catch(() => undefined);
        return reply?.answer?.listing ?? { title: contents.main };
      },
      async hasHeader(text) {
        const link = await serviceFor(singleSource(text));
        return (await link.ask('fileUses', undefined)).answer?.hasHeader === true;
      },
    });
  } finally {
    life.abort();
  }
}
