import { expect, test } from 'vitest';
import { define, person, room, story, thing } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

test('a line may hold several commands, which stop at one that is not understood', () => {
  const text = story(thing('cup'), thing('pin'), person('Mr. Bo'));
  expect(transcript(text, 'take cup then drop it; take pin, and then xyzzy then drop pin. x Mr.Bo. !'))
    .toMatchInlineSnapshot(`
    "> take cup then drop it; take pin, and then xyzzy then drop pin
      You pick up the cup. [taking-taken]
      You set down the cup. [dropping-dropped]
      You pick up the pin. [taking-taken]
      refusal: This story does not know the verb “xyzzy”.
      = pin: in player
    > x Mr.Bo
      Nothing about Mr. Bo catches your eye. [examining-default-description]
    > ! (no turn)
      refusal: Type what you want to do, or HELP."
  `);
});

test('what is not understood says what was wrong, and takes no turn', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing('lantern'),
    thing('rake', '', 'in the Yard'),
    thing('box', 'a container'),
    thing('bin', 'a container'),
  );
  expect(
    transcript(
      text,
      'qqq. lantern. take qqq. take rake. wait lantern. put lantern in box and bin. take lantern and qqq. take all but qqq. put qqq in box. put lantern in qqq',
    ),
  ).toMatchInlineSnapshot(`
    "> qqq (no turn)
      refusal: This story does not know the verb “qqq”.
    > lantern (no turn)
      refusal: Say what to do with it, such as “examine lantern”.
    > take qqq (no turn)
      refusal: This story does not know the word “qqq”.
    > take rake (no turn)
      refusal: You can see no “rake” here.
    > wait lantern (no turn)
      refusal: This story knows “wait”, but not used like that.
    > put lantern in box and bin (no turn)
      refusal: You can only do that with one thing at a time.
    > take lantern and qqq (no turn)
      refusal: This story does not know the word “qqq”.
    > take all but qqq (no turn)
      refusal: This story does not know the word “qqq”.
    > put qqq in box (no turn)
      refusal: This story does not know the word “qqq”.
    > put lantern in qqq (no turn)
      refusal: This story does not know the word “qqq”."
  `);
});

test('a missing noun is asked for, and a new command drops the question', () => {
  const text = story(thing('cup'), thing('box', 'a container'), room('Hall', 'north to the Yard'), room('Yard'));
  expect(transcript(text, 'take. cup. put cup. box. pick up. look. put cup in. qqq. put qqq. go. north. walk. run'))
    .toMatchInlineSnapshot(`
    "> take (no turn)
      refusal: Take what?
    > cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > put cup (no turn)
      refusal: Put cup in what?
    > box
      You place the cup inside the box. [putting-put-in]
      = cup: in box
    > pick up (no turn)
      refusal: Pick up what?
    > look
      heading: Hall
      You notice a box. [looking-contents-list]
      The box holds a cup. [looking-container-contents]
    > put cup in (no turn)
      refusal: Put cup in what?
    > qqq (no turn)
      refusal: This story does not know the word “qqq”.
    > put qqq (no turn)
      refusal: This story does not know the word “qqq”.
    > go (no turn)
      refusal: Go where?
    > north
      heading: Yard
      = room: Yard
    > walk (no turn)
      refusal: Walk where?
    > run (no turn)
      refusal: Run where?"
  `);
});

test('the whole name beats an alias, which beats a last word, which beats any word', () => {
  const text = story(
    thing('key'),
    thing('brass token', '', 'aka key, coin'),
    thing('gold coin', '', 'aka bit'),
    thing('old ring'),
    thing('ring box'),
    thing("cook's tea-pot"),
  );
  expect(transcript(text, 'x key. x coin. x ring. x the box. x pot. x cook. x cooks tea-pot. x myself'))
    .toMatchInlineSnapshot(`
    "> x key
      Nothing about the key catches your eye. [examining-default-description]
    > x coin
      Nothing about the brass token catches your eye. [examining-default-description]
    > x ring
      Nothing about the old ring catches your eye. [examining-default-description]
    > x the box
      Nothing about the ring box catches your eye. [examining-default-description]
    > x pot
      Nothing about the cook's tea-pot catches your eye. [examining-default-description]
    > x cook
      Nothing about the cook's tea-pot catches your eye. [examining-default-description]
    > x cooks tea-pot
      Nothing about the cook's tea-pot catches your eye. [examining-default-description]
    > x myself
      You look much as you did this morning. [examining-default-description-self]"
  `);
});

