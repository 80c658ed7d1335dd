import { describeSurroundings, shownContents } from '../narration/describe';
import { sayMessage } from '../narration/phrases';
import { changeState } from '../rules/changes';
import { here, isDark, isLit, isWithin } from '../scope';
import { type Attempt, handOver, holds, needTool, type Objection, type Row } from './attempt';

function checkKey(attempt: Attempt, action: 'locking' | 'unlocking'): Objection {
  const { noun, second } = attempt;
  const key = noun.traits.lockable?.key;
  if (key === undefined) return undefined;
  return !second
    ? `${action}-no-key`
    : !holds(attempt, second)
      ? `${action}-key-not-held`
      : second.id === key
        ? undefined
        : `${action}-wrong-key`;
}

function toolAction(action: 'cutting' | 'digging', trait: 'cuttable' | 'diggable'): Row {
  return {
    missing: `${action}-no-target`,
    consultsSecond: true,
    check: (attempt) =>
      !attempt.noun.traits[trait]
        ? action === 'cutting'
          ? 'cutting-not-cuttable'
          : 'digging-not-diggable'
        : needTool(attempt, action),
    act: () => (action === 'cutting' ? 'cutting-cut' : 'digging-dug'),
  };
}

/** A rule is enough for pushing and pulling from Chord 4.0.3. */
function isImplied({ world, answered }: Attempt): boolean {
  return answered && world.game.program.conventions.rulesImplyTraits;
}

