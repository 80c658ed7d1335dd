import type { OrderVerdict } from '../audit/report';
import type { Plan } from '../chart/plan';
import { entityMadeBy } from '../compiler/analysis/symbols';
import { closestWith, declarationOf, hasRole, type Node } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import { MEND_ERRORS_FIRST } from '../editing/refusals';
import { speakerAround } from '../editing/talk/speakers';
import { holderFor } from '../inspector/addition-places';
import { arcsOf } from '../runtime/status';
import type { QueryContext, Revision } from '../service/context';
import { arcsBoard } from './arcs/board';
import { Board } from './board';
import { FlowBoard, pathOfLastTurn } from './cards/paths';
import { isTooLargeToShowWhole, overviewBoard } from './causes/board';
import { type Drop, meaningOfDrop, meaningOfRewiring, type Rewiring } from './controls/drags';
import { type Item, meaningOfJoin, type Source } from './controls/joins';
import { respondTo } from './controls/list';
import { type JoinOffer, type Meaning, type Prompt, refusing, type Response } from './controls/meaning';
import { ranked } from './controls/searching';
import { type Coverage, currentPlay, type Marks, marksOn, type ViewMarking } from './marks';
import { idOf } from './naming';
import { hasTooManyPhrases, phrasesBoard, tellingsInPlay } from './phrases/board';
import { puzzlesBoard } from './puzzles/board';
import { chartedFor } from './puzzles/charted';
import type { ChartContext } from './puzzles/context';
import { isChartPrompt, joinOnChart, respondOnChart } from './puzzles/controls';
import { chartInPlay, chartNotes } from './puzzles/queries';
import { rulesBoard } from './rules/board';
import { ownerAround, ownerById } from './rules/owners';
import { scoresBoard, scoresInPlay } from './scores/board';
import { sendBoard, type SentBoard } from './sent-board';
import { talkBoard } from './talk/board';
import { talkInPlay } from './talk/in-play';
import { peopleBoard, type Ties } from './talk/people';
import { TALK_QUERIES } from './talk/queries';
import { openCard } from './world/open-card';

/** Any board but the map, whose queries load with the first screen. */
export type BoardRequest =
  /** With no owner, or one that is gone, it is the selection's rules, or else the overview. */
  | { readonly view: 'rules'; readonly owner: string | undefined; readonly isOverview?: boolean }
  /** Likewise, one person's talk or else everyone. */
  | { readonly view: 'talk'; readonly owner: string | undefined; readonly isOverview?: boolean; readonly ties?: Ties }
  | { readonly view: 'scores' }
  | { readonly view: 'phrases'; readonly filter: string }
  | { readonly view: 'arcs' }
  | { readonly view: 'puzzles'; readonly plan: Plan; readonly order: readonly OrderVerdict[] };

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

/** As for the overview, the last story that ran stays in view while the text has an error. */
function puzzles({ story, lastValid }: QueryContext, { plan, order }: BoardRequest & { view: 'puzzles' }): Board {
  if (!lastValid) return new Board();
  const board = puzzlesBoard(lastValid, chartedFor(lastValid.program, plan), order);
  if (lastValid !== story) for (const lines of [board.nodes, board.targets]) lines.clear();
  return board;
}

function chartContext({ story }: QueryContext, plan: Plan = []): ChartContext | undefined {
  return story.program && { story, chart: chartedFor(story.program, plan) };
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
    case 'talk': {
      const { owner = '', isOverview, ties = 'feelings' } = request;
      const person = speakerAround(story.model, story.model.symbols.get(owner)?.node ?? context.selected()?.node);
      return person && !isOverview
        ? drawnOnce(story, person, () => talkBoard(story, person))
        : drawnOnce(story, ties, () => peopleBoard(story, ties));
    }
    case 'scores':
      return drawnOnce(story, 'scores', () => scoresBoard(story));
    case 'phrases': {
      const selected = hasTooManyPhrases(story) ? context.selected()?.node : undefined;
      const kept = selected && declarationOf(selected);
      const key = JSON.stringify(['phrases', request.filter, kept?.head]);
      return drawnOnce(story, key, () => phrasesBoard(story, request.filter, kept));
    }
    case 'arcs': {
      // Play adds rows to a chapter, which marks cannot do.
      const playing = currentPlay(context);
      return arcsBoard(story, playing ? arcsOf(playing.world) : []);
    }
    case 'puzzles':
      return drawnOnce(story, JSON.stringify(request), () => puzzles(context, request));
  }
}

function markingOf(context: QueryContext, request: BoardRequest, board: Board): ViewMarking {
  const [{ model }, { view }] = [context.story, request];
  if (request.view === 'puzzles') return chartInPlay(context, request.plan, board);
  // Scores are known by name, so they stay earned while the text has an error.
  if (view === 'scores') return { inPlay: scoresInPlay(model, board, context.playing()?.world) };
  const playing = currentPlay(context);
  const lit = playing && board instanceof FlowBoard ? pathOfLastTurn(board, playing) : undefined;
  if (playing && view === 'talk')
    return { ...lit, inPlay: new Map([...(lit?.inPlay ?? []), ...talkInPlay(model, board, playing.world)]) };
  if (lit) return lit;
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

/** A chapter is made of the cards that are selected, even if that is one. */
function withChosenCard(context: QueryContext, prompt: Prompt): Prompt {
  const node = context.selected()?.node;
  return prompt.control === 'canvas' && node && !prompt.selected?.length ? { ...prompt, selected: [node] } : prompt;
}

interface Question {
  readonly prompt: Prompt;
  readonly typed: string;
  /** For a port: what is on the canvas, so that it can be wired by keyboard too. */
  readonly items?: readonly Item[];
  /** On the puzzle chart. */
  readonly plan?: Plan | undefined;
}

/** The other ports' searches list all that they can be wired to already. */
const WIRED_BY_ITEM: readonly Prompt['control'][] = ['step', 'uses', 'nextChapter', 'goalStep'];

function respond(context: QueryContext, { prompt, typed, items = [], plan }: Question): Response {
  if (isChartPrompt(prompt)) {
    const chart = chartContext(context, plan);
    return chart ? respondOnChart(chart, withChosenCard(context, prompt), typed) : refusing(MEND_ERRORS_FIRST);
  }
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
  context: QueryContext,
  args: { readonly from: Source; readonly items: readonly Item[]; readonly plan?: Plan | undefined },
): Map<string, JoinOffer> {
  const chart = args.plan && chartContext(context, args.plan);
  const offerAt = (item: Item): JoinOffer | undefined =>
    chart ? joinOnChart(chart, args.from, item) : meaningOfJoin(context.story, args.from, item);
  return new Map(args.items.flatMap((item) => [offerAt(item) ?? []].flat().map((offer) => [item.id, offer] as const)));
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
  ...TALK_QUERIES,
  respond,
  joinOffers,
  rewiringOffers,
  dropMeaning,
  chartNotes,
};
