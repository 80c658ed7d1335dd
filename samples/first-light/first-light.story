story
  title: First Light
  authors:
    The Fretboard project
  id: first-light
  story-version: 1.0.0
  description: The harbour lamp is out, and the boats are coming home.
  use scoring
    rank "Errand Runner" at 0
    rank "Lamplighter" at 15 says getting-the-hang
    rank "Keeper of the Light" at 30

create the Quay
  a room
  north to the Net Loft
  east to the Tower Foot through the tower door
  south is blocked: only-water

  Dusk is coming in with the tide. Somewhere past the bar are six boats,
  and the lamp that should lead them home is dark. The net loft is north,
  and the light tower stands to the east.

  on every turn while one chance in 4
    phrase harbour-sounds
  end on

create the Net Loft
  a room
  south to the Quay

  Nets hang from the rafters in long brown folds{cat-hint}. The quay is
  back to the south.

create the Tower Foot
  a room
  up to the Lamp Room

  A round, whitewashed room that smells of paraffin. Iron stairs wind up
  into the last of the daylight.

create the Lamp Room
  a room
  down to the Tower Foot
  score climbed worth 5

  Glass on every side, and beyond it the whole grey sea. Far out, six
  small sails are turning this way and that.

  after entering it, once
    award climbed
  end after

create the tower door
  a door, lockable with the iron key

  Tarred oak, with a keyhole the size of a thumb.

create the oilskin coat
  aka oilskin, pocket
  a container, openable, wearable
  in the Net Loft

  The keeper's coat. Its one big pocket sags from years of heavy keys.

create the iron key
  in the oilskin coat
  score found worth 5

  As long as your hand, and cold.

  after taking it, once
    award found
  end after

create the harbour cat
  scenery, strokable
  in the Net Loft
  states: asleep, awake

  A tabby, folded into the nets like part of the catch.

create the box of matches
  aka matches, matchbox
  in the Tower Foot

  Three left, and all of them dry.

create the great lamp
  aka wick, lens, burner
  scenery, lightable
  in the Lamp Room

  A brass burner inside a beehive of glass. The wick is trimmed and wet
  with oil. It only wants someone to light it.

create the boats
  aka bar
  scenery, plural
  in the Quay

  Six specks beyond the white line of the bar, with nothing to steer by.

create the light tower
  aka lamp
  scenery
  in the Quay

  Tall, white, and at the top quite dark.

create the nets
  aka rafters
  scenery, plural
  in the Net Loft

  Slung over the rafters to dry, and more mend than net.

create the iron stairs
  scenery, plural
  in the Tower Foot

  Ninety steps, each worn bright in the middle.

create the grey sea
  aka glass, sails, boats
  scenery
  in the Lamp Room

  From behind the glass it looks almost gentle. The six sails know better.

create the player
  starts in the Quay

  Out of breath, and the only one who noticed.

define trait strokable
  score friend worth 5

  on stroking it
    change it to awake
    award friend
    phrase purring
  end on
end trait

define trait lightable
  score lit worth 15

  on kindling it
    the player must have the box of matches: no-flame
    award lit
    phrase lamp-catches
    win boats-home
  end on
end trait

define action stroking
  grammar
    stroke the animal
    pet the animal
  the animal must be reachable
  otherwise refuse no-purr

define action kindling
  grammar
    light the fuel
    kindle the fuel
  the fuel must be reachable
  otherwise refuse no-burn

define phrase only-water
  That way is all water.
end phrase

define phrase harbour-sounds, cycling
  A halyard taps against a mast.
or
  The tide slaps at the steps, one higher than before.
or
  A gull goes over, complaining.
end phrase

define phrase cat-hint while the harbour cat is asleep
  and a cat is asleep in the lowest of them
end phrase

define phrase purring, stopping
  The cat opens one eye, considers you, and starts up like a small engine.
or
  The engine is still running.
end phrase

define phrase no-purr
  It does not purr.
end phrase

define phrase no-burn
  Only the great lamp needs a flame, up at the top of the tower.
end phrase

define phrase no-flame
  You have nothing to light it with.
end phrase

define phrase lamp-catches
  The wick takes. The glass gathers up that one small flame and throws it
  nine miles out to sea.
end phrase

define phrase getting-the-hang
  You are getting the hang of this.
end phrase

define phrase boats-home
  One by one the six sails steady, and turn toward you.
end phrase
