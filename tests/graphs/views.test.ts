import { describe, expect, test } from 'vitest';
import type { Node } from '../../engine/compiler/syntax/tree';
import { phrasesBoard } from '../../engine/graphs/phrases/board';
import { compileValid, HALL, lines, play } from '../support/stories';
import { designer } from './designer';

describe('on the map', () => {
  const HOUSE = lines(
    ...HALL,
    'create the Yard / a room / west to the Hall',
    'create the Shed / a room',
    'create the Grounds / a region / containing the Yard',
    'create the bell / in the Hall',
    'create the rake / in the Yard',
    'create the tub / a container / in the Yard',
    'create Nan / a person, proper / in the Hall',
    'create the ghost',
  );
  const exit = async (canvas: ReturnType<typeof designer>, room: string, direction: string) => ({
    control: 'exit',
    direction,
    node: (await canvas.find(room)).item.node,
  });

  test('a way takes the best match among rooms, and makes one only where nothing matches', async () => {
    const canvas = designer(HOUSE);
    await canvas.follow({ kind: 'ask', prompt: await exit(canvas, 'Hall', 'north') }, ['She']);
    await canvas.follow({ kind: 'ask', prompt: await exit(canvas, 'Hall', 'south') }, ['Pantry']);
    expect(canvas.text()).toContain('  north to the Shed\n  south to the Pantry\n');
    expect(await canvas.follow({ kind: 'ask', prompt: await exit(canvas, 'Hall', 'east') }, [])).toMatch(
      /already a way east/,
    );
  });

  test.each([
    ['Yard', '  in the Yard\n'],
    ['tub', '  in the tub\n'],
    ['rake', '  in the Yard\n'],
    ['In no room', '\n'],
  ])('a thing is dropped on %s', async (target, next) => {
    const canvas = designer(HOUSE);
    await canvas.drop('bell', target);
    expect(canvas.text()).toContain(`create the bell\n${next}`);
  });

  test('a key that is wired to a way hangs a door there and locks it', async () => {
    const canvas = designer(HOUSE);
    await canvas.wire('bell', 'wire', 'W · E');
    expect(play(canvas.text(), 'east').room).toBe('Hall');
    expect(play(canvas.text(), 'take bell. unlock door with bell. open door. east').room).toBe('Yard');
  });

  test('a key that is wired to a container locks it', async () => {
    const canvas = designer(HOUSE);
    await canvas.wire('bell', 'wire', 'tub');
    expect(canvas.text()).toContain('a container, openable, lockable with the bell, starts locked\n');
  });

  test('a fact that is wired to a blocked way opens it', async () => {
    const canvas = designer(HOUSE);
    canvas.select('west to the Hall');
    await canvas.use('Yard', 'Block east');
    await canvas.wire('bell', 'wire', 'blocked', 'player has');
    expect(['east', 'take bell. east'].map((commands) => play(canvas.text(), commands).room)).toEqual(['Hall', 'Yard']);
  });

  test('a person is wired through the rooms of a patrol, by exits that exist', async () => {
    const canvas = designer(HOUSE);
    expect(await canvas.tryWire('Nan', 'wire', 'Shed')).toMatch(/No exit leads there/);
    await canvas.wire('Nan', 'wire', 'Yard');
    expect(canvas.text()).toContain('patrol with route [the Hall, the Yard]');
    expect(play(canvas.text(), 'wait. wait').said.join()).toMatch(/Nan (leaves|goes|heads)/);
  });

  test('an exit is moved by either end, and keeps its door', async () => {
    const canvas = designer(HOUSE);
    await canvas.wire('bell', 'wire', 'W · E');
    for (const [moved, room] of [
      ['to', 'Shed'],
      ['from', 'Hall'],
    ]) {
      const way = {
        id: 'way',
        wire: (await canvas.find('locked · bell')).item,
        moved,
        to: (await canvas.find(room!)).item,
      };
      expect(
        await canvas.follow((await canvas.ask('rewiringOffers', { ways: [way] })).get('way').meaning, []),
      ).toBeUndefined();
    }
    expect(canvas.text()).toContain('create the Hall\n  a room\n  west to the Shed through the hall door\n');
  });

  test('a new region goes round the selected rooms', async () => {
    const canvas = designer(HOUSE);
    const selected = [(await canvas.find('Hall')).item.node, (await canvas.find('Shed')).item.node];
    await canvas.follow({ kind: 'ask', prompt: { control: 'canvas', view: 'world', only: 'region', selected } }, [
      'House',
    ]);
    const { entities } = compileValid(canvas.text()).program;
    expect(
      entities.filter(({ region }) => entities[region?.entity ?? -1]?.name === 'House').map(({ name }) => name),
    ).toEqual(['Hall', 'Shed']);
  });

  test('a selected thing opens on its room’s card, where one press has it speak and score when taken', async () => {
    const canvas = designer(HOUSE);
    canvas.select('create the bell');
    await canvas.use('Hall', 'Add a trait', 'hidden');
    await canvas.use('Hall', 'Trait concealed', 'remove');
    await canvas.use('Hall', 'When taken, say a line and give points');
    expect(canvas.text()).toContain('  after taking it\n    phrase bell-taken\n    award bell-taken\n  end after\n');
    expect(play(canvas.text(), 'take bell').score).toBe(5);
  });
});

