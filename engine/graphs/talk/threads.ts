import { symbolOf } from '../../compiler/analysis/symbols';
import { childOf, childrenOf, type Node } from '../../compiler/syntax/tree';
import { writeCondition } from '../cards/conditions';
import { adder } from '../cards/owner';
import { GAP } from '../controls/gaps';
import { SPEECH_WIDTH, Talk } from './talk';

/** A thread's card has a port for each beat, and for each way that it can be left and taken up. Gives its id. */
export function drawThread(talk: Talk, thread: Node): string {
  const symbol = symbolOf(talk.story.model, thread);
  const pen = talk.pen(`thread ${symbol?.name}`);
  const [topic, opens, conclusion] = [
    childOf(thread, 'thread-topic'),
    childOf(thread, 'opens-when'),
    childOf(thread, 'conclusion'),
  ];
  const beats = childrenOf(thread, 'beat');
  if (topic) pen.row('about', pen.sentence(topic));
  if (opens) writeCondition(pen, opens, { lead: 'raised unasked when' });
  beats.forEach((beat, at) => talk.exit(pen, `beat ${at}`, [`beat ${at + 1}`], beat));
  if (conclusion) talk.exit(pen, 'conclusion', ['conclusion'], conclusion);
  for (const row of childrenOf(thread, 'thread-turn'))
    talk.exit(pen, `turn ${row.holes.moment?.text}`, ['when', pen.hole(row, 'moment')], row);
  pen.row('more', [
    pen.offer(thread, 'Add: beat', '+ beat', {
      control: 'add',
      spec: { form: 'beat', children: [GAP] },
      index: thread.children.indexOf(beats.at(-1) ?? conclusion ?? thread) + Number(beats.length > 0),
    }),
    ...(conclusion ? [] : [adder(pen, thread, 'conclusion', 'conclusion', {}, [GAP])]),
    ...(topic ? [] : [adder(pen, thread, 'topic', 'thread-topic', { spellings: '' })]),
    ...(opens ? [] : [adder(pen, thread, 'raised unasked', 'opens-when')]),
    adder(pen, thread, 'interruption', 'thread-turn', {}, [GAP]),
  ]);
  const strength = thread.holes.strength?.text ?? 'passive';
  talk.board.add(
    {
      id: pen.id,
      group: talk.group,
      width: SPEECH_WIDTH,
      tone: 'phrase',
      title: symbol?.name ?? 'Thread',
      name: symbol && pen.name(symbol),
      corner: pen.hole(thread, 'strength', strength),
      in: { type: 'flow' },
      rows: pen.rows,
    },
    thread,
  );
  return pen.id;
}
