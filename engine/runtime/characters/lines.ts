import type { Claim } from '../../compiler/program/cast';
import type { Site } from '../../compiler/program/ids';
import type { PhraseStatement } from '../../compiler/program/rules';
import type { BoundBranch, Effect, World } from '../game';
import { fire } from '../rules/fire';
import { frameFor } from '../rules/frame';
import { burden, isBreaking } from './mind';
import { type Person, slotIn } from './person';
import { noteSpeech } from './scenes';
import type { Delivery, Stage, Told } from './stage';

/** Saying a row: which of its lines are heard, and what the speaker then has on their conscience. */

export function pinnedValue(world: Pick<World, 'get' | 'game'>, { pins }: Person, fact: string): string | undefined {
  const slot = pins.get(fact) ?? -1;
  const holds = slot >= 0 && world.get(slot) > 0 && world.game.slots.describe(slot).holds;
  return typeof holds === 'object' ? holds[world.get(slot)] : undefined;
}

function contradictsLie(world: World, speaker: Person, claim: Claim | undefined): boolean {
  const pinned = claim && pinnedValue(world, speaker, claim.fact);
  return pinned !== undefined && pinned !== claim?.value && !isBreaking(world, speaker);
}

function noteClaim(world: World, speaker: Person, { fact, value }: Claim, site: Site): void {
  const slot = speaker.pins.get(fact);
  if (slot === undefined) return;
  const { holds } = world.game.slots.describe(slot);
  const isLie = speaker.character.beliefs.find((belief) => belief.fact === fact)?.value !== value;
  if (!isLie) return world.set(slot, 0);
  if (!world.is(slot)) world.set(slot, holds.indexOf(value));
  burden(world, speaker);
  if (world.narrator.explains)
    world.tell({ kind: 'why', site, entity: speaker.thing.id, outcome: 'ran', remark: 'a lie' });
}

/** `say` prints the phrase. */
export function compileLine(stage: Stage, line: PhraseStatement, say: Effect): Effect {
  const claim = stage.claims.get(line.phrase);
  const heard = slotIn(stage.heard, line.phrase, () =>
    stage.game.slots.allocate({ name: `heard ${line.phrase}`, kind: 'heard', role: 'wording', holds: 'flag' }),
  );
  return (world, frame) => {
    const { delivery } = stage;
    if (!delivery) return say(world, frame);
    const { speaker, saysFirstOnly, isToPlayer, losesFirst, held, first } = delivery;
    if ((first && saysFirstOnly) || (isToPlayer && contradictsLie(world, speaker, claim))) {
      if (world.narrator.explains)
        world.tell({
          kind: 'why',
          site: line.site,
          entity: frame.it?.id,
          outcome: 'skipped',
          remark: first && saysFirstOnly ? undefined : 'a line held back: it would contradict a lie',
        });
      return;
    }
    delivery.first ??= line;
    if (losesFirst && !first) return;
    const from = world.out.length;
    say(world, frame);
    held?.push(...world.out.splice(from));
    if (world.speaks && isToPlayer) world.set(heard, 1);
  };
}

/** Runs a row, and gives the first line that it said. */
export function deliver(stage: Stage, world: World, row: BoundBranch, delivery: Delivery): PhraseStatement | undefined {
  const outer = stage.delivery;
  stage.delivery = delivery;
  fire(world, row, frameFor(world, delivery.speaker.thing));
  stage.delivery = outer;
  const claim = delivery.isToPlayer && stage.claims.get(delivery.first?.phrase ?? '');
  if (claim && delivery.first) noteClaim(world, delivery.speaker, claim, delivery.first.site);
  return delivery.first;
}

/** In answer to the player, every line that holds is printed. */
export function reply(stage: Stage, world: World, speaker: Person, row: BoundBranch, losesFirst = false): boolean {
  return deliver(stage, world, row, { speaker, saysFirstOnly: false, isToPlayer: true, losesFirst }) !== undefined;
}

/** What is said in a scene, which the player hears at the end of the turn if they are near. */
export function speakInScene(stage: Stage, world: World, speaker: Person, told: Told): void {
  noteSpeech(stage, world, speaker);
  if (told.length > 0) stage.notes.speeches.push({ speaker, told });
}

/**
 * A row that a person says unasked. With no scene to say it in, it still runs. What merely fills a pause is
 * addressed to nobody, so it is no lie.
 */
export function speakRow(
  stage: Stage,
  world: World,
  speaker: Person,
  row: BoundBranch,
  how: 'addressed' | 'aside' | 'unheard' = 'addressed',
): void {
  const held: Told = [];
  const isToPlayer = how === 'addressed' && world.get(speaker.partner) === world.player;
  const said = deliver(stage, world, row, { speaker, saysFirstOnly: true, isToPlayer, held });
  if (said && how !== 'unheard') speakInScene(stage, world, speaker, held);
}
