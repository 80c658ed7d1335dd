## The characters and conversations of Chord 4.2.

story
  title: The Ferry Office
  authors: Fretboard
  ifid: 9E4F2B71-3A6C-4C08-B5D9-1F7E8A2C6D43

before the game starts
  change the player to Ash
end before

define fact the culprit
  the Clerk, the Porter, and nobody
  weather
end fact

define profile muddled
  perception filtered
  coherence drifting
end profile

define mood prickly like nervous, but darker
define mood level like calm
define personality thrifty

define temperament dutiful
  duty over fear
  honor over desire
end temperament

define code office
  never lies
  never harms a person, except to protect the Porter
  protects anyone
  answers honestly
end code

define honor stiff
  backs down
  caught lying
end honor

define topic the Porter steals as the-theft

create the Office, a room
  east to the Quay

  Ledgers.

create the Quay, a room

  Bollards.

create Ash, a person, playable
  in the Office

  Damp.

create the stamp, a thing, singular
  in the Quay

  Inky.

create the drawer, a container, singular, openable
  in the Office

  Stiff.

create the Clerk
  a person, very honest, thrifty
  cognitive-profile muddled with lucidity episodic and self-model uncertain
  in the Office
  states: busy, idle
  mood prickly
  feels wary of the Porter
  feels trusts toward Ash
  knows the fare, witnessed, certain
  knows the debt, confided, told
  thinks the culprit is the Porter, suspects, inferred
  spreads the fare and the debt chatty to trusted, except the Porter and Ash
  resists bluster, except from a person
  temperament dutiful with love over duty and fear over desire while busy
  temperament fear over duty and desire over honor while idle
  never betrays a confidence, except the Porter
  never breaks a promise
  never abandons the Porter
  protects the Porter
  answers honestly
  honor stiff before anyone, except the Porter, and Ash
  burdened by the debt
  code office
  goal tidy, high
    active when the Clerk is idle
    seek the stamp in the Quay
    acquire the stamp
    move to the Office
    wait for the Porter is here
    act mutter
    say mutter to the Porter
    say mutter
    give the stamp to the Porter
    open the drawer
    go east
    drop the stamp in the Quay
  end goal

  after the player touching
    change mood to level when the Clerk is prickly
    change feeling toward the player to devoted to when the Clerk feels wary of the Porter
    change the Clerk to idle when the Clerk knows the fare and the Clerk feels trusts toward Ash
  end after

  Thin.

create the Porter, a person, cognitive-profile braced
  in the Quay
  spreads nothing
  honor before a person
  temperament dutiful
  influence bluster, room, passive
    clouds focus
    makes mood nervous
    makes threat wary
    phrase mutter on witnessed
    phrase mutter on resisted
    phrase mutter on expired
  end influence
  goal loaf, low
    seek the Clerk
    drop the stamp
  end goal

  Wide.

create the Pilot, a person
  in the Quay
  spreads to anyone
  resists bluster

  Salty.

define topics for the Clerk
  about "fare", "price":
    phrase mutter when asked once
    phrase mutter when asked again or asked many times
    then asks paying
  about the stamp: deflect to "fare"
  about the drawer: deflect to the stamp
  about "tides":
    phrase mutter when the fare is fresh or the fare is not recent or the fare is stale
    phrase mutter when the fare was discussed and the subject changes
    phrase mutter when timetable is concluded
    then invites paying
  about "porter":
    phrase mutter
    leave
end topics

define manner for the Clerk
  when the Clerk is prickly:
    beat "The pen scratches."
    beat "A page turns."
    voice clipped
end manner

define greetings for the Clerk
  first time: phrase mutter
  on return: phrase mutter
  on return, again so soon: phrase mutter
  on return, after a while: phrase mutter
  on return, after days:
    phrase mutter
  asked once: phrase mutter
  asked again: phrase mutter
  asked many times: phrase mutter
  on leaving: phrase mutter
end greetings

define exchange paying for the Clerk, blocking
  answer "yes", "aye": phrase mutter
  answer the stamp:
    phrase mutter
  on silence: phrase mutter
  on leaving: phrase mutter
end exchange

define initiative for the Clerk
  on an open floor, when the Clerk is idle: phrase mutter
  on silence: hold their tongue
  when the subject changes:
    phrase mutter
  on harm: phrase mutter
end initiative

define conversation timetable for the Clerk, assertive
  about "boats", "times"
  opens when the Clerk is idle
  beat: phrase mutter
  beat, when the Porter is here:
    phrase mutter
  on parting: phrase mutter
  on resuming: phrase mutter
  on refusing: phrase mutter
  conclusion: phrase mutter
end conversation

define conversation ropes for the Porter
  about the stamp
  beat: phrase mutter
  conclusion:
    phrase mutter
end conversation

define phrase mutter
  "Hm."
end phrase
