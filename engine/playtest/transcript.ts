import { byId, type Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import type { Tone } from '../graphs/board';
import type { MediaEvent, TextRole, TurnEvent } from '../runtime/events';
import { endsInMiss } from '../runtime/missed';
import { shownRung } from '../runtime/schedule/meters';
import { IN_ENGLISH, isEnglishReply } from '../runtime/translated';
import type { Turn } from './run';
import { scoreNameOf } from './score-names';

/** Turns as the play pane draws them. */

export interface SitedText {
  readonly text: string;
  readonly site: Site | undefined;
}

export interface TurnChip extends SitedText {
  readonly tone: Tone;
}

export type Passage =
  | MediaEvent
  | {
      readonly kind: 'text';
      readonly role: TextRole;
      readonly pieces: readonly SitedText[];
      readonly language?: typeof IN_ENGLISH;
    }
  | ({ readonly kind: 'fault' } & SitedText)
  | ({ readonly kind: 'rank'; readonly points: number } & SitedText);

export interface ShownTurn extends Pick<Turn, 'input' | 'step'> {
  /** Its place among all the turns of the run, whatever their seat. */
  readonly index: number;
  /** The story's own count of turns. */
  readonly number: number;
  readonly passages: readonly Passage[];
  readonly chips: readonly TurnChip[];
  readonly hasFailed: boolean;
}

const ENDINGS = { win: 'The story is won', lose: 'The story is lost', death: 'The player has died' } as const;

function chipFor(event: TurnEvent, program: Program): [Tone, string] | undefined {
  const { scores, entities } = program;
  switch (event.kind) {
    case 'award': {
      const [{ worth }, { name, owner }] = [byId(scores, event.score), scoreNameOf(program, event.score)];
      return event.granted ? ['score', `+${worth} ${owner ? `${owner}: ` : ''}${name}`] : undefined;
    }
    case 'state':
      return ['world', `${event.entity === undefined ? 'story' : byId(entities, event.entity).name} → ${event.to}`];
    case 'arc-step':
      return ['arc', `step met: ${event.title}`];
    case 'arc-chapter':
      return ['arc', `chapter done: ${event.title}`];
    case 'why':
      return event.remark === undefined ? undefined : ['warning', event.remark];
    case 'machine':
      return ['rule', `${event.owner} → ${event.key}`];
    case 'channel': {
      const { channel, value } = event;
      return ['neutral', `${channel}: ${typeof value === 'string' ? value : JSON.stringify(value)}`];
    }
    case 'media':
      return event.cue.startsWith('play') ? ['neutral', `♪ ${event.name}`] : undefined;
    case 'ending':
      return [event.ending === 'win' ? 'success' : 'danger', ENDINGS[event.ending]];
    default:
      return undefined;
  }
}

function passageFor(event: TurnEvent, program: Program): Passage | undefined {
  switch (event.kind) {
    case 'media':
      return event;
    case 'text': {
      const pieces = event.pieces.map(({ text, site = event.site }) => ({ text, site }));
      return {
        kind: 'text',
        role: event.role,
        pieces,
        ...(isEnglishReply(program, event) && { language: IN_ENGLISH }),
      };
    }
    case 'fault':
      return { kind: 'fault', text: event.message, site: event.site };
    case 'rank': {
      const rungs = program.ranks?.rungs ?? [];
      const text = rungs
        .slice(Math.max(0, event.rung - 1), event.rung + 1)
        .map(shownRung)
        .join(' → ');
      return { kind: 'rank', text, site: event.site, points: byId(rungs, event.rung).at };
    }
    default:
      return undefined;
  }
}

export function showTurn({ input, step, status, events, turnEnds }: Turn, index: number, program: Program): ShownTurn {
  const chips = events.flatMap((event) => {
    const chip = chipFor(event, program);
    return chip ? { tone: chip[0], text: chip[1], site: 'site' in event ? event.site : undefined } : [];
  });
  const passages = events.flatMap((event) => passageFor(event, program) ?? []);
  return { input, step, index, number: status.turn, passages, chips, hasFailed: endsInMiss(turnEnds) };
}
