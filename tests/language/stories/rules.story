## The rules, statements and conditions of Chord 4.2.

story
  title: The Bell Loft
  authors: Fretboard
  ifid: 0C7A3E54-91B8-4D26-8F3A-6E2B9D4C7A15
  states: hushed, ringing
  use scoring
  use chapters

before the game starts
  change the player to Ash
end before

define chapters
  one - One
    begins when the game starts
  two - Two
    begins when the story becomes ringing
end chapters

define counter peals starts 1 between 0 and 9
define counter slips

define condition loose: it is a heavy and it is not in the chest
define condition calm: hushed and not (peals > 3 or peals <= 0)

define timer echo for the player
  loud
  faint
end timer

define sound clang from "clang.ogg"
define sound creak
define sound thud from "thud.ogg"
  heard: A thud.
  heard from afar: Something falls, far off.
end sound
define sound whistle
  heard: A whistle.
end sound
define image tower from "tower.png"
define music hymn from "hymn.ogg"
define ambient wind
define layer sky

define channel tally
  mode replace
  gated by split-pane
  return total from rung
end channel

define channel caption
  mode append
  return "Rung (total) times" from rung
end channel

define channel motto
  mode event
  return phrase nope from rung
end channel

define channel board
  mode replace
  return record from rung
    count total
    names list of ringers
    line "Rung (total)"
    word phrase nope
  end record
end channel

define trait heavy
  data
    partner: optional entity
    dead weight: number, starts 3
    label: name, starts plain
    metal: one of iron, brass, starts iron
  states, reversible: still, swinging
  score hefted worth 1
  phrases en-US
    too-heavy:
      It will not budge.

  on the player taking, before polished
    it must be still: too-heavy
    its dead weight must be 3: too-heavy
    set its dead weight to 4
    award hefted
  end on

  on the player hauling anything as the load
    change it to swinging
    move the mallet to its location
  end on
end trait

define trait polished
  after the player touching, once, after heavy
    phrase nope
  end after
end trait

create the Tower, a region
  landing, randomly: the Loft and the Stair

create the Loft, a room
  in the Tower
  down to the Stair

  after the player entering
    play music hymn looping
    play ambient clang in wind
    play ambient clang when calm
    show image tower in sky
    show image tower when client has images
    transition fade
  end after

  Beams.

create the Stair, a room
  in the Tower

  after Old Tam entering
    stop music when ringing
    stop ambient in wind
    stop ambient
    hide image
    clear when after one
  end after

  Steps.

create Ash, a person, playable
  in the Loft
  counter breath starts 5

  on going while the player's echo is loud
    refuse nope with who = the player with how many = 2
  end on

  after taking, dropping
    lower Ash's breath by 1 when Ash's breath is more than 0
  end after

  Young.

create Old Tam, a person, playable, listener
  in the Loft

  on the player giving the mallet
    phrase nope
  end on

  on the player asking for the cap
    phrase nope
  end on

  on the player asking about the bell
    phrase nope
  end on

  after hearing the whistle
    Old Tam takes the mallet when Old Tam is here
    Old Tam gives the mallet to Ash
    Old Tam goes down
  end after

  after hearing a thud while hushed, once
    make Old Tam wear the cap
    make the player take off the cap when the player wears the cap
    change the player to Old Tam when one chance in 4
  end after

  Old.

create the cap, a thing, singular, wearable
  in the chest

  on the player giving to Old Tam
    refuse nope
  end on

  on the player showing to Ash
    refuse nope
  end on

  on the player throwing at the bell
    refuse nope
  end on

  on the player throwing at Old Tam during two, once
    refuse nope
  end on

  on the player removing from the chest
    phrase nope
  end on

  on the player inserting in the chest
    phrase nope
  end on

  Wool.

create the chest, a container, singular
  in the Loft

  on the player inserting the mallet anything as the container
    phrase nope
  end on

  on the player touching, pushing, pulling while calm, once
    the player must have the mallet: nope
    the player must hold the mallet: nope
    the player must wear the cap: nope
    the player must see the bell: nope
    the player must reach the bell: nope
    the bell must be a heavy: nope
    the bell must be any loose: nope
    the cap must be in the chest: nope
    refuse when no loose: nope
  end on

  Pine.

create the dial, a thing, singular, settable
  in the Loft
  states, reversible: slow, fast

  on the player setting to fast
    phrase racing
      The hands race.

      Then they settle.
  end on

  after the player setting to slow
    start the player's echo
    stop the player's echo when the player's echo has started
    restart the player's echo when the player's echo has not expired
    reset the player's echo
    interrupt the player's echo
  end after

  Brass.

create the mallet, a thing, singular
  in the Loft

  after the player taking
    emit rung with total 2 and ringers ["Ash", Old Tam] and extra { far off true, at the bell's dead weight } when calm
    emit rung with total peals and none [] and nothing {}
    emit media-sound-play
    play sound whistle when peals >= 2
    play sound thud
    play sound creak
    set peals to 4 when peals < 2
    set the Tower's landing to the Stair
    raise slips by 2
    move the cap here
    move the cap offstage when the cap is not here
    move the cap to Old Tam's location
    move the cap to the Tower
    move Old Tam to a random adjacent room
    remove the cap when peals is at least 8 or peals is at most 0 or peals is less than 1
  end after

  after the player dropping
    first time
      phrase nope with what = "a mallet"
    tenth time
      win when the story is not hushed
    select on the bell's metal
      when iron
        phrase nope
      when brass
        lose nope when before two
    end select
    select sticky
      phrase nope
    or
      win nope when during two and any loose
    end select
    each loose
      move the match to the chest when the match is swinging
    end each
    kill the player nope when the mallet is scenery or the Loft is dark
    kill the player when Old Tam can see the bell and Old Tam holds the cap and the chest is a container
      The floor gives way.
  end after

  Ash wood.

create the bell, a thing, singular, polished
  heavy with partner the mallet and dead weight 3 and metal brass
  in the Loft

  after the player hauling
    change the story to ringing when the player's location is the Loft
  end after

  Green with age.

define action hauling while not ringing
  grammar
    haul or heave [on] the load
    haul the load with the tool
    sway [the] rope at the load → each
    swing [the load]
    tow the load the direction
      means manner gently
  the load must be reachable
  the tool is an instrument
  directions
    left or l
    right
  score hauled worth 1
  the player must be in the Loft: nope
  refuse without load: nope
  refuse when the load is a person or the tool is a person: nope
  otherwise refuse nope
  award hauled
  phrase hauled
  phrases en-US
    hauled:
      Up it goes.

define action pondering
  grammar
    ponder the matter
  the matter is a topic
  the matter takes the rest of the line
  about "time", "the hour": phrase nope
  about the bell:
    phrase bell-thought
      It outlasts you.
  otherwise refuse nope

extend action taking
  grammar
    nab the item

remove from action pushing
  shove the target

define sequence the long peal
  at turn 30
    phrase nope
  2 turns later
    phrase nope
  when the bell becomes swinging
    phrase nope
  when the story becomes ringing
    phrase nope
end sequence

define machine the old clock
  role weight is the bell
  starts wound
  state wound
    when pushing the weight while calm: ticking
    when touching the dial: ticking
    when event rung: ticking
    when waiting during two: ticking
    when ringing: spent
    on exit
      phrase nope
    end on
  state ticking
    when calm: wound
    when peals is at least 7 while hushed: spent
    when the cap is in the chest: spent
  state spent, terminal
    on enter
      phrase nope
    end on
end machine

define phrase nope
  No.
end phrase
