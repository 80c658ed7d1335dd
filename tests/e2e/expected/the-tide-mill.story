story
  title: The Tide Mill
  authors:
    Anonymous
  id: the-tide-mill
  story-version: 0.1.0
  use state-machines
  use arcs
  use scoring
    rank "Miller" at 20 says reached-miller
  score first-flour worth 10

create the Causeway
  a room
  north to the Mill Yard

  Mud on both sides, and the tide on its way.

create the Mill Yard
  a room
  west to the Boat Shed
  east to the Meal Floor through the meal floor door

  Gulls walk the wall. {gull-cry}

create the Boat Shed
  a room

  Tar, rope and no boat.

create the Meal Floor
  a room
  north to the Sack Loft
  east to the Counting Room
  south to the Wheel Pit

  Flour lies on every ledge.

create the Sack Loft
  a room

  Sacks to the rafters.

create the Counting Room
  a room

  One desk, one stool.

create the Wheel Pit
  a room
  east to the Mill Race

  Black water, and the wheel above it.

create the Mill Race
  a room

  The water runs out to sea.

create the meal floor door
  a door, lockable with the iron key

create the iron key
  in the Boat Shed

  Rusty, but whole.

create the crank
  in the Sack Loft
  score crank-taken worth 5

  An iron handle, bent twice.

  after taking it
    phrase crank-taken
    award crank-taken
  end after

create the sluice lever
  pushable
  in the Counting Room
  states: lowered, raised

  It works the sluice.

  after pushing it
    select on the sluice lever's state
      when lowered
        change the sluice lever to raised
        phrase sluice-lever-pushed
      when raised
        phrase sluice-lever-pushed-2
    end select
  end after

create the great wheel
  scenery, windable
  in the Wheel Pit
  states: still, turning

  Green with weed.

create Odile
  a person, proper, patrol with route [the Causeway, the Mill Yard] and announces-movement true
  in the Causeway

  The miller, white to the elbows.

create the player
  starts in the Causeway

define phrase crank-taken
  It is heavier than it looks.
end phrase

define phrase sluice-lever-pushed
  The sluice groans up.
end phrase

define phrase sluice-lever-pushed-2
  It is up already.
end phrase

define trait windable
  score wound worth 15

  on winding it
    the player must have the crank: cannot-wind-windable
    the sluice lever must be raised: cannot-wind-windable
    change the great wheel to turning
    phrase windable-wound
    award wound
  end on
end trait

define action winding
  grammar
    wind the target
    spin the target
  the target must be reachable
  otherwise refuse winding-refused

define phrase cannot-wind-windable
  You have nothing to wind it with.
end phrase

define phrase windable-wound, stopping
  The wheel groans round.
or
  It needs no more winding.
end phrase

define phrase winding-refused
  That has no axle.
end phrase

define sequence deadline
  at turn 60
    lose deadline-defeat
end sequence

define sequence weather
  at turn 5
    phrase weather-text
end sequence

define phrase deadline-defeat
  The tide covers the causeway, and the day is lost.
end phrase

define phrase weather-text
  A thin rain begins.
end phrase

define machine millstones
  starts idle

  state idle
    when the great wheel is turning: grinding

  state grinding
    on enter
      phrase grinding-text
    end on
end machine

define phrase grinding-text
  Overhead, the stones begin to grind.
end phrase

define phrase reached-miller
  The mill knows your step now.
end phrase

define arc the tide mill
  chapter get-inside "Get Inside"
    step find-the-key "Find the key"
      when the player has the iron key
  chapter wake-the-mill "Wake the Mill"
    step start-the-wheel "Start the wheel"
      when the great wheel is turning
    step see-the-race "See the race"
      when the player is in the Mill Race
    on completion
      award first-flour
      win wake-the-mill-victory
    end on
end arc

define phrase wake-the-mill-victory
  The first flour in nine years sifts down.
end phrase

define phrase gull-cry
  One of them laughs.
end phrase
