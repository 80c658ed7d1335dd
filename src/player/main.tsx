import { render } from 'preact';
import type { Publication } from '../../engine/export/publication';
import { PublishedGame } from '../../components/player/PublishedGame';
import type { Beginning, Host } from '../../components/player/host';
import { Bests } from '../../engine/rewards/bests';
import { bestFrom } from '../../engine/rewards/plan';
import { Playthrough } from '../../engine/rewards/playthrough';
import { identityOf, type Recording, RECORDING_VERSION } from '../../engine/rewards/recording';
import { CAPABILITIES } from '../../engine/runtime/capabilities';
import { loadGame } from '../../engine/runtime/load';
import { isNewerSave } from '../../engine/runtime/saves';
import { pageSays } from '../../engine/wordings/page';
import { download } from '../storage/download';
import { createHinter } from './hints';
import { resume } from './resume';
import { isRefused, storage } from './storage';

const [data, root] = [document.getElementById('story'), document.getElementById('game')];
if (!data || !root) throw new Error('This page lacks its “story” or “game” element.');
const publication = JSON.parse(data.textContent) as Publication;
const { program, plan, presentation } = publication;
const game = loadGame(program, { capabilities: CAPABILITIES });
const media = new Map(publication.media);
const hinterFor = presentation.hints ? createHinter : undefined;
Object.assign(document.documentElement.dataset, { theme: presentation.theme, face: presentation.face });

// Games on one host, and all that are opened from disk, may share storage. Two may have one title, so the address is in the key.
const prefix = `fretboard.game.${JSON.stringify([identityOf(program.about).id, location.pathname.replace(/index\.html$/, '')])}`;

const bests = new Bests(storage, `${prefix}.best`);
const read = (name: string): string | undefined => storage.getItem(`${prefix}.${name}`) || undefined;

function save(text: string): void {
  if (isNewerSave(read('save'))) throw new Error(pageSays(program.locale, 'newer-save'));
  storage.setItem(`${prefix}.save`, text);
  if (isRefused(`${prefix}.save`)) throw new Error(pageSays(program.locale, 'not-stored'));
}

function keptRecording(): Partial<Recording> {
  try {
    return JSON.parse(read('recording') ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** What a newer version has stored is left as it is. */
function keepPlace(place: string | undefined, recording: Recording | undefined): void {
  if (isNewerSave(read('place'))) return;
  storage.setItem(`${prefix}.place`, place ?? '');
  if (recording) storage.setItem(`${prefix}.recording`, place ? JSON.stringify(recording) : '');
}

function startPlaythrough(how: Beginning): Playthrough {
  if (how === 'ghost') return new Playthrough(game, { seed: plan.seed });
  const kept = keptRecording();
  const isKept = how === 'resumed' && kept.version === RECORDING_VERSION && Array.isArray(kept.commands);
  return resume(game, {
    earlier: isKept ? (kept as Recording) : undefined,
    hasHints: !!hinterFor,
    seed: Date.now() % 2 ** 31,
    from: how === 'resumed' ? read('place') : undefined,
    saves: { read: () => read('save'), write: save },
    onPlace: (place, recording) => keepPlace(place, Number(kept.version) > RECORDING_VERSION ? undefined : recording),
    onEnding: (result) => game.maxScore > 0 && bests.record(bestFrom(result, plan)),
  });
}

const host: Host = {
  publication,
  locate: (path) => media.get(path),
  best: () => bests.get(),
  start(how) {
    const playthrough = startPlaythrough(how);
    return { playthrough, hinter: hinterFor?.(playthrough, publication) };
  },
  canResume: () => read('place') !== undefined,
  isForgetful: () => isRefused(`${prefix}.place`),
  isMuted: () => read('muted') !== undefined,
  setMuted: (isMuted) => storage.setItem(`${prefix}.muted`, isMuted ? 'yes' : ''),
  download: (ending, text) => download(program.about.title + ending, text),
};

// It waits for `load`, since the studio's preview adds scripts after this one.
addEventListener('load', async () => {
  // In Chromium, a page from disk that reads its storage before the browser has registered the page gets an empty one, which
  // is then thrown away. Any answer from the browser shows that it has.
  await Promise.allSettled([navigator.storage?.persisted()]);
  render(<PublishedGame host={host} />, root);
});
