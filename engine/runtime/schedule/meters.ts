import type { Ladder, Program, Rung } from '../../compiler/program/program';
import type { Game, Tick, World } from '../game';
import { messageEvent, named, sayMessage, sayPhrase } from '../narration/phrases';
import { endStory } from '../rules/changes';
import { frameFor } from '../rules/frame';
import type { Slot } from '../state/slots';
import { byId } from '../../compiler/program/ids';

/** The index of the highest rung that a value reaches, or -1. */
export function rungAt(ladder: Ladder | undefined, value: number): number {
  return ladder?.rungs.findLastIndex(({ at }) => at <= value) ?? -1;
}

export const shownRung = ({ name, shown }: Rung): string => shown ?? name;

/** What is read when a value climbs from rung `from` to rung `to`. */
export function announce(
  world: World,
  kind: 'rank' | 'hunger',
  { rungs, announce: mode }: Ladder,
  from: number,
  to: number,
  score: number,
): void {
  const say = (rung: Rung): void => {
    const [{ says, site }, name] = [rung, shownRung(rung)];
    if (says) sayPhrase(world, says, frameFor(world), 'rank', site, named({ rank: name, score }));
    else
      sayMessage(world, kind === 'rank' ? 'scoring-promotion' : 'hunger-crossed', { rank: name, score }, 'rank', site);
  };
  const crossed = rungs.slice(from + 1, to + 1);
  crossed.forEach(({ site, name }, at) =>
    world.tell({ kind, site, rung: from + 1 + at, name, from: rungs[from]?.name, announce: mode }),
  );
  if (mode === 'all') crossed.forEach(say);
  else if (mode === 'combined' && kind === 'rank' && crossed.length > 1)
    sayMessage(
      world,
      'scoring-promotion-span',
      { from: shownRung(byId(rungs, Math.max(0, from))), rank: shownRung(byId(rungs, to)), score },
      'rank',
      byId(rungs, to).site,
    );
  else if (mode !== 'silent') say(byId(rungs, to));
}

export function ladderAnnouncer(
  { slots }: Game,
  kind: 'rank' | 'hunger',
  ladder: Ladder,
  value: Slot,
): (world: World) => void {
  const told = slots.allocate({ name: `${kind} told`, kind: 'told', role: 'wording', initial: rungAt(ladder, 0) });
  return (world) => {
    const [from, to] = [world.get(told), rungAt(ladder, world.get(value))];
    world.set(told, to);
    if (to > from) announce(world, kind, ladder, from, to, world.get(value));
  };
}

export function hungerTick(game: Game, { grows, fatal, site, rungs }: NonNullable<Program['hunger']>): Tick {
  const most = fatal ?? (rungs.at(-1)?.at ?? 0) + 1000;
  return (world) => {
    world.set(game.hunger, Math.min(most, world.get(game.hunger) + grows));
    if (fatal !== undefined && world.get(game.hunger) >= fatal)
      endStory(
        world,
        'death',
        site,
        undefined,
        frameFor(world),
        messageEvent(world, 'hunger-starved', undefined, 'ending', site),
      );
  };
}
