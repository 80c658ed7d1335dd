import { createStore, type StoreApi } from 'zustand';
import { remembering } from '../../../engine/compiler/text/remembering';
import { newId } from '../../storage/records';
import { createJob } from '../jobs';
import type { Project } from '../project';
import { cleanName, placeAt, positionOf, type Presence, readPeers } from './presence-format';

export interface CompanyState {
  readonly peers: readonly Presence[];
  /** The one whose screen this page follows. */
  readonly leader: Presence | undefined;
}

/** What only a part of the screen knows. */
type Whereabouts = Pick<Presence, 'source' | 'camera' | 'row'>;

/** The others who have the project open. */
export interface Company extends Omit<StoreApi<CompanyState>, 'setState'> {
  tell(whereabouts: Whereabouts): void;
  follow(page: string | undefined): void;
}

const TELL_EVERY_MS = 100;

function createCompany({ document, selection, workspace, team, notices, signal }: Project): Company {
  const store = createStore<CompanyState>(() => ({ peers: [], leader: undefined }));
  const [page, telling] = [newId(), createJob(signal)];
  let whereabouts: Whereabouts = {};
  let stopListening: (() => void) | undefined;

  function send(): void {
    const position = selection.getState().selection?.position;
    team.getState().sync?.setPresence({
      ...whereabouts,
      page,
      name: cleanName(workspace.authorName.get()),
      view: workspace.activeView.get(),
      mode: workspace.middleMode.get(),
      selected: position && placeAt(document, position),
      following: store.getState().leader?.page,
    } satisfies Presence);
  }
  const sendSoon = (): void => void (telling.isPending() || telling.after(TELL_EVERY_MS, send));

  /** A view that this release lacks is shown as the first. */
  function keepUp(leader: Presence): void {
    workspace.activeView.set(leader.view);
    workspace.middleMode.set(leader.mode);
    const [theirs, own] = [positionOf(document, leader.selected), selection.getState().selection?.position];
    if (theirs && (theirs.file !== own?.file || theirs.offset !== own.offset)) selection.select(theirs, 'follow');
    else if (!leader.selected && own) selection.clear();
  }

  function show(peers: readonly Presence[], followed: string | undefined): void {
    // Two who followed each other would chase each other's last step for ever.
    const leader = peers.find((peer) => peer.page === followed && peer.following !== page);
    const before = store.getState().leader;
    store.setState({ peers, leader });
    if (leader) keepUp(leader);
    if (leader?.page !== before?.page) sendSoon();
  }

  function hear(): void {
    const [peers, { leader }] = [readPeers(team.getState().sync?.getState().peers.values() ?? []), store.getState()];
    if (leader && !peers.some((peer) => peer.page === leader.page)) notices.toast(`${leader.name} is no longer here.`);
    show(peers, leader?.page);
  }

  function listen(): void {
    stopListening?.();
    stopListening = team.getState().sync?.subscribe((now, before) => now.peers !== before.peers && hear());
    hear();
    send();
  }

  const stops = [
    team.subscribe(listen),
    selection.subscribe((now, before) => now.selection?.serial !== before.selection?.serial && sendSoon()),
    ...[workspace.authorName, workspace.activeView, workspace.middleMode].map((choice) => choice.subscribe(sendSoon)),
  ];
  signal.addEventListener('abort', () => [...stops, stopListening].forEach((stop) => stop?.()));
  listen();

  return {
    ...store,
    tell(next) {
      whereabouts = { ...whereabouts, ...next };
      sendSoon();
    },
    follow(wanted) {
      const { peers } = store.getState();
      const follower = peers.find((peer) => peer.page === wanted && peer.following === page);
      if (follower) notices.toast(`${follower.name} is following you.`);
      show(peers, wanted);
    },
  };
}

export const companyOf: (project: Project) => Company = remembering(createCompany);
