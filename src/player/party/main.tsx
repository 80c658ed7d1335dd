import { render } from 'preact';
import { PartyPage } from '../../../components/party/PartyPage';
import type { Table } from '../../../components/party/party-view';
import type { Publication } from '../../../engine/export/publication';
import type { Playthrough } from '../../../engine/rewards/playthrough';
import { download } from '../../storage/download';
import { createHinter } from '../hints';
import { isRefused, storage } from '../storage';
import { Seat } from './seat';

const root = document.getElementById('game');
if (!root) throw new Error('This page lacks its “game” element.');

let table: Table | undefined;
let worlds = 0;

function tableFor(publication: Publication, playthrough: Playthrough): Table {
  const media = new Map(publication.media);
  const hinter = publication.presentation.hints ? createHinter?.(playthrough, publication) : undefined;
  return {
    run: { key: ++worlds, playthrough, hinter, ghost: undefined },
    host: {
      publication,
      locate: (path) => media.get(path),
      best: () => undefined,
      start: () => ({ playthrough, hinter }),
      canResume: () => true,
      refusesSaves: playthrough.session.world.game.arcs.length > 0,
      isForgetful: () => isRefused(seat.keeper?.key ?? ''),
      isMuted: () => seat.keeper?.get().isMuted === true,
      setMuted: (isMuted) => seat.keeper?.set({ isMuted }),
      download: (ending, text) => download(publication.program.about.title + ending, text),
    },
  };
}

const draw = (): void => {
  const { publication, own, view } = seat;
  if (own?.playthrough !== table?.run.playthrough) table = publication && own && tableFor(publication, own.playthrough);
  if (publication) {
    const { theme, face } = publication.presentation;
    Object.assign(document.documentElement.dataset, { theme, face });
    document.title = publication.program.about.title;
  }
  render(<PartyPage {...{ publication, table, view }} actions={seat} />, root);
};

const seat: Seat = new Seat({
  server: new URL('.', location.href).href,
  token: /^#([\w-]*)/.exec(location.hash)?.[1] ?? '',
  storage,
  signal: new AbortController().signal,
  onChange: () => queueMicrotask(draw),
});

// Another link in the same tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());
draw();
