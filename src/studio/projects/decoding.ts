import type { Bytes } from '../../storage/files';
import { FileError } from '../../storage/format';
import { kindOf, mediaType } from '../../storage/paths';
import { newUrl } from '../media';

function loadImage(src: string): Promise<void> {
  return Object.assign(new Image(), { src }).decode();
}

function loadSound(src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    Object.assign(new Audio(), { preload: 'metadata', onloadedmetadata: resolve, onerror: reject, src }).load();
  });
}

/** Throws if the element that would play this sound or show this image cannot. Other files pass. */
export async function checkDecodes(name: string, bytes: Bytes): Promise<void> {
  const kind = kindOf(name);
  if (kind !== 'image' && kind !== 'sound') return;
  const url = newUrl(bytes, mediaType(name));
  try {
    await (kind === 'image' ? loadImage(url) : loadSound(url));
  } catch {
    const attempt = kind === 'image' ? 'show it as an image' : 'play it as a sound';
    throw new FileError(`This browser cannot ${attempt}. It may be damaged, or another kind of file renamed.`);
  } finally {
    URL.revokeObjectURL(url);
  }
}
