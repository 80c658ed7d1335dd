import type { AuditReport } from '../audit/report';
import type { Model } from '../compiler/analysis/model';
import type { Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import { quote } from '../compiler/text/wording';
import { mediaKindOf } from '../language/media-types';
import { unwrittenTexts, unwrittenWarning } from '../panels/unwritten';
import type { Publication } from './publication';

/** What the designer should know before players have the game. None stops it from being published. */
export interface Warning {
  readonly message: string;
  readonly site?: Site | undefined;
}

function winWarnings({ site }: Program, { win, endings }: AuditReport): Warning[] {
  if (win.verdict === 'found') return [];
  const first = endings.find(({ kind }) => kind === 'win');
  if (!first) return [{ message: 'The game cannot be won: nothing in the story says “win”.', site }];
  const message =
    win.verdict === 'impossible'
      ? 'The game cannot be won: no play reaches a win. The audit says why.'
      : 'The search found no way to win. There may still be one, and the audit can search for longer.';
  return [{ message, site: first.site }];
}

function undescribedRooms({ entities, phrases }: Program): Warning[] {
  const detailed = new Set(phrases.filter(({ key }) => key === 'detail').map(({ owner }) => owner));
  return entities
    .filter(
      ({ kind, description, firstTime }, id) => kind === 'room' && !description && !firstTime && !detailed.has(id),
    )
    .map(({ name, site }) => ({ message: `The room ${quote(name)} has no description.`, site }));
}

function mediaWarnings({ program, presentation: { cover }, media }: Publication): Warning[] {
  const included = new Set(media.map(([path]) => path));
  const warnings = program.assets
    .filter(({ path }) => path && !included.has(path))
    .map(({ path, site }): Warning => ({ message: `“${path}” is missing, so the game plays without it.`, site }));
  if (cover === undefined || (included.has(cover) && mediaKindOf(cover) === 'image')) return warnings;
  const fault = mediaKindOf(cover) === 'image' ? 'is missing' : 'is not an image';
  return [...warnings, { message: `The cover “${cover}” ${fault}, so the title screen has none.` }];
}

function routeWarnings({ program, plan: { settings, routes, routesComplete } }: Publication): Warning[] {
  if (routesComplete || program.scores.length === 0 || !(settings.routes || settings.ghost)) return [];
  const message = `The list of routes may be incomplete: the search found ${routes.length} in the time that it had, and the game says “at least”.`;
  return [{ message }];
}

/** Without a report, only those that take no search. */
export function warningsFor(model: Model, publication: Publication, report: AuditReport | undefined): Warning[] {
  const { program } = publication;
  return [
    ...(report ? winWarnings(program, report) : []),
    ...unwrittenTexts(model).map((text) => ({
      message: unwrittenWarning(model, text).message,
      site: model.siteOf.get(text),
    })),
    ...undescribedRooms(program),
    ...mediaWarnings(publication),
    ...program.unsimulated.map((feature) => ({ message: `The story uses ${feature}, which the game does not play.` })),
    ...(report ? routeWarnings(publication) : []),
  ];
}
