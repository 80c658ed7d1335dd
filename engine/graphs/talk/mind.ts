import { childOf, childrenOf, childrenWith, hasRole, isForm, type Node, textsOf } from '../../compiler/syntax/tree';
import { spacedKey } from '../../compiler/text/names';
import { USUAL_MOOD } from '../../language/character-words';
import type { FormId } from '../../language/forms';
import type { Field, SentencePart } from '../board';
import { adder } from '../cards/owner';
import { Pen } from '../cards/pen';

/** The rows of a person's card that say what is in their mind. */

export function writeMood(pen: Pen, person: Node): void {
  const line = childOf(person, 'mood');
  const adding = { control: 'add', spec: { form: 'mood', holes: { mood: '' } } } as const;
  const mood = line
    ? pen.pick(line, 'Mood', line.holes.mood?.text ?? '', { control: 'hole', hole: 'mood' }, 'world')
    : pen.pick(person, 'Mood', USUAL_MOOD, adding, 'neutral');
  pen.row('mood', ['mood', mood]);
}

export function writeKnowledge(pen: Pen, person: Node): void {
  const chips = childrenOf(person, 'knows').map((line) => {
    const [topic, isConfided] = [
      spacedKey(line.holes.topic?.text ?? ''),
      textsOf(line.holes.marks).includes('confided'),
    ];
    return pen.pick(
      line,
      `Knows ${topic}`,
      isConfided ? `${topic} (secret)` : topic,
      { control: 'known' },
      isConfided ? 'warning' : 'neutral',
    );
  });
  if (chips.length > 0) pen.row('knows', ['knows', ...chips]);
}

/** A line's sentence. A list of words is retyped whole, since to pick one would lose the others. */
export function mindSentence(pen: Pen, line: Node): SentencePart[] {
  const parts = pen.sentence(line).map((part) => {
    const hole =
      typeof part === 'object' && part.edit.by === 'pick' && part.edit.control.control === 'hole'
        ? part.edit.control.hole
        : '';
    return typeof part === 'object' && line.row.holes[hole]?.list
      ? { ...part, edit: { by: 'hole', hole, isList: true } as const }
      : part;
  });
  return [...parts, pen.remover(line, 'this line')];
}

/** Goals and influences have cards of their own. */
export function writeMind(pen: Pen, person: Node): void {
  writeMood(pen, person);
  writeKnowledge(pen, person);
  for (const line of childrenWith(person, 'character')) {
    if (isForm(line, 'mood', 'knows', 'goal', 'influence') || hasRole(line, 'inert')) continue;
    pen.row(line.form, mindSentence(pen, line), { style: 'close' }, line);
  }
  const add = (what: string, form: FormId): Field => adder(pen, person, what, form);
  pen.row(
    'mind',
    [
      pen.offer(person, 'Add: feeling', '+ feeling', { control: 'feeling' }),
      add('knowledge', 'knows'),
      add('belief', 'thinks'),
    ],
    { style: 'close' },
  );
}

export function writeManner(pen: Pen, blocks: readonly Node[]): void {
  for (const row of blocks.flatMap((block) => childrenOf(block, 'manner')))
    for (const line of [row, ...childrenOf(row, 'touch')])
      pen.row(line.form, mindSentence(pen, line), { style: 'close' }, line);
}
