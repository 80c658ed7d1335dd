import { blocksOf, isJunction, topicsOf } from '../../compiler/analysis/characters/rows';
import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { type Character, characterOf } from '../../compiler/program/cast';
import { childOf, childrenOf, type Node } from '../../compiler/syntax/tree';
import { counted } from '../../compiler/text/wording';
import { isSpeaker } from '../../editing/talk/speakers';
import { ALLIANCE, FEELINGS, valueOfFeeling } from '../../language/character-words';
import { Board, WIDE } from '../board';
import { talkLink } from '../cards/owner';
import { Pen } from '../cards/pen';
import { writtenPerson } from '../controls/talk-controls';
import { namedBy } from '../naming';
import { mindSentence, writeKnowledge, writeMood } from './mind';

/** Everyone in the story, wired by who feels what toward whom, or by who passes what on. */

export type Ties = 'feelings' | 'gossip';

const cardOf = ({ key }: StorySymbol): string => `${key}#people`;

function writeSummary(pen: Pen, person: StorySymbol): void {
  const { model } = pen.story;
  const counts = {
    topic: topicsOf(model, person).filter((row) => !isJunction(row)).length,
    question: blocksOf(model, person, 'define-exchange').length,
    thread: blocksOf(model, person, 'define-conversation').length,
    goal: childrenOf(person.node, 'goal').length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  pen.row('talk', [talkLink(pen, person.node)]);
  if (parts.length > 0) pen.words('counts', parts.join(', '), { style: 'quiet' });
}

function writeFeelings(pen: Pen, person: Node, people: readonly StorySymbol[]): void {
  for (const line of childrenOf(person, 'feels')) {
    const other = people.find((one) => one.node !== person && namedBy(pen.story.model, line).includes(one));
    const row = pen.row(
      `feels ${line.holes.toward?.text}`,
      pen.sentence(line),
      { style: 'way', out: other && { type: 'phrase' } },
      line,
    );
    const value = FEELINGS.find(({ word }) => word === line.holes.feeling?.text)?.value ?? 0;
    const tone = (['danger', 'neutral', 'success'] as const)[Math.sign(value) + 1];
    if (other) pen.board.targets.set(pen.board.join(pen.id, cardOf(other), { fromRow: row.id, tone }).id, line);
  }
  pen.words('feeling', '+ feeling', {
    style: 'unwired',
    out: pen.port(person, 'phrase', 'feeling', { control: 'feeling' }),
  });
}

/** Whether they would tell the other, going by how they feel at the start. */
function wouldTell({ draft }: Model, speaker: StorySymbol, listener: StorySymbol): boolean {
  const [own, other] = [speaker, listener].map(({ index }) => characterOf(draft.cast, index));
  if (!own?.spreading || own.spreading.topics?.length === 0 || !other?.spreading || own === other) return false;
  const feeling = ({ feelings }: Character, toward: number): number =>
    valueOfFeeling(feelings.find((one) => one.toward === toward)?.feeling ?? '');
  const isAllied = own.feelings.some(
    ({ toward }) => feeling(own, toward) > ALLIANCE && feeling(other, toward) > ALLIANCE,
  );
  const admits = { anyone: true, trusted: feeling(own, listener.index) > 0, allied: isAllied };
  return admits[own.spreading.audience] && !own.spreading.except.includes(listener.index);
}

function writeGossip(pen: Pen, person: StorySymbol, people: readonly StorySymbol[]): void {
  const { model } = pen.story;
  const line = childOf(person.node, 'spreads');
  const out = pen.port(person.node, 'phrase', 'gossip', { control: 'gossip' });
  writeKnowledge(pen, person.node);
  const row = line
    ? pen.row('spreads', mindSentence(pen, line), { out }, line)
    : pen.words('gossip', '+ gossip', { style: 'unwired', out });
  for (const other of people.filter((one) => wouldTell(model, person, one))) {
    const cut = { control: 'cutGossip', listener: writtenPerson(model, other.node) } as const;
    const wire = pen.board.join(pen.id, cardOf(other), { fromRow: row.id, tone: 'phrase', dashed: true, cut });
    if (line) pen.board.targets.set(wire.id, line);
  }
}

export function peopleBoard(story: Compilation, ties: Ties): Board {
  const { model } = story;
  const board = new Board();
  board.layout = 'stacked';
  board.subject = `people ${ties}`;
  const speakers = symbolsOfKind(model, 'entity').filter(({ node }) => isSpeaker(model, node));
  const player =
    ties === 'feelings' && speakers.length > 0
      ? symbolsOfKind(model, 'entity').filter(({ index }) => index === model.draft.player)
      : [];
  const people = [...speakers, ...player];
  for (const person of people) {
    const pen = new Pen(story, board, cardOf(person));
    const card = { id: pen.id, group: 'people', rows: pen.rows, title: person.name, in: { type: 'phrase' } } as const;
    if (player.includes(person)) {
      board.add({ ...card, tone: 'neutral', width: 150 }, person.node);
      continue;
    }
    writeMood(pen, person.node);
    writeSummary(pen, person);
    if (ties === 'feelings') writeFeelings(pen, person.node, people);
    else writeGossip(pen, person, people);
    board.add({ ...card, tone: 'world', width: WIDE, name: pen.name(person) }, person.node);
  }
  return board;
}
