import type { MessageKey } from '../../language/messages/stock';
import { describeSurroundings, detailsOf, sayContents, shownContents } from '../narration/describe';
import { wordProse } from '../narration/phrases';
import { contentsOf, here, holderOf, inScope, isLit, isShut } from '../scope';
import type { Thing } from '../thing';
import { inHand, type Row } from './attempt';

function examinedKey({ kind, traits }: Thing): MessageKey {
  if (kind === 'door' || kind === 'container' || kind === 'supporter') return `examining-examined-${kind}`;
  const trait = (['switchable', 'readable', 'wearable'] as const).find((name) =>
    name === 'readable' ? traits.readable?.text : traits[name],
  );
  return trait ? `examining-examined-${trait}` : 'examining-examined';
}

const TOUCHES: ReadonlyMap<string | undefined, MessageKey> = new Map([
  ['poke', 'touching-poked'],
  ['prod', 'touching-prodded'],
  ['pat', 'touching-patted'],
  ['stroke', 'touching-stroked'],
  ['feel', 'touching-touched-gently'],
]);

export const SENSE_ACTIONS = {
  looking: {
    act: ({ world, actor }) => {
      if (actor.id !== world.player) return undefined;
      if (world.speaks) describeSurroundings(world, !world.is(here(world).visited));
      world.set(here(world).visited, 1);
      return undefined;
    },
  },
  examining: {
    missing: 'examining-no-target',
    fromAfar: true,
    act: ({ actor, noun }) =>
      noun.entity.description
        ? noun === actor
          ? 'examining-examined-self'
          : examinedKey(noun)
        : noun === actor
          ? 'examining-default-description-self'
          : 'examining-default-description',
    report: (attempt) => {
      const { world, noun } = attempt;
      attempt.values = {
        description: { pieces: () => wordProse(world, noun.entity.description!, noun) },
        detail: detailsOf(world, noun),
      };
      sayContents(world, noun, 'examining');
    },
  },
  searching: {
    check: ({ world, noun, command }) =>
      command.noun !== undefined && noun.kind === 'container' && isShut(world, noun)
        ? 'searching-container-closed'
        : undefined,
    act: (attempt) => {
      const { world, actor, command } = attempt;
      const target = command.noun === undefined ? (holderOf(world, actor) ?? actor) : attempt.noun;
      const found = contentsOf(world, target).filter((thing) => world.is(thing.concealed));
      for (const thing of found) world.set(thing.concealed, 0);
      const items = found.length > 0 || !world.speaks ? found : shownContents(world, target);
      attempt.values = { target, items };
      if (target.kind === 'container')
        return found.length > 0
          ? 'searching-found-concealed-in-container'
          : items.length > 0
            ? 'searching-container-contents'
            : 'searching-empty-container';
      if (target.kind === 'supporter')
        return found.length > 0
          ? 'searching-found-concealed-on-supporter'
          : items.length > 0
            ? 'searching-supporter-contents'
            : 'searching-nothing-special';
      return found.length > 0
        ? 'searching-found-concealed-here'
        : target.kind === 'room'
          ? 'searching-searched-location'
          : 'searching-nothing-special';
    },
  },
  reading: {
    missing: 'reading-what-to-read',
    check: (attempt) => {
      const { noun } = attempt;
      return !noun.traits.readable && !noun.rules.has('reading')
        ? 'reading-not-readable'
        : noun.fixed
          ? undefined
          : inHand(attempt);
    },
    act: (attempt) => {
      const { readable } = attempt.noun.traits;
      attempt.values = { text: { pieces: () => [{ text: readable?.text ?? '', site: readable?.site }] } };
      return readable?.text ? 'reading-read-text' : 'reading-nothing-written';
    },
  },
  listening: {
    fromAfar: true,
    act: (attempt) => {
      const { world, actor, noun, command } = attempt;
      const isNoisy = (thing: Thing): boolean =>
        thing.traits.loud !== undefined || (world.is(thing.on) && !thing.traits['light-source']);
      if (command.noun !== undefined)
        return isNoisy(noun)
          ? 'listening-device-running'
          : noun.on >= 0
            ? 'listening-device-off'
            : 'listening-no-sound';
      const devices = world.speaks ? inScope(world, actor).filter(isNoisy) : [];
      attempt.values = { devices };
      return devices.length > 0 ? 'listening-active-devices' : 'listening-silence';
    },
  },
  smelling: {
    fromAfar: true,
    act: ({ world, actor, noun, command }) => {
      if (command.noun === undefined)
        return world.speaks && inScope(world, actor).some(({ traits }) => traits.edible)
          ? 'smelling-food-nearby'
          : 'smelling-no-scent';
      return noun.traits.drinkable
        ? 'smelling-drink-scent'
        : noun.traits.edible
          ? 'smelling-food-scent'
          : world.is(noun.burning)
            ? 'smelling-burning-scent'
            : noun.traits.smelly
              ? 'smelling-strong'
              : 'smelling-no-particular-scent';
    },
  },
  touching: {
    missing: 'touching-no-target',
    act: ({ world, noun, command }) =>
      isLit(world, noun)
        ? 'touching-feels-hot'
        : world.is(noun.on)
          ? 'touching-feels-warm'
          : noun.worn >= 0
            ? 'touching-feels-soft'
            : (TOUCHES.get(command.verb) ?? (noun.traits.scenery ? 'touching-immovable-object' : 'touching-touched')),
  },
} satisfies Record<string, Row>;
