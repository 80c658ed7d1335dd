import type { Program } from '../compiler/program/program';
import { quote } from '../compiler/text/wording';
import type { TextEvent, TextPiece, TurnEvent } from '../runtime/events';
import type { World } from '../runtime/game';
import { statusOf } from '../runtime/status';
import { RECORD_VERSION, type TurnRecord } from './tree';

/** All of a turn that is the author's doing. Chord Writer's claims can say what is in a turn, but not that it is all. */

/** Stands for whichever of a phrase's variants chance picked. */
const ANY_VARIANT = '{a line picked by chance}';

export const flat = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();
export const textsIn = (events: readonly TurnEvent[]): TextEvent[] => events.filter((event) => event.kind === 'text');

/** The variants among which chance picked a piece, as they are written. */
export function variantsOf(
  { phrases, phrasebooks, messages }: Program,
  piece: TextPiece,
): Program['phrases'][number]['variants'] | undefined {
  if (!piece.chance) return undefined;
  const all = [...phrases, ...phrasebooks.flatMap((book) => book.phrases), ...messages];
  return all.find(({ site }) => site === piece.phrase)?.variants;
}

/** Stock wording is left out, so that a release which rewords it fails no test. */
function authoredText(program: Program, event: TextEvent, variants: readonly string[]): string {
  const { pieces, site, message } = event;
  // A heading or a title is the author's, though it is not prose.
  if (site !== undefined && message === undefined && pieces.every((piece) => piece.site === undefined))
    return flat(event.text);
  let text = '';
  let lastSite: number | undefined;
  for (const piece of pieces) {
    const variant = variantsOf(program, piece)?.find((one) => one.site === piece.site);
    if (piece.site === undefined) text += ' ';
    else if (!variant || !variants.includes(flat(variant.text))) text += piece.text;
    else if (piece.site !== lastSite) text += ` ${ANY_VARIANT} `;
    lastSite = piece.site ?? lastSite;
  }
  return flat(text);
}

function describeTurn(world: World, events: readonly TurnEvent[], variants: readonly string[]): TurnRecord {
  const { room, score, rank, ending } = statusOf(world);
  const steps = events.flatMap((event) => (event.kind === 'arc-step' ? (event.title ?? event.key) : []));
  return {
    version: RECORD_VERSION,
    text: textsIn(events).flatMap((event) => authoredText(world.game.program, event, variants) || []),
    room,
    score,
    ...(rank !== null && { rank }),
    ...(ending !== null && { ending }),
    ...(steps.length > 0 && { steps }),
    ...(variants.length > 0 && { variants: [...variants] }),
  };
}

export function recordTurn(world: World, events: readonly TurnEvent[]): TurnRecord {
  const pieces = textsIn(events).flatMap((event) => event.pieces);
  const variants = pieces.flatMap((piece) => variantsOf(world.game.program, piece) ?? []).map(({ text }) => flat(text));
  return describeTurn(world, events, [...new Set(variants)]);
}

const sentencesOf = ({ text }: TurnRecord): string[] =>
  text.flatMap((passage) => passage.split(/(?<=[.!?…}]["'”’)]?) /));

/** What is left of `items` once each of `others` has taken away one of its like. */
function without(items: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

function textDifferences(recorded: TurnRecord, now: TurnRecord, missed: readonly string[]): string[] {
  if (recorded.text.join(' ') === now.text.join(' ')) return [];
  const [before, after] = [sentencesOf(recorded), sentencesOf(now)];
  const [lost, gained] = [without(before, after), without(after, before)];
  if (lost.length + gained.length === 0) {
    const at = after.findIndex((sentence, index) => sentence !== before[index]);
    return [`It says “${after[at]}” before “${before[at]}”, and no longer after it.`];
  }
  const untold = lost.filter((sentence) => !missed.some((text) => flat(text).includes(sentence)));
  return [
    ...(untold.length > 0 ? [`It has lost “${untold.join(' ')}”.`] : []),
    ...(gained.length > 0 ? [`It has gained “${gained.join(' ')}”.`] : []),
  ];
}

/** A sentence for each way in which a turn differs from its record. `missed` are texts already reported as missing. */
export function differencesFrom(
  recorded: TurnRecord,
  world: World,
  events: readonly TurnEvent[],
  missed: readonly string[],
): string[] {
  const now = describeTurn(world, events, recorded.variants ?? []);
  const shown = (value: string | number | undefined): string =>
    typeof value === 'string' ? quote(value) : String(value ?? 'none');
  const [stepsBefore, stepsNow] = [recorded.steps ?? [], now.steps ?? []];
  return [
    ...textDifferences(recorded, now, missed),
    ...(['room', 'score', 'rank', 'ending'] as const)
      .filter((fact) => recorded[fact] !== now[fact])
      .map((fact) => `The ${fact} is ${shown(now[fact])}, and was ${shown(recorded[fact])}.`),
    ...without(stepsBefore, stepsNow).map((step) => `It no longer ticks the step “${step}”.`),
    ...without(stepsNow, stepsBefore).map((step) => `It now ticks the step “${step}”.`),
  ];
}
