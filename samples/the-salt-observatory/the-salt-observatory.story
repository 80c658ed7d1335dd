story
  title: The Salt Observatory
  authors:
    The Fretboard project
  id: the-salt-observatory
  story-version: 1.0.0
  description: A comet returns tonight, and the only telescope for a hundred miles has been left to the salt.
  states: dusk, night
  use arcs
  use scoring
    rank "Passer-by" at 0
    rank "Lamp Carrier" at 20 says rank-carrier
    rank "Night Assistant" at 50 says rank-assistant
    rank "Astronomer" at 85 says rank-astronomer
  score prepared worth 10
  score recorded worth 20

define arc the night of the comet
  chapter arrival "Get inside"
    step hall "Find a way into the observatory"
      when the player has visited the Meridian Hall
  chapter repair "Wake the telescope"
    step optics "Fit a lens"
      when the telescope is sighted
    step sky "Open the dome"
      when the shutter wheel is freed
    on completion
      award prepared
      phrase all-ready
    end on
  chapter watch "Keep the watch"
    step comet "Observe the comet"
      when the telescope is used
    step news "Send word from the telegraph hut"
      when the telegraph key is sent
end arc

create the Flats
  a region
  containing the Causeway, the Salt Pans, the Pump House, the Courtyard
  containing the Telegraph Hut

  on every turn while one chance in 5
    phrase flats-air
  end on

create the Causeway
  a room
  north to the Courtyard
  west to the Salt Pans
  south to the Last Halt

  first time
    Your aunt's letter said only: It comes back on the ninth. Somebody
    ought to be looking. Today is the ninth, and the salt road runs north
    to her white dome. The old pans lie west, and the railway halt south.

  A road of packed salt runs north across the flats to a white dome. The
  old pans lie west. South, a lantern marks the railway halt.

create the Last Halt
  a room
  north to the Causeway

  A plank platform and a bench. The night train is waiting with one door
  open, and the driver is pretending not to look at you.

create the Salt Pans
  a room
  east to the Causeway
  north to the Pump House

  Square after square of still brine, each with its own copy of the
  sky{sky-colour}. A pump house leans to the north.

create the Pump House
  a room
  south to the Salt Pans
  east to the Courtyard
  down to the Culvert

  The pump has rusted into a single piece. Beside it, rungs go down into
  a dry culvert. The courtyard is east.

create the Culvert
  a room
  up to the Pump House
  north to the Cistern
  score crawled worth 5

  A dim brick throat, running north under the observatory. The walls
  prickle with something that a lantern might show{crystals}.

  after entering it while the player has the storm lantern and the storm lantern is lit, once
    award crawled
  end after

create the Cistern
  a room
  south to the Culvert
  up to the Workshop

  A round vault with a grating overhead. One plank bridges a well of black
  brine, and a ladder climbs the far wall.

create the Courtyard
  a room
  south to the Causeway
  west to the Pump House
  east to the Telegraph Hut
  north to the Meridian Hall through the bronze door

  Salt has drifted against the walls like snow that forgot to melt. The
  observatory's door is north, between a pump house to the west and a
  telegraph hut to the east.

create the Telegraph Hut
  a room
  west to the Courtyard

  One stool, one table, and one wire going away toward the rest of the
  world.

create the Meridian Hall
  a room
  west to the Workshop
  east to the Library
  up to the Gallery

  A brass line is let into the floor, running true north. The workshop is
  west of it and the library east. Stairs go up.

  after entering it
    phrase hall-echo
  end after

create the Workshop
  a room
  east to the Meridian Hall
  down to the Cistern

  Every tool hangs inside its own painted outline. A hatch in the floor
  stands open on a ladder.

create the Library
  a room
  west to the Meridian Hall

  Forty years of nights, bound in green cloth and shelved by date. A
  logbook lies open beside the lens cabinet.

create the Gallery
  a room
  down to the Meridian Hall
  north to the Dome

  A railed walk around the drum of the building. The dome is through an
  arch to the north.

create the Dome
  a room
  south to the Gallery

  The telescope stands in the middle of the floor like a heron{dome-sky}.

create the bronze door
  a door, lockable with the brass key

  Green with age, and cast with all twelve signs of the zodiac.

