import * as Y from 'yjs';
import type { Bytes } from '../../storage/files';
import type { ProjectDocument } from '../document/document';
import { sharedTypesOf } from '../document/shared-types';

/**
 * The document lists sounds, images and tests by fingerprint, and their contents travel apart from it. So the socket
 * is given a copy of the document, and changes cross to and from that only once the contents that they list have.
 */

/** The origin of every change that comes from the team. */
export const FROM_TEAM: unique symbol = Symbol('team');

export interface FerryOptions {
  readonly document: ProjectDocument;
  readonly signal: AbortSignal;
  /** The fingerprints that the server holds. */
  readonly stored: readonly string[];
  /** Left out for a link that cannot add files. */
  readonly upload: ((print: string, bytes: Bytes) => Promise<unknown>) | undefined;
  readonly download: (print: string) => Promise<Bytes | undefined>;
}

export class Ferry {
  readonly copy: Y.Doc = new Y.Doc();
  private readonly listed = sharedTypesOf(this.copy).others;
  /** Only those that are listed: the server lets go of the rest, which undo or History may list again. */
  private stored: Set<string>;
  /** The server lists these and has yet to be sent them. They hold nothing up. */
  private readonly awaited = new Set<string>();
  private isHoldingOut = true;
  private isHoldingIn = false;

  constructor(
    private readonly options: FerryOptions,
    /** Told when `bringIn` is needed. */
    private readonly onHeld: () => void,
  ) {
    const { document, signal } = options;
    this.stored = new Set(options.stored);
    // Otherwise it starts empty, and the server sends the whole project.
    if (this.toUpload().length === 0) Y.applyUpdate(this.copy, Y.encodeStateAsUpdate(document.doc));
    document.doc.on('update', this.goOut);
    this.copy.on('update', this.comeIn);
    signal.addEventListener('abort', () => {
      document.doc.off('update', this.goOut);
      this.copy.off('update', this.comeIn);
    });
  }

  /** Resolves once the copy has every change of the document's. From the first call on, most cross at once. */
  async sendOut(): Promise<void> {
    const { document, upload } = this.options;
    for (let [print] = this.toUpload(); print !== undefined; [print] = this.toUpload()) {
      const bytes = document.blobs.get(print);
      if (bytes) await upload?.(print, bytes);
      this.stored.add(print);
    }
    if (this.isHoldingOut)
      Y.applyUpdate(this.copy, Y.encodeStateAsUpdate(document.doc, Y.encodeStateVector(this.copy)), this);
    this.isHoldingOut = false;
    this.stored = new Set(this.listed.values());
  }

  /** Says whether there are contents still to ask for again. */
  async bringIn(): Promise<boolean> {
    const { document, download, signal } = this.options;
    this.awaited.clear();
    for (let [print] = this.toDownload(); print !== undefined; [print] = this.toDownload()) {
      const bytes = await download(print);
      if (bytes) document.supply(print, bytes);
      else this.awaited.add(print);
    }
    if (this.isHoldingIn && !signal.aborted)
      this.take(Y.encodeStateAsUpdate(this.copy, Y.encodeStateVector(document.doc)));
    this.isHoldingIn = false;
    return this.awaited.size > 0;
  }

  private toUpload(): string[] {
    const { document, upload } = this.options;
    return upload
      ? [...document.shared.others.values()].filter((print) => !this.stored.has(print) && document.blobs.has(print))
      : [];
  }

  private toDownload(): string[] {
    return [...this.listed.values()].filter(
      (print) => !this.options.document.blobs.has(print) && !this.awaited.has(print),
    );
  }

  private take(update: Uint8Array): void {
    const { doc, shared } = this.options.document;
    Y.applyUpdate(doc, update, FROM_TEAM);
    this.stored = new Set([...shared.others.values()].filter((print) => this.stored.has(print)));
  }

  private readonly goOut = (update: Uint8Array, origin: unknown): void => {
    if (origin === FROM_TEAM) return;
    this.isHoldingOut ||= this.toUpload().length > 0;
    if (!this.isHoldingOut) Y.applyUpdate(this.copy, update, this);
  };

  private readonly comeIn = (update: Uint8Array, origin: unknown): void => {
    if (origin === this) return;
    const { blobs } = this.options.document;
    for (const print of this.listed.values()) if (!blobs.has(print)) this.stored.add(print);
    if (this.isHoldingIn) return;
    this.isHoldingIn = this.toDownload().length > 0;
    if (this.isHoldingIn) this.onHeld();
    else this.take(update);
  };
}
