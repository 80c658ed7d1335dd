import { define, oldStory, person, room, under } from '../support/tiny-stories';

/** A Hall, with a Yard north of it and a Barn beyond. */
export const ROOMS = [room('Hall', 'north to the Yard'), room('Yard', 'north to the Barn'), room('Barn')];

export const village = (...blocks: string[]) => oldStory(...ROOMS, ...blocks);
export const calm = (name: string, ...body: string[]) => person(name, '', 'mood calm', ...body);
export const topics = (who: string, ...rows: string[]) => define(`topics for ${who}`, ...rows);

/** Ada's greeting asks a question that has these answers. */
export const asking = (...answers: string[]) => [
  define('greetings for Ada', under('first time:', 'phrase say-well', 'then asks well')),
  define('exchange well for Ada', ...answers),
];
