import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { pageFor } from '../../../engine/export/page';
import type { Publication } from '../../../engine/export/publication';
import { publicationOf, searchToPublish } from '../../../engine/export/publishing';
import { warningsFor } from '../../../engine/export/warnings';
import { internalsOf, placeOf } from '../../../engine/library/story';
import { utf8 } from '../../storage/files';
import { writeGameZip, zipWarning } from '../../storage/game-zip';
import { extensionOf, mediaType } from '../../storage/paths';
import { readStory, type StoryOnDisk, validStory } from '../disk';
import { checkOutput, type Output, writeOutputs } from '../output';
import { presentationOf, rewardNames, rewardSettings, timeLimit } from '../settings';
import { seconds, warn } from '../terminal';
import { editionOf } from '../../../engine/export/translated';
import { languageName } from '../../../engine/script/locale';
import type { Translation } from '../../../engine/script/translation';
import { translationPath } from '../../storage/translations';
import { Failure } from '../failure';
import { locale, pathOfTranslation, translationAt } from '../translations';

function embedded({ find }: StoryOnDisk, files: readonly string[]): Publication['media'] {
  return [...new Set(files)].flatMap((file): Publication['media'] => {
    const found = mediaType(file) && find(file);
    return found ? [[file, `data:${mediaType(file)};base64,${readFileSync(found).toString('base64')}`]] : [];
  });
}

async function outputFor(path: string, page: string): Promise<Output> {
  if (extensionOf(path) !== 'zip') return { path, text: page };
  const bytes = utf8(page);
  const tooLarge = zipWarning(bytes.length);
  if (tooLarge) warn(tooLarge);
  return { path, text: '', bytes: await writeGameZip(bytes) };
}

function translationFor(disk: StoryOnDisk, tag: string): Translation {
  const path = pathOfTranslation(disk, tag);
  const translation = translationAt(path, tag);
  if (translation) return translation;
  throw new Failure(
    `There is no ${languageName(tag)} translation: ${path} does not exist. “fretboard text import --locale ${tag}” makes it from a table.`,
    2,
  );
}

async function publish(path: string, options: { output: string; seconds: number; locale?: string }): Promise<void> {
  const read = readStory(path);
  const story = internalsOf(validStory(read));
  const { compilation } = story;
  const translation = options.locale === undefined ? undefined : translationFor(read, options.locale);
  const own = { settings: rewardSettings(read), names: rewardNames(read), presentation: presentationOf(read) };
  const { program, choices, warnings } = await editionOf(compilation, own, translation);
  const { cover } = choices.presentation;
  const covers = cover && mediaType(cover) ? [cover] : [];
  const disk = {
    ...read,
    inputs: new Set([
      ...read.inputs,
      ...covers,
      ...(translation ? [translationPath(read.main, translation.locale)] : []),
    ]),
  };
  checkOutput(options.output, disk);
  const report = searchToPublish(program, choices.settings.thresholds, timeLimit(options.seconds));
  const media = embedded(disk, [...program.assets.flatMap((asset) => asset.path ?? []), ...covers]);
  const publication = publicationOf(program, report, choices, media);
  for (const { message, site } of [...warningsFor(compilation.model, publication, report), ...warnings]) {
    const place = placeOf(story, site);
    warn(`${place ? `${disk.pathOf(place.file)}:${place.line}` : path}: warning: ${message}`);
  }
  const { default: player } = await import('virtual:player');
  writeOutputs([await outputFor(options.output, pageFor(publication, player))], disk);
  warn(`Published ${options.output}.`);
}

export function addPublish(cli: Command): void {
  cli
    .command('publish')
    .description('Make one HTML file that plays the story anywhere, or a zip of it for itch.io')
    .argument('<story>', 'a .story file')
    .requiredOption('-o, --output <file>', 'the HTML file to write, or a name that ends in .zip')
    .option('--locale <tag>', 'publish the translation into this language, such as fr or pt-BR', locale)
    .option('--seconds <n>', 'the most that the search for a win and routes may take', seconds, 8)
    .action(publish);
}