create the night train
  aka carriage, door
  scenery, homeward
  in the Last Halt

  Warm, lit, and going home. You could still catch it.

create the salt rake
  needed
  in the Salt Pans

  A wide wooden rake, for drawing things out of the brine.

create the white crust
  aka salt, brine, pan
  scenery, rakeable
  in the Salt Pans
  states: whole, broken

  The nearest pan has skinned over.

  phrase detail while it is whole:
    Something round glints underneath, where a rake might reach.

create the salt lens
  aka crystal, disc
  needed
  score grown worth 10

  A disc of rock salt, ground and polished, and put back in the brine to
  keep. It is as clear as water.

  after taking it, once
    award grown
  end after

create the storm lantern
  aka lamp, flame
  light-source, switchable, needed
  in the Pump House

  Dented, but full.

create the oil can
  needed
  in the Workshop

  It has a long thin spout, for getting at the heart of things.

create the black well
  aka plank, brine
  scenery, deep
  in the Cistern

  There is no telling how far down it goes. It would be a very bad place
  to swim.

create the tea flask
  aka thermos, hot drink
  score kindness worth 10

  Still hot. You have been saving it.

  on drinking it
    refuse not-for-you
  end on

  after giving it, once
    change the caretaker to warmed
    award kindness
    move the brass key to the Courtyard
    phrase tea-taken
  end after

create the letter
  readable with text "It comes back on the ninth. Somebody ought to be looking.", needed

  One line in your aunt's writing. She never wasted ink on a greeting.

create the caretaker
  aka old man, man
  a person
  pronouns he
  in the Courtyard
  states: chilled, warmed

  Seventy-five, and cured by the air like a ham.

  phrase detail while it is chilled:
    He is sitting on the step with his hands in his armpits, and looks as
    if he would trade anything for a hot drink.

create the brass key
  needed

  Its bow is shaped like Saturn.

create the green logbook
  aka log, book
  scenery, readable
  in the Library
  score studied worth 5

  The last volume, left open on the lectern.

  on reading it
    award studied
    phrase log-entry
  end on

create the lens cabinet
  a container, openable, scenery
  in the Library

  A shallow cabinet lined with velvet.

create the glass lens
  needed
  in the lens cabinet
  score borrowed worth 10

  The spare objective, with one chip out of its rim.

  after taking it, once
    award borrowed
  end after

create the telescope
  aka eyepiece, tube, beak, mount
  scenery, optical
  in the Dome
  states: blind, sighted, used

  Twelve feet of riveted brass.

  phrase detail while it is blind:
    The mount at its tip is empty. With a lens in hand, you could mend it.

create the shutter wheel
  aka shutter, bearing
  scenery, seized
  in the Dome
  states: stuck, freed

  An iron wheel, geared to the slot in the roof.

  phrase detail while it is stuck:
    Salt has got into the bearing. It needs someone to oil it.

  on turning it
    it must be stuck: oiled-already
    refuse will-not-budge
  end on

create the telegraph key
  aka sounder, wire, lever
  scenery, pushable
  in the Telegraph Hut
  states: silent, sent

  A brass lever, worn bright where the finger goes. Push it, and somebody
  somewhere will start writing.

  on pushing it
    it must be silent: nothing-to-send
    the telescope must be used: nothing-to-send
    change it to sent
    award recorded
    win comet-reported
  end on

create the salt road
  scenery
  in the Causeway

  Hard as marble, and rutted by forty years of one bicycle.

create the white dome
  aka observatory
  scenery
  in the Causeway

  From here it might be an egg that somebody has left on a tablecloth.

create the platform
  aka bench
  scenery
  in the Last Halt

  Six planks and a bench, which is five planks more than the traffic needs.

create the driver
  scenery
  in the Last Halt

  He has taken out his watch, so that you can see him not looking at it.

create the sky
  scenery
  in the Salt Pans

  There is a great deal of it, and tonight it is expecting someone.

create the rungs
  scenery, plural
  in the Pump House

  Furred with salt, but they will bear you.

create the brickwork
  aka bricks, throat, crystals, observatory
  scenery
  in the Culvert

  Laid by someone who never expected it to be admired, and laid well.