test('“which one?” is answered by a word, a number or an ordinal', () => {
  const text = story(thing('red ball'), thing('small blue ball'), thing('big blue ball'));
  expect(transcript(text, 'x ball. the red one. x ball. 2. x ball. third. x ball. blue. big. x ball. wait. red'))
    .toMatchInlineSnapshot(`
    "> x ball (no turn)
      refusal: Which do you mean, the red ball, the small blue ball or the big blue ball?
    > the red one
      Nothing about the red ball catches your eye. [examining-default-description]
    > x ball (no turn)
      refusal: Which do you mean, the red ball, the small blue ball or the big blue ball?
    > 2
      Nothing about the small blue ball catches your eye. [examining-default-description]
    > x ball (no turn)
      refusal: Which do you mean, the red ball, the small blue ball or the big blue ball?
    > third
      Nothing about the big blue ball catches your eye. [examining-default-description]
    > x ball (no turn)
      refusal: Which do you mean, the red ball, the small blue ball or the big blue ball?
    > blue (no turn)
      refusal: Which do you mean, the small blue ball or the big blue ball?
    > big
      Nothing about the big blue ball catches your eye. [examining-default-description]
    > x ball (no turn)
      refusal: Which do you mean, the red ball, the small blue ball or the big blue ball?
    > wait
      You let a moment go by. [waiting-time-passes]
    > red (no turn)
      refusal: Say what to do with it, such as “examine red”."
  `);
});

test('the one that suits the action is meant', () => {
  const text = story(
    thing('red box', 'a container, openable, starts open'),
    thing('blue box', 'a container, openable'),
    thing('red hat', 'wearable'),
    thing('blue hat', 'wearable'),
    thing('old peg', 'scenery'),
    thing('tent peg'),
  );
  expect(
    transcript(
      text,
      'open box. close red box. close box. take peg. wear red hat. take hat. wear hat. take off red hat. take off hat. drop red hat. drop hat',
    ),
  ).toMatchInlineSnapshot(`
    "> open box
      You open the blue box and find nothing inside. [opening-its-empty]
      = blue box: in Hall, open
    > close red box
      You shut the red box. [closing-closed]
      = red box: in Hall
    > close box
      You shut the blue box. [closing-closed]
      = blue box: in Hall
    > take peg
      You pick up the tent peg. [taking-taken]
      = tent peg: in player
    > wear red hat
      (picking up the red hat first) [taking-implicit]
      You are now wearing the red hat. [wearing-worn]
      = red hat: in player, worn
    > take hat
      You pick up the blue hat. [taking-taken]
      = blue hat: in player
    > wear hat
      You are now wearing the blue hat. [wearing-worn]
      = blue hat: in player, worn
    > take off red hat
      You are no longer wearing the red hat. [taking-off-removed]
      = red hat: in player
    > take off hat
      You are no longer wearing the blue hat. [taking-off-removed]
      = blue hat: in player
    > drop red hat
      You set down the red hat. [dropping-dropped]
      = red hat: in Hall
    > drop hat
      You set down the blue hat. [dropping-dropped]
      = blue hat: in Hall"
  `);
});

test('pronouns mean what was last named', () => {
  const text = story(
    room('Hall', 'north to the Yard'),
    room('Yard'),
    thing('cup'),
    thing('pins', 'plural'),
    thing('jug'),
    person('Bo', '', 'pronouns he'),
    person('Cy', '', 'pronouns she'),
  );
  expect(
    transcript(text, 'x it. x him. x her. x pins. x cup. x me. x it. x them. take cup and jug. drop them. north. x it'),
  ).toMatchInlineSnapshot(`
    "> x it (no turn)
      refusal: It is not clear what “it” means. Name it once, first.
    > x him
      Nothing about Bo catches your eye. [examining-default-description]
    > x her
      Nothing about Cy catches your eye. [examining-default-description]
    > x pins
      Nothing about the pins catches your eye. [examining-default-description]
    > x cup
      Nothing about the cup catches your eye. [examining-default-description]
    > x me
      You look much as you did this morning. [examining-default-description-self]
    > x it
      Nothing about the cup catches your eye. [examining-default-description]
    > x them
      Nothing about the pins catches your eye. [examining-default-description]
    > take cup and jug
      Cup: picked up. [taking-taken-multi]
      Jug: picked up. [taking-taken-multi]
      = cup: in player; jug: in player
    > drop them
      You set down the cup. [dropping-dropped]
      You set down the jug. [dropping-dropped]
      = cup: in Hall; jug: in Hall
    > north
      heading: Yard
      = room: Yard
    > x it (no turn)
      refusal: You can no longer see what “it” meant."
  `);
});

