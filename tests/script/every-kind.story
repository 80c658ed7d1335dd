story
  title: Every Kind
  authors:
    Fretboard
  description: A story with one of each kind of text.
  prologue: It begins at dusk.
  use scoring
    rank "Stranger" at 0
    rank "Guest" at 5 says welcome
  score manners worth 5

create the Hall
  a room
  north to the Yard

  first time
    The door closes behind you.

  A long hall{draught}.

  on every turn while the player has reached the rank "Guest", once
    phrase greeting with name = "old friend"
  end on

  Its far end is dark.

create the Yard
  a room
  room name while the bell is in the Yard:
    The Bell Yard

  Cobbles.

create the Dunes
  a region
  rooms Dune 1 to 3

    Sand on every side.

create the bell
  in the Hall
  readable with text "Ring twice"

  Brass.

  on pushing
    kill the player
      It falls on you.
  end on

  after taking
    award manners
  end after

create Bo
  a person, proper
  in the Hall

  A tall man.

create Ida
  a person, proper, playable
  starts in the Hall

before the game starts
  change the player to Ida
end before

define topics for Bo
  about "weather", "rain": phrase drizzle
  about "sky": deflect to "rain"
end topics

define phrase drizzle, cycling
  "Wet," says Bo.
or
  "Wetter," says Bo.
or
  "Wettest," says Bo.
end phrase

define phrase draught
  , with a draught
end phrase

define phrase greeting
  Good evening, {name}.
end phrase

define phrase welcome, verbatim
  W E L
    C O M E {in}
end phrase

override message taking-taken
  You have it now.
end override
