import { isJunction } from '../compiler/analysis/characters/rows';
import type { Model } from '../compiler/analysis/model';
import type { Character } from '../compiler/program/cast';
import type { Topic } from '../compiler/program/entity';
import type { Program } from '../compiler/program/program';
import { childOf, childrenOf, type Node } from '../compiler/syntax/tree';
import { FORM_SEPARATOR, formsIn } from './row';
import type { Slot } from './slot';
import { holeSlots, idPart, ownerPart } from './slot-making';

/** What players can raise and answer. What is said in reply is a phrase. */

type Subject = Pick<Topic, 'site' | 'spellings' | 'shown'>;

function subjectSlots(subject: Subject, node: Node | undefined, id: string, label: string): Slot[] {
  const { site, spellings } = subject;
  if (!node || spellings.length === 0 || isJunction(node)) return [];
  const put = (text: string): void => {
    const shown = formsIn(text).filter(Boolean);
    if (shown.length > 0) Object.assign(subject, { shown });
  };
  const home = { in: 'spellings', node } as const;
  return [
    { id, kind: 'topic', label, text: spellings.join(FORM_SEPARATOR), node, sites: [site], home, isLiteral: true, put },
  ];
}

function rowSlots(model: Model, row: Topic, what: string, label: string, within = ''): Slot[] {
  const node = model.sites[row.site];
  return subjectSlots(row, node, `${what}:${ownerPart(model, node)}/${within}${idPart(row.spellings[0] ?? '')}`, label);
}

function personSlots(model: Model, { exchanges, threads, manner }: Character, name: string): Slot[] {
  const owner = idPart(name);
  return [
    ...exchanges.flatMap(({ key, answers }) =>
      answers.flatMap((answer) => rowSlots(model, answer, 'answer', 'Answer', `${idPart(key)}/`)),
    ),
    ...threads.flatMap((thread) =>
      subjectSlots(
        thread,
        childOf(model.sites[thread.site], 'thread-topic'),
        `thread:${owner}/${idPart(thread.key)}`,
        'Topic',
      ),
    ),
    ...manner.flatMap(({ site, touches }) => {
      const lines = childrenOf(model.sites[site], 'touch').filter(({ holes }) => holes.text);
      return touches.flatMap((text, at) =>
        holeSlots(model, lines[at], 'text', {
          id: `manner:${owner}${at > 0 ? `#${at + 1}` : ''}`,
          kind: 'phrase',
          label: 'Manner',
          text,
          sites: [site],
          put: (translated) => void Object.assign(touches, { [at]: translated }),
        }),
      );
    }),
  ];
}

export function talkSlots(model: Model, { entities, actions, cast }: Program): Slot[] {
  return [
    ...[...entities, ...actions].flatMap(({ topics = [] }) =>
      topics.flatMap((row) => rowSlots(model, row, 'topic', 'Topic')),
    ),
    ...(cast?.people ?? []).flatMap((person) => personSlots(model, person, entities[person.entity]?.name ?? '')),
  ];
}
