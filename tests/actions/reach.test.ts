import { expect, test } from 'vitest';
import { story, thing } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('it is the holder that is out of reach, and not what was to go in it', () => {
  const text = story(
    thing('pin'),
    thing('case', 'a container, openable, transparent'),
    thing('dish', 'a supporter', 'in the case'),
  );
  expect(transcript(text, 'put pin on dish')).toMatchInlineSnapshot(`
    "> put pin on dish
      refusal: The dish is out of reach. [scope-not-reachable]"
  `);
});

test('from a seat, what is on the floor is picked up and not taken from the room', () => {
  const text = story(thing('bench', 'a supporter, enterable'), thing('cup'));
  expect(transcript(text, 'enter bench. take cup')).toMatchInlineSnapshot(`
    "> enter bench
      You settle on the bench. [entering-entered-on]
    > take cup
      You pick up the cup. [taking-taken]
      = cup: in player"
  `);
});
