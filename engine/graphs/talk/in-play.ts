import type { Model } from '../../compiler/analysis/model';
import type { Site } from '../../compiler/program/ids';
import { castOf } from '../../runtime/characters/cast';
import { moodOf } from '../../runtime/characters/mind';
import { THREAD_STATUSES, UNOPENED } from '../../runtime/characters/person';
import { World } from '../../runtime/game';
import { Board } from '../board';
import type { InPlay } from '../marks';

/** What each person is in the middle of, by the site of the block that says so. */
function notesIn(world: World): Map<Site, string> {
  const cast = castOf(world.game);
  const notes = new Map<Site, string>();
  for (const person of cast?.people ?? []) {
    const question = person.rows.exchanges[world.get(person.question) - 1];
    const { valence, arousal, home } = person;
    if (cast && (world.get(valence) !== home.valence || world.get(arousal) !== home.arousal))
      notes.set(person.thing.entity.site, `${moodOf(cast, world, person)} now`);
    if (world.is(person.question) && question) notes.set(question.exchange.site, 'waiting now');
    for (const { thread, status } of person.threads)
      if (world.get(status) !== UNOPENED) notes.set(thread.site, THREAD_STATUSES[world.get(status)] ?? '');
    for (const { goal, step } of cast?.goals.get(person) ?? []) {
      const next = goal.steps[world.get(step) - 1];
      if (next) notes.set(goal.site, 'under way').set(next.site, 'next');
    }
  }
  return notes;
}

export function talkInPlay({ siteOf }: Model, { cards, nodes }: Board, world: World): Map<string, InPlay> {
  const notes = notesIn(world);
  return new Map(
    cards.flatMap(({ id }) => {
      const node = nodes.get(id);
      const note = node && notes.get(siteOf.get(node) ?? -1);
      return note ? [[id, { note }] as const] : [];
    }),
  );
}
