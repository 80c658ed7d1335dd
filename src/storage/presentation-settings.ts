import * as v from 'valibot';
import { DEFAULT_PRESENTATION, FACES, type Presentation, THEMES, TOUCH_AIDS } from '../../engine/export/presentation';
import { HINT_STEPS } from '../../engine/hints/hint';
import type { Report } from './format';
import { SectionReader } from './lenient-section';

export const PRESENTATION_SECTION = 'presentation';

export function readPresentation(section: unknown, report?: Report): Presentation {
  const stored = SectionReader.of(PRESENTATION_SECTION, section, report);
  const [touch, hintTexts] = [stored.within('touch'), stored.within('hintTexts')];
  const aids = { ...DEFAULT_PRESENTATION.touch };
  for (const aid of TOUCH_AIDS) aids[aid] = touch.get(aid, v.boolean()) ?? aids[aid];
  return {
    theme: stored.get('theme', v.picklist(THEMES)) ?? DEFAULT_PRESENTATION.theme,
    face: stored.get('face', v.picklist(FACES)) ?? DEFAULT_PRESENTATION.face,
    cover: stored.get('cover', v.string()) || undefined,
    touch: aids,
    hints: stored.get('hints', v.boolean()) ?? DEFAULT_PRESENTATION.hints,
    hintTexts: Object.fromEntries(hintTexts.keys().map((id) => [id, hintTexts.within(id).texts(HINT_STEPS)])),
  };
}
