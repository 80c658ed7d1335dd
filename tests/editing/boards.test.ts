import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mapBoard } from '../../engine/graphs/world/board';
import { overviewBoard } from '../../engine/graphs/rules/overview';
import { isRuleOwner, rulesBoard } from '../../engine/graphs/rules/board';
import { scoresBoard } from '../../engine/graphs/scores/board';
import { overlap } from '../../engine/graphs/world/layout/frames';
import { corpusStories } from '../support/corpus';
import { sample, SAMPLES, sound } from '../support/stories';

const harbour = sound(readFileSync('tests/export/harbour.story', 'utf8'));

test('with no saved positions, no two cards overlap', () => {
  const stories = [
    ...SAMPLES.map((id) => [id, sound(sample(id))] as const),
    ['harbour', harbour] as const,
    ...corpusStories(),
  ];
  const clashes = stories.flatMap(([name, story]) => {
    const owners = story.model.declarations.filter(isRuleOwner);
    const boards = [
      mapBoard(story.model, {}),
      overviewBoard(story),
      scoresBoard(story, new Set()),
      ...owners.map((owner) => rulesBoard(story, owner)),
    ];
    return boards.flatMap(({ cards }) =>
      cards.flatMap((card, at) =>
        cards
          .slice(0, at)
          .flatMap((other) => (overlap(card, other) ? `${name}: ${card.title} and ${other.title}` : [])),
      ),
    );
  });
  expect(clashes).toEqual([]);
});

test('a timer’s stages are drawn', () => {
  const timer = harbour.model.declarations.find(({ form }) => form === 'define-timer')!;
  expect(rulesBoard(harbour, timer).cards).toMatchObject([{ title: 'murmur', rows: [{ text: 'It murmurs.' }] }]);
});
