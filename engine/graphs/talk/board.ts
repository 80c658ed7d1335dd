import { asking } from '../../actions/asking';
import { talking } from '../../actions/talking';
import { telling } from '../../actions/telling';
import { blocksOf, isJunction, topicsOf } from '../../compiler/analysis/characters/rows';
import type { StorySymbol } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import { spacedKey } from '../../compiler/text/names';
import { specOf } from '../../editing/spec-of';
import { type Field, heightOf } from '../board';
import { FlowBoard } from '../cards/paths';
import { Pen } from '../cards/pen';
import { addNeighbourhood } from '../causes/board';
import type { Control } from '../controls/control';
import { clauseFor } from '../controls/flow-controls';
import { GAP } from '../controls/gaps';
import { titleOf } from '../naming';
import { inWords } from '../plain-words';
import { drawRows, TalkDrawer } from './drawer';
import { drawGoal, drawInfluence } from './goals';
import { writeManner, writeMind } from './mind';
import { SPEECH_WIDTH, subjectParts, Talk } from './talk';
import { drawThread } from './threads';

/** One person's talk: their card has a port for each way that it can begin. */

const TALK_ACTIONS: readonly string[] = [talking.name, asking.name, telling.name];

/** A port for a row that is not written yet. */
function offer(pen: Pen, person: Node, text: string, control: Control): void {
  pen.words(text, text, { style: 'unwired', out: pen.port(person, 'flow', text, control) });
}

function writeGreetings(talk: Talk, pen: Pen): void {
  const { story, person } = talk;
  const rows = blocksOf(story.model, person, 'define-greetings').flatMap((block) => childrenOf(block, 'greeting'));
  const first = { form: 'greeting', holes: { occasion: 'first time' } } as const;
  if (!rows.some(({ holes }) => holes.occasion?.text === first.holes.occasion))
    offer(pen, person.node, inWords(story.model, first), { control: 'talkRow', ...first });
  for (const row of rows)
    talk.exit(pen, `greeting ${row.holes.occasion?.text}`, [inWords(story.model, specOf(story.sources, row))], row);
}

/** The person's own rules answer what no topic does. */
function writeOwnRules(talk: Talk, pen: Pen): void {
  const { story, person } = talk;
  const rules = childrenOf(person.node, 'clause').filter(({ holes }) =>
    TALK_ACTIONS.includes(holes.action?.text ?? ''),
  );
  const isCatchAll = ({ holes }: Node<'clause'>): boolean =>
    holes.action?.text === asking.name && holes.phase?.text === 'on';
  for (const rule of rules)
    talk.exit(
      pen,
      `rule ${rule.holes.action?.text}`,
      [isCatchAll(rule) ? 'anything else' : inWords(story.model, specOf(story.sources, rule), rule)],
      rule,
    );
  if (!rules.some(isCatchAll))
    offer(pen, person.node, 'anything else', {
      control: 'add',
      spec: clauseFor(story.model, asking.name, [GAP], true),
    });
}

/** A row that leads to a card of its own: a thread, a goal or an influence. */
function writeLead(talk: Talk, pen: Pen, what: string, node: Node, card: string): void {
  const row = pen.words(`${what} ${card}`, `${what}: ${spacedKey(titleOf(talk.story, node))}`, {
    style: 'exit',
    out: { type: 'flow' },
  });
  const cut = { control: 'fixed', reason: `Delete the ${what}’s own card instead.` } as const;
  talk.board.join(pen.id, card, { fromRow: row.id, tone: node.row.tone ?? 'arc', dashed: true, cut });
}

function drawPerson(talk: Talk): void {
  const { story, board, person, group } = talk;
  const [{ model }, { node }, pen] = [story, person, talk.pen('person')];
  writeMind(pen, node);
  writeManner(pen, blocksOf(model, person, 'define-manner'));
  writeGreetings(talk, pen);
  for (const row of topicsOf(model, person))
    if (!isJunction(row))
      talk.exit(
        pen,
        `topic ${(row.holes.entity ?? row.holes.spellings)?.text}`,
        ['asked about', ...subjectParts(pen, row, 'Topic', 'rule')],
        row,
      );
  writeOwnRules(talk, pen);
  for (const row of blocksOf(model, person, 'define-initiative').flatMap((block) => childrenOf(block, 'initiative')))
    talk.exit(pen, `unasked ${row.holes.occasion?.text}`, [inWords(model, specOf(story.sources, row))], row);
  // Cards are laid out in the order that they are added, so the person's is added first and has the rest of its rows later.
  const looks = { tone: 'world', title: person.name, name: pen.name(person) } as const;
  const at = board.cards.indexOf(board.add({ ...looks, id: pen.id, group, width: SPEECH_WIDTH, rows: pen.rows }, node));
  drawRows(talk);
  for (const thread of blocksOf(model, person, 'define-conversation')) {
    writeLead(talk, pen, 'thread', thread, drawThread(talk, thread));
    drawRows(talk);
  }
  for (const goal of childrenOf(node, 'goal')) writeLead(talk, pen, 'goal', goal, drawGoal(talk, goal));
  for (const own of childrenOf(node, 'influence')) writeLead(talk, pen, 'influence', own, drawInfluence(talk, own));
  const adding = (only: string): Field =>
    pen.offer(node, `Add: ${only}`, `+ ${only}`, { control: 'canvas', view: 'talk', only });
  pen.row('more', ['topic', 'greeting', 'thread', 'goal'].map(adding));
  board.cards.splice(
    at,
    1,
    ...board.cards.slice(at, at + 1).map((card) => ({ ...card, height: heightOf(pen.rows, card.width) })),
  );
  board.opensOn = pen.id;
}

export function talkBoard(story: Compilation, person: StorySymbol): FlowBoard {
  const board = new FlowBoard();
  board.layout = 'stacked';
  board.subject = person.key;
  board.owner = { name: person.name, node: person.node };
  const talk = new Talk(story, board, person);
  drawPerson(talk);
  for (const row of topicsOf(story.model, person).filter(isJunction))
    new TalkDrawer(talk, row, {
      id: talk.pen(`junction ${row.holes.spellings?.text}`).id,
      group: talk.group,
    }).drawJunction();
  drawRows(talk);
  for (const question of blocksOf(story.model, person, 'define-exchange')) {
    talk.question(question);
    drawRows(talk);
  }
  for (const join of talk.jumps) join();
  addNeighbourhood(story, board, blocksOf(story.model, person), 'What this talk depends on, and what it sets off');
  return board;
}
