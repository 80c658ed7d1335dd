story
  title: The Vault
  authors:
    Anonymous
  id: the-vault
  story-version: 0.1.0
  use scoring
    rank "Novice" at 0
    rank "Burglar" at 10
    rank "Monarch" at 30
  score entered worth 10

create the First Room
  a room
  east to the Garden
  north to the Vault through the steel door

  A bare room, waiting for its story.

create the Garden
  a room

  Weeds grow here{glint}.

create the Vault
  a room

  after entering it
    award entered
  end after

create the steel door
  a door, lockable with the key

create the key
  in the First Room
  score found worth 5

  after taking it
    award found
  end after

create the gong
  resonant
  in the First Room

create the coin
  in the Garden
  score found worth 5

  after taking it
    award found
  end after

create the toadstool
  in the Garden

  after taking it
    kill the player poisoned
  end after

create the nettle
  in the Garden

  after taking it
    lose stung
  end after

create the crown
  in the Vault

  after taking it
    win crowned
  end after

create the player
  starts in the First Room

define action polishing
  grammar
    polish the target
  the target must be reachable
  score diligent worth 5
  award diligent

define phrase boom, cycling
  Boom.
or
  Bong.
end phrase

define phrase glint while the coin is in the Garden
  , and something glints
end phrase

define trait resonant
  score sounded worth 5

  after polishing it
    award sounded
    phrase boom
  end after
end trait

define phrase crowned
  It fits.
end phrase

define phrase stung
  You give up.
end phrase

define phrase poisoned
  A mistake.
end phrase
