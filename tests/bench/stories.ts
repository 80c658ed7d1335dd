const SOUNDS = ['al', 'be', 'cor', 'du', 'en', 'fi', 'gos', 'hu', 'ir', 'jo'];

const wordFor = (index: number) => [...String(index).padStart(4, '0')].map((digit) => SOUNDS[Number(digit)]).join('');

/** A square grid of rooms, each with a crate, a scored bead, a rule and a phrase: about 680 characters a room. */
export function gridStory(rooms: number) {
  const side = Math.ceil(Math.sqrt(rooms));
  const room = (index: number) => `the Cell ${wordFor(index)}`;
  const blocks = Array.from({ length: rooms }, (_, at) => {
    const east = (at + 1) % side > 0 && at + 1 < rooms ? `  east to ${room(at + 1)}\n` : '';
    const south = at + side < rooms ? `  south to ${room(at + side)}\n` : '';
    return `create ${room(at)}
  a room
${east}${south}
  A cell like the last, with the same cot and the same cracked jug,
  but for a number ${at} scratched by the door.

create the ${wordFor(at)} crate
  a container, openable, scenery
  in ${room(at)}

  Pine, and splintery. Someone has chalked ${at} on its side.

create the ${wordFor(at)} bead
  in the ${wordFor(at)} crate
  score found worth 1

  Blue glass, worn smooth, and the ${at}th of its string.

  after taking it, once
    award found
    phrase ${wordFor(at)}-click
  end after

define phrase ${wordFor(at)}-click, cycling
  Bead ${at} clicks against the rest.
or
  Bead ${at} settles among the others.
end phrase
`;
  });
  return [`story\n  title: Grid\n  use scoring\n`, `create the player\n  starts in ${room(0)}\n`, ...blocks].join('\n');
}

export const GRID_WALK =
  'look,open crate,take bead,east,x crate,drop bead,south,north,take bead,west,put bead in crate,close crate'.split(
    ',',
  );

export function median(times: number[]) {
  return times.toSorted((a, b) => a - b)[times.length >> 1]!;
}

export function report(what: string, value: number, unit: string) {
  console.log(
    `${what.padEnd(64)} ${Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })} ${unit}`,
  );
}

/** The grid, won by taking the bead of its farthest room. */
export function winnableGrid(rooms: number) {
  const last = `phrase ${wordFor(rooms - 1)}-click\n`;
  return gridStory(rooms).replace(last, `${last}    win\n`);
}

/** The grid, where each room needs three kinds of repair for Sharpee: of a marker, of food, and of a state that may go back. */
export function repairableGrid(rooms: number) {
  const text = gridStory(rooms)
    .replaceAll('splintery.', 'splintery{damp}.')
    .replaceAll('  score found', '  edible\n  states: dull, bright, blinding\n  score found')
    .replaceAll(
      '  end after\n',
      '    change it to bright\n  end after\n\n  after dropping it\n    change it to blinding\n  end after\n',
    );
  return `${text}\ndefine phrase damp\n  , and damp\nend phrase\n`;
}

/** One room of buttons, each worth a point and a rank, and a bell that wins. */
export function rankedStory(scores: number) {
  const indices = Array.from({ length: scores }, (_, at) => at);
  const pushable = (name: string, ...lines: string[]) =>
    [`create the ${name}`, 'scenery, pushable', 'in the Hall', ...lines, 'end after\n'].join('\n  ');
  return [
    `story\n  title: Ranks\n  use scoring\n${indices.map((at) => `    rank "Rank ${wordFor(at)}" at ${at}\n`).join('')}`,
    'create the Hall\n  a room\n',
    'create the player\n  starts in the Hall\n',
    pushable('bell', 'after pushing it', '  win'),
    ...indices.map((at) =>
      pushable(`${wordFor(at)} button`, 'score pushed worth 1', 'after pushing it', '  award pushed'),
    ),
  ].join('\n');
}

/** A hundred rooms, each with ten things whose rule says its share of the phrases. */
export function phrasedStory(phrases: number) {
  const things = Array.from({ length: 1000 }, (_, at) => {
    const keys = Array.from({ length: phrases / 1000 }, (__, nth) => `${wordFor(at)}-${SOUNDS[nth % 10]}-${nth}`);
    return [
      `create the ${wordFor(at)} bell\n  scenery, pushable\n  in the Cell ${wordFor(at % 100)}\n`,
      `  after pushing it\n${keys.map((key) => `    phrase ${key}\n`).join('')}  end after\n`,
      ...keys.map(
        (key) => `define phrase ${key}, cycling\n  It rings as ${key} does.\nor\n  It rings again.\nend phrase\n`,
      ),
    ].join('\n');
  });
  return [gridStory(100), ...things].join('\n');
}
