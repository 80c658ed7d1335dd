import { type Hocuspocus, IncomingMessage, MessageType } from '@hocuspocus/server';
import type { WebSocket } from 'ws';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';
import { modifyAwarenessUpdate } from 'y-protocols/awareness';
import { decodeStateVector } from 'yjs';
import { describeSize } from '../storage/limits';
import { REFUSALS } from '../team/protocol';
import type { ServerContext } from './context';
import { pacer } from './limits';
import { checkAccess, type Link, linkWith } from './links';
import { asRefusal, Refusal, refuse } from './refusal';
import type { DocumentKind, Visitor } from './visit';

const UNREADABLE = 'The server cannot read that message.';
const CLOSING_MS = 2000;

/** Stands between one socket and Hocuspocus, which gets only the messages that are within the link's rights and the limits. */
export class Gate {
  link: Link | undefined;
  /** A socket has one document, which its first message names. */
  private name = '';
  private visitor: Visitor | undefined;
  private bytesUnchecked = 0;
  private readonly isWithinRate: () => boolean;

  constructor(
    private readonly socket: WebSocket,
    private readonly hocuspocus: Hocuspocus,
    private readonly kinds: ReadonlyMap<string, DocumentKind>,
    private readonly context: ServerContext,
  ) {
    this.isWithinRate = pacer(context.limits);
    // Hocuspocus's own hook can only end a connection, not pass over one message, and runs too late to limit its queue.
    const emit = socket.emit.bind(socket);
    socket.emit = (event, ...args) => (event !== 'message' || this.admits(args[0])) && emit(event, ...args);
    const tooSlow = new Refusal('unavailable', 'The project did not open in time.');
    const deadline = setTimeout(() => this.visitor ?? this.fail(tooSlow), context.limits.secondsToShowLink * 1000);
    // `ws` closes the socket itself, with a code that says why.
    socket.on('error', () => undefined).on('close', () => clearTimeout(deadline));
  }

  get project(): string {
    return this.name.slice(this.name.indexOf('/') + 1);
  }

  private get kind(): DocumentKind {
    return (
      this.kinds.get(/^(\w+)\/[\w-]+$/.exec(this.name)?.[1] ?? '') ?? refuse('malformed', 'There is no such document.')
    );
  }

  readonly fail = (error: unknown): void => {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    const { kind, message } = asRefusal(error, this.context.log);
    socket.close(REFUSALS[kind], message);
    setTimeout(() => socket.terminate(), CLOSING_MS).unref();
  };

  /** Resolves once the document is loaded, so that a failure to load it has a reason too. */
  async authenticate(token: string): Promise<void> {
    const { database, limits } = this.context;
    const link = await linkWith(database, token);
    checkAccess(link, this.project, this.kind.role);
    this.link = link;
    const document = await this.hocuspocus.createDocument(this.name, {}, '', { readOnly: true, isAuthenticated: true });
    if (document.getConnectionsCount() >= limits.connectionsToDocument)
      refuse('tooMany', `A project can be open in ${limits.connectionsToDocument} pages at most.`);
  }

  private admits(data: Buffer): boolean {
    if (this.socket.readyState !== this.socket.OPEN) return false;
    try {
      return this.judge(data);
    } catch (error) {
      this.fail(error instanceof Refusal ? error : new Refusal('malformed', UNREADABLE));
      return false;
    }
  }

  private judge(data: Buffer): boolean {
    const { messageBytes, smallMessageBytes, perSecond } = this.context.limits;
    const checkSize = (size: number, most: number): void => {
      if (size > most) refuse('tooLarge', `That is too much to send at once: the limit is ${describeSize(most)}.`);
    };
    checkSize(data.length, messageBytes);
    if (!this.isWithinRate()) refuse('tooMany', `Too many messages came at once: the limit is ${perSecond} a second.`);
    const message = new IncomingMessage(data);
    const name = message.readVarString();
    if (name !== (this.name ||= name)) refuse('malformed', 'A connection is for one document.');
    const { kind, link, project, fail } = this;
    const connection = this.hocuspocus.documents.get(name)?.connections.get(this.socket)?.connection;
    if (!connection || !link) {
      // Hocuspocus holds these until the link is checked, and then sends them through here again.
      checkSize((this.bytesUnchecked += data.length), smallMessageBytes);
      return true;
    }
    if (kind.isHosted) checkSize(data.length, smallMessageBytes);
    const visitor = (this.visitor ??= kind.welcome({ link, project, connection, fail }));
    switch (message.readVarUint()) {
      case MessageType.Sync:
        return judgeSync(message, visitor);
      case MessageType.Stateless:
        visitor.message(JSON.parse(message.readVarString()));
        return false;
      case MessageType.Awareness:
        checkSize(data.length, smallMessageBytes);
        modifyAwarenessUpdate(message.readVarUint8Array(), (state) => state);
        return !kind.isHosted;
      case MessageType.CLOSE:
        return true;
      default:
        return refuse('malformed', UNREADABLE);
    }
  }
}

function judgeSync(message: IncomingMessage, visitor: Visitor): boolean {
  const [step, payload] = [message.readVarUint(), message.readVarUint8Array()];
  if (step === messageYjsSyncStep1) return decodeStateVector(payload) !== undefined;
  if (step !== messageYjsSyncStep2 && step !== messageYjsUpdate) refuse('malformed', UNREADABLE);
  visitor.update(payload, step === messageYjsSyncStep2);
  return false;
}
