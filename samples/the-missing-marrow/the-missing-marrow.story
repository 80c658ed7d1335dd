story
  title: The Missing Marrow
  authors:
    The Fretboard project
  id: the-missing-marrow
  story-version: 1.0.0
  description: An hour before the judging, the biggest marrow in the parish is gone.
  use scoring
    rank "Passer-by" at 0
    rank "Busybody" at 5
    rank "Parish Detective" at 10

create the Marquee
  a room
  south to the Green

  Trestles of onions, trestles of jam, and in the place of honour a velvet
  cushion with a long dent in it. The green is to the south.

create the Green
  a room
  east to the Cinder Path

  Bunting, a tea urn, and a goat on a short rope. The marquee is north, and
  a cinder path runs east to the allotments.

create the Cinder Path
  a room
  east to the Allotments

  A single deep rut runs the length of it, from the green in the west to the
  allotments in the east.

create the Allotments
  a room
  north to the Shed through the shed door

  Bean rows and water butts. A tarred shed stands to the north. The path is
  back to the west.

create the Shed
  a room

  Flowerpots, twine, and a smell of creosote. The way out is south.

create the shed door
  a door
  states: barred, passable

  Tarred planks, with a new scrape low down on one side.

  on opening it
    refuse when the shed door is barred: shed-door-barred
  end on

create the trestles
  aka onions, jam
  scenery, plural
  in the Marquee

  The onions have been polished and the jam has been lined up by height.
  Nobody is looking at either.

create the bunting
  scenery
  in the Green

  It has been to every show since the coronation, and was red once.

create the urn
  scenery
  in the Green

  It ticks as it cools. From beside it you can see the whole of the path.

create the rut
  scenery
  in the Cinder Path

  One wheel made it, not long ago, under something heavy.

create the bean rows
  aka beans
  scenery, plural
  in the Allotments

  Straight as a ruled page. No marrow could hide among them.

create the water butts
  scenery, plural
  in the Allotments

  Brim full, and holding nothing but the sky.

create the flowerpots
  aka pots, twine
  scenery, plural
  in the Shed

  Stacked by size. A ball of green twine sits in the top one, freshly cut.

create the player
  starts in the Marquee

  You only came for the tombola.

create the cushion
  aka dent
  scenery
  in the Marquee

  The dent is a yard long.

create the goat
  aka rope
  scenery
  in the Green

  She is thin and bored, and her rope would not reach the urn.

create the marrow
  aka blanket, stitches
  in the Shed

  Four stone of it, tucked up in a blanket. One flank is split from top to
  tail, and has been stitched with green twine.

create Hester
  a person, proper
  in the Marquee
  states, reversible: frantic, hopeful, informed
  score heard-the-rumour worth 5
  mood anxious
  spreads nothing

  The show secretary. She has a clipboard, and is bending it. She badly
  wants someone to talk to.

  after giving it
    win hester-victory
  end after

  after showing it
    win hester-victory
  end after

  on asking it
    phrase hester-i-cannot-think
  end on

define condition rumour-delivered: Hester knows wheelbarrow and Posy is in the Marquee

define topics for Hester
  about "shared steps 1":
    refuse hester-has-no-answer
    change Hester to hopeful
    phrase hester-bless-you-try
  about "Wilf":
    phrase hester-posy-says-that when rumour-delivered
    change Hester to informed when rumour-delivered
    award heard-the-rumour when rumour-delivered
    phrase hester-wilf-he-carried when not rumour-delivered
    change Hester to hopeful when Hester is frantic
  about "tea", "Posy":
    phrase hester-had-her-tea when Posy is in the Marquee
    phrase hester-gasping when Posy is not in the Marquee
    change Hester to hopeful when Hester is frantic
  about "marrow":
    win hester-victory when the player has the marrow
    phrase hester-four-stone-two when not the player has the marrow
end topics

define greetings for Hester
  first time:
    phrase hester-it-is-gone
    then asks hester-it-is-gone
  on return:
    phrase hester-ask-me-about
end greetings

define exchange hester-it-is-gone for Hester
  answer "Leave it to me":
    deflect to "shared steps 1"
  answer "Somebody has eaten it":
    phrase hester-nobody-could-eat
    deflect to "shared steps 1"
  answer "It is only a marrow":
    phrase hester-looks-at-you
    change feeling toward the player to wary of
    deflect to "shared steps 1"
end exchange

create Posy
  a person, proper
  in the Green
  states: minding, sent
  mood cheerful
  feels trusts toward Hester
  knows wheelbarrow, witnessed
  spreads wheelbarrow to anyone

  She has minded the urn since dawn, and misses nothing.

  on giving it
    refuse for-hester
  end on

  goal take-the-tea, medium
    active when Posy is sent
    move to the Marquee
    act posy-text
  end goal

define greetings for Posy
  first time:
    phrase posy-tea-is-twopence
end greetings

define topics for Posy
  about "Wilf":
    phrase posy-i-did-not
  about "marrow", "goat":
    phrase posy-not-the-goat
  about "tea", "Hester":
    refuse when Posy is sent: posy-has-had-her-cup
    phrase posy-twopence-a-cup when Hester is frantic
    phrase posy-hester-wants-some when Hester is not frantic
    change Posy to sent when Hester is not frantic
