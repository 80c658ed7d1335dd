import { describe, expect, test } from 'vitest';
import { GESTURES } from '../../engine/editing/gestures/list';
import { StoryService } from '../../engine/service/service';
import { lines, play } from '../support/stories';
import { HALL, hallWith, phrase } from './examples/example';
import { made, storyOf } from './support';

describe('a marker that names no phrase', () => {
  test('leaves none behind as it is typed, and gets one when that is chosen', () => {
    let find = storyOf(`${HALL}\n / A hall{smell}.`, phrase('smell', ', musty'));
    for (const key of ['smell-of-', 'smell-of-blea', 'smell-of-bleach']) {
      const typed = made(find, 'writeText', { holder: find.node('create'), text: `A hall{${key}}.` });
      expect(typed).toMatchObject({
        text: lines(`${HALL}\n / A hall{${key}}.`, phrase('smell', ', musty')),
        offer: `Add the phrase “${key}”`,
      });
      find = typed;
    }
    const intent = { holder: find.node('create'), text: 'A hall{smell-of-bleach}.', addsPhrases: true };
    expect(made(find, 'writeText', intent)).toMatchObject({
      text: lines(`${HALL}\n / A hall{smell-of-bleach}.`, phrase('smell', ', musty'), phrase('smell-of-bleach')),
      offer: undefined,
    });
  });

  test('is refused with the offer, where it would be an error', () => {
    const find = storyOf(HALL, phrase('hi', 'Hi.'));
    const intent = { holder: find.node('define'), text: 'Hi{one}{two}{one}.' };
    expect(GESTURES.writeText(find.story, intent)).toEqual({
      refused: expect.stringContaining('{one} names no phrase'),
      offer: 'Add the phrase “one”',
    });
    expect(made(find, 'writeText', { ...intent, addsPhrases: true }).text).toBe(
      lines(HALL, phrase('hi', intent.text), phrase('one'), phrase('two')),
    );
  });
});

describe('a paragraph that begins like Chord', () => {
  const OPENINGS = [
    'in the reign of kings',
    'north to the Hall',
    'on a whim',
    'second time lucky',
    'end',
    'or',
    '## 1',
  ];

  test.each(OPENINGS)('%j is read back and played as it was typed', (opening) => {
    const find = storyOf(HALL);
    for (const text of [`${opening}\n\nLast.`, `First.\n\n${opening}\n\nLast.`]) {
      const written = made(find, 'writeText', { holder: find.node('create'), text });
      expect(written.text).toContain(`\n  \u2060${opening}\n`);
      expect(play(written.text, 'look').last).toContain(text);
    }
  });

  test('is left alone where it could not be taken for Chord', () => {
    const find = storyOf(HALL, phrase('hi'));
    expect(made(find, 'writeText', { holder: find.node('create'), text: 'dusty' }).text).toContain('\n  dusty\n');
    expect(made(find, 'writeText', { holder: find.node('define'), text: 'on air' }).text).toContain('\n  on air\n');
  });

  test('does not end a phrase', () => {
    const find = storyOf(HALL, phrase('hi'));
    const { story } = made(find, 'writeText', { holder: find.node('define'), text: 'One.\n\nend phrase' });
    expect(story.program!.phrases[0]!.variants).toMatchObject([{ text: 'One.\n\nend phrase' }]);
  });
});

describe('the placeholder', () => {
  test('is replaced by typing that began from an empty field', () => {
    const find = storyOf(HALL, phrase('hi'));
    expect(made(find, 'writeText', { holder: find.node('define'), base: '', text: 'Hi.' }).text).toBe(
      lines(HALL, phrase('hi', 'Hi.')),
    );
  });

  test.each([
    ['a phrase', [HALL, phrase('hi', 'Hi.')], 'define', [HALL, phrase('hi')]],
    ['a statement', [hallWith('phrase hi', '  Hi.')], 'phrase', [hallWith('phrase hi', '  Write this text.')]],
    ['a description', [`${HALL}\n / Bare.`], 'create', [HALL]],
    ['a variant', [HALL, phrase('hi, cycling', 'A. / or / B.')], 'define', [HALL, phrase('hi, cycling', 'B.')]],
  ])('comes back only where %s needs a text', (_, before, start, after) => {
    const find = storyOf(...before);
    expect(made(find, 'writeText', { holder: find.node(start), text: '' }).text).toBe(lines(...after));
  });

  test('is a warning in the studio, and not of the compiler', async () => {
    const { story } = storyOf(hallWith('phrase hi').replace('on entering it', 'on every turn'), phrase('hi'));
    const service = new StoryService();
    service.update({ text: { sources: story.sources, revision: 1 } });
    expect(story.diagnostics).toEqual([]);
    expect((await service.ask('summary', undefined)).answer!.warnings).toBe(1);
    expect((await service.ask('problems', { withHints: false })).answer!.problems).toMatchObject([
      { severity: 'warning', message: 'A text of “hi” is not written yet. Players would read “Write this text.”' },
    ]);
  });
});

test.each([
  ['Dust lies everywhere.', 'One gust.', 'Dust lies everywhere. One gust.'],
  ['Dust lies everywhere', '“Who goes there?”', 'Dust lies everywhere. “Who goes there?”'],
  ['Dust lies everywhere.', 'thick as felt', 'Dust lies everywhere, thick as felt.'],
  ['Dust lies everywhere... {aside}', 'thick as felt', 'Dust lies everywhere, thick as felt... Ugh.'],
  ['Write this text.', 'One gust.', 'One gust.'],
])('a marker in %j for %j plays as %j', (text, inserted, played) => {
  const find = storyOf(`${HALL}\n / ${text}`, phrase('more', inserted), phrase('aside', 'Ugh.'));
  const marked = made(find, 'insertMarker', { holder: find.node('create'), phrase: 'more' });
  expect(play(marked.text, 'look').last.split('\n').at(-1)).toBe(played);
});
