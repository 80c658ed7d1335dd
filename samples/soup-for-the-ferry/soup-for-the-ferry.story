story
  title: Soup for the Ferry
  authors:
    The Fretboard project
  id: soup-for-the-ferry
  story-version: 1.0.0
  description: Forty cold passengers land within the hour. One cook can just about do it, and a crew can do it in style.
  use arcs
  use scoring
    rank "Pot Washer" at 0
    rank "Cook" at 10
    rank "Toast of the Crossing" at 40 says toast
  score stocked worth 10
  score simmered worth 10
  score served worth 20

define counter logs starts 0 between 0 and 9

define counter stirs starts 0 between 0 and 9

define arc the supper
  chapter gather "Fill the larder"
    step wood "Split four logs between you", pooled by sum
      count logs to 4
    step roots "Bring in all three vegetables", pooled by or
      all of
        the player has the leek
        the player has the turnip
        the player has the onion
    step herbs "Find any two herbs", pooled by or
      any 2 of
        the player has the sprig of dill
        the player has the stalk of lovage
        the player has the tuft of sea fennel
    on completion
      award stocked
      phrase larder-full
    end on
  chapter cook "Make the soup"
    step hands "Everyone washes their hands", pooled by each
      when the pump is used
    step fire "Somebody stokes the stove", pooled by any
      when the stove is roaring
    step stir "One cook stirs three times", pooled by max
      count stirs to 3
    on completion
      award simmered
      phrase soup-ready
    end on
  chapter serve "Meet the boat"
    step jetty "All hands to the jetty", pooled by each
      when the player is in the Jetty
    step bell "The host rings the bell"
      when the bell is rung
    on completion
      award served
      win supper-served
    end on
end arc

create the Kitchen
  a room
  north to the Garden
  west to the Woodyard
  south to the Jetty

  A low room built around one enormous pot, with a stove under it and a pump
  beside. The garden is north, the woodyard west and the jetty south. A slate
  on the wall says: ASK FOR YOUR GOALS.

create the Garden
  a room
  south to the Kitchen
  east to the Dunes

  Three rows of whatever the wind has spared. A gap in the fence leads east
  to the dunes.

create the Woodyard
  a room
  east to the Kitchen

  Driftwood, stacked by how much it resembles an animal. There is a block
  here, to chop it on.

create the Dunes
  a room
  west to the Garden

  From up here you can see the ferry, a spark on the water, getting no
  smaller.

create the Jetty
  a room
  north to the Kitchen

  Wet planks, a bell on a post, and the smell of weather.

create the leek
  in the Garden

  Long enough to conduct with.

create the turnip
  in the Woodyard

  Someone has been using it as a doorstop.

create the onion
  in the Jetty

  It fell off the last boat, and has been waiting for the next.

create the sprig of dill
  in the Garden

  Feathery and optimistic.

create the stalk of lovage
  in the Dunes

  It smells like celery with a grudge.

create the tuft of sea fennel
  aka samphire
  in the Jetty

  It comes ready salted.

create the driftwood
  aka wood, log, logs, block
  scenery, choppable
  in the Woodyard

  Silver, dry, and asking to be chopped.

create the pump
  aka hands, sink
  scenery, washing
  in the Kitchen
  states: idle, used

  For washing your hands, as the slate has mentioned before.

create the stove
  aka fire
  scenery, stokable
  in the Kitchen
  states: sulking, roaring

  Black iron, and older than the ferry.

  phrase detail while it is sulking:
    It does nothing until somebody stokes it.

create the pot
  aka soup
  scenery, stirrable
  in the Kitchen

  You could bathe in it. You are only asked to stir it.

  on inserting it
    refuse when chapter gather is current: all-together
    refuse pot-is-full
  end on

create the bell
  aka post
  scenery, ringable
  in the Jetty
  states: quiet, rung

  Ring it, and they will know that there is supper.

create the slate
  scenery, readable with text "ASK FOR YOUR GOALS"
  in the Kitchen

  ASK FOR YOUR GOALS, it says. Underneath, half rubbed out: AND WASH.

create the rows
  scenery, plural
  in the Garden

  They were straight when they were sown. They all lean east now.

create the fence
  aka gap
  scenery
  in the Garden

  It keeps out everything that cannot find the gap.

create the ferry
  aka boat, spark, water
  scenery
  in the Dunes

  Low in the water, with forty appetites aboard.

create the planks
  scenery, plural
  in the Jetty

  Slippery, all but the one by the bell post, which is missing.

create the player
  starts in the Kitchen

  Aproned, and outnumbered.

define trait choppable
  on chopping it
    refuse when logs is at least 4: enough-wood
    raise logs by 1
    phrase chop
  end on
end trait

define trait washing
  on washing it
    change it to used
    phrase washed
  end on
end trait

define trait stokable
  on stoking it
    refuse when chapter gather is current: larder-first
    change it to roaring
    phrase stoked
  end on
end trait

define trait stirrable
  on stirring it
    refuse when chapter gather is current: larder-first
    refuse when stirs is at least 3: enough-stirring
    raise stirs by 1
    phrase stirred
  end on
end trait

define trait ringable
  on ringing it
    refuse when chapter cook is not done: no-false-hope
    change it to rung
    phrase clang
  end on
end trait

define action chopping
  grammar
    chop the timber
    split the timber
  otherwise refuse not-that

define action washing
  grammar
    wash the part
    wash at the part
  otherwise refuse not-that

define action stoking
  grammar
    stoke the burner
    light the burner
  otherwise refuse not-that

define action stirring
  grammar
    stir the vessel
  otherwise refuse not-that

define action tasting
  grammar
    taste the dish
    eat the dish
  otherwise refuse passengers-first

define action ringing
  grammar
    ring the chime
  otherwise refuse not-that

define phrase chop, cycling
  Thock. That one looked like a seal.
or
  Thock. That one looked like a heron.
or
  Thock. That one looked like the harbour master.
end phrase

define phrase stirred, stopping
  The spoon stands up by itself, then slowly lies down.
or
  Things come to the surface, and go under again, happier.
or
  It begins to smell like being forgiven.
end phrase

define phrases en-US
  enough-wood:
    That is all the wood that one stove can eat.
  enough-stirring:
    Any more and it will get dizzy.
  washed:
    The water is so cold that it rings.
  stoked:
    The stove clears its throat and roars.
  larder-first:
    There is nothing to cook yet. Fill the larder first.
  no-false-hope:
    Ring for supper with no supper? They would sink you.
  clang:
    The note goes out over the water, and a cheer comes back.
  all-together:
    Hold on to it. It all goes in together, once the larder is full.
  pot-is-full:
    The pot has all that it needs.
  passengers-first:
    Passengers first.
  not-that:
    The passengers would not thank you for it.
  larder-full:
    Everything goes into the pot, in roughly the right order.
  soup-ready:
    It is soup. Nobody could call it anything else.
  toast:
    They will be talking about this on the mainland.
  supper-served:
    Forty people come up the steps with their collars turned up, and one
    after another they wrap their hands around a bowl and stop talking.
