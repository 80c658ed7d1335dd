import { byId, type EntityId } from '../compiler/program/ids';
import type { TurnEvent } from '../runtime/events';
import type { World } from '../runtime/game';
import { type Place, placeOf, type StoryInternals } from './story';

/** Something that happened in a turn, by name. Later releases may add kinds and fields. */
export type GameEvent =
  /** `score` is named as in the audit's routes. A score that was earned before gives no event. */
  | { readonly kind: 'award'; readonly score: string; readonly worth: number; readonly total: number }
  /** One for each rank or band of hunger that the turn reached, whether or not it was announced. */
  | { readonly kind: 'crossing'; readonly meter: 'rank' | 'hunger'; readonly name: string }
  /** A step of an arc was met, or a chapter of one was completed. */
  | { readonly kind: 'step' | 'chapter-done'; readonly arc: string; readonly key: string; readonly title: string }
  /** One of Chord 4's chapters began. */
  | { readonly kind: 'chapter'; readonly key: string; readonly title: string }
  /** `thing` is null for the story's own state. */
  | { readonly kind: 'state'; readonly thing: string | null; readonly from: string; readonly to: string }
  /** A holder is `player`, a name, or null for out of play. */
  | { readonly kind: 'move'; readonly thing: string; readonly from: string | null; readonly to: string | null }
  | { readonly kind: 'ending'; readonly ending: 'win' | 'lose' | 'death'; readonly phrase: string | null }
  | { readonly kind: 'media'; readonly cue: string; readonly name: string | null; readonly path: string | null }
  | { readonly kind: 'emit'; readonly event: string; readonly fields: Readonly<Record<string, unknown>> }
  /** A mistake in the story that only play shows. `places` is its line, then those of the rules that were running. */
  | { readonly kind: 'fault'; readonly code: string; readonly message: string; readonly places: readonly Place[] };

function nameOf(world: World, id: EntityId): string {
  return id === world.player ? 'player' : world.thing(id).name;
}

/** Nothing for an event that is not public. */
export function publicEvent(story: StoryInternals, world: World, event: TurnEvent): GameEvent | undefined {
  const nameOrNull = (id: EntityId | undefined): string | null => (id === undefined ? null : nameOf(world, id));
  switch (event.kind) {
    case 'award': {
      const { id, worth } = byId(world.game.program.scores, event.score);
      return event.granted ? { kind: 'award', score: id, worth, total: event.total } : undefined;
    }
    case 'rank':
    case 'hunger':
      return { kind: 'crossing', meter: event.kind, name: event.name };
    case 'arc-step':
    case 'arc-chapter': {
      const { owner: arc = '', key, title = key } = event;
      return { kind: event.kind === 'arc-step' ? 'step' : 'chapter-done', arc, key, title };
    }
    case 'chapter':
      return { kind: 'chapter', key: event.key, title: event.title ?? event.key };
    case 'state':
      return { kind: 'state', thing: nameOrNull(event.entity), from: event.from, to: event.to };
    case 'move':
      return {
        kind: 'move',
        thing: nameOf(world, event.entity),
        from: nameOrNull(event.from),
        to: nameOrNull(event.to),
      };
    case 'ending':
      return { kind: 'ending', ending: event.ending, phrase: event.phrase ?? null };
    case 'media':
      return { kind: 'media', cue: event.cue, name: event.name ?? null, path: event.path ?? null };
    case 'emit':
      return { kind: 'emit', event: event.event, fields: event.fields };
    case 'fault': {
      const places = [...new Set([event.site, ...event.rules])].flatMap((site) => placeOf(story, site) ?? []);
      return { kind: 'fault', code: event.code, message: event.message, places };
    }
    default:
      return undefined;
  }
}
