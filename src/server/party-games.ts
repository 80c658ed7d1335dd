import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Bytes } from '../storage/files';
import { PRESENTATION_SECTION, readPresentation } from '../storage/presentation-settings';
import { newId } from '../storage/records';
import { readRewardNames, REWARD_NAMES_SECTION } from '../storage/reward-settings';
import { readBundle, sharedTypesOf } from '../studio/document/shared-types';
import { createQueue } from '../studio/queue';
import { rewardSettingsIn } from '../studio/rewards';
import type { PartyDetails } from '../team/party';
import type { ServerContext } from './context';
import type { Database } from './database/database';
import { gameOf, partyOf, startParty } from './party-store';
import type { Commission } from './party-worker';
import { getFile, loadDocument, projectDetails } from './projects';
import { NO_SUCH_PROJECT, refuse } from './refusal';

/** Which version of a story each project's party plays. */

const MOST_COMPILING_MS = 60_000;
/** A problem's own words quote the source, so they are for the studio alone. */
const HAS_ERRORS = 'The story has errors, so it cannot be played until they are fixed in the studio.';

export interface Games {
  /** The story is taken as it now is until someone has sat down, and is then kept. */
  current(project: string): Promise<PartyDetails>;
  afresh(project: string): Promise<PartyDetails>;
  isBehind(project: string): Promise<boolean>;
  /** Gzipped. */
  game(project: string, print: string): Promise<Bytes | undefined>;
}

interface Version extends Omit<Commission, 'media'> {
  /** Fingerprints, by path. */
  readonly media: readonly (readonly [string, string])[];
  /** Layout, notes and comments have no part in it. */
  readonly print: string;
}

async function storedVersion(database: Database, project: string): Promise<Version> {
  const [{ files }, { doc }] = await Promise.all([projectDetails(database, project), loadDocument(database, project)]);
  const shared = sharedTypesOf(doc);
  const {
    sources,
    sidecar: { settings },
  } = readBundle(shared, new Map(files.map((print) => [print, new Uint8Array()])));
  const choices = {
    settings: rewardSettingsIn(settings),
    names: readRewardNames(settings.get(REWARD_NAMES_SECTION)),
    presentation: readPresentation(settings.get(PRESENTATION_SECTION)),
  };
  const media = [...(sources.media ?? [])].map((path) => [path, shared.others.get(path) ?? ''] as const);
  const print = createHash('sha256')
    .update(JSON.stringify([[...sources.files], choices, media]))
    .digest('hex');
  return { sources, choices, media, print };
}

/** Calls with one key that overlap share the work. */
function sharing<T>(): (key: string, work: () => Promise<T>) => Promise<T> {
  const running = new Map<string, Promise<T>>();
  return (key, work) => {
    const result = running.get(key) ?? work().finally(() => running.delete(key));
    running.set(key, result);
    return result;
  };
}

export function createGames({ database, log }: ServerContext, script: URL): Games {
  const [compiling, starting, reading] = [createQueue(), sharing<PartyDetails>(), sharing<Bytes | undefined>()];
  /** By project, the last version that would not compile. */
  const broken = new Map<string, string>();

  async function compile(
    project: string,
    { sources, choices, media: prints }: Version,
  ): Promise<Uint8Array | undefined> {
    const media = new Map<string, Uint8Array>();
    for (const [path, print] of prints) media.set(path, (await getFile(database, project, print)) ?? new Uint8Array());
    const worker = new Worker(script, { workerData: { sources, choices, media } satisfies Commission });
    try {
      const [game] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST_COMPILING_MS) });
      return game;
    } catch (error) {
      log(`A story could not be compiled: ${(error as Error).message}`);
      return refuse('unavailable', 'The server could not compile the story.');
    } finally {
      void worker.terminate();
    }
  }

  async function start(project: string, isAfresh: boolean): Promise<PartyDetails> {
    const party = await partyOf(database, project);
    if (party?.hasBegun && !isAfresh) return party;
    const version = await storedVersion(database, project);
    const { print } = version;
    if (party?.print === print && !isAfresh) return party;
    if (broken.get(project) === print) refuse('unavailable', HAS_ERRORS);
    const game = (await gameOf(database, project, print)) ?? (await compiling.add(() => compile(project, version)));
    if (!game) {
      broken.set(project, print);
      refuse('unavailable', HAS_ERRORS);
    }
    await startParty(database, project, { round: newId(), print }, game, isAfresh);
    return (await partyOf(database, project)) ?? refuse('link', NO_SUCH_PROJECT);
  }

  return {
    current: (project) => starting(project, () => start(project, false)),
    afresh: (project) => starting(`afresh ${project}`, () => start(project, true)),
    async isBehind(project) {
      const party = await partyOf(database, project);
      return party?.hasBegun === true && party.print !== (await storedVersion(database, project)).print;
    },
    game: (project, print) => reading(`${project} ${print}`, () => gameOf(database, project, print)),
  };
}