describe('in the overview', () => {
  const MILL = lines(
    ...HALL,
    'create the lever / pullable / in the Hall / after pulling it /   change the sluice to raised / end after',
    'create the sluice / states: lowered, raised',
    'create the wheel / pushable / in the Hall / on pushing it /   win / end on',
    'create the Pit / a room / up to the Hall / up is blocked while the sluice is lowered: wet',
    'define phrase wet / Too wet. / end phrase',
  );
  const OVERVIEW = { view: 'rules', owner: undefined } as const;

  test('rules, the facts that they set, and what needs those are wired together', async () => {
    const { cards, wires } = (await designer(MILL, OVERVIEW).board()).drawing;
    const name = (card: string, row?: string) => {
      const { title, rows } = cards.find(({ id }) => id === card)!;
      return `${title}: ${(rows.find(({ id }) => id === row) ?? rows[0]!).text}`;
    };
    expect(
      wires.map(({ from, to, fromRow, toRow, label }) => `${name(from, fromRow)} [${label}] ${name(to, toRow)}`).sort(),
    ).toEqual([
      'lever: When the player pulls the lever [sets] sluice: raised',
      'sluice: lowered [must not be] Pit: The way up opens',
      'wheel: When the player pushes the wheel [sets] The game: is won',
    ]);
  });

  test('a fact is wired to a rule to require it, a rule to a fact to set it, and each wire can be cut', async () => {
    const canvas = designer(MILL, OVERVIEW);
    await canvas.wire('sluice > raised', 'raised', 'wheel');
    expect(['push wheel', 'pull lever. push wheel'].map((commands) => play(canvas.text(), commands).ending)).toEqual([
      null,
      'win',
    ]);
    await canvas.wire('wheel', 'sets', 'sluice > raised');
    expect(canvas.text()).toContain('    change the sluice to raised\n    win\n');
    await canvas.cut('sluice', 'wheel');
    await canvas.cut('wheel', 'sluice');
    expect(canvas.text()).toBe(MILL);
  });

  test('a large story is shown round the selection', async () => {
    const links = Array.from(
      { length: 60 },
      (_, at) =>
        `create the link ${at} / in the Hall / states: cold, hot / after taking it while the link ${Math.max(0, at - 1)} is hot /   change it to hot / end after`,
    );
    const canvas = designer(lines(...HALL, ...links), { ...OVERVIEW, isOverview: true });
    canvas.select('create the link 45');
    const titles = (await canvas.board()).drawing.cards.map(({ title }) => title);
    expect(titles).toEqual(expect.arrayContaining(['link 44', 'link 46', '40 other rules']));
    expect(titles).not.toContain('link 3');
  });
});

