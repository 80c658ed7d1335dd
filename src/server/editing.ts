import { Database as DatabaseExtension } from '@hocuspocus/extension-database';
import { type Extension, OutgoingMessage } from '@hocuspocus/server';
import * as v from 'valibot';
import * as Y from 'yjs';
import { NAMELESS, PageMessage, type ServerMessage } from '../team/protocol';
import { allows } from '../team/roles';
import type { ServerContext } from './context';
import { LiveProject } from './live-project';
import { loadDocument, projectDetails } from './projects';
import { asRefusal, refuse } from './refusal';
import type { DocumentKind, Visit, Visitor } from './visit';

/** The documents that hold projects. */

function visitorTo(live: LiveProject, { link, connection }: Visit, { log }: ServerContext): Visitor {
  const { document } = connection;
  const send = (message: ServerMessage): void => connection.sendStateless(JSON.stringify(message));
  const askForTheRest = (): void =>
    connection.send(
      new OutgoingMessage(document.name).createSyncMessage().writeFirstSyncStepFor(document).toUint8Array(),
    );
  let name: string | undefined;

  function confirm(ticket: number, snapshot: string): void {
    if (live.covers(Y.decodeSnapshot(Buffer.from(snapshot, 'base64')))) {
      void live.store().then(
        () => send({ kind: 'stored', ticket }),
        (error: unknown) => send({ kind: 'unstored', ticket, reason: asRefusal(error, log).message }),
      );
      return;
    }
    askForTheRest();
    send({ kind: 'unstored', ticket });
  }

  return {
    update(update, isWhole) {
      const writer = {
        role: link.role,
        name: name ?? refuse('malformed', 'A change came before the greeting.'),
        origin: connection,
      };
      if (live.change(update, writer)) return;
      if (isWhole) refuse('malformed', 'That change builds on others that were never sent.');
      askForTheRest();
    },
    message(given) {
      const message = v.parse(PageMessage, given);
      if (message.kind === 'hello') {
        if (message.seed !== live.seed)
          refuse('link', 'This copy did not grow from the team’s, so they cannot be merged.');
        name = message.name || link.label || NAMELESS;
        return;
      }
      if (message.title && allows(link.role, 'edit')) live.title = message.title;
      confirm(message.ticket, message.snapshot);
    },
  };
}

export interface Editing extends DocumentKind {
  readonly extension: Extension;
  /** Stores every open project. */
  storeAll(): Promise<void>;
  /** Gives every open project what other processes have stored, since those may have closed it. */
  readonly readAll: () => void;
}

export function createEditing(context: ServerContext): Editing {
  const { database, limits, log } = context;
  const open = new Map<Y.Doc, LiveProject>();
  // Hocuspocus would end the process for a failure. Pages are told of it when they ask.
  const store = async (live?: LiveProject): Promise<void> =>
    live?.store().catch((error: unknown) => void asRefusal(error, log));
  return {
    role: 'comment',
    welcome: (visit) =>
      visitorTo(
        open.get(visit.connection.document) ?? refuse('unavailable', 'The project has closed.'),
        visit,
        context,
      ),
    storeAll: async () => void (await Promise.all([...open.values()].map(store))),
    readAll() {
      for (const live of open.values()) live.read().catch((error: unknown) => asRefusal(error, log));
    },
    extension: new DatabaseExtension({
      async fetch({ documentName, document }) {
        const id = /^project\/(.*)/.exec(documentName)?.[1];
        if (id === undefined) return null;
        const [{ seed, title }, { doc, rows }] = await Promise.all([
          projectDetails(database, id),
          loadDocument(database, id),
        ]).catch((error: unknown) => {
          // Hocuspocus would leave its timer running.
          document.destroy();
          throw error;
        });
        const stored = { id, seed, title, state: Y.encodeStateAsUpdate(doc), rows: rows.length };
        open.set(document, new LiveProject(document, stored, database, limits));
        document.on('destroy', () => open.delete(document));
        return null;
      },
      store: ({ document }) => store(open.get(document)),
    }),
  };
}
