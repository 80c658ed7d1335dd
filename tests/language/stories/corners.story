## Forms of Chord 4.2 in the places, and with the names, that make them easy to misread.

story
  title: The Signal Box
  authors: Fretboard
  ifid: 2D6E9B15-8C47-4F3A-9E21-7A5C3B8D1F04
  states: quiet, busy
  use scoring
  use hunger
  use chapters

before the game starts
  move the flag to the Box
  change the player to Ash when quiet
end before

define chapters
  day - Day
    begins when the game starts
  night - Night
    begins when the story becomes busy
end chapters

define counter trains

define condition damp: it is a soggy and its wetness is more than 1

define trait soggy
  data
    wetness: number, starts 2
    owner: optional entity
    shade: optional one of pale, dun

  on the player xyzzy
    phrase nope with wet = its wetness
  end on

  after the player touching
    raise its wetness by 1
    set its owner to the player
    emit dripped with from its owner and how wet its wetness
  end after
end trait

create the Box, a room
  north to the Calm during Storms
  south to the Siding 2, one-way during night
  up to the Siding 2 admits pushing during night
  west is deadly while busy: nope
  passage to the Siding 2
    grammar
      vault [the] rail
    during night
  end passage

  on the player sleeping, waking during day
    phrase nope
  end on

  Levers.

create the Calm during Storms, a room
  dark during night

  Still.

create the Yard, a region
  landing, stopping: the Siding 1, the Siding 2
  rooms Siding 1 to 2
    dark
    Rusty rails.
  exits
    the Siding 1: east to the Siding 2

create Ash, a person, playable
  in the Box
  counter nerve starts 2

  when the player moves, while busy
    raise trains by 1
  end when

  Tired.

create the wandering surveyors, a person, plural
  cognitive-profile fixated, slightly vain
  in the Box
  knows the plan, told
  knows the route, told
  knows the cost, told
  spreads the plan, the route and the cost to allied
  feels likes the player
  goal survey, medium
    xyzzy the flag
    wait for trains is at least 1 and not busy
  end goal

  on every turn, once
    the wandering surveyors take the flag when trains is 0
  end on

  Muddy.

create the flag, a thing, singular
  soggy with wetness 3 and shade dun during day
  aka number 9, red rag
  score waved worth 1
  phrase entered:
    The flag arrives.
  phrase exited, randomly:
    It goes.
  or
    It is gone.
  phrase disappeared:
    It vanishes.

  on the wandering surveyors taking
    phrase nope
  end on

  after the player xyzzy, once
    award waved
    change the story to busy
  end after

  after the wandering surveyors xyzzy during night
    phrase nope
  end after

  on the player taking, dropping anything as the item
    phrase nope
  end on

  on the player giving to the wandering surveyors anything as the item while quiet
    phrase nope
  end on

  after the player showing the wandering surveyors
    set Ash's nerve to 1
    set trains to Ash's nerve
    emit waved with nerve Ash's nerve and place the wandering surveyors's location
    move the player to the Siding 1 when the wandering surveyors is in the Yard
    select on the story
      when quiet
        phrase nope
    end select
    each damp
      each damp
        phrase nope when the match is the flag
      end each
    end each
    select first-time
      phrase nope
    or
      second time
        kill the player when Ash's nerve < 1
    end select
    lose when (busy or quiet) and not not trains > 3
  end after

  Red.

create the rule book, a thing, singular, readable
  in the Box

  Thumbed.

define topics for the rule book
  about "fog": phrase nope
end topics

define action xyzzy during day
  grammar
    xyzzy the target
  the target must be visible
  the target must be a soggy: nope
  otherwise refuse nope

extend action xyzzy
  grammar
    plugh the target the direction
      means force soft
      means speed slow
  directions
    up or u

define machine signal
  starts clear
  state clear
    when xyzzy: set
    when xyzzy the flag during night: set
    when busy during night: set
    when the flag is here during day: set
    when event waved during night: set
  state set, terminal
end machine

define exchange fares for the wandering surveyors, passive
  answer "no": leave
  on attacking: phrase nope
end exchange

define greetings for the wandering surveyors
  first time: then asks fares
end greetings

define initiative for the wandering surveyors
  on taking, when busy: phrase nope
  when the subject changes, when quiet: phrase nope
end initiative

define phrase nope, verbatim while quiet or busy
  No.
end phrase
