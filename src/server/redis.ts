import { Redis } from '@hocuspocus/extension-redis';
import RedisClient from 'ioredis';

/** Hocuspocus's own relay between processes. */
export class Relay extends Redis {
  /** `onReady` is told each time that Redis is there again. */
  constructor(url: string, log: (line: string) => void, onReady: () => void) {
    const report = ({ message, code }: NodeJS.ErrnoException): void => log(`Redis failed: ${message || code}`);
    // Commands wait for Redis to come back. The extension does not catch one that gives up.
    super({
      prefix: 'fretboard',
      createClient: () => new RedisClient(url, { maxRetriesPerRequest: null }).on('error', report),
    });
    // Nor one that Redis refuses, which would end the process.
    const publish = this.pub.publish.bind(this.pub);
    this.pub.publish = (channel, message) =>
      publish(channel, message).catch((error: Error) => {
        report(error);
        return 0;
      });
    this.sub.on('ready', () => void this.catchUp()).on('ready', onReady);
  }

  /** The extension takes its leave, which waits for a Redis that is away. */
  override async onDestroy(): Promise<void> {
    for (const client of [this.pub, this.sub]) client.disconnect();
  }

  /** Stored updates merge, so a store needs no lock, and must not be passed over for want of one. */
  override async onStoreDocument(): Promise<void> {}

  /** The extension keeps quiet about a document with no connections, and so about its last visitor's leaving. */
  override async onAwarenessUpdate(change: Parameters<Redis['onAwarenessUpdate']>[0]): Promise<number | undefined> {
    const document =
      change.removed.length > 0 ? ({ connections: { size: 1 } } as typeof change.document) : change.document;
    return super.onAwarenessUpdate({ ...change, document });
  }

  /** What was sent while Redis was away is lost, so each document asks again for what it lacks. */
  private async catchUp(): Promise<void> {
    for (const [documentName, document] of this.instance?.documents ?? [])
      await this.afterLoadDocument({ documentName, document } as Parameters<Redis['afterLoadDocument']>[0]).catch(
        () => undefined,
      );
  }
}
