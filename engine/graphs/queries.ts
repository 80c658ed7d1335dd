import type { Model } from '../compiler/analysis/model';
import { remembering } from '../compiler/text/remembering';
import { nextVariants } from '../playtest/previews';
import { arcsOf } from '../runtime/status';
import type { QueryContext, Revision } from '../service/context';
import { arcsBoard } from './arcs/board';
import { dropInArcs, joinInArcs } from './arcs/drags';
import type { Board } from './board';
import type { Drop, Join, Meaning } from './drags';
import { type Coverage, currentPlay, type InPlay, type Marks, marksOn } from './marks';
import { idOf } from './naming';
import { phrasesBoard, variantsInPlay } from './phrases/board';
import { dropInPhrases, joinInPhrases } from './phrases/drags';
import { puzzlesBoard, type Search } from './puzzles/board';
import { rulesBoard } from './rules/board';
import { dropInOverview, dropInRules, joinInRules } from './rules/drags';
import { overviewBoard } from './rules/overview';
import { ownerAround, ownerById } from './rules/owners';
import { scoresBoard } from './scores/board';
import { dropInScores, joinInScores } from './scores/drags';
import { scoresInPlay } from './scores/in-play';
import { sendBoard, type SentBoard } from './sent-board';
import { dropOnMap, joinOnMap } from './world/drags';

/** Any board but the map, whose queries load with the first screen. */
export type BoardRequest =
  /** With no owner, or one that is gone, it is the selection's rules, or else the overview. */
  | { readonly view: 'rules'; readonly owner: string | undefined }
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

function boardFor(context: QueryContext, request: BoardRequest): Board {
  const { story } = context;
  switch (request.view) {
    case 'rules': {
      const owner = ownerById(story.model, request.owner) ?? ownerAround(context.selected()?.node);
      return drawnOnce(story, owner ?? 'overview', () => (owner ? rulesBoard(story, owner) : overviewBoard(story)));
    }
    case 'scores':
      return drawnOnce(story, 'scores', () => scoresBoard(story));
    case 'phrases':
      return drawnOnce(story, `phrases ${request.filter}`, () => phrasesBoard(story, request.filter));
    case 'arcs': {
      // Play adds rows to a chapter and so moves the cards under it, which marks cannot do.
      const playing = currentPlay(context);
      return arcsBoard(story, playing ? arcsOf(playing.run.party.host.world) : []);
    }
    case 'puzzles':
      return puzzlesBoard(story, request.search);
  }
}

function inPlayOn(context: QueryContext, { view }: BoardRequest, board: Board): Map<string, InPlay> | undefined {
  const { model } = context.story;
  // Scores are known by name, so they stay earned while the text has an error.
  if (view === 'scores') return scoresInPlay(model, board, context.playing()?.world);
  const playing = view === 'phrases' ? currentPlay(context) : undefined;
  return playing && variantsInPlay(model, board, nextVariants(playing.world));
}

function viewBoard(context: QueryContext, request: BoardRequest): SentBoard {
  return sendBoard(context.story, boardFor(context, request));
}

function viewMarks(
  context: QueryContext,
  args: { readonly request: BoardRequest; readonly coverage?: Coverage },
): Marks {
  const board = boardFor(context, args.request);
  return marksOn(context, board.nodes, args.coverage, { inPlay: inPlayOn(context, args.request, board) });
}

/** The id of the declaration whose rules the selection is among. */
function selectedRuleOwner(context: QueryContext): string | undefined {
  const owner = ownerAround(context.selected()?.node);
  return owner && idOf(context.story.model, owner);
}

interface Drags {
  join(join: Join, model: Model): Meaning | undefined;
  drop(drop: Drop, model: Model): Meaning | undefined;
}

const DRAGS = {
  world: { join: joinOnMap, drop: dropOnMap },
  overview: { join: joinInRules, drop: dropInOverview },
  rules: { join: joinInRules, drop: dropInRules },
  scores: { join: joinInScores, drop: dropInScores },
  phrases: { join: joinInPhrases, drop: dropInPhrases },
  arcs: { join: joinInArcs, drop: dropInArcs },
} satisfies Record<string, Drags>;

/** The boards on which a drag can mean something. */
export type EditableBoard = keyof typeof DRAGS;

function meaningOfJoin({ story }: QueryContext, args: Join & { readonly on: EditableBoard }): Meaning | undefined {
  return DRAGS[args.on].join(args, story.model);
}

function meaningOfDrop({ story }: QueryContext, args: Drop & { readonly on: EditableBoard }): Meaning | undefined {
  return DRAGS[args.on].drop(args, story.model);
}

export const GRAPH_QUERIES = { viewBoard, viewMarks, selectedRuleOwner, meaningOfJoin, meaningOfDrop };
