import { render } from 'preact';
import type { Publication } from '../../engine/export/publication';
import { PublishedGame } from '../../components/player/PublishedGame';
import { Bests, type KeyStore } from '../../engine/rewards/bests';
import { bestFrom } from '../../engine/rewards/plan';
import { Playthrough } from '../../engine/rewards/playthrough';
import { type Recording, RECORDING_VERSION } from '../../engine/rewards/recording';
import { loadGame } from '../../engine/runtime/load';
import { isNewerSave } from '../../engine/runtime/saves';
import { download } from '../storage/download';

const [data, root] = [document.getElementById('story'), document.getElementById('game')];
if (!data || !root) throw new Error('This page lacks its “story” or “game” element.');
const publication = JSON.parse(data.textContent) as Publication;
const { program, plan } = publication;
const game = loadGame(program, { capabilities: ['sound', 'music', 'images', 'sidebar', 'author-channels'] });
const media = new Map(publication.media);

// Games on one host share its storage, and two may have one title, so the address is part of the key.
const prefix = `fretboard.game.${JSON.stringify([program.about.ifid ?? program.about.id ?? program.about.title, location.pathname.replace(/index\.html$/, '')])}`;
const memory = new Map<string, string>();

/** Where the browser refuses, things last as long as the page. */
const storage: KeyStore = {
  getItem(key) {
    try {
      return memory.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
      memory.delete(key);
    } catch {
      memory.set(key, value);
    }
  },
};

const bests = new Bests(storage, `${prefix}.best`);
const read = (name: string): string | undefined => storage.getItem(`${prefix}.${name}`) || undefined;

function save(text: string): void {
  if (isNewerSave(read('save'))) throw new Error('the saved place is from a newer version of this game.');
  storage.setItem(`${prefix}.save`, text);
  if (memory.has(`${prefix}.save`))
    throw new Error('this browser stores nothing, so it lasts only until the page closes.');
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

function startPlaythrough(how: 'new' | 'resumed' | 'ghost'): Playthrough {
  if (how === 'ghost') return new Playthrough(game, { seed: plan.seed });
  const kept = keptRecording();
  const isKept = how === 'resumed' && kept.version === RECORDING_VERSION && Array.isArray(kept.commands);
  return new Playthrough(game, {
    earlier: isKept ? (kept as Recording) : undefined,
    seed: Date.now() % 2 ** 31,
    from: how === 'resumed' ? read('place') : undefined,
    saves: { read: () => read('save'), write: save },
    onPlace: (place, recording) => keepPlace(place, Number(kept.version) > RECORDING_VERSION ? undefined : recording),
    onEnding: (result) => game.maxScore > 0 && bests.record(bestFrom(result, plan)),
  });
}

const page = (
  <PublishedGame
    publication={publication}
    locate={(path) => media.get(path)}
    best={() => bests.get()}
    startPlaythrough={startPlaythrough}
    canResume={() => read('place') !== undefined}
    download={(ending, text) => download(program.about.title + ending, text)}
  />
);

// Storage is first read once the page has loaded: on a reload from disk, an earlier read has been seen to find none.
addEventListener('load', () => setTimeout(() => render(page, root)));
