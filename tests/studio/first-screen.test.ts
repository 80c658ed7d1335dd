import { expect, test, vi } from 'vitest';
import { FIRST_QUERIES } from '../../engine/service/first-queries';
import { StoryService } from '../../engine/service/service';
import { openNew } from '../../src/studio/projects/library';
import { sampleContents } from '../../src/studio/projects/samples';
import { SAMPLES } from '../support/stories';
import { newBrowser } from './browser';

// One such question would have the worker fetch 360 kB more before it drew the map.
test.each(SAMPLES)('opening %s asks nothing that the first screen has no code for', async (id) => {
  const service = new StoryService();
  const ask = vi.spyOn(service, 'ask');
  const project = await openNew(
    newBrowser().newTab(() => service),
    await sampleContents(id),
  );
  await project.story.settled();
  const asked = ask.mock.calls.map(([name]) => name);
  expect(asked).toContain('summary');
  expect(asked.filter((name) => !(name in FIRST_QUERIES))).toEqual([]);
});
