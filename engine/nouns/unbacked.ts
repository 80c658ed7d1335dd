import type { Model } from '../compiler/analysis/model';
import type { Entity } from '../compiler/program/entity';
import type { Node } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import type { Span } from '../compiler/text/span';
import { asNameWords, writtenName } from '../editing/names';
import type { QueryContext } from '../service/context';
import { type NounPhrase, nounPhrasesIn } from './phrases';
import { proseOf, singularsIn, surroundingsOf } from './rooms';
import { type UnmentionedScenery, unmentionedScenery } from './unmentioned';

/** A noun in a room's prose that nothing answers to. */
export interface UnbackedNoun extends Pick<NounPhrase, 'name' | 'noun' | 'singular' | 'isPlural'> {
  readonly span: Span;
  /** Which of the room's things it may be another word for. */
  readonly likely: number | undefined;
}

export interface RoomNouns {
  readonly name: string;
  readonly room: Node;
  readonly things: readonly { readonly name: string; readonly thing: Node }[];
  readonly nouns: readonly UnbackedNoun[];
}

export interface UnbackedNouns {
  readonly rooms: readonly RoomNouns[];
  /** Later rooms have some too. */
  readonly hasMore: boolean;
  /** The opposite fault: a thing with no noun in the prose. */
  readonly unmentioned: readonly UnmentionedScenery[];
}

const SHORTEST_STEM = 4;

/** A “doorstep” or a “door knob” may well be the door, and a “house” the greenhouse. */
function mayMean({ name, singular }: NounPhrase, thing: Entity): boolean {
  const isPartOf = (part: string, whole: string): boolean => part.length >= SHORTEST_STEM && whole.includes(part);
  return [thing.name, ...thing.aliases]
    .map((one) => singularsIn(one).at(-1) ?? '')
    .some(
      (noun) =>
        isPartOf(noun, singular) ||
        (isPartOf(singular, noun) && noun.endsWith(singular)) ||
        singularsIn(name).includes(noun),
    );
}

function nounsOfRoom(
  { model, sources }: QueryContext['story'],
  id: number,
  room: Node,
  dismissed: ReadonlySet<string>,
): Omit<RoomNouns, 'name'> {
  const { things: ids, answersTo } = surroundingsOf(model, id);
  const things = ids.flatMap((one) => editable(model, model.draft.entities[one]));
  const nouns = new Map<string, UnbackedNoun>();
  for (const { span } of proseOf(model, room))
    for (const phrase of nounPhrasesIn(textAt(sources, span))) {
      const { name, noun, singular, isPlural, start, end } = phrase;
      if (nouns.has(singular) || dismissed.has(singular) || singularsIn(noun).some(answersTo)) continue;
      const likely = things.findIndex(({ entity }) => mayMean(phrase, entity));
      nouns.set(singular, {
        name: asNameWords(name).join(' '),
        noun,
        singular,
        isPlural,
        span: { file: span.file, start: span.start + start, end: span.start + end },
        likely: likely < 0 ? undefined : likely,
      });
    }
  return {
    room,
    things: things.map(({ entity, node }) => ({ name: writtenName(entity), thing: node })),
    nouns: [...nouns.values()],
  };
}

/** One of a group of rooms has no block of its own, for a fix to name. */
function editable({ sites }: Model, entity: Entity | undefined): { entity: Entity; node: Node }[] {
  const node = entity && sites[entity.site];
  return entity && node?.form === 'create' && !node.grouped ? [{ entity, node }] : [];
}

/** Whole rooms, until `most` nouns are found. There is no answer while the story has errors, or if it changes meanwhile. */
export async function unbackedNouns(
  { story, giveWay }: QueryContext,
  { dismissed, most }: { readonly dismissed: readonly string[]; readonly most: number },
): Promise<UnbackedNouns | undefined> {
  if (!story.program) return undefined;
  const [rooms, unwanted] = [[] as RoomNouns[], new Set(dismissed)];
  const unmentioned = unmentionedScenery(story, unwanted);
  let count = 0;
  for (const [id, entity] of story.model.draft.entities.entries()) {
    const [block] = entity.kind === 'room' && !entity.expanse ? editable(story.model, entity) : [];
    if (!block) continue;
    if (!(await giveWay())) return undefined;
    const found = nounsOfRoom(story, id, block.node, unwanted);
    if (found.nouns.length === 0) continue;
    if (count >= most) return { rooms, hasMore: true, unmentioned };
    count += found.nouns.length;
    rooms.push({ name: entity.name, ...found });
  }
  return { rooms, hasMore: false, unmentioned };
}
