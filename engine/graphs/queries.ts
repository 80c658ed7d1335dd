import { entityMadeBy } from '../compiler/analysis/symbols';
import { closestWith, declarationOf, hasRole, type Node } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import { holderFor } from '../inspector/addition-places';
import { arcsOf } from '../runtime/status';
import type { QueryContext, Revision } from '../service/context';
import { arcsBoard } from './arcs/board';
import type { Board } from './board';
import { FlowBoard, pathOfLastTurn } from './cards/paths';
import { isTooLargeToShowWhole, overviewBoard } from './causes/board';
import { type Drop, meaningOfDrop, meaningOfRewiring, type Rewiring } from './controls/drags';
import { type Item, type JoinOffer, meaningOfJoin, type Source } from './controls/joins';
import { respondTo } from './controls/list';
import type { Meaning, Prompt, Response } from './controls/meaning';
import { ranked } from './controls/searching';
import { type Coverage, currentPlay, type Marks, marksOn, type ViewMarking } from './marks';
import { idOf } from './naming';
import { phrasesBoard, tellingsInPlay } from './phrases/board';
import { puzzlesBoard, type Search } from './puzzles/board';
import { rulesBoard } from './rules/board';
import { ownerAround, ownerById } from './rules/owners';
import { scoresBoard, scoresInPlay } from './scores/board';
import { sendBoard, type SentBoard } from './sent-board';
import { openCard } from './world/open-card';

/** Any board but the map, whose queries load with the first screen. */
export type BoardRequest =
  /** With no owner, or one that is gone, it is the selection's rules, or else the overview. */
  | { readonly view: 'rules'; readonly owner: string | undefined; readonly isOverview?: boolean }
  | { readonly view: 'scores' }
  | { readonly view: 'phrases'; readonly filter: string }
  | { readonly view: 'arcs' }
  | { readonly view: 'puzzles'; readonly search: Search | undefined };

const lastDrawn = remembering((_: Revision): { key?: unknown; board?: Board } => ({}));

/** The marks are asked for at every click and turn, and need the board that the page has. */
function drawnOnce(story: Revision, key: unknown, draw: () => Board): Board {
  const last = lastDrawn(story);
  if (!last.board || last.key !== key) [last.key, last.board] = [key, draw()];
  return last.board;
}

/** Causes need a story that runs. While the text has an error the last such stays in view, with no lines to act on. */
function overview(context: QueryContext): Board {
  const { story, lastValid = story } = context;
  const selected = lastValid === story && isTooLargeToShowWhole(story) ? context.selected()?.node : undefined;
  const centre = selected && (closestWith(selected, 'rule') ?? declarationOf(selected));
  return drawnOnce(story, centre?.head ?? 'overview', () => {
    const board = overviewBoard(lastValid, centre);
    if (lastValid !== story) for (const lines of [board.nodes, board.targets]) lines.clear();
    return board;
  });
}

function boardFor(context: QueryContext, request: BoardRequest): Board {
  const { story } = context;
  switch (request.view) {
    case 'rules': {
      const owner = request.isOverview
        ? undefined
        : (ownerById(story.model, request.owner) ?? ownerAround(context.selected()?.node, story.model));
      return owner ? drawnOnce(story, owner, () => rulesBoard(story, owner)) : overview(context);
    }
    case 'scores':
      return drawnOnce(story, 'scores', () => scoresBoard(story));
    case 'phrases':
      return drawnOnce(story, `phrases ${request.filter}`, () => phrasesBoard(story, request.filter));
    case 'arcs': {
      // Play adds rows to a chapter, which marks cannot do.
      const playing = currentPlay(context);
      return arcsBoard(story, playing ? arcsOf(playing.world) : []);
    }
    case 'puzzles':
      return puzzlesBoard(story, request.search);
  }
}

function markingOf(context: QueryContext, { view }: BoardRequest, board: Board): ViewMarking {
  const { model } = context.story;
  // Scores are known by name, so they stay earned while the text has an error.
  if (view === 'scores') return { inPlay: scoresInPlay(model, board, context.playing()?.world) };
  const playing = currentPlay(context);
  if (playing && board instanceof FlowBoard) return pathOfLastTurn(board, playing);
  return playing && view === 'phrases' ? { inPlay: tellingsInPlay(model, board, playing.world) } : {};
}