create the grating
  aka vault
  scenery
  in the Cistern

  Set in the crown of the vault. It lets down a little chequered light.

create the ladder
  scenery
  in the Cistern

  It goes up to a square of paler dark, and a smell of machine oil.

create the drifts
  aka salt
  scenery, plural
  in the Courtyard

  Knee deep in the corners. Somebody has kept a path swept to the door.

create the table
  aka stool
  scenery
  in the Telegraph Hut

  The stool has worn four cups in the floor, from being pulled up to it in a
  hurry.

create the meridian line
  aka brass line
  scenery
  in the Meridian Hall

  Stand astride it, and it is a little later in your right foot than in your
  left.

create the stairs
  scenery, plural
  in the Meridian Hall

  They follow the curve of the wall up to the gallery.

create the tools
  scenery, plural
  in the Workshop

  Calipers, files and drivers, each too particular to be of use for anything
  else.

create the hatch
  aka ladder
  scenery
  in the Workshop

  The ladder drops from it into the cistern, and cold comes up.

create the volumes
  aka shelves, cloth
  scenery, plural
  in the Library

  One to a year, in green cloth. Most of the nights say only: Cloud.

create the railing
  aka rail, walk, drum, building
  scenery
  in the Gallery

  The walk goes all the way round the drum, and the view is salt the whole
  way.

create the arch
  scenery
  in the Gallery

  Low enough to make an astronomer bow on the way in.

create the roof
  aka slot, stars
  scenery
  in the Dome

  Ribbed like an umbrella, with one long slot for the stars to come in by.

create the player
  starts in the Causeway
  carries the tea flask
  carries the letter

  Dressed for a town, and salted to the knee.

define topics for the caretaker
  about "comet":
    phrase about-comet
  about "door", "key":
    phrase about-door when the caretaker is chilled
    phrase about-door-later when the caretaker is warmed
  about "lens", "telescope":
    phrase about-lens
  about "aunt", "letter", "observatory":
    phrase about-aunt
end topics

define condition lensless: not the player has the salt lens and not the player has the glass lens

define trait needed
  on giving it
    refuse keep-it
  end on
end trait

define trait homeward
  on embarking it
    lose went-home
  end on
end trait

define trait deep
  on swimming it
    kill the player drowned
  end on
end trait

define trait rakeable
  on raking it
    the player must have the salt rake: no-rake
    it must be whole: raked-already
    change it to broken
    move the salt lens to the Salt Pans
    phrase crust-breaks
  end on
end trait

define trait seized
  score eased worth 10

  on oiling it
    the player must have the oil can: no-oil
    it must be stuck: oiled-already
    change it to freed
    award eased
    phrase dome-opens
  end on
end trait

define trait optical
  score seen worth 20

  on mending it
    it must be blind: lens-in-already
    refuse when lensless: no-lens
    change it to sighted
    phrase lens-fitted
  end on

  on observing it
    refuse when it is blind: only-blur
    refuse when the shutter wheel is stuck: only-roof
    change it to used
    award seen
    phrase the-comet
  end on
end trait

define action embarking
  grammar
    board the vehicle
    catch the vehicle
    ride the vehicle
  otherwise refuse going-nowhere

define action swimming
  grammar
    swim in the water
    dive into the water
  otherwise refuse too-shallow

define action raking
  grammar
    rake the surface
  the surface must be reachable
  otherwise refuse nothing-raked

define action oiling
  grammar
    oil the part
    grease the part
    pour oil on the part
  the part must be reachable
  otherwise refuse no-squeak

define action mending
  grammar
    mend the instrument
    repair the instrument
    fix the instrument
    fit a lens to the instrument
  the instrument must be reachable
  otherwise refuse not-broken

define action observing
  grammar
    look through the instrument
    peer through the instrument
  the instrument must be reachable
  otherwise refuse no-view

define action wishing
  grammar
    wish
    make a wish
  score wished worth 5
  refuse when the shutter wheel is stuck: no-star
  award wished
  phrase wish-made

define sequence nightfall
  at turn 12
    change the story to night
    phrase stars-out
end sequence

define phrase sky-colour, sticky
  apricot at this hour
or
  violet at this hour
or
  pewter at this hour
end phrase

