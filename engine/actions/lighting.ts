import { burning } from './burning';
import { rightTool } from './shared/tools';
import { switchingOn } from './switching-on';
import {
  all,
  any,
  BOTH_NOUNS,
  defineAction,
  describeRoom,
  exists,
  hasReplied,
  hasRule,
  hasTrait,
  here,
  is,
  isDark,
  need,
  not,
  noun,
  reply,
  replyIf,
  set,
  toolOf,
  when,
} from './vocabulary';

const isLight = hasTrait(noun, 'light-source');
const hasSwitch = all(hasTrait(noun, 'switchable'), not(hasTrait(noun, 'flammable')));
const isLitAsFuel = all(hasTrait(noun, 'flammable'), not(exists(toolOf(noun, 'light-source'))));
const isLeftToItself = all(not(hasRule(noun)), not(exists(toolOf(noun, 'light-source'))));

export const lighting = defineAction({
  name: 'lighting',
  help: 'Lights a light-source, with its tool if it names one, and describes a room that was dark. One with a switch is switched on.',
  grammar: ['light the target', 'light the target with or using the tool'],
  only: 'chord-4',
  addedIn: '4.1',
  parsing: {
    prefers: all(isLight, not(is(noun, 'burning'))),
    suggests: all(isLight, not(is(noun, 'burning')), not(hasSwitch)),
    redirects: [
      { when: all(hasTrait(noun, 'flammable'), isLeftToItself), action: 'burning' },
      { when: all(hasSwitch, not(isLight), isLeftToItself), action: 'switching_on' },
    ],
  },
  noNoun: 'no-target',
  parties: [...BOTH_NOUNS, { thing: noun, as: switchingOn.name, when: all(isLight, hasSwitch) }],
  requires: [
    need(any(isLight, hasTrait(noun, 'flammable')), 'not-light-source'),
    when(hasSwitch, switchingOn.requires, [
      need(not(is(noun, 'burning')), 'already-lit'),
      need(not(is(noun, 'broken')), 'no-fuel'),
      when(isLitAsFuel, burning.requires, [rightTool('light-source')]),
    ]),
  ],
  effects: [
    when(hasSwitch, switchingOn.effects, [
      replyIf(not(isDark(here)), 'lit'),
      set(noun, 'burning'),
      replyIf(isDark(here), 'lit'),
      reply('lit-in-darkness'),
    ]),
  ],
  afterwards: [
    when(any(hasReplied('lighting-lit-in-darkness'), hasReplied('switching-on-illuminates-darkness')), [
      describeRoom({ mayBeFirst: false }),
    ]),
  ],
  replies: {
    'no-target': 'What do you want to light?',
    'not-light-source': '{capitalize the target} {verb:gives target} no light.',
    'already-lit': '{capitalize the target} {verb:is target} lit already.',
    'no-fuel': '{capitalize the target} will never light again.',
    'no-tool': 'You have nothing that would light {the target}.',
    'tool-not-held': 'You would have to pick up {the tool} first.',
    'wrong-tool': '{capitalize the tool} will not light {the target}.',
    lit: 'A flame stands up on {the target}.',
    'lit-in-darkness': 'A flame stands up on {the target}, and the dark draws back.',
  },
});
