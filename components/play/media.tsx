import type { JSX } from 'react';
import type { Scene } from '../../engine/rewards/scene';
import type { TurnEvent } from '../../engine/runtime/events';

export type Locate = (path: string) => string | undefined;

/** Keeps a scene's sounds going, and plays those of the turn just taken. With no scene it falls silent. */
export type Speaker = (scene?: Scene, events?: readonly TurnEvent[]) => void;

export function createSpeaker(locate: Locate): Speaker {
  const sounds = new Map<string, HTMLAudioElement>();
  return (scene, events = []) => {
    const wanted = new Set<string>();
    const fresh = events.filter((event) => event.kind === 'media');
    for (const event of [...(scene ?? []), ...fresh.filter(({ cue }) => cue === 'play-sound')]) {
      const { cue, path = '', layer, looping } = event;
      const [key, url] = [`${cue} ${layer} ${path}`, cue.startsWith('play') && locate(path)];
      if (!url) continue;
      const isGoingOn = sounds.has(key) && cue !== 'play-sound';
      const audio = sounds.get(key) ?? new Audio(url);
      wanted.add(key);
      sounds.set(key, audio);
      audio.loop = !!looping;
      if (!isGoingOn) audio.currentTime = 0;
      // A browser may refuse sound until the page has been clicked, and the story goes on without it.
      if (!isGoingOn || fresh.includes(event)) audio.play().catch(() => undefined);
    }
    // A sound that plays once is left to finish.
    const isCut = !scene || fresh.some(({ cue }) => cue === 'clear');
    for (const [key, audio] of sounds)
      if (!wanted.has(key) && (isCut || !key.startsWith('play-sound'))) {
        audio.pause();
        sounds.delete(key);
      }
  };
}

/** They head their turn, which is shown from its beginning. */
export function Pictures({
  pictures,
  locate,
}: {
  readonly pictures: Scene;
  readonly locate: Locate;
}): JSX.Element | null {
  const images = pictures.flatMap(({ path = '', name, layer }) =>
    locate(path) ? <img key={layer} className="picture" src={locate(path)} alt={name?.replaceAll('-', ' ')} /> : [],
  );
  return images.length > 0 ? <div className="pictures row">{images}</div> : null;
}