define phrase flats-air, randomly
  The wind goes by with a hiss of salt in it.
or
  Somewhere out on the flats, the crust ticks as it cools.
or
  A line of flamingos crosses the sky, very high and very late.
end phrase

define phrase hall-echo, first-time
  Your footsteps go on ahead of you and announce you to every room.
or
  The echo knows you now, and hardly bothers.
end phrase

define phrase about-comet, cycling
  "Seventy-one years," he says. "I was four. They held me up to look."
or
  "Like a thumbprint on a window. I have never got over it."
end phrase

define phrase wish-made, stopping
  You pick a star in the open slot and ask it for a clear night.
or
  One is the usual allowance.
end phrase

define phrase dome-sky while the shutter wheel is freed
  its beak pointed at a long slot of stars
end phrase

define phrase crystals while the storm lantern is lit and the storm lantern is here
  and does: ten thousand crystals, each with a flame in it
end phrase

define phrase about-door
  "I have the key somewhere. I would remember better if I were warmer.
  Of course, the boys used to get in by the culvert."
end phrase

define phrase about-door-later
  "It was under me all along. Kept it warm for you."
end phrase

define phrase about-aunt
  "Forty years she waited for tonight, and missed it by one winter. It is
  all in her logbook, what wants doing."
end phrase

define phrase about-lens
  "She kept a spare in the library. And she was growing one of her own,
  out in the pans. Said glass had no patience."
end phrase

define phrase tea-taken
  He drinks with his eyes shut. Then he stands up, and there is a brass key
  on the step where he was sitting.
end phrase

define phrase log-entry
  Your aunt's writing, larger than it used to be: "Mend the telescope. Oil
  the wheel. Look through it, for goodness' sake. Then wire the Society,
  or it did not happen."
end phrase

define phrase crust-breaks
  The crust breaks like the top of a pudding, and the rake brings a clear
  disc to the edge.
end phrase

define phrase dome-opens
  The wheel drinks the oil, thinks about it, and spins. Overhead the roof
  rolls back with a sound like a long breath.
end phrase

define phrase lens-fitted
  You try the lens in the mount. It seats with a click that you feel in
  your teeth.
end phrase

define phrase the-comet
  Black, black, a star, black. And then there it is, with its hair blown
  back, exactly where she said it would be.
end phrase

define phrase all-ready
  For the first time in years, the observatory is ready for the night.
end phrase

define phrase stars-out
  The last colour drains off the flats, and the stars come out all at once.
end phrase

define phrase rank-carrier
  You are beginning to feel expected.
end phrase

define phrase rank-assistant
  Your aunt would have let you sharpen the pencils.
end phrase

define phrase rank-astronomer
  Your aunt would have let you have the chair.
end phrase

define phrase comet-reported
  You tap out the hour, the place in the sky, and her name. After a while
  the sounder answers: RECEIVED. WE WONDERED IF ANYONE WAS LOOKING.
end phrase

define phrase went-home
  The train pulls out. You keep your eyes on your knees, so as not to see
  whatever is in the sky.
end phrase

define phrase drowned
  Brine holds a swimmer up, but it does not help with the cold, or with
  walls as smooth as these.
end phrase

define phrases en-US
  nothing-to-send:
    You have nothing to report yet.
  keep-it:
    "You keep that," he says. "You are the one with work to do."
  not-for-you:
    You have come this far without it. Somebody may need it more.
  will-not-budge:
    It shrieks, and stays where it is. It wants oil.
  no-rake:
    The crust is too far out to reach by hand.
  raked-already:
    It has nothing more to give up.
  no-oil:
    You have no oil.
  oiled-already:
    It runs sweetly now.
  lens-in-already:
    It has a lens, and wants nothing else.
  no-lens:
    You have no lens to fit.
  only-blur:
    Without a lens it is just a long way to look at nothing.
  only-roof:
    You get a fine view of the inside of the roof.
  going-nowhere:
    That is not going anywhere.
  too-shallow:
    You could not swim in that.
  nothing-raked:
    Raking would not improve it.
  no-squeak:
    It is not squeaking.
  not-broken:
    That needs no mending.
  no-view:
    You see nothing through it.
  no-star:
    You would need a star to wish on, and a proper place to see it from.