test('among scores, a rule is wired to a score once, and a rank is asked for by name and points', async () => {
  const text = lines(
    'story / score all worth 6 / use scoring',
    ...HALL,
    'create the bell / in the Hall / after taking it /   win / end after',
  );
  const canvas = designer(text, { view: 'scores' });
  await canvas.wire('bell', 'awards', 'all');
  expect(await canvas.tryWire('bell', 'awards', 'all')).toMatch(/already/);
  await canvas.add('rank', 'Finder', '6');
  expect(canvas.text()).toContain('rank "Finder" at 6 says reached-finder');
  expect(play(canvas.text(), 'take bell')).toMatchObject({ score: 6, rank: 'Finder' });
  await canvas.use('all', 'Owner', 'bell');
  expect(canvas.text()).toMatch(/create the bell[^]*score all/);
});

test('among phrases, a search finds descriptions, and a marker is a wire that can be cut', async () => {
  const text = lines(
    'create the Hall / a room\n / Dust lies everywhere.',
    HALL[1]!,
    'define phrase gust / One gust. / end phrase',
  );
  const canvas = designer(text, { view: 'phrases', filter: 'dust' });
  expect(await canvas.words()).toEqual(['Hall | Dust lies everywhere.']);
  await canvas.use('Hall', 'a phrase for its description', 'one gust');
  expect(play(canvas.text()).last).toContain('Dust lies everywhere. One gust.');
  canvas.show({ view: 'phrases', filter: '' });
  await canvas.cut('Hall', 'gust');
  expect(canvas.text()).toBe(text);
});

describe('in an arc', () => {
  const start = async () => {
    const canvas = designer(
      lines(...HALL, 'create the bell / in the Hall / states: mute, rung', 'create the rope / in the Hall'),
      { view: 'arcs' },
    );
    await canvas.add('arc', 'Main', 'The Locked Study', 'Find it', 'bell is rung');
    return canvas;
  };

  test('a step has the condition that was asked for, and no other', async () => {
    expect((await start()).text()).toContain(
      'chapter the-locked-study "The Locked Study"\n    step find-it "Find it"\n      when the bell is rung\n',
    );
  });

  test('facts are wired into a step, which keeps them when it asks another way', async () => {
    const canvas = await start();
    await canvas.use('○ Find it', 'needs', 'player has rope');
    await canvas.use('The Locked Study', 'Question', 'any');
    expect(canvas.text()).toContain('any 1 of\n        the bell is rung\n        the player has the rope\n');
    await canvas.cut('bell', 'The Locked Study');
    await canvas.wire('rope > held', 'held by the player', '○ Find it');
    expect(canvas.text()).not.toContain('is rung');
  });

  test('chapters are wired in order, and completion to its effects', async () => {
    const canvas = await start();
    await canvas.use('The Locked Study', 'next chapter', 'Dusk', 'Find it', 'player has rope');
    await canvas.use('Dusk', 'on completion', 'win');
    await canvas.wire('Main', 'first chapter', 'Dusk');
    expect(canvas.text().match(/(?<=chapter )[\w-]+/g)).toEqual(['dusk', 'the-locked-study']);
    expect(play(canvas.text(), 'take rope').ending).toBe('win');
  });
});

test('of very many phrases, those that are left out are counted, and the selected one is drawn', () => {
  const story = compileValid(
    lines(...HALL, ...Array.from({ length: 603 }, (_, at) => `define phrase p${at} / Words. / end phrase`)),
  );
  const titles = (...args: [string?, Node?]) => phrasesBoard(story, ...args).cards.map(({ title }) => title);
  expect(titles()).toContain('3 more phrases');
  expect(titles()).not.toContain('p602');
  expect(titles('', story.model.declarations.at(-1))).toEqual(expect.arrayContaining(['2 more phrases', 'p602']));
  expect(titles('p602')).toEqual(['Said by nothing', 'p602']);
});
