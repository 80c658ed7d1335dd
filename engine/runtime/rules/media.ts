import type { Projection } from '../../compiler/program/program';
import type { OfKind, Statement } from '../../compiler/program/rules';
import type { MEDIA_STATEMENTS } from '../../language/forms/media';
import { carries } from '../earshot';
import type { MediaEvent, Payload } from '../events';
import type { CompileContext, Effect, Frame, Thing, World } from '../game';
import { sayPhrase, sayProse, wordPhrase } from '../narration/phrases';
import { here, isPresent, roomOf } from '../scope';
import { shownValue } from '../translated';
import { compilePayload } from './values';

type MediaKind = keyof typeof MEDIA_STATEMENTS;

function mediaEffect(
  { game }: CompileContext,
  { kind, site }: Statement,
  asset?: readonly [kind: string, name: string],
  rest: Partial<MediaEvent> = {},
): Effect {
  const path = game.program.assets.find((found) => found.kind === asset?.[0] && found.name === asset[1])?.path;
  const event: MediaEvent = { kind: 'media', site, cue: kind as MediaEvent['cue'], name: asset?.[1], path, ...rest };
  return (world, frame) => void (frame.unheard || world.tell(event));
}

function project(
  world: World,
  frame: Frame,
  projection: Projection,
  fields: Readonly<Record<string, Payload>>,
): Payload {
  const field = (name: string): Payload => {
    const value = Object.hasOwn(fields, name) ? (fields[name] ?? null) : null;
    return typeof value === 'string' ? shownValue(world.game.program, value) : value;
  };
  if (projection.kind === 'record')
    return Object.fromEntries(
      projection.members.map(({ name, list, value }) => [
        name,
        list ? [project(world, frame, value, fields)].flat() : project(world, frame, value, fields),
      ]),
    );
  if (projection.kind === 'field') return field(projection.text);
  const text =
    projection.kind === 'phrase'
      ? wordPhrase(world, projection.text, frame)
          .map((piece) => piece.text)
          .join('')
      : projection.text;
  return text.replace(/\(([\w-]+)\)/g, (whole, name: string) => (field(name) === null ? whole : String(field(name))));
}

export const MEDIA_HANDLERS: {
  readonly [K in MediaKind]: (context: CompileContext, statement: OfKind<Statement, K>) => Effect;
} = {
  'play-sound': (context, statement) => {
    const play = mediaEffect(context, statement, ['sound', statement.sound]);
    const asset = context.game.program.assets.find(({ kind, name }) => kind === 'sound' && name === statement.sound);
    return (world, frame) => {
      play(world, frame);
      const source = (frame.it && roomOf(world, frame.it)) ?? here(world);
      const reaches = (room?: Thing): ReturnType<typeof carries> => room && carries(world, source, room);
      const loudness = reaches(here(world));
      const heard = loudness && (loudness === 'clearly' ? asset?.heard : asset?.heardFromAfar);
      if (heard) sayProse(world, heard, 'phrase');
      context.game.hooks.notify(
        world,
        ({ trigger, owner }) =>
          trigger.kind === 'hearing' &&
          trigger.sound === statement.sound &&
          owner !== undefined &&
          (isPresent(world, owner, source) || reaches(roomOf(world, owner)) !== undefined),
      );
    };
  },
  'play-music': (context, statement) =>
    mediaEffect(context, statement, ['music', statement.music], statement.looping ? { looping: true } : {}),
  'stop-music': (context, statement) => mediaEffect(context, statement),
  'play-ambient': (context, statement) =>
    mediaEffect(context, statement, ['sound', statement.sound], { layer: statement.bed ?? 'main', looping: true }),
  'stop-ambient': (context, statement) =>
    mediaEffect(context, statement, undefined, { layer: statement.bed ?? 'main' }),
  'show-image': (context, statement) =>
    mediaEffect(context, statement, ['image', statement.image], { layer: statement.layer ?? 'main' }),
  'hide-image': (context, statement) => mediaEffect(context, statement),
  transition: (context, statement) => mediaEffect(context, statement, ['effect', statement.effect]),
  clear: (context, statement) => mediaEffect(context, statement),
  emit: (context, { event, fields = [], site }) => {
    const read = compilePayload(context, { kind: 'record', fields });
    const { channels, conventions } = context.game.program;
    const listening = channels.filter((channel) => channel.event === event);
    return (world, frame) => {
      world.emitted.push(event);
      if (!world.speaks) return;
      const payload = read(world, frame) as Record<string, Payload>;
      world.tell({ kind: 'emit', site, event, fields: payload });
      for (const { name, mode, gatedBy, returns } of listening)
        world.tell({
          kind: 'channel',
          site,
          channel: name,
          mode,
          gatedBy,
          value: project(world, frame, returns, payload),
        });
      if (conventions.emitSpeaks && context.game.texts.phrases.has(event))
        sayPhrase(world, event, { ...frame, it: undefined }, 'phrase', site);
    };
  },
};
