import type { Model, StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import { exitNodes } from '../compiler/analysis/ways';
import type { Entity } from '../compiler/program/entity';
import { declarationOf, type Hole, isValid, type Node, type ValidNode } from '../compiler/syntax/tree';
import { encloses } from '../compiler/text/span';
import { quote } from '../compiler/text/wording';
import { hasDirection } from '../language/dialect';
import { type Direction, OPPOSITES } from '../language/words';
import { refuse } from './drafting';

export type ExitLine = ValidNode<'exit'>;

const isExitLine = (node: Node): node is ExitLine => node.form === 'exit' && isValid(node);

export function exitLine(node: Node): ExitLine {
  return isExitLine(node) ? node : refuse('That line is not an exit, or has a mistake.');
}

/** The room or door that one of an exit's holes names. */
export function namedIn(model: Model, exit: ExitLine, hole: Hole | undefined): StorySymbol | undefined {
  return hole && model.references.find(({ node, span }) => node === exit && encloses(hole.span, span))?.symbol;
}

/** The lines in the far room that describe the same way as `exit`. */
export function returnLines(model: Model, exit: ExitLine): ExitLine[] {
  const here = symbolOf(model, declarationOf(exit));
  const far = namedIn(model, exit, exit.holes.to);
  const back = OPPOSITES[exit.holes.direction.text];
  return (far ? exitNodes(far.node) : [])
    .filter(isExitLine)
    .filter((line) => line !== exit && line.holes.direction.text === back)
    .filter((line) => namedIn(model, line, line.holes.to) === here);
}

/** An exit's line, and then the line in the far room that describes the same way, where there is one. */
export function bothSides({ model }: { readonly model: Model }, exit: Node): Node[] {
  return isExitLine(exit) ? [exit, ...returnLines(model, exit)] : [exit];
}

/** Refuses a direction that the room has used, or that the dialect lacks, and any of an expanse. */
export function checkWayIsFree({ dialect, draft }: Model, entity: Entity, direction: Direction): void {
  if (!hasDirection(dialect, direction)) refuse(`Chord ${dialect} has no way ${quote(direction)}.`);
  if (entity.expanse) refuse(`An expanse has no exits. Make the room one of the landmarks of ${quote(entity.name)}.`);
  const taken = entity.exits.find((exit) => exit.direction === direction);
  if (taken?.isOutside) refuse(`${quote(entity.name)} already has a way ${direction}, to outside.`);
  const far = taken && draft.entities[taken.to];
  if (far) refuse(`${quote(entity.name)} already has a way ${direction}, to ${quote(far.name)}.`);
}
