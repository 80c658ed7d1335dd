import { describe, expect, test } from 'vitest';
import { gridStory } from '../bench/stories';
import { sample, SAMPLES } from '../support/stories';
import { open, SHED } from './support';

const texts = (links) => links.map(({ text }) => text);

describe('what is inspected', () => {
  test.each([
    ['title: The', 'story'],
    ['aka besom', 'create the broom'],
    ['Dusty', 'create the Shed'],
    ['a room', 'create the Shed'],
    ['a container', 'a container'],
    ['lockable', 'lockable with the key'],
    ['Swoosh', 'define phrase swish, cycling'],
    ['key is in', 'define phrase glint while the key is in the Shed'],
    ['award swept', 'award swept'],
  ])('at “%s” is “%s”', async (words, line) => {
    const { inspect, wordsAt } = open(SHED);
    expect(wordsAt((await inspect(words)).node)).toBe(line);
  });

  test('is nothing without a selection, or between blocks', async () => {
    const { ask, selectAt } = open(SHED);
    expect(await ask('inspected')).toBeUndefined();
    selectAt(SHED.indexOf('\ncreate the Yard'));
    expect(await ask('inspected')).toBeUndefined();
  });

  test.each(SAMPLES)('is plain data on every line of %s, whole or cut short', async (id) => {
    const whole = sample(id);
    for (const text of [whole, whole.replace(/ \S+$/gm, '')]) {
      const { ask, selectAt } = open(text);
      for (const { index } of text.matchAll(/(?<=^ *)[a-z]/gm)) {
        selectAt(index);
        const inspected = await ask('inspected');
        if (text === whole) expect(inspected.heading.title).not.toBe('');
        expect(JSON.stringify(inspected ?? '')).not.toContain('"inner"');
      }
    }
  });
});

describe('an entity', () => {
  test('that is a room has ways out, and holds things', async () => {
    const room = await open(SHED).inspect('create the Shed');
    expect(room.description.text).toBe('Dusty{glint}.');
    expect(room.ways.exits).toMatchObject([{ direction: 'north', to: 'Yard', door: 'hatch' }]);
    expect(room.ways.barriers).toMatchObject([{ direction: 'east', kind: 'blocked' }]);
    expect(room.ways.free.slice(0, 2)).not.toContain('north');
    expect(texts(room.holdings.shown)).toEqual(['key', 'crate']);
    expect(room.place).toMatchObject({ isArea: true, holder: undefined });
  });

  test('has each line in one section', async () => {
    const broom = await open(SHED).inspect('create the broom');
    expect(broom).toMatchObject({ aliases: ['besom', 'brush'], ways: undefined, holdings: undefined });
    expect(broom.place.holder.name).toBe('crate');
    expect(broom.states).toMatchObject({
      isReversible: true,
      states: [{ symbol: { name: 'dry' } }, { symbol: { name: 'wet' } }],
    });
    expect(texts(broom.rules.lines)).toEqual(['on taking it', 'after dropping it']);
    expect(broom.rules.addable).toEqual(['clause', 'every-turn']);
    expect(texts(broom.scores.lines)).toEqual(['score swept worth 5']);
    expect(broom.others.lines).toEqual([]);
  });

  test('names each state so that it can be removed', async () => {
    const { inspect, textAfter } = open(SHED.replace('dry, wet', 'dry, damp, wet'));
    const { span } = (await inspect('create the broom')).states.states[1];
    expect(await textAfter({ gesture: 'removeNodes', nodes: [], names: [span] })).toBe(SHED);
  });
});

test('the story has its fields and extensions', async () => {
  const story = await open(SHED).inspect('story');
  expect(story.fields).toMatchObject({ title: 'The Shed', authors: 'Ann, Bo', id: '' });
  expect(texts(story.extensions.lines)).toEqual(['use scoring']);
});

describe('a line', () => {
  test('that is a rule lists its steps, which move past their neighbours', async () => {
    const { inspect, textAfter } = open(SHED);
    const { body, canPlayTo } = await inspect('on taking it');
    const [first, second, last] = body.lines;
    expect([canPlayTo, first.previous, last.next]).toEqual([true, undefined, undefined]);
    expect(
      await textAfter({ gesture: 'moveBeside', node: second.node, side: 'before', sibling: second.previous }),
    ).toContain('award swept\n    phrase swish\n    change');
  });

  test('that is a step can be followed by another', async () => {
    const { inspect, textAfter } = open(SHED);
    const { node, stepOf, said } = await inspect('phrase swish');
    expect(said.text).toBe('Swish.');
    const spec = { form: 'phrase', holes: { phrase: 'hedge' } };
    expect(await textAfter({ gesture: 'addLine', parent: stepOf, after: node, spec })).toContain(
      'phrase swish\n    phrase hedge\n    award',
    );
  });

  test('gives its holes, its conditions as forms', async () => {
    const { settings } = await open(SHED).inspect('define phrase glint');
    expect(settings.line.holes.while).toMatchObject({ form: 'is-in', holes: { subject: 'the key' } });
  });

  test('has more where it is an award, an exit or a trait', async () => {
    const { inspect } = open(SHED);
    expect((await inspect('award swept')).award).toEqual({ score: 'swept', owner: 'broom', worth: '5' });
    expect((await inspect('north to')).settings).toMatchObject({ direction: 'north', door: { name: 'hatch' } });
    expect((await inspect('lockable')).settings.settings).toMatchObject([{ key: 'key', value: 'the key' }]);
  });

  test('that is a score lists its possible owners, unless they are very many', async () => {
    const { owner, candidates } = (await open(SHED).inspect('score swept')).ownership;
    expect([owner, candidates[0].name, candidates.at(-1).name]).toEqual(['broom', 'the story', 'action sweeping']);
    const large = open(gridStory(100));
    expect((await large.inspect('score found')).ownership.candidates).toBeUndefined();
    expect(await large.ask('scoreOwners')).toHaveLength(302);
  });
});

describe('a preview', () => {
  test('of a phrase gives its next tellings from where play stands', async () => {
    const { inspect, ask, service } = open(SHED.replace('starts in the Yard', 'starts in the Shed'));
    const { node: phrase } = await inspect('define phrase swish');
    const next = async () => texts((await ask('phrasePreview', { phrase })).tellings).slice(0, 3);
    expect(await next()).toEqual(['Swish.', 'Swoosh.', 'Swish.']);
    service.update({ play: { inputs: ['open crate', 'take broom'], seed: 1, seat: 1 } });
    expect(await next()).toEqual(['Swoosh.', 'Swish.', 'Swoosh.']);
  });

  test('of a phrase with a condition reads its host both ways', async () => {
    const { inspect, ask } = open(SHED);
    const { ways } = await ask('phrasePreview', { phrase: (await inspect('define phrase glint')).node });
    expect(ways).toEqual(['Dusty, and something glints.', 'Dusty.']);
  });

  test('of a command says how it is understood, unless the story has errors', async () => {
    const input = 'sweep crate';
    expect(await open(SHED).ask('commandTrial', { input })).toBe('Understood as sweeping (target: crate).');
    expect(await open(`${SHED}\nnonsense here\n`).ask('commandTrial', { input })).toBe('');
  });
});
