import { expect, test } from 'vitest';
import { type Menu, menuFor, plainVerbs } from '../../engine/commands/touch';
import { findNames, noticedThings } from '../../engine/commands/touch-names';
import { isSecret } from '../../engine/commands/touch-secrets';
import { hasWay, mapOf, otherWays } from '../../engine/commands/touch-ways';
import { Playthrough } from '../../engine/rewards/playthrough';
import { loadGame } from '../../engine/runtime/load';
import { compileValid, sample, SAMPLES } from '../support/stories';
import { action, block, define, looks, person, room, story, thing, under, verb } from '../support/tiny-stories';

function after(text: string, commands = '') {
  const playthrough = new Playthrough(loadGame(compileValid(text).program), { seed: 1 });
  for (const command of commands.split('. ').filter(Boolean)) playthrough.send(command);
  const { world } = playthrough.session;
  const reader = { world, read: playthrough.read };
  const menu = (name: string) =>
    menuFor(
      reader,
      world.game.things.find((one) => one.name === name)!,
    );
  return { world, reader, menu, session: playthrough.session };
}

const labels = (menu: any) => (menu as Menu).offers.map(([label]) => label);

/** The command or the menu that some taps lead to. */
function follow(menu: Menu, ...taps: string[]): Menu | string {
  return taps.reduce<Menu | string>((at, tap) => {
    expect(labels(at)).toContain(tap);
    const [, next] = (at as Menu).offers.find(([label]) => label === tap)!;
    return typeof next === 'string' ? next : next();
  }, menu);
}

const commandsIn = ({ offers }: Menu): string[] =>
  offers.flatMap(([label, next]) => {
    if (typeof next === 'string') return next;
    return label === 'another word…' ? [] : commandsIn(next());
  });

const house = (...rules: string[]) =>
  story(
    room(
      'Hall',
      'north to the Yard',
      'east to the Shed while the player has the key',
      block('passage to the Shed', under('grammar', 'shin [up] the rope')),
      looks('A panelled wall, a tub and a Café Table. Hatstands, too.'),
    ),
    room('Yard', 'up to the Loft'),
    room('Loft'),
    room('Shed'),
    thing('wall', 'scenery', ...rules, looks('One brick is loose. It is stamped with a blue heron.')),
    thing('loose brick', 'scenery'),
    thing('sink', 'scenery'),
    thing('café table', 'scenery'),
    thing('tub', 'a container, scenery, enterable'),
    thing('key'),
    thing('hat', 'wearable'),
    person('Bo'),
    person('Cy'),
    define('topics for Bo', under('about "blue heron":', 'phrase say-ah')),
    action('polishing', ['polish the item', 'buff the item'], 'otherwise refuse say-no'),
    action('wedging', ['wedge the item under the prop'], 'otherwise refuse say-no'),
    action('chanting', ['chant the words'], 'the words takes the rest of the line', 'phrase say-om'),
  );

test('a thing offers what its traits and its place invite', () => {
  expect(labels(after(house()).menu('hat'))).toEqual(['examine', 'take', 'With something…', 'More…']);
  expect(labels(after(house(), 'take hat').menu('hat'))).toEqual([
    'examine',
    'wear',
    'drop',
    'use',
    'use on…',
    'With something…',
    'More…',
  ]);
});

test('no menu shows which rules there are', () => {
  const [plain, secret] = [
    house(),
    house(block('on the player polishing', 'win'), block('on the player pushing', 'win')),
  ].map((text) => after(text));
  expect(commandsIn(secret.menu('wall'))).toEqual(commandsIn(plain.menu('wall')));
  for (const list of ['More…', 'With something…'])
    expect(labels(follow(secret.menu('wall'), list))).toEqual(labels(follow(secret.menu('Bo'), list)));
});

test('the story’s verbs are offered once each, with one noun, two or none', () => {
  const { menu, reader } = after(house());
  expect(follow(menu('wall'), 'More…', 'polish')).toBe('polish wall');
  expect(labels(follow(menu('wall'), 'More…'))).not.toContain('buff');
  expect(follow(menu('key'), 'With something…', 'wedge under…', 'tub')).toBe('wedge key under tub');
  expect(follow(menu('key'), 'With something…', 'put in…', 'tub')).toBe('put key in tub');
  expect(follow(plainVerbs(reader), 'chant…', 'another word…', 'panelled')).toBe('chant panelled');
  expect(labels(plainVerbs(reader))).not.toContain('restart');
});

test('subjects and scenery are offered only once they have been read of, and to every listener alike', () => {
  const [before, later] = [after(house()), after(house(), 'examine wall')];
  expect(commandsIn(before.menu('Bo')).join()).not.toMatch(/heron|brick/);
  expect(follow(later.menu('Cy'), 'ask about…', 'blue heron')).toBe('ask Cy about blue heron');
  expect(noticedThings(later.reader).map(({ name }) => name)).toContain('loose brick');
});

test('a held thing can be used, and be the tool of a verb', () => {
  const text = story(
    thing('crowbar'),
    thing('crate', 'scenery', block('on the player prying', 'phrase say-crack')),
    action('prying', ['pry the item with the tool'], 'otherwise refuse say-no'),
  );
  const { menu, session } = after(text, 'take crowbar');
  expect(labels(follow(menu('crowbar'), 'use on…')).sort()).toEqual(['crate', 'me']);
  expect(labels(follow(menu('crate'), 'With something…', 'pry with…')).sort()).toEqual(['crowbar', 'me']);
  expect(follow(menu('crowbar'), 'With something…', 'pry… with it', 'crate')).toBe('pry crate with crowbar');
  expect(follow(menu('crowbar'), 'With something…', 'Other verbs…', 'cut… with it', 'crate')).toBe(
    'cut crate with crowbar',
  );
  expect(follow(menu('crowbar'), 'use on…', 'crate')).toBe('use crowbar on crate');
  expect(session.send('use crowbar on crate').commands).toMatchObject([{ action: 'prying' }]);
});

