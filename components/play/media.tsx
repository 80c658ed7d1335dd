import type { JSX } from 'react';
import type { MediaEvent, TurnEvent } from '../../engine/runtime/events';

export type Locate = (path: string) => string | undefined;

/** Plays the sounds of a turn that has just been taken. With none, as after a rewind, it falls silent. */
export type Speaker = (events?: readonly TurnEvent[]) => void;

export function createSpeaker(locate: Locate): Speaker {
  const loops = new Map<string, HTMLAudioElement>();
  const silence = (): void => loops.forEach((audio) => audio.pause());

  function perform({ cue, path, layer, looping }: MediaEvent): void {
    const bed = cue.endsWith('ambient') ? `ambient ${layer}` : undefined;
    const channel = cue.endsWith('music') ? 'music' : bed;
    if (cue === 'clear') silence();
    if (channel) loops.get(channel)?.pause();
    const url = cue.startsWith('play') && path ? locate(path) : undefined;
    if (!url) return;
    const audio = Object.assign(new Audio(url), { loop: looping === true });
    if (channel) loops.set(channel, audio);
    // A browser may refuse sound until the page has been clicked, and the story goes on without it.
    audio.play().catch(() => undefined);
  }

  return (events) => {
    if (!events) silence();
    for (const event of events ?? []) if (event.kind === 'media') perform(event);
  };
}

export function Picture({
  event,
  locate,
}: {
  readonly event: MediaEvent;
  readonly locate: Locate;
}): JSX.Element | null {
  const url = event.cue === 'show-image' && event.path ? locate(event.path) : undefined;
  return url ? <img className="picture" src={url} alt={event.name?.replaceAll('-', ' ')} /> : null;
}
