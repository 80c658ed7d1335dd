import { sayMessage, sayPlainly, wordProse } from '../runtime/narration/phrases';
import type { World } from '../runtime/state/world';
import { arcsOf, statusOf } from '../runtime/status';

function sayScore(world: World): void {
  const { score, maxScore, rank } = statusOf(world);
  const key = !world.game.program.ranks
    ? 'scoring-no-scoring'
    : maxScore === 0
      ? 'scoring-score-simple'
      : rank !== null
        ? 'scoring-score-with-rank'
        : score === maxScore
          ? 'scoring-perfect-score'
          : 'scoring-score-display';
  sayMessage(world, key, { score, maxScore, rank: rank ?? '' });
}

function sayGoals(world: World): void {
  const open = arcsOf(world).filter(({ chapter }) => chapter);
  if (open.length === 0) sayMessage(world, 'arc-no-goals');
  for (const { chapter, steps } of open) {
    const lines = steps
      .filter(({ met }) => !met)
      .map(({ title, got, want }) => `• ${title}${got === null ? '' : ` (${got} / ${want})`}`);
    sayPlainly(world, [chapter!.title, ...lines].join('\n'), 'reply', chapter!.site);
  }
}

function sayAbout(world: World): void {
  const { title, authors, version = 'unnumbered', description } = world.game.program.about;
  sayMessage(world, 'about-success', {
    title,
    author: authors.join(', ') || 'nobody in particular',
    version,
    description: { pieces: () => (description ? wordProse(world, description) : []) },
  });
}

/** Commands that ask about the game, and take no turn. */
export const QUESTIONS: ReadonlyMap<string, (world: World) => void> = new Map([
  ['scoring', sayScore],
  ['goals', sayGoals],
  ['about', sayAbout],
  ['help', (world) => sayMessage(world, 'help-general')],
  [
    'version',
    (world) =>
      sayMessage(world, 'version-version-no-date', {
        storyTitle: world.game.program.about.title,
        storyVersion: world.game.program.about.version ?? 'unnumbered',
      }),
  ],
]);