test('the story’s verbs come first, then the common ones, and the rest a tap later', () => {
  const more = follow(after(house()).menu('wall'), 'More…') as Menu;
  expect(labels(more).slice(0, 3)).toEqual(['polish', 'climb', 'close']);
  expect(labels(more)).not.toContain('kiss');
  expect(follow(more, 'Other verbs…', 'kiss')).toBe('kiss wall');
});

test('names keep their capitals, and someone who is away is a subject once read of', () => {
  const { menu } = after(
    story(
      room('Yard'),
      person('Old Tom'),
      person('Ann Lee', '', 'in the Yard'),
      person('Zed', '', 'in the Yard'),
      thing('note', '', looks('From Ann Lee.')),
      define('topics for Old Tom', under('about Ann Lee:', 'phrase say-ah'), under('about Zed:', 'phrase say-oh')),
    ),
    'examine note',
  );
  expect(menu('Old Tom').title).toBe('Old Tom');
  expect(follow(menu('Old Tom'), 'talk to')).toBe('talk to Old Tom');
  expect(labels(follow(menu('Old Tom'), 'ask about…')).sort()).toEqual(['Ann Lee', 'another word…', 'me', 'note']);
});

const cave = story(
  room(
    'Hall',
    'north to the Yard',
    block('passage to the Vault', under('grammar', 'say plugh')),
    block('passage to the Isle', under('grammar', 'paddle')),
  ),
  room('Yard', looks('A cold wind. A sign: WIND THE CLOCK.')),
  room('Vault'),
  room('Isle', looks('That was a long paddle.')),
  thing('note', '', looks("It says 'xyzzy', then plugh, and then FROTZ.")),
  thing('slate', '', block('on the player examining', 'phrase say-try-zork')),
  verb('xyzzy', 'phrase say-poof'),
  verb('zork', 'phrase say-poof'),
  verb('pray', 'phrase say-you-pray'),
  action('frotzing', ['frotz the item'], 'otherwise refuse say-no'),
  action('winding', ['wind the item'], 'otherwise refuse say-no'),
);

test('a word that the story teaches is offered only once it has been read', () => {
  const offered = (commands: string) => {
    const { reader, menu, world } = after(cave, commands);
    const ways = otherWays(world).filter((input) => !isSecret(reader, input));
    const all = [...labels(plainVerbs(reader)), ...labels(follow(menu('note'), 'More…')), ...ways];
    return ['xyzzy', 'say plugh', 'frotz', 'zork', 'pray', 'wind', 'paddle'].filter((word) => all.includes(word));
  };
  expect(offered('')).toEqual(['pray', 'wind', 'paddle']);
  expect(offered('examine note')).toEqual(['xyzzy', 'say plugh', 'frotz', 'pray', 'wind', 'paddle']);
  expect(offered('examine slate')).toEqual(['zork', 'pray', 'wind', 'paddle']);
});

test('scenery that no text leads to can still be reached', () => {
  expect(noticedThings(after(house()).reader).map(({ name }) => name)).toContain('sink');
});

test('names are found as whole words, in any case', () => {
  const text = 'A Café Table (a table), hatstands, a hat-pin, the Hall and Bo’s hat.';
  const pieces = findNames(after(house()).world, text);
  expect(pieces.map(([words]) => words).join('')).toBe(text);
  expect(pieces.flatMap(([words, found]) => (found ? `${words}=${found.name}` : []))).toEqual([
    'Café Table=café table',
    'table=café table',
    'Bo=Bo',
    'hat=hat',
  ]);
});

test('the compass has the ways that are there now', () => {
  expect([hasWay(after(house()).world, 'east'), hasWay(after(house(), 'take key').world, 'east')]).toEqual([
    false,
    true,
  ]);
  expect(otherWays(after(house()).world)).toEqual(['shin rope']);
  const { world, session } = after(house(), 'enter tub');
  expect(session.send(otherWays(world)[0]).commands).toMatchObject([{ action: 'exiting' }]);
});

test('the map has the visited rooms, where the compass puts them', () => {
  const cells = (commands: string) =>
    mapOf(after(house(), commands).world).map(({ room, x, y }) => `${room.name} ${x},${y}`);
  expect(cells('')).toEqual(['Hall 0,0']);
  expect(cells('north. up')).toEqual(['Hall 0,2', 'Yard 0,1', 'Loft 1,0']);
  expect(cells('north. undo')).toEqual(['Hall 0,0']);
});

test.each(SAMPLES)('every command offered at the start of %s is understood', (id) => {
  const { reader, session, world } = after(sample(id));
  const menus = [plainVerbs(reader), ...noticedThings(reader).map((one) => menuFor(reader, one))];
  const mark = world.journal.length;
  const missed = menus.flatMap(commandsIn).filter((input) => {
    const { commands, turnEnds } = session.send(input);
    world.rollBack(mark);
    // USE may answer by asking for a verb.
    return commands.length === 0 && !(input.startsWith('use ') && turnEnds?.[0]?.outcome === 'answered');
  });
  expect(missed).toEqual([]);
});