export const DEVICE_ACTIONS = {
  opening: {
    missing: 'opening-no-target',
    consultsSecond: true,
    check: (attempt) => {
      const { world, noun } = attempt;
      if (noun.open < 0) return 'opening-not-openable';
      if (world.is(noun.open)) return 'opening-already-open';
      return needTool(attempt, 'opening') ?? (world.is(noun.locked) ? 'opening-locked' : undefined);
    },
    act: (attempt) => {
      const { world, noun } = attempt;
      world.set(noun.open, 1);
      attempt.values = { container: noun };
      return noun.kind === 'container' && world.speaks && shownContents(world, noun).length === 0
        ? 'opening-its-empty'
        : 'opening-opened';
    },
    report: ({ world, noun }) => {
      const items = shownContents(world, noun);
      if (items.length > 0) sayMessage(world, 'opening-revealing', { container: noun, items });
    },
  },
  closing: {
    missing: 'closing-no-target',
    check: ({ world, noun }) =>
      noun.open < 0 ? 'closing-not-closable' : world.is(noun.open) ? undefined : 'closing-already-closed',
    act: ({ world, noun }) => (world.set(noun.open, 0), 'closing-closed'),
  },
  locking: {
    missing: 'locking-no-target',
    consultsSecond: true,
    check: (attempt) => {
      const { world, noun } = attempt;
      return noun.locked < 0
        ? 'locking-not-lockable'
        : world.is(noun.locked)
          ? 'locking-already-locked'
          : world.is(noun.open)
            ? 'locking-not-closed'
            : checkKey(attempt, 'locking');
    },
    act: ({ world, noun, second }) => (world.set(noun.locked, 1), second ? 'locking-locked-with' : 'locking-locked'),
  },
  unlocking: {
    missing: 'unlocking-no-target',
    consultsSecond: true,
    check: (attempt) =>
      attempt.noun.locked < 0
        ? 'unlocking-not-lockable'
        : attempt.world.is(attempt.noun.locked)
          ? checkKey(attempt, 'unlocking')
          : 'unlocking-already-unlocked',
    act: ({ world, noun, second }) => {
      world.set(noun.locked, 0);
      if (noun.traits.opens) world.set(noun.open, 1);
      return second ? 'unlocking-unlocked-with' : 'unlocking-unlocked';
    },
  },
  switching_on: {
    missing: 'switching-on-no-target',
    check: ({ world, noun }) => {
      const cell = noun.traits.powered?.to;
      if (noun.on < 0) return 'switching-on-not-switchable';
      return world.is(noun.on)
        ? 'switching-on-already-on'
        : world.is(noun.broken) || (cell !== undefined && !isWithin(world, world.game.things[cell]!, noun))
          ? 'switching-on-no-power'
          : undefined;
    },
    act: (attempt) => {
      const { world, noun } = attempt;
      const wasDark = world.speaks && isDark(world, here(world));
      world.set(noun.on, 1);
      if (!noun.traits['light-source']) return 'switching-on-device-humming';
      if (!wasDark || isDark(world, here(world))) return 'switching-on-light-on';
      attempt.values = { room: here(world) };
      return 'switching-on-illuminates-darkness';
    },
    report: ({ world, values }) => values && describeSurroundings(world, false),
  },
  switching_off: {
    missing: 'switching-off-no-target',
    check: ({ world, noun }) =>
      noun.on < 0 ? 'switching-off-not-switchable' : world.is(noun.on) ? undefined : 'switching-off-already-off',
    act: ({ world, noun }) => {
      world.set(noun.on, 0);
      if (noun.traits.closes) world.set(noun.open, 0);
      return !noun.traits['light-source']
        ? 'switching-off-device-stops'
        : world.speaks && isDark(world, here(world))
          ? 'switching-off-light-off'
          : 'switching-off-light-off-still-lit';
    },
  },
  burning: {
    missing: 'burning-no-target',
    check: (attempt) => {
      const { world, noun, second } = attempt;
      const tool = world.game.things[noun.traits.flammable?.tool ?? -1];
      if (noun.burning < 0) return 'burning-not-flammable';
      if (world.is(noun.burning)) return 'burning-already-lit';
      return tool &&
        ((second && second !== tool) || !holds(attempt, tool) || (tool.burning >= 0 && !isLit(world, tool)))
        ? 'burning-no-flame'
        : undefined;
    },
    act: ({ world, noun }) => (world.set(noun.burning, 1), 'burning-lit'),
  },
  extinguishing: {
    missing: 'extinguishing-no-target',
    check: ({ world, noun }) => (world.is(noun.burning) ? undefined : 'extinguishing-not-lit'),
    act: ({ world, noun }) => (world.set(noun.burning, 0), 'extinguishing-out'),
  },
  setting: {
    missing: 'setting-no-target',
    check: (attempt) => {
      const { noun, command } = attempt;
      attempt.values = { setting: command.text, settings: noun.states.join(', ') };
      return !noun.traits.settable
        ? 'setting-not-settable'
        : noun.states.includes(command.text ?? '')
          ? undefined
          : 'setting-no-such-setting';
    },
    act: ({ world, noun, command }) => (changeState(world, noun, command.text!, noun.entity.site), 'setting-set'),
  },
  pushing: {
    missing: 'pushing-no-target',
    check: (attempt) => {
      const { noun } = attempt;
      if (noun.worn >= 0 && holds(attempt, noun)) return 'pushing-wearing-it';
      return noun.traits.pushable || isImplied(attempt)
        ? undefined
        : noun.fixed
          ? 'pushing-fixed-in-place'
          : 'pushing-pushing-does-nothing';
    },
    act: (attempt) => {
      const { world, noun } = attempt;
      if (noun.on < 0) return 'pushing-button-pushed';
      world.set(noun.on, world.is(noun.on) ? 0 : 1);
      attempt.values = { newState: world.is(noun.on) ? 'on' : 'off' };
      return 'pushing-switch-toggled';
    },
  },
  pulling: {
    missing: 'pulling-no-target',
    check: (attempt) => {
      const { world, noun } = attempt;
      if (noun.pulled < 0 && !isImplied(attempt) && !(noun.traits.detachable && world.is(noun.attached)))
        return 'pulling-cant-pull-that';
      return world.is(noun.worn) ? 'pulling-worn' : world.is(noun.pulled) ? 'pulling-already-pulled' : undefined;
    },
    act: (attempt) => {
      const { world, noun } = attempt;
      world.set(noun.pulled, 1);
      if (!noun.traits.detachable || !world.is(noun.attached)) return 'pulling-pulled';
      world.set(noun.attached, 0);
      handOver(attempt);
      return 'pulling-detached';
    },
  },
  turning: {
    missing: 'turning-no-target',
    check: ({ answered }) => (answered ? undefined : 'turning-cant-turn-that'),
    act: () => 'turning-turned',
  },
  raising: {
    missing: 'raising-no-target',
    check: ({ answered }) => (answered ? undefined : 'raising-cant-raise-that'),
    act: () => 'raising-raised',
  },
  lowering: {
    missing: 'lowering-no-target',
    check: ({ answered }) => (answered ? undefined : 'lowering-cant-lower-that'),
    act: () => 'lowering-lowered',
  },
  cutting: toolAction('cutting', 'cuttable'),
  digging: toolAction('digging', 'diggable'),
} satisfies Record<string, Row>;