end topics

create Wilf
  a person, proper
  in the Allotments
  states: brazen, sorry
  score caught-the-lie worth 5
  mood nervous
  feels devoted to Hester
  thinks the culprit is Wilf

  He has come second in marrows eleven years running.

  on giving it
    refuse for-hester
  end on

define greetings for Wilf
  first time:
    phrase wilf-if-it-is
end greetings

define topics for Wilf
  about "marrow":
    phrase wilf-that-will-be when Wilf is brazen
    phrase wilf-it-is-in when Wilf is not brazen
  about "shed", "door":
    phrase wilf-it-sticks when Wilf is brazen
    phrase wilf-it-is-in when Wilf is not brazen
  about "wheelbarrow", "rut":
    refuse when Wilf is sorry: wilf-it-is-in
    phrase wilf-stops-hoeing-who
    then asks wilf-stops-hoeing-who
end topics

define exchange wilf-stops-hoeing-who for Wilf
  answer "Nobody":
    phrase wilf-then-nor-have
    change mood to suspicious
  answer "Posy saw you at dawn":
    phrase wilf-i-only-meant when Hester is informed
    change Wilf to sorry when Hester is informed
    change the shed door to passable when Hester is informed
    award caught-the-lie when Hester is informed
    phrase wilf-she-never-told when Hester is not informed
end exchange

define phrase for-hester
  It is Hester who should have it.
end phrase

define phrase hester-it-is-gone
  "It is gone," says Hester. "My marrow, and the judge comes at three.
  Will you find it?"
end phrase

define phrase hester-bless-you-try
  "Bless you. Try Wilf, at the allotments. And tell Posy that I am
  gasping for some tea."
end phrase

define phrase hester-nobody-could-eat
  "Nobody could eat it. It would feed the choir until Advent."
end phrase

define phrase hester-has-no-answer
  Hester has nothing to say about that.
end phrase

define phrase hester-looks-at-you
  Hester looks at you until you hear yourself say that you will.
end phrase

define phrase hester-ask-me-about
  "Ask me about the marrow," says Hester, "or about Wilf. Only be
  quick."
end phrase

define phrase hester-posy-says-that
  "Posy says that she saw him at dawn, with something in a wheelbarrow.
  Under a blanket! You put that to him."
end phrase

define phrase hester-wilf-he-carried
  "Wilf? He carried it in for me. I should know more if Posy would only
  bring my tea."
end phrase

define phrase hester-gasping
  "Posy is at the urn. Do ask her about some tea. I am gasping."
end phrase

define phrase hester-had-her-tea
  "Stewed, but it came with news. Ask me about Wilf."
end phrase

define phrase hester-victory
  Hester unwraps it, and runs a thumb down the stitches. "Wilf did
  these?" It is disqualified, of course. She gives him the other end to
  carry.
end phrase

define phrase hester-four-stone-two
  "Four stone two, and I turned it every morning. Wilf was the last to
  touch it."
end phrase

define phrase posy-tea-is-twopence
  "Tea is twopence," says Posy. "I do not talk about Wilf to strangers."
end phrase

define phrase posy-i-did-not
  "I did not say that I saw him. I would not tell a soul but Hester."
end phrase

define phrase posy-twopence-a-cup
  "Twopence a cup. Hester has hers free, but she has not sent for it."
end phrase

define phrase posy-has-had-her-cup
  "That is Hester's cup. The rest of you can wait."
end phrase

define phrase posy-not-the-goat
  "It was never the goat, whatever some people may tell you."
end phrase

define phrase posy-hester-wants-some
  "Hester wants some? Why did you not say? I will take it over as soon as
  it has brewed."
end phrase

define phrase posy-text
  Posy stirs Hester's tea, with the look of someone who has said her piece.
end phrase

define phrase wilf-if-it-is
  "If it is about that marrow," says Wilf, "I have been here all day."
end phrase

define phrase wilf-that-will-be, claims culprit is the goat
  "That will be the goat. They will eat anything."
end phrase

define phrase wilf-it-sticks
  "That door has stuck for years," says Wilf, moving in front of it.
end phrase

define phrase wilf-it-is-in
  "It is in the shed. Mind the stitches."
end phrase

define phrase wilf-stops-hoeing-who
  Wilf stops hoeing. "Who has been talking about wheelbarrows?"
end phrase

define phrase wilf-then-nor-have
  "Then nor have I."
end phrase

define phrase wilf-i-only-meant
  "I only meant to water it for her, and it rolled off the table. I have
  been sewing it up ever since." He kicks the wedge from under the shed
  door.
end phrase

define phrase shed-door-barred
  It is wedged shut, and Wilf has his boot on the wedge.
end phrase

define phrase wilf-she-never-told
  "She never told you that."
end phrase

define phrase hester-i-cannot-think
  "I cannot think of anything but the marrow."
end phrase

define fact the culprit
  Wilf
  the goat
end fact
