import { defineAction, each, exists, helm, need, not, obey, reply, typedText, vehicle } from './vocabulary';

const craft = { vehicle, course: typedText };

export const settingCourse = defineAction({
  name: 'setting_course',
  help: 'Sends the vehicle that the player is aboard to a destination, a landmark or a cell.',
  grammar: each('set course for, set a course for', 'the course'),
  only: 'chord-4',
  addedIn: '4.1',
  parties: [{ thing: vehicle }],
  requires: [
    need(exists(vehicle), 'not-in-vehicle'),
    need(helm('takes-order'), 'vehicle-no-such-command', craft),
    need(not(helm('under-way')), 'vehicle-under-way', craft),
    need(helm('knows-course'), 'not-a-destination', craft),
    need(helm('is-elsewhere'), 'already-there', craft),
  ],
  effects: [obey, reply('course-set', craft)],
  replies: {
    'not-in-vehicle': 'You are aboard nothing that could take you there.',
    'vehicle-no-such-command': '{capitalize the vehicle} {verb:does vehicle} not answer to that.',
    'vehicle-under-way': '{capitalize the vehicle} would have to stop first.',
    'not-a-destination': '{capitalize the vehicle} cannot go there.',
    'already-there': 'That is where you are.',
    'course-set': '{capitalize the vehicle} {verb:sets vehicle} off.',
  },
});
