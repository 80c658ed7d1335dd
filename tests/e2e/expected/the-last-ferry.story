story
  title: The Last Ferry
  authors:
    Anonymous
  id: the-last-ferry
  story-version: 0.1.0
  use arcs
  use scoring
    rank "Deckhand" at 5 says reached-deckhand
    rank "Pilot" at 30 says reached-pilot

  on every turn while the boat is pushed
    win the-far-bank-rises
  end on

create the First Room
  a room
  north to the Boathouse
  south to the Cellar
  east to the Jetty
  north is blocked while the winch is not turned: first-room-north-blocked
  east is blocked while the bell is not rung and not the player has the coin: first-room-east-blocked

  A bare room, waiting for its story.

create the Boathouse
  a room

create the Cellar
  a room, dark

create the Jetty
  a room
  states: strange, explored

  after entering it, once
    change the Jetty to explored
  end after

create the oil can
  in the First Room

create the winch
  scenery
  in the First Room
  states: untouched, turned
  score winch-turned worth 5

  on turning it
    the player must have the oil can: cannot-turn-winch
    phrase winch-turned
    award winch-turned
    change the winch to turned
  end on

create the ferryman
  a person
  in the First Room

  on giving it
    refuse ferryman-declines
  end on

create the lantern
  light-source

create the bell
  scenery
  in the First Room
  states: untouched, rung

  on ringing it
    phrase bell-rung
    change the bell to rung
  end on

define topics for the ferryman
  about "tide":
    phrase ferryman-tide-text
    move the lantern to the First Room when asked-about-tide is less than 1
    raise asked-about-tide by 1
end topics

create the oar
  in the Boathouse
  states: sought, found

  after taking it, once
    change the oar to found
  end after

create the coin
  in the Boathouse

create the river map
  in the Cellar
  states: sought, found
  score river-map-taken worth 10

  after taking it, once
    award river-map-taken
    change the river map to found
  end after

create the boat
  scenery, pushable
  in the Jetty
  states: untouched, pushed
  score boat-pushed worth 15

  on pushing it
    the player must have the river map: cannot-push-boat-2
    the player must have the oar: cannot-push-boat
    phrase boat-pushed
    award boat-pushed
    change the boat to pushed
  end on

create the player
  starts in the First Room

define phrase the-far-bank-rises
  The far bank rises out of the mist.
end phrase

define phrase winch-turned
  The chain rattles, and the shutter lifts.
end phrase

define phrase ferryman-declines
  The ferryman will not take it.
end phrase

define phrase ferryman-tide-text
  She turns at dusk. Take my lantern.
end phrase

define action ringing
  grammar
    ring the target
  the target must be reachable

define phrase bell-rung
  The gate swings open.
end phrase

define phrase boat-pushed
  The boat slides into the water.
end phrase

define phrase cannot-turn-winch
  It is rusted solid.
end phrase

define phrase first-room-north-blocked
  The shutter is down.
end phrase

define counter asked-about-tide starts 0 between 0 and 1

define phrase first-room-east-blocked
  The toll gate is shut.
end phrase

define phrase cannot-push-boat
  Not without an oar.
end phrase

define phrase cannot-push-boat-2
  Not without a map.
end phrase

define phrase reached-deckhand
  Write this text.
end phrase

define phrase reached-pilot
  Write this text.
end phrase

define arc the main story
  chapter make-ready "Make ready"
    step get-the-river-map "Get the river map"
      when the river map is found
    step get-the-oar "Get the oar"
      when the oar is found
  chapter cast-off "Cast off"
    step reach-the-jetty "Reach the Jetty"
      when the Jetty is explored
    step push-the-boat "Push the boat"
      when the boat is pushed
end arc
