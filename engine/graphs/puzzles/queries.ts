import type { Link } from '../../audit/because/link';
import { shortcutInWords } from '../../chart/order';
import { droppedInWords } from '../../chart/promises';
import { entriesOf, type Plan, type Promised } from '../../chart/plan';
import { remembering } from '../../compiler/text/remembering';
import { goalInWords } from '../../editing/chart/steps';
import { Replayer } from '../../playtest/replayer';
import type { QueryContext } from '../../service/context';
import type { Board } from '../board';
import type { Probed } from '../../chart/probes';
import type { InPlay, Mark, ViewMarking } from '../marks';
import { promiseOf, stoppedCards } from './board';
import { chartedFor } from './charted';

export interface ChartNotes {
  readonly revision: number;
  readonly causes: readonly {
    readonly title: string;
    readonly blocked: readonly string[];
    readonly because: readonly Link[];
  }[];
  /** The promises that have lost a milestone, by the ids of their entries. */
  readonly dropped: readonly { readonly id: string; readonly message: string }[];
  /** The others, each with what to say if it is broken. */
  readonly promises: readonly (Promised & { readonly id: string; readonly ifBroken: Link })[];
  readonly leftOut: number;
}

/** What the chart has to say besides its cards. */
export function chartNotes({ lastValid }: QueryContext, { plan }: { readonly plan: Plan }): ChartNotes | undefined {
  if (!lastValid) return undefined;
  const { program, model, revision } = lastValid;
  const chart = chartedFor(program, plan);
  const causes = stoppedCards(chart).flatMap(([first, ...others]) => {
    const because = first && chart.causes.get(first);
    return because
      ? { title: goalInWords(model, first), blocked: others.map((card) => goalInWords(model, card)), because }
      : [];
  });
  const dropped = entriesOf(plan, 'promise').flatMap((entry) =>
    chart.promises.has(entry.id) ? [] : { id: entry.id, message: droppedInWords(program, entry) },
  );
  const promises = [...chart.promises].map(([id, wire]) => {
    const names = [...wire.before, wire.after].flatMap(({ entity }) => program.entities[entity ?? -1]?.name ?? []);
    return {
      id,
      ...promiseOf(wire),
      ifBroken: { message: shortcutInWords(program, wire), names, site: wire.after.site },
    };
  });
  return { revision, causes, dropped, promises, leftOut: chart.leftOut };
}

const replayerFor = remembering((_: Probed) => new Replayer());

/** Ticks the milestones that the designer's play has passed. It is played again beside the pane, with the chart's probes. */
export function chartInPlay(context: QueryContext, plan: Plan, board: Board): ViewMarking {
  const [playing, { lastValid }] = [context.playing(), context];
  if (!playing || !lastValid) return {};
  const { probed, cards } = chartedFor(lastValid.program, plan);
  const place = { inputs: playing.inputs, seed: playing.run.seed, seat: playing.seat };
  const { world } = replayerFor(probed).advance(probed.program, place, () => false);
  const passed = new Set(cards.flatMap((card) => (probed.hasHappened(world, card) ? card.id : [])));
  const ticked = board.cards.filter(({ id }) => passed.has(id));
  return {
    inPlay: new Map(ticked.map(({ id, note }): [string, InPlay] => [id, { note: `✓ ${note ?? 'done'}` }])),
    path: new Map(board.cards.map(({ id }): [string, Mark | undefined] => [id, passed.has(id) ? 'earned' : undefined])),
  };
}
