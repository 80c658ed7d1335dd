import { MOOD_FADING, type MoodPoint, moodsWith, nearestMood } from '../../../language/character-words';
import { type Cast, characterOf } from '../../program/cast';
import { closestWith, isForm } from '../../syntax/tree';
import { splitArticle } from '../../text/names';
import { quote } from '../../text/wording';
import { Analysis } from '../analysis';
import { entitiesCalled } from '../entity-names';
import { ownerOf } from '../symbols';

/** A mood that a rule sets has faded once before the next command, and may by then go by another name. */

function moodAfterATurn({ moods: own }: Cast, usual: string, set: string): string | undefined {
  const moods = moodsWith(own);
  const [home, start] = [moods.get(usual), moods.get(set)];
  if (!home || !start) return undefined;
  const faded = (axis: keyof MoodPoint): number => home[axis] + (start[axis] - home[axis]) * MOOD_FADING;
  return nearestMood(moods, { valence: faded('valence'), arousal: faded('arousal') });
}

export function adviseOnFading(analysis: Analysis, cast: Cast): void {
  const changes = analysis.sites.filter((node) => isForm(node, 'change-mood'));
  for (const test of changes.length > 0 ? analysis.sites : []) {
    if (test?.form !== 'is' || test.broken) continue;
    const { subject, value } = test.holes;
    const person =
      subject.text === 'it' ? ownerOf(analysis, test) : entitiesCalled(analysis, splitArticle(subject.text).bare)[0];
    const usual = person?.kind === 'entity' ? characterOf(cast, person.index)?.mood : undefined;
    const setters = changes.filter(
      (line) => line.holes.mood?.text === value.text && ownerOf(analysis, line) === person,
    );
    if (
      usual === undefined ||
      setters.length === 0 ||
      setters.some((line) => closestWith(line, 'rule') === closestWith(test, 'rule'))
    )
      continue;
    const later = moodAfterATurn(cast, usual, value.text);
    if (later === undefined || later === value.text) continue;
    const message = `A mood fades: one turn after ${quote(person?.name ?? '')} is made ${value.text}, they are ${later}. For something that lasts, test a state or a feeling.`;
    analysis.warn('mood-fades', message, test.span);
  }
}
