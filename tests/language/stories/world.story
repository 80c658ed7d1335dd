## The header, places and things of Chord 4.2,
## in each way that they can be written.

story
  title: The Cider Works
  id: cider-works
  story-version: 1.2.0
  ifid: 6B1D6F0A-52C3-4E7B-9A10-3C5D7E9F1B2A
  authors:
    Fretboard
    The orchard
  testers: The orchard
  prologue: opening-words
  description: A small mill
    with a large press.
  client: browser
  theme: paper
  template: standard
  default-theme: paper
  storage-prefix: cider
  themes: paper, slate
  states, reversible: morning, evening
  score finished worth 5
  use scoring, announce collapsed
    rank "Picker" at 0
    rank "Presser" at 5 says promoted
  use hunger, announce silent
    grows 1 each turn
    peckish at 40 says rumble
    faint at 80
    fatal at 200
  use combat
  use chapters, announce all
  on every turn while evening, once
    phrase dusk
  end on
  when daylight expires, while the story is morning
    change the story to evening
  end when

when the game starts
  show-banner
  show-prologue
  do-first-look
end when

before the game starts
  change the player to Wren
  start daylight
end before

define timer daylight
  early
  late
    The shadows lengthen.

    A blackbird starts up.
  meanwhile, one chance in 9
    phrase dusk
  interrupted one chance in 50
end timer

define timer settling for the vat
  cloudy
  meanwhile
    raise the vat's froth by 1
end timer

define chapters
  arrival - 1: The Yard
    You come for the pressing.
    begins when the game starts
  below - Below
    begins when the player visits the Cellar for the first time
  waiting - Waiting
    begins when the vat's settling expires
  filled - Filled
    begins when the vat becomes full
  night - Night
    begins when the story becomes evening
end chapters

create Wren, a person, playable, singular
  pronouns they
  starts in the Yard
  wears the apron
  carries the knife
  counter pence starts 9 between 0 and 99

  Sticky to the elbows.

create the Works, a region
  landing, cycling: the Yard, the Mill, and the Cellar

  after the player entering
    phrase dusk
  end after

  after the player leaving
    phrase dusk
  end after

  on every turn during night
    phrase dusk
  end on

create the Orchard
  a region
  landing the Row to Hoe 1
  rooms Row to Hoe 1 to 3
    dark while evening
    aka row, trees
    room name while evening:
      Among Dim Trees
    room name:
      Among the Trees
    first time
      Wasps rise as you come.

    Trees in a line.
  rooms Plot 7 Bed 1 to 2
    Dug earth.
  exits
    the Row to Hoe 1: east to the Row to Hoe 2, south to the Yard
    the Row to Hoe 2: east to the Row to Hoe 3
    the Plot 7 Bed 1: east to the Plot 7 Bed 2
  exits, one-way
    the Row to Hoe 3: up to the Plot 7 Bed 1
    the Plot 7 Bed 2: down to the Yard

create the Yard, a room
  in the Works
  in to the Mill through the green door
  west to the Lane, one-way while morning
  southwest to the Lane during night
  west is blocked while the vat is empty: not-yet
  southwest is blocked during night: not-yet
  southeast is blocked: not-yet
  northwest is deadly: fell
  room name during night:
    The Yard by Night
  first time
    So this is the place.
  passage to the Cellar through the hatch
    grammar
      slide or slip [on or right] down the chute
      take the chute
    blocked while the vat is full: not-yet
    while morning
  end passage
  passage to the Lane
    grammar
      vault the wall
    deadly: fell
  end passage
  passage to the Lane
    grammar
      squeeze through the hedge
    blocked during night: not-yet
  end passage
  phrase detail while evening:
    The lamps are lit.
  phrase detail during night:
    Moths circle them.

  Cobbles.

  They slope to a drain.

create the Mill
  a room
  in the Works
  exits: down to the Cellar, out to the Yard through the green door

  A press fills it.

create the Cellar, a room, dark
  in the Works
  exits, one-way: northeast to the Lane

  Cool and low.

create the Lane, a room
  east to the Yard, one-way

  Ruts.

create the green door, a door, singular, lockable with the brass key, starts unlocked
  opens when unlocked

  Green.

create the hatch, a door, singular of hatches, starts open

  Square.

create the brass key, a thing, singular
  in the Yard

  Small.

create the knife, a thing, singular of knives, weapon with damage 2 and is-blessed false

  Hooked.

create the apron, a thing, singular, wearable on the front of body

  Stained.

create the shears, a thing, plural of pair of shears, costs 3 pence
  on the bench

  Oiled.

create the bench, a supporter, singular of benches, scenery, enterable
  in the Mill
  holds 3
  room name:
    On the Bench

  Long.

create the vat
  a container, singular, openable, starts closed
  in the Mill
  states: empty, full
  score brimming worth 2
  counter froth
  phrase present, cycling:
    A vat waits.
  or
    A vat still waits.

  when settling expires during below
    change the vat to full
    award brimming
    award finished, once when evening
  end when

  when Wren moves while morning
    start settling
  end when

  Oak.

create the lamp, a container, singular, switchable, openable, light-source, starts off
  powered by the cell and the fuse
  in the Mill
  closes when switched off

  Tin.

create the cell, a thing, singular
  in the lamp

  Heavy.

create the fuse, a thing, singular, breakable, fragile, starts broken
  in the lamp

  Thin.

create the taper, a thing, singular, light-source with the cell, starts lit
  in the Cellar

  Wax.

create the stub, a thing, singular, light-source, starts unlit
  in the Cellar

  Short.

create the wireless, a thing, singular of wirelesses, switchable, starts on
  in the Cellar

  It hums.

create the safe, a container, singular of safes, openable, lockable with the brass key, starts locked
  in the Cellar

  Iron.

create the tag, a thing, singular, attached to the vat, detachable, readable with text "Best by spring."
  in the Mill

  Card.

create the apples, a thing, plural, edible
  servings 4
  in the Yard

  Bruised.

create the smell, a thing, singular, scenery
  in the Yard, the Mill and the Cellar

  Sweet.

create the sky, a thing, singular, scenery
  in the Orchard

  Wide.

create the carter, a person, patrol with route [the Yard, the Mill] and loop true
  combatant with health 9 and skill 20
  pronouns xe
  in the Yard

  Broad.

define pronouns xe
  subject xe
  object xem
  possessive xyr
  possessive-pronoun xyrs
  reflexive xemself
end pronouns

define phrase opening-words, verbatim
  Apples in,
    cider out.
end phrase

define phrase dusk, first-time during night
  The light goes.
or
  It is dim.
end phrase

define phrases en-US
  promoted:
    You have the knack.
  rumble:
    Your stomach speaks.
  fell:
    It was further than it looked.

define phrasebook hushed during night
  not-yet, randomly:
    Not tonight.
  or
    Tomorrow.
end phrasebook

define phrasebook plain
  not-yet, verbatim:
    Not yet.
end phrasebook

override message taking-taken, cycling
  Got it.
or
  Yours.
end override

override messages en-US
  dropping-dropped:
    Down it goes.
