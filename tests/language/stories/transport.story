## The vehicles, expanses and sails of Chord 4.2.

story
  title: The Estuary
  authors: Fretboard
  ifid: 4A8C1D93-7E25-4B6F-A3C0-5D9B2E7F8C61
  states, reversible: ebb, flood
  use expanses
  use sailing

before the game starts
  change the player to Ash
end before

create Ash, a person, playable
  in the Quay

  Damp.

create the Town, a region
  admits: the cart, the mule
  rooms Street 1 to 2
    admits: the cart, pushing

    Shutters.
  exits
    the Street 1: east to the Street 2

create the Quay, a room
  in the Town
  admits: the cart
  north to the Street 1 admits the cart, pushing
  east to the Shed, one-way admits the mule while ebb
  sight: 4
  seen from afar: A line of bollards.

  Bollards.

create the Shed, a room
  north to the Street 2

  Nets.

create the Light, a room
  seen from afar: A white tower.

  Glass.

create the Cabin, a room
  up to outside
  east to the Hold
  passage to outside
    grammar
      abandon ship
  end passage

  Snug.

create the Hold, a room
  exits: up to outside

  Wet.

create the Water, an expanse
  size: 9 by 7
  visibility: 5
  wind: from 200 degrees
  drift: 1 unit every 2 turns
  west is blocked: shoal
  landmarks
    the Quay: 0, 2
    the Light: 8, 6
  end landmarks

  Grey.

create the Pond, an expanse
  size: 2 by 2
  wind: calm
  drift: 1 unit every 1 turn

  Flat.

create the Lake, an expanse
  size: 3 by 3
  wind: from northwest

  Blue.

create the ketch, a vehicle, singular of ketches
  in the Water at 0, 2
  movement: open
  drive: player
  commands: compass, naval, destinations, coordinates
  aboard: the Cabin, the Hold
  boarded through: the Cabin
  stride: 1 unit
  sight: 5
  seen from afar: Two masts.
  sails: furled, full
  sails start: furled
  sailing
    0 to 44 degrees: furled stopped, full stopped
    45 to 180 degrees: furled 3 turns, full 1 turn
    calm: stopped
  end sailing

  Tarred.

create the skiff, a vehicle, singular of skiffs
  on the Water at 3, 3
  movement: open
  drive: control
  carries: in
  stride: 2 units
  sight: 3
  seen from afar: A speck.
  sailing
    0 to 180 degrees: 2 turns
    calm: 4 turns
  end sailing

  Light.

create the cask, a thing, singular, floats
  in the Water at 4, 4

  Sealed.

create the spyglass, a thing, singular of spyglasses
  in the Quay
  sight: 8

  Brass.

create the tram, a vehicle, singular
  in the Quay
  movement: line
  carries: in
  drive: control
  stops: the Quay, the Street 1, the Street 2
  direction: both
  pace: 2 turns

  Red.

create the raft, a vehicle, singular
  in the Quay
  movement: line
  carries: on
  drive: state
  stops: the Quay, the Shed
  direction: one-way
  position
    when ebb and the tram is at the Quay: the Quay
    otherwise: the Shed
  end position

  Logs.

create the cart, a vehicle, singular
  in the Quay
  movement: streets
  carries: on
  drive: player
  commands: compass

  Creaky.

create the mule, a vehicle, singular
  in the Quay
  movement: compass
  carries: on
  drive: control
  pace: 1 turn

  Patient.

create the balloon, a vehicle, singular
  in the Quay
  movement: flight
  carries: in
  drive: control
  destinations: the Quay, the Light
  pace: 3 turns

  Patched.

create the wreck, a vehicle, singular
  in the Shed
  movement: none
  carries: in

  Rotten.

create the barrel, a thing, singular, pushable
  in the Quay
  pushing
    between the Street 1 and the Street 2
    from the Quay to the Shed
  end pushing

  Round.

create the lever, a thing, singular
  in the Quay

  after the player touching
    start the tram when the tram is not under way
    stop the tram when the tram is at the Street 2
    start the mule heading north when the mule is not heading north
    start the skiff heading 90 degrees when the skiff is heading 45 degrees
    send the balloon to the Light
    send the skiff to the Light when the skiff is within 2 of the Quay
    send the skiff to 5, 1 when the skiff is not within 1 of 5, 1
    set the Water's wind to west when the ketch is in irons
    set the Water's wind to 10 degrees when the Light is in sight or the Light is close by
    set the Water's wind to calm when the skiff is in the distance or the skiff is on the horizon
    set the ketch's sails to full when the ketch's sails are not full
    change the story to flood when the ketch's sails are furled
  end after

  Iron.

define sequence crossing
  when the tram becomes under way
    phrase shoal
  when the Light comes into sight
    phrase shoal
end sequence

define phrase shoal
  Too shallow.
end phrase
