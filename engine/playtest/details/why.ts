import { wordTest } from '../../actions/wording';
import { byId, type Site } from '../../compiler/program/ids';
import type { Program } from '../../compiler/program/program';
import { headText, ownerName } from '../../graphs/naming';
import type { ActionEvent, TextEvent, TurnEvent, UnmetEvent, WhyEvent } from '../../runtime/events';
import type { QueryContext, ValidRevision } from '../../service/context';
import { lastTurn, type Rows, rowsOf, type RowsWanted, type SitedRow } from './rows';

export interface WhyRow extends SitedRow {
  /** Whose rule it is. */
  readonly owner?: string;
  readonly text: string;
  /** The action that was understood, and what it was given. */
  readonly command?: { readonly action: string; readonly parts: string };
  /** The key of a stock reply. */
  readonly message?: string;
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

function tried(story: ValidRevision, { site, failed, outcome }: WhyEvent): WhyRow {
  const textAt = (at: Site): string => {
    const node = story.model.sites[at];
    return node ? headText(story, node) : '';
  };
  const line = story.model.sites[site];
  return {
    site: failed ?? site,
    owner: line && ownerName(story, line),
    text: textAt(site),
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
    default:
      return undefined;
  }
}

/** What the last turn tried, and what came of each. */
export function playWhy(context: QueryContext, wanted: RowsWanted): Rows<WhyRow> | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const { events = [], commands = [], input } = lastTurn(playing) ?? {};
  const rows =
    input && commands.length === 0
      ? [{ text: `“${input}” was not understood, and took no turn.` }]
      : events
          .toSorted((a, b) => Number(b.kind === 'action') - Number(a.kind === 'action'))
          .flatMap((event) => explain(lastValid, event) ?? []);
  return rowsOf(lastValid, rows, wanted, (row: WhyRow) => row);
}
