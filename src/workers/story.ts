import { StoryService } from '../../engine/service/service';
import { serve } from './serve';

const STRETCH_MS = 30;

serve(
  new StoryService({
    begin() {
      const until = performance.now() + STRETCH_MS;
      return () => performance.now() > until;
    },
    pause: () => new Promise((resolve) => setTimeout(resolve)),
  }),
);
