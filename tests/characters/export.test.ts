import { expect, test } from 'vitest';
import { textOf } from '../../engine/compiler/text/sources';
import { convert } from '../../engine/export/convert';
import { compileValid, play } from '../support/stories';
import { header, under } from '../support/tiny-stories';
import { generatedCommands, generatedStory } from './generated';
import { asking, calm, topics, village } from './support';

const exported = (text: string) => convert(compileValid(text), '3.3');
const linesSaid = (text: string, commands: string[]) =>
  play(text, commands.join('. ')).said.map((turn) => turn.match(/number \d+/g));

test.each([2, 4, 6, 8, 10])('generated story %i says the same lines once it is fit for Sharpee', (seed) => {
  const [text, commands] = [generatedStory(seed, true, true), generatedCommands(seed, 60)];
  const plain = textOf(exported(text).story.sources);
  expect(plain).not.toMatch(/deflect to .* when/);
  expect(linesSaid(plain, commands)).toEqual(linesSaid(text, commands));
});

test('an answer that changes its own condition still says its line, and the difference is listed', () => {
  const answer = under('answer "yes", when quiet:', 'change the story to alert', 'phrase say-one', 'phrase say-two');
  const { story, notes } = exported(village(header('states: quiet, alert'), calm('Ada'), ...asking(answer)));
  expect(textOf(story.sources)).toContain('answer "yes":');
  expect(textOf(story.sources)).toContain('select cycling');
  expect(play(textOf(story.sources), 'talk to ada. yes').last).toMatch(/One\.\s+Two\./);
  expect(notes.map(({ kind }) => kind)).toContain('differs');
});

test('a topic that goes on into shared steps says both lines as one text', () => {
  const rows = [
    under('about "hay":', 'phrase say-one', 'deflect to "shared"'),
    under('about "shared":', 'refuse say-no', 'phrase say-two'),
  ];
  expect(textOf(exported(village(calm('Ada'), topics('Ada', ...rows))).story.sources)).toMatch(
    /whole\n {2}One\.\n\n {2}Two\./,
  );
});
