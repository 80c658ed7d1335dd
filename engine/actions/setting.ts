import {
  defineAction,
  each,
  hasTrait,
  namesSetting,
  need,
  noun,
  reply,
  settingsOf,
  turnDial,
  typedText,
} from './vocabulary';

const dial = { setting: typedText, settings: settingsOf(noun) };

export const setting = defineAction({
  name: 'setting',
  help: 'Turns a dial to one of its states.',
  grammar: [...each('set, turn, adjust', 'the target to the setting'), 'set the target'],
  only: 'chord-4',
  noNoun: 'no-target',
  requires: [need(hasTrait(noun, 'settable'), 'not-settable', dial), need(namesSetting(noun), 'no-such-setting', dial)],
  effects: [turnDial(noun), reply('set', dial)],
  replies: {
    'no-target': 'What do you want to set?',
    'not-settable': '{capitalize the target} {verb:has target} no settings.',
    'no-such-setting': 'The settings are: {verbatim:settings}.',
    set: 'You set {the target} to {verbatim:setting}.',
  },
});
