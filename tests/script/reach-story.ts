/** A story with one text of each kind that play can be led to. */
export const PORCH = `story
  title: Porch
  use scoring
    rank "Idler" at 0
    rank "Finder" at 5

override message waiting-time-passes
  A minute goes by.
end override

create the Hall
  a room
  north to the Yard
  west is blocked: wall

  A bare hall.

create the Yard
  a room

  after the player entering
    phrase gust
  end after

  A cobbled yard.

create Ida
  a person, proper, playable
  starts in the Hall

before the game starts
  change the player to Ida
end before

create the bell
  a thing, scenery
  in the Hall

  on the player taking
    refuse bolted
  end on

  A brass bell.

create the note
  a thing, readable with text "Back soon."
  in the Hall

create the salt and pepper
  a thing
  in the Yard

create the chest
  a container, openable
  in the Yard

create the coin
  a thing
  in the chest
  score found worth 5

  after the player taking
    award found
    phrase luck
  end after

  A worn coin, {shine}.

create Bo
  a person, proper
  in the Yard

define topics for Bo
  about "rain": phrase wet
end topics

define action ringing
  grammar
    ring
  phrase peal

define phrase peal, stopping
  Ding.
or
  Dong.
or
  Clank, {echo}.
end phrase

define phrase gust, cycling
  A gust.
or
  A lull.
end phrase

define phrase luck, sticky
  Heads.
or
  Tails.
or
  Edge.
end phrase

${Object.entries({
  echo: 'and an echo',
  shine: 'still bright',
  wet: 'Always.',
  wall: 'A wall.',
  bolted: 'It is bolted.',
})
  .map(([key, text]) => `define phrase ${key}\n  ${text}\nend phrase\n`)
  .join('\n')}`;
