import { remembering } from '../../compiler/text/remembering';
import type { Game } from '../../runtime/game';
import type { Link } from './link';

const MOST_NAME_WORDS = 6;

const namesIn = remembering(
  ({ things, program }: Game) => new Set(things.flatMap(({ id, name }) => (id === program.player ? [] : name))),
);

/** Gives each link the names of the story's things that it mentions, for a page to pick out. */
export function withNames(game: Game, links: readonly Link[]): Link[] {
  const known = namesIn(game);
  return links.map((link) => {
    const words = link.message.replace(/[.,:](?= |$)|’s\b/g, '').split(' ');
    const runs = words.flatMap((_, at) =>
      Array.from({ length: MOST_NAME_WORDS }, (__, more) => words.slice(at, at + more + 1).join(' ')),
    );
    return { ...link, names: [...new Set(runs.filter((run) => known.has(run)))] };
  });
}
