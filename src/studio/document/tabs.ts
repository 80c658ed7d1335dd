import * as v from 'valibot';
import * as Y from 'yjs';
import { type Bytes, fingerprint } from '../../storage/files';
import type { StudioStorage } from '../../storage/studio-storage';
import type { ProjectDocument } from './document';
import { encodeState } from './loading';

const Binary = v.custom<Bytes>((value) => value instanceof Uint8Array);
const Message = v.variant('kind', [
  /** A tab has opened the project, and says what it has. */
  v.object({ kind: v.literal('hello'), vector: Binary, prints: v.array(v.string()) }),
  v.object({ kind: v.literal('update'), update: Binary, blobs: v.array(Binary) }),
]);

/** Keeps a document in step with the same project's in other tabs, whether or not storage works. */
export function connectTabs(
  document: ProjectDocument,
  id: string,
  storage: Pick<StudioStorage, 'openChannel'>,
  signal: AbortSignal,
): void {
  const { doc, shared, blobs } = document;
  // Tabs whose documents could not merge, by version or by seed, do not hear each other.
  const channel = storage.openChannel(`fretboard.document.1.${id}.${document.seed}`);
  const send = (message: v.InferOutput<typeof Message>): void => channel.postMessage(message);
  const contentsOf = (prints: readonly string[]): Bytes[] =>
    [...new Set(prints)].map((print) => blobs.get(print)).filter((bytes) => bytes !== undefined);

  function broadcast(update: Uint8Array, origin: unknown, _: Y.Doc, { changed }: Y.Transaction): void {
    if (origin === channel) return;
    const paths = [...changed].flatMap(([type, keys]) => (Object.is(type, shared.others) ? [...keys] : []));
    const prints = [...shared.others].filter(([path]) => paths.includes(path)).map(([, print]) => print);
    send({ kind: 'update', update: new Uint8Array(update), blobs: contentsOf(prints) });
  }

  channel.onmessage = ({ data }): void => {
    if (!v.is(Message, data)) return;
    if (data.kind === 'hello') {
      const lacking = [...shared.others.values()].filter((print) => !data.prints.includes(print));
      return send({ kind: 'update', update: encodeState(doc, data.vector), blobs: contentsOf(lacking) });
    }
    for (const bytes of data.blobs) blobs.set(fingerprint(bytes), bytes);
    Y.applyUpdate(doc, data.update, channel);
  };
  doc.on('update', broadcast);
  signal.addEventListener('abort', () => {
    doc.off('update', broadcast);
    channel.close();
  });
  send({ kind: 'hello', vector: new Uint8Array(Y.encodeStateVector(doc)), prints: [...blobs.keys()] });
}
