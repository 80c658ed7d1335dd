import { InvalidArgumentError } from 'commander';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { localeTag } from '../../engine/script/locale';
import type { Translation } from '../../engine/script/translation';
import { renamedTranslations } from '../storage/translation-renames';
import { readTranslation, translationPath } from '../storage/translations';
import { readBytes, type StoryOnDisk } from './disk';
import { Failure } from './failure';
import type { Output } from './output';

export function locale(text: string): string {
  const tag = localeTag(text);
  if (tag === undefined) throw new InvalidArgumentError('Give a language tag, such as fr or pt-BR.');
  return tag;
}

export const pathOfTranslation = ({ main, pathOf }: StoryOnDisk, tag: string): string =>
  pathOf(translationPath(main, tag));

/** Nothing if there is no such file. One that cannot be read ends the command, so that it is never written over. */
export function translationAt(path: string, tag: string): Translation | undefined {
  if (!existsSync(path)) return undefined;
  const reading = readTranslation(readBytes(path));
  if (reading.fault) throw new Failure(`${path} ${reading.reason}. It has been left as it is.`, 2);
  if (reading.value.locale !== tag)
    throw new Failure(`${path} is a translation into ${reading.value.locale}, not ${tag}.`, 2);
  return reading.value;
}

/** The story's translations that some renames change. */
export function translationOutputs({ main, pathOf }: StoryOnDisk, renamed: ReadonlyMap<string, string>): Output[] {
  const isOwn = (name: string): boolean => name === translationPath(main, name.split('.').at(-3) ?? '');
  const paths =
    renamed.size > 0
      ? readdirSync(dirname(pathOf(main)))
          .filter(isOwn)
          .map(pathOf)
      : [];
  const files = new Map(paths.map((path) => [path, new Uint8Array(readBytes(path))]));
  return renamedTranslations(files, renamed).map(([path, bytes]) => ({ path, text: '', bytes }));
}
