import { zipSync } from 'fflate';
import { encodeStory } from '../../engine/text/encoding';
import type { Sources } from '../../engine/text/sources';
import { download } from '../storage/download';
import type { Bytes } from '../storage/files';

/** One `.story` file, or a zip where the story imports others. */
export function downloadSources({ main, files }: Sources): void {
  const encoded = Object.fromEntries([...files].map(([path, text]) => [path, encodeStory(text)]));
  if (files.size === 1) download(main, encoded[main]!);
  else download(main.replace(/(\.story)?$/, '.zip'), zipSync(encoded) as Bytes);
}
