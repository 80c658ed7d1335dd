story
  title: Tide
  id: tide
  use scoring

create the Hall
  a room

create the cup
  in the Hall
  score found worth 5

  after taking it
    award found
  end after
