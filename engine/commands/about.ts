import type { OutOfWorldAction } from '../actions';
import type { MessageKey } from '../actions/messages';
import { sayMessage, sayPlainly, wordProse } from '../runtime/narration/phrases';
import type { World } from '../runtime/game';
import { arcsOf, shownStatus, type Status } from '../runtime/status';
import { prose } from '../wordings/prose';

function scoreMessage(world: World, { score, maxScore, rank }: Status): MessageKey {
  if (!world.game.program.ranks) return 'scoring-no-scoring';
  if (maxScore === 0) return 'scoring-score-simple';
  if (rank !== null) return 'scoring-score-with-rank';
  return score === maxScore ? 'scoring-perfect-score' : 'scoring-score-display';
}

function sayScore(world: World): void {
  const status = shownStatus(world);
  sayMessage(world, scoreMessage(world, status), {
    score: status.score,
    maxScore: status.maxScore,
    rank: status.rank ?? '',
  });
}

function sayVersion(world: World): void {
  const { about, locale } = world.game.program;
  const { title, version = prose(locale, 'no-version') } = about;
  sayMessage(world, 'version-version-no-date', { storyTitle: title, storyVersion: version });
}

function sayGoals(world: World): void {
  const open = arcsOf(world).flatMap(({ chapter, steps }) => (chapter ? [{ chapter, steps }] : []));
  if (open.length === 0) sayMessage(world, 'arc-no-goals');
  for (const { chapter, steps } of open) {
    const lines = steps
      .filter(({ met }) => !met)
      .map(
        ({ title, got, want, site }) =>
          `• ${title}${got === null ? '' : ` (${got} / ${want})`}${world.afterGoal?.(site) ?? ''}`,
      );
    sayPlainly(world, [chapter.title, ...lines].join('\n'), 'reply', chapter.site);
  }
}

function sayAbout(world: World): void {
  const { about, locale } = world.game.program;
  const { title, authors, version = prose(locale, 'no-version'), description } = about;
  sayMessage(world, 'about-success', {
    title,
    author: authors.join(', ') || prose(locale, 'no-author'),
    version,
    description: { pieces: () => (description ? wordProse(world, description) : []) },
  });
}

/** Commands that ask about the game, and take no turn. */
export const QUESTIONS = {
  scoring: sayScore,
  goals: sayGoals,
  about: sayAbout,
  help: (world) => sayMessage(world, 'help-general'),
  version: sayVersion,
} satisfies Partial<Record<OutOfWorldAction, (world: World) => void>>;
