import type { Compilation } from '../compiler/compilation';
import { type Node, nodeAt, walk } from '../compiler/syntax/tree';
import { encloses, type Position, type Span, startOf } from '../compiler/text/span';
import { nameInMessage } from '../graphs/calling';
import { loadForPlay } from '../playtest/replayer';
import { Run } from '../playtest/run';
import { showTurn } from '../playtest/transcript';
import type { QueryContext } from '../service/context';
import { type Line, lineAt } from './lines';
import { findPlace, type Place, placeOf } from './place';
import { saidIn } from './said';

/** One of the nodes that begin on a line, as a condition's card stands for. */
interface Part {
  readonly form: string;
  readonly ordinal: number;
}

export interface Spot {
  readonly place: Place;
  readonly part?: Part;
}

interface Found {
  readonly line: Span;
  /** What the comment is on, and then each node around that. */
  readonly nodes: readonly Node[];
  readonly place: Place;
  /** As in `the room “Hall”`. */
  readonly called: string;
}

function nodesOn({ block, span }: Line, form: string): Node[] {
  const nodes: Node[] = [];
  if (block.node)
    walk(
      block.node,
      (node) => void (node.form === form && encloses(span, { ...node.head, end: node.head.start }) && nodes.push(node)),
    );
  return nodes;
}

function describe(story: Compilation, line: Line, part: Part | undefined): Found {
  const { node: declaration } = line.block;
  let node = part && nodesOn(line, part.form)[part.ordinal];
  if (!node) {
    node = declaration && nodeAt([declaration], startOf(line.span));
    while (node?.inline) node = node.parent;
  }
  const nodes: Node[] = [];
  for (let at = node; at; at = at.parent) nodes.push(at);
  const named = nodes.find((one) => story.model.declared.get(one)?.length) ?? declaration;
  const called = named && !named.broken ? nameInMessage(story, named) : line.span.file;
  return { line: line.span, nodes, place: placeOf(story, line), called };
}

/** What to store of a card's node, or of the line at a position. */
function commentSpot(
  { story }: QueryContext,
  { node, position }: { readonly node?: Node; readonly position?: Position },
): (Spot & Pick<Found, 'called'>) | undefined {
  const at = node ? startOf(node.head) : position;
  const line = at && lineAt(story, at);
  if (!line) return undefined;
  const part = node?.inline && { form: node.form, ordinal: Math.max(0, nodesOn(line, node.form).indexOf(node)) };
  const { place, called } = describe(story, line, part);
  return { place, part, called };
}

/** Where each is now, by its id. `followed` has the lines of an earlier answer. */
function commentLines(
  { story }: QueryContext,
  { spots, followed }: { readonly spots: ReadonlyMap<string, Spot>; readonly followed: ReadonlyMap<string, Span> },
): ReadonlyMap<string, Found> {
  const found = new Map<string, Found>();
  for (const [id, { place, part }] of spots) {
    const span = followed.get(id);
    const line = findPlace(story, place, span && lineAt(story, startOf(span)));
    if (line) found.set(id, describe(story, line, part));
  }
  return found;
}

/** What a seat reads at the last of these commands, in the story as it is. */
async function turnReading(
  { lastValid, giveWay }: QueryContext,
  { seed, commands, seat }: { readonly seed: number; readonly commands: readonly string[]; readonly seat: number },
): Promise<string | undefined> {
  if (!lastValid) return undefined;
  const run = new Run(loadForPlay(lastValid.program), seed);
  for (const command of commands) {
    run.send(command);
    if (!(await giveWay())) return undefined;
  }
  const turns = run.turnsOf(seat).filter(({ step }) => step === commands.length);
  return turns.map((turn) => saidIn(showTurn(turn, 0, lastValid.program))).join('\n');
}

export const COMMENT_QUERIES = { commentSpot, commentLines, turnReading };
