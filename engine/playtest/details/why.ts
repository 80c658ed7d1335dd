import { wordTest } from '../../actions/wording';
import { byId, type Site } from '../../compiler/program/ids';
import type { Program } from '../../compiler/program/program';
import { headText, ownerName } from '../../graphs/naming';
import type { ActionEvent, TextEvent, TurnEvent, UnmetEvent, WhyEvent } from '../../runtime/events';
import type { QueryContext, ValidRevision } from '../../service/context';
import { factName, factSite, valueShown } from '../facts';
import { isMindSlot, mindFacts } from '../minds';
import type { Playing } from '../replayer';
import { isSettable } from '../setting';
import { lastChanges, lastTurn, type Rows, rowsOf, type RowsWanted, type SitedRow } from './rows';
import { whyNoTurn } from './why-no-turn';

export interface WhyRow extends SitedRow {
  /** Whose rule it is. */
  readonly owner?: string;
  readonly text: string;
  /** The action that was understood, and what it was given. */
  readonly command?: { readonly action: string; readonly parts: string };
  /** The key of a stock reply. */
  readonly message?: string;
  /** The head of the rule that holds a refusal, with any condition that let it apply. */
  readonly within?: string;
  /** The part of a condition that did not hold. */
  readonly failed?: string;
  readonly outcome?: WhyEvent['outcome'] | 'succeeded';
  readonly note?: string;
}

function understood({ entities }: Program, { command, succeeded }: ActionEvent): WhyRow {
  const { action, direction, preposition, noun, second, text } = command;
  const nouns = [noun, second].map((id) => entities[id ?? -1]?.name);
  const parts = [direction ?? preposition, ...nouns, second === undefined ? text : undefined];
  return {
    text: 'Understood as',
    command: { action, parts: parts.filter((part) => part !== undefined).join(', ') },
    outcome: succeeded ? 'succeeded' : 'refused',
  };
}

function unmet({ entities }: Program, { test, actor, noun, second }: UnmetEvent): WhyRow {
  const name = (id: number | undefined): string => entities[id ?? -1]?.name ?? 'nothing';
  const names = { actor: name(actor), noun: name(noun), second: name(second) };
  return { text: `Failed because ${wordTest(test, names, false)}`, outcome: 'refused' };
}

function tried(story: ValidRevision, { site, failed, outcome, remark }: WhyEvent): WhyRow {
  const textAt = (at: Site): string => {
    const node = story.model.sites[at];
    return node ? headText(story, node) : '';
  };
  const line = story.model.sites[site];
  // A refused rule never runs, so it has no row of its own. A declaration is named as the owner.
  const rule = outcome === 'refused' && line?.parent?.parent ? line.parent : undefined;
  return {
    site: failed ?? site,
    owner: line && ownerName(story, line),
    text: remark === undefined ? textAt(site) : `${textAt(site)} (${remark})`,
    within: rule && headText(story, rule),
    failed: failed === undefined ? undefined : textAt(failed),
    outcome,
  };
}

function said({ phrases }: Program, { pieces: [first], message }: TextEvent): WhyRow | undefined {
  const phrase = phrases.find(({ site }) => site === first?.phrase);
  if (!first || !phrase) return message ? { text: 'Stock message', message } : undefined;
  const { key, variants } = phrase;
  const variant = variants.findIndex(({ site }) => site === first.site) + 1;
  const note = variants.length > 1 ? `variant ${variant} of ${variants.length}` : undefined;
  return { site: first.site, text: `Said ${key}`, note };
}

function explain(story: ValidRevision, event: TurnEvent): WhyRow | undefined {
  switch (event.kind) {
    case 'action':
      return understood(story.program, event);
    case 'unmet':
      return unmet(story.program, event);
    case 'why':
      return tried(story, event);
    case 'text':
      return said(story.program, event);
    case 'award': {
      const { id, worth } = byId(story.program.scores, event.score);
      return { site: event.site, text: `Awarded ${id}`, note: event.granted ? `+${worth}` : 'already had' };
    }
    case 'ending':
      return { site: event.site, text: 'Ended the story', note: event.ending };
    case 'rank':
      return { site: event.site, text: `Reached the rank ${event.name}` };
    case 'arc-step':
      return { site: event.site, text: `Ticked the step “${event.title}”` };
    case 'arc-chapter':
      return { site: event.site, text: `Completed the chapter “${event.title}”` };
    default:
      return undefined;
  }
}

/** Each leads to the statement that made the change, where an event names one. */
function changesMade(playing: Playing, events: readonly TurnEvent[]): WhyRow[] {
  const { world } = playing;
  const { game } = world;
  const causes = new Map(
    events.flatMap((event) => {
      if (event.kind === 'move') return [[event.entity, event.site] as const];
      if (event.kind !== 'state') return [];
      return [[(game.things[event.entity ?? -1] ?? game.story).state, event.site] as const];
    }),
  );
  return [...lastChanges(playing)]
    .filter(([slot]) => isSettable(game, slot) && !isMindSlot(game, slot))
    .reverse()
    .map(([slot, before]) => ({
      site: causes.get(slot) ?? factSite(game, slot),
      text: `Changed ${factName(game, slot)}: ${valueShown(world, slot, before)} → ${valueShown(world, slot, world.get(slot))}`,
    }));
}

/** What the last turn tried, what came of each, and what it left changed. */
export function playWhy(context: QueryContext, wanted: RowsWanted): Rows<WhyRow> | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const turn = lastTurn(playing);
  if (!turn) return undefined;
  const rows = [
    ...whyNoTurn(turn).map((text) => ({ text })),
    ...turn.events
      .toSorted((a, b) => Number(b.kind === 'action') - Number(a.kind === 'action'))
      .flatMap((event) => explain(lastValid, event) ?? []),
    ...changesMade(playing, turn.events),
    ...mindFacts(playing.world, lastChanges(playing)).flatMap(({ site, name, value, before }) =>
      before === undefined ? [] : { site, text: `Changed ${name}: ${before} → ${value}` },
    ),
  ];
  return rowsOf(lastValid, rows, wanted, (row: WhyRow) => row);
}
