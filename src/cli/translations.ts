import { InvalidArgumentError } from 'commander';
import { existsSync } from 'node:fs';
import { localeTag } from '../../engine/script/locale';
import type { Translation } from '../../engine/script/translation';
import { readTranslation, translationPath } from '../storage/translations';
import { readBytes, type StoryOnDisk } from './disk';
import { Failure } from './failure';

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
