import { filetypename } from 'magic-bytes.js';
import { type Decoded, decodeStory } from './story-file';

/** Reads a file that someone offers as a story. The table of file types is large, so stored projects open without it. */
export function decodeIncoming(bytes: Uint8Array): Decoded {
  return decodeStory(bytes, filetypename);
}
