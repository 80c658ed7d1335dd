story
  title: Harbour
  authors:
    The Fretboard project
  use chapters

define chapters
  ebb - Low Water
    begins when the game starts
  flood - High Water
    begins when the player visits the Slip for the first time
end chapters

create the Pier, a room
  exits: north to the Slip, east to the Dune 1, in to the Hut

  room name while during flood:
    The Pier, flooded

  passage to the Loft
    grammar
      climb [the] rope
  end passage

create the Slip, a room

create the Hut, a room

create the Loft, a room

create the Dunes
  a region

  rooms Dune 1 to 3
    Sand.

  exits
    the Dune 1: east to the Dune 2
    the Dune 2: east to the Dune 3

create the sea
  a thing, singular, scenery
  in the Pier, the Slip

  Grey.

create the bollard
  a thing, singular, scenery
  in the Pier

  on the player pushing, pulling
    phrase firm
      It holds.
  end on

create the fish
  a thing, singular
  in the Pier

  after the player giving to Bo
    phrase thanks
      Supper.
    Bo opens the gate
  end after

create the gate
  a container, singular, openable, scenery
  in the Pier

  phrase detail while the gate is open:
    It stands open.

create the cord
  a thing, singular, scenery
  in the Pier

  on the player pulling
    start the cord's boil
  end on

  when boil expires
    phrase boiled
      It boils.
  end when

define timer boil for the cord
  murmur
    It murmurs.
end timer

create the bell
  a thing, singular, scenery
  in the Pier

  on the player pushing
    change the player to Bo
  end on

create Bo
  a person, proper, playable
  in the Pier

  Weathered.

create Ida
  a person, proper, playable
  starts in the Pier

before the game starts
  change the player to Ida
end before
