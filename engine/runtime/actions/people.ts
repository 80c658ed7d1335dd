import { isWithin, moveThing } from '../scope';
import { type Attempt, inHand, type Objection, type Row } from './attempt';

function checkListener({ world, actor, noun }: Attempt, action: 'talking' | 'asking' | 'telling'): Objection {
  if (noun.kind !== 'person') return noun.topics.length > 0 ? undefined : `${action}-not-actor`;
  return noun === actor ? 'talking-self' : world.get(noun.id) === world.get(actor.id) ? undefined : `${action}-too-far`;
}

export const PEOPLE_ACTIONS = {
  talking: {
    missing: 'talking-no-target',
    fromAfar: true,
    check: (attempt) => checkListener(attempt, 'talking'),
    act: ({ noun }) => (noun.topics.length > 0 ? 'talking-has-topics' : 'talking-no-response'),
  },
  asking: {
    missing: 'asking-no-target',
    fromAfar: true,
    check: (attempt) => checkListener(attempt, 'asking'),
    act: () => 'asking-unknown-topic',
  },
  telling: {
    missing: 'telling-no-target',
    fromAfar: true,
    check: (attempt) => checkListener(attempt, 'telling'),
    act: () => 'telling-not-interested',
  },
  giving: {
    missing: 'giving-no-item',
    consultsSecond: true,
    check: (attempt) => {
      const { world, actor, noun, second } = attempt;
      if (!second) return 'giving-no-recipient';
      const refused = inHand(attempt);
      if (refused) return refused;
      if (second.kind !== 'person') return 'giving-not-actor';
      if (second === actor || second === noun) return 'giving-self';
      return isWithin(world, second, noun) ? 'putting-cant-put-in-itself' : undefined;
    },
    act: ({ world, noun, second }) => (moveThing(world, noun, second), 'giving-given'),
  },
  showing: {
    missing: 'showing-no-item',
    consultsSecond: true,
    check: (attempt) => {
      const { world, actor, second } = attempt;
      return !second
        ? 'showing-no-viewer'
        : (inHand(attempt) ??
            (second.kind !== 'person'
              ? 'showing-not-actor'
              : second === actor
                ? 'showing-self'
                : world.get(second.id) === world.get(actor.id)
                  ? undefined
                  : 'showing-viewer-too-far'));
    },
    act: ({ world, noun }) => (world.is(noun.worn) ? 'showing-wearing-shown' : 'showing-shown'),
  },
} satisfies Record<string, Row>;