test('a person may have any pronouns, or a set of their own', () => {
  const text = story(
    define('pronouns ze', 'subject ze', 'object zir', 'possessive zir', 'possessive-pronoun zirs', 'reflexive zirself'),
    person('Ash', '', 'pronouns ze'),
    person('Bo'),
    person('Cy', '', 'pronouns they'),
    person('Di'),
    thing('cup'),
  );
  expect(transcript(text, 'x him. x Ash. x Bo. x zir. x her. x Cy. x them. give cup to Di. x him. x it'))
    .toMatchInlineSnapshot(`
      "> x him (no turn)
        refusal: Which do you mean, Ash, Bo, Cy or Di?
      > x Ash
        Nothing about Ash catches your eye. [examining-default-description]
      > x Bo
        Nothing about Bo catches your eye. [examining-default-description]
      > x zir
        Nothing about Ash catches your eye. [examining-default-description]
      > x her
        Nothing about Bo catches your eye. [examining-default-description]
      > x Cy
        Nothing about Cy catches your eye. [examining-default-description]
      > x them
        Nothing about Cy catches your eye. [examining-default-description]
      > give cup to Di
        (picking up the cup first) [taking-implicit]
        You hand the cup to Di. [giving-given]
        = cup: in Di
      > x him
        Nothing about Di catches your eye. [examining-default-description]
      > x it
        Nothing about Di catches your eye. [examining-default-description]"
    `);
});

test('“all” may name a kind, and things may be listed', () => {
  const text = story(
    thing('red coin'),
    thing('blue coin'),
    thing('salt and pepper'),
    thing('cup'),
    thing('hat', 'wearable'),
    thing('box', 'a container, openable, scenery'),
  );
  expect(
    transcript(
      text,
      'take all the coins. take salt and pepper. take cup, hat. wear all. open all. put all but cup in box. take off all',
    ),
  ).toMatchInlineSnapshot(`
    "> take all the coins
      Red coin: picked up. [taking-taken-multi]
      Blue coin: picked up. [taking-taken-multi]
      = red coin: in player; blue coin: in player
    > take salt and pepper
      You pick up the salt and pepper. [taking-taken]
      = salt and pepper: in player
    > take cup, hat
      Cup: picked up. [taking-taken-multi]
      Hat: picked up. [taking-taken-multi]
      = cup: in player; hat: in player
    > wear all
      You are now wearing the hat. [wearing-worn]
      = hat: in player, worn
    > open all
      refusal: There is nothing here to do that with. [action-all-of-nothing]
    > put all but cup in box
      refusal: You would have to open the box first. [inserting-container-closed]
      refusal: You would have to open the box first. [inserting-container-closed]
      refusal: You would have to open the box first. [inserting-container-closed]
    > take off all
      You are no longer wearing the hat. [taking-off-removed]
      = hat: in player"
  `);
});

test('a thing answers to its other number', () => {
  const text = story(
    thing('berry', 'singular'),
    thing('box', 'singular'),
    thing('pins', 'plural'),
    thing('mouse', '', 'singular of mice'),
  );
  expect(transcript(text, 'x berries. x boxes. x pin. x mice')).toMatchInlineSnapshot(`
    "> x berries
      Nothing about the berry catches your eye. [examining-default-description]
    > x boxes
      Nothing about the box catches your eye. [examining-default-description]
    > x pin
      Nothing about the pins catches your eye. [examining-default-description]
    > x mice
      Nothing about the mouse catches your eye. [examining-default-description]"
  `);
});
