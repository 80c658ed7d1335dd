import { parentPort, workerData } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { compile } from '../../engine/compiler/compile';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Publication } from '../../engine/export/publication';
import { type Choices, publicationOf } from '../../engine/export/publishing';
import { mediaType } from '../storage/paths';

/** Compiles a story into the game that a party plays, as gzipped JSON. It answers with nothing if the story has errors. */

export interface Commission {
  readonly sources: Sources;
  readonly choices: Choices;
  readonly media: ReadonlyMap<string, Uint8Array>;
}

function gameOf({ sources, choices, media }: Commission): Uint8Array | undefined {
  const { program } = compile(sources);
  if (!program) return undefined;
  const used = new Set([...program.assets.map(({ path }) => path), choices.presentation.cover]);
  const urls: Publication['media'] = [...media]
    .filter(([path]) => used.has(path))
    .map(([path, bytes]) => [path, `data:${mediaType(path)};base64,${Buffer.from(bytes).toString('base64')}`]);
  // The search for routes plays alone, so it has nothing to say of a party.
  return gzipSync(JSON.stringify(publicationOf(program, undefined, choices, urls)));
}

parentPort?.postMessage(gameOf(workerData as Commission));
