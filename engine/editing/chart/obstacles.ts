import { isGiving, type Milestone } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf, roomOf } from '../../compiler/analysis/starting-places';
import type { Draft } from '../drafting';
import {
  addAlternative,
  block,
  darken,
  endOnce,
  isHeld,
  lockAway,
  lockDoors,
  refuseUntil,
  trade,
  type Ends,
  handOver,
  reveal,
} from './building';
import { entrancesOf, handoversOf, movesOf } from './lines';

/** The ways to keep one milestone until after another, in plain Chord. */

interface ObstacleKind {
  readonly suits: (model: Model, before: Milestone, after: Milestone) => boolean;
  readonly build: (draft: Draft, ends: Ends) => void;
}

/** It is a thing or a person that starts somewhere, and not what the first milestone is about. */
function isMovable(model: Model, before: Milestone, { kind, entity }: Milestone): boolean {
  return (
    kind !== 'reach' &&
    entity !== before.entity &&
    roomOf(model, entity) !== undefined &&
    holdersOf(model, entity).length > 0
  );
}

const isLocked = ({ draft }: Model, id: number): boolean => draft.entities[id]?.traits.lockable !== undefined;
const isPerson = ({ draft }: Model, id: number): boolean => draft.entities[id]?.kind === 'person';

/** It is a thing to get that nobody holds, and that no rule moves. */
function liesStill(model: Model, before: Milestone, after: Milestone): boolean {
  const isCarried = holdersOf(model, after.entity).some((id) => isPerson(model, id));
  return isHeld(after) && isMovable(model, before, after) && !isCarried && movesOf(model, after.entity).length === 0;
}

/** Putting it elsewhere would take it past no other obstacle. */
function liesOpen(model: Model, before: Milestone, after: Milestone): boolean {
  const isKept = (id: number): boolean => isLocked(model, id) || model.draft.entities[id]?.traits.dark !== undefined;
  return liesStill(model, before, after) && !holdersOf(model, after.entity).some(isKept);
}

const isEnterable = (model: Model, { kind, entity = -1 }: Milestone): boolean =>
  kind === 'reach' && entrancesOf(model, entity).length > 0;

const hasLock = (model: Model, room: Milestone): boolean =>
  entrancesOf(model, room.entity ?? -1).some(({ exit }) => model.draft.entities[exit.door ?? -1]?.traits.lockable);

function canBeDark(model: Model, light: Milestone, after: Milestone): boolean {
  const [room, lit, start] = [after.entity, light.entity, model.draft.player].map((id) => roomOf(model, id));
  // Any other light would do as well.
  const isSpoilt = model.draft.entities.some(({ traits }, id) =>
    id === room ? traits.dark : id !== light.entity && traits['light-source'],
  );
  return isHeld(light) && isMovable(model, light, after) && room !== lit && room !== start && !isSpoilt;
}

export const OBSTACLES = {
  blocked: { suits: (model, _, after) => isEnterable(model, after), build: block },
  door: { suits: (model, _, after) => isEnterable(model, after) && !hasLock(model, after), build: lockDoors },
  refusal: {
    suits: (model, _, after) =>
      after.kind !== 'reach' && after.kind !== 'ending' && handoversOf(model, after).length === 0,
    build: refuseUntil,
  },
  container: {
    suits: (model, before, after) => isHeld(before) && liesStill(model, before, after),
    build: lockAway,
  },
  dark: { suits: canBeDark, build: darken },
  revealed: {
    suits: (model, before, after) =>
      !isHeld(before) && isMovable(model, before, after) && movesOf(model, after.entity).length === 0,
    build: reveal,
  },
  handed: {
    suits: (model, before, after) =>
      before.topic !== undefined && roomOf(model, before.entity) !== undefined && liesOpen(model, before, after),
    build: handOver,
  },
  traded: {
    suits: (model, before, after) =>
      isHeld(before) &&
      !model.draft.entities[before.entity ?? -1]?.rules.some(isGiving) &&
      liesOpen(model, before, after),
    build: trade,
  },
  ending: { suits: (_, __, { kind }) => kind === 'ending', build: endOnce },
  /** It is offered for each test that a gate already has. */
  alternative: { suits: () => false, build: addAlternative },
} as const satisfies Record<string, ObstacleKind>;

export type Obstacle = keyof typeof OBSTACLES;