function viewBoard(context: QueryContext, request: BoardRequest): SentBoard {
  return sendBoard(context.story, boardFor(context, request));
}

function viewMarks(
  context: QueryContext,
  args: { readonly request: BoardRequest; readonly coverage?: Coverage },
): Marks {
  const board = boardFor(context, args.request);
  return marksOn(context, board.nodes, args.coverage, markingOf(context, args.request, board));
}

function openMapCard(context: QueryContext): SentBoard {
  return sendBoard(context.story, openCard(context.story, context.selected()?.node));
}

/** The declaration whose rules the selection is among. One that is itself selected, or a rule of it, may have just been made. */
function selectedRuleOwner(context: QueryContext): { readonly owner: string; readonly isNew: boolean } | undefined {
  const [{ model }, node] = [context.story, context.selected()?.node];
  const owner = ownerAround(node, model);
  return owner && { owner: idOf(model, owner), isNew: hasRole(node, 'rule-owner') || hasRole(node, 'rule') };
}

/** What is added to a canvas goes by the selection: on the map, into the room in view. */
function withSelection(context: QueryContext, prompt: Prompt): Prompt {
  if (prompt.control !== 'canvas') return prompt;
  const node = context.selected()?.node;
  if (prompt.view !== 'world') return { ...prompt, node: prompt.node ?? node };
  const own: Node[] = entityMadeBy(context.story.model, node) && node ? [node] : [];
  const selected = prompt.selected?.length ? prompt.selected : own;
  return { ...prompt, selected, node: holderFor(context, { holder: 'in view' })?.node };
}

interface Question {
  readonly prompt: Prompt;
  readonly typed: string;
  /** For a port: what is on the canvas, so that it can be wired by keyboard too. */
  readonly items?: readonly Item[];
}

/** The other ports' searches list all that they can be wired to already. */
const WIRED_BY_ITEM: readonly Prompt['control'][] = ['step', 'uses', 'nextChapter'];

function respond(context: QueryContext, { prompt, typed, items = [] }: Question): Response {
  const response = respondTo(context.story, withSelection(context, prompt), typed);
  if (response.kind !== 'search' || !WIRED_BY_ITEM.includes(prompt.control)) return response;
  const offers = [...joinOffers(context, { from: prompt as Source, items }).values()].filter(
    ({ meaning }) => meaning.kind !== 'refuse',
  );
  const wires = [
    ...new Map(
      offers.map(({ says, meaning }) => [says, { label: says, detail: 'Wire to this', keywords: 'wire', meaning }]),
    ).values(),
  ];
  const [made, known] = [true, false].map((isNew) =>
    response.choices.filter((choice) => (choice.isNew ?? false) === isNew),
  );
  return { ...response, choices: [...(known ?? []), ...ranked(wires, typed), ...(made ?? [])] };
}

/** What a wire from a port would do at each of some items, by their ids. */
function joinOffers(
  { story }: QueryContext,
  args: { readonly from: Source; readonly items: readonly Item[] },
): Map<string, JoinOffer> {
  return new Map(
    args.items.flatMap((item) =>
      [meaningOfJoin(story, args.from, item) ?? []].flat().map((offer) => [item.id, offer] as const),
    ),
  );
}

/** The same for the end of a wire that is being moved. */
function rewiringOffers(
  { story }: QueryContext,
  args: { readonly ways: readonly (Rewiring & { readonly id: string })[] },
): Map<string, JoinOffer> {
  return new Map(
    args.ways.flatMap((way) => [meaningOfRewiring(story, way) ?? []].flat().map((offer) => [way.id, offer] as const)),
  );
}

function dropMeaning({ story }: QueryContext, args: Drop & { readonly view: string }): Meaning | undefined {
  return meaningOfDrop(story, args, args.view === 'world');
}

export const GRAPH_QUERIES = {
  viewBoard,
  viewMarks,
  openMapCard,
  selectedRuleOwner,
  respond,
  joinOffers,
  rewiringOffers,
  dropMeaning,
};
