import { type JSX } from 'react';
import { wordTest } from '../../../engine/actions/wording';
import { headText, ownerName } from '../../../engine/graphs/naming';
import type { TurnEvent } from '../../../engine/runtime/events';
import { type SoundPlay } from '../../../src/studio/play';
import { Chip } from '../../ui/parts';

import { type DetailProps, Entries, type Entry, lastTurn } from './Entries';

const OUTCOME_TONES = { ran: 'success', refused: 'danger', skipped: 'neutral', spent: 'neutral' } as const;

function explain({ story }: SoundPlay, event: TurnEvent): Entry[] {
  const { entities, scores } = story.program;
  const textAt = (site: number | undefined): string =>
    story.model.sites[site ?? -1] ? headText(story, story.model.sites[site!]!) : '';
  if (event.kind === 'action') {
    const nouns = [event.command.noun, event.command.second].flatMap((id) => entities[id ?? -1]?.name ?? []);
    return [
      {
        text: (
          <>
            Understood as <strong>{event.command.action}</strong>{' '}
            {[
              event.command.direction ?? event.command.preposition ?? [],
              nouns,
              event.command.second === undefined ? (event.command.text ?? []) : [],
            ]
              .flat()
              .join(', ')}
          </>
        ),
        aside: <Chip tone={event.succeeded ? 'success' : 'danger'}>{event.succeeded ? 'succeeded' : 'refused'}</Chip>,
      },
    ];
  }
  if (event.kind === 'unmet') {
    const name = (id: number | undefined): string => entities[id ?? -1]?.name ?? 'nothing';
    const names = { actor: name(event.actor), noun: name(event.noun), second: name(event.second) };
    return [
      { text: `Failed because ${wordTest(event.test, names, false)}`, aside: <Chip tone="danger">refused</Chip> },
    ];
  }
  if (event.kind === 'why') {
    const owner = story.model.sites[event.site] ? ownerName(story, story.model.sites[event.site]!) : '';
    return [
      {
        site: event.failed ?? event.site,
        text: (
          <>
            <span className="muted">{owner}:</span> {textAt(event.site)}
            {event.failed !== undefined && (
              <span className="toned tone-danger" style={{ display: 'block' }}>
                false: {textAt(event.failed)}
              </span>
            )}
          </>
        ),
        aside: <Chip tone={OUTCOME_TONES[event.outcome]}>{event.outcome}</Chip>,
      },
    ];
  }
  if (event.kind === 'award')
    return [
      {
        site: event.site,
        text: `Awarded ${scores[event.score]!.id}`,
        aside: event.granted ? `+${scores[event.score]!.worth}` : 'already had',
      },
    ];
  if (event.kind !== 'text') return [];
  const phrase = story.program.phrases.find(({ site }) => site === event.pieces[0]?.phrase);
  if (phrase)
    return [
      {
        site: event.pieces[0]!.site,
        text: `Said ${phrase.key}`,
        aside:
          phrase.variants.length > 1
            ? `variant ${phrase.variants.findIndex(({ site }) => site === event.pieces[0]!.site) + 1} of ${phrase.variants.length}`
            : '',
      },
    ];
  return event.message
    ? [
        {
          text: (
            <>
              Stock message <span className="mono">{event.message}</span>
            </>
          ),
        },
      ]
    : [];
}

export default function Why({ play }: DetailProps): JSX.Element {
  const { events = [], commands = [], input } = lastTurn(play) ?? {};
  const entries = events
    .toSorted((a, b) => Number(b.kind === 'action') - Number(a.kind === 'action'))
    .flatMap((event) => explain(play, event));
  return (
    <Entries
      label="Why"
      entry={(entry: Entry) => entry}
      items={input && commands.length === 0 ? [{ text: `“${input}” was not understood, and took no turn.` }] : entries}
    />
  );
}
