import type { FormId } from '../../language/forms';
import type { CommandSet, Drive, Movement } from '../../language/transport-words';
import type { SailingBand, Vehicle } from '../program/transport';
import { childOf, childrenOf, itemsOf, type Node } from '../syntax/tree';
import { type Analysis, present } from './analysis';
import { lowerHoles } from './conditions';
import { sailsOf } from './transport-lines';
import { readNumber } from './values';

/** A vehicle's lines. One that is missing has a default, so that a vehicle plays while it is being written. */

/** A line's holes as the program holds them, if the block has that line and it is right. */
export function lineIn<F extends FormId>(
  analysis: Analysis,
  create: Node | undefined,
  form: F,
): ReturnType<typeof lowerHoles<Node<F>>> {
  const line = childOf(create, form) as Node<F> | undefined;
  return line && lowerHoles(analysis, line);
}

function defaultDrive(create: Node, movement: Movement): Drive {
  if (movement === 'line') return childOf(create, 'position') ? 'state' : 'control';
  return 'player';
}

function defaultCommands(movement: Movement): CommandSet[] {
  return [movement === 'flight' ? 'destinations' : 'compass'];
}

function paceOf(analysis: Analysis, pace: Node<'sail-pace'> | undefined): number {
  return pace?.holes.turns ? readNumber(analysis, pace.holes.turns) : 0;
}

function sailingOf(analysis: Analysis, table: Node | undefined, sails: readonly string[]): Vehicle['sailing'] {
  if (!table) return undefined;
  const bands = childrenOf(table, 'sailing-band').flatMap(({ holes: { least, most, paces } }): SailingBand[] => {
    const cells = itemsOf(paces).map(({ node }) => node);
    const cellFor = (setting: string | undefined): Node<'sail-pace'> | undefined =>
      cells.find(({ holes }) => holes.setting?.text === setting) ?? cells.find(({ holes }) => !holes.setting);
    const settings = sails.length > 0 ? sails : [cells[0]?.holes.setting?.text];
    if (!least || !most) return [];
    return [
      {
        least: readNumber(analysis, least),
        most: readNumber(analysis, most),
        paces: settings.map((setting) => paceOf(analysis, cellFor(setting))),
      },
    ];
  });
  return { bands, calm: paceOf(analysis, childOf(table, 'sailing-calm')?.holes.pace?.node) };
}

function positionOf(analysis: Analysis, block: Node | undefined): Vehicle['position'] {
  return present(
    childrenOf(block, 'position-when', 'position-otherwise').map((row) => {
      const holes = lowerHoles(analysis, row);
      const when = holes && 'condition' in holes ? holes.condition : undefined;
      return holes && { site: analysis.site(row), stop: holes.stop, when };
    }),
  );
}

export function lowerVehicle(analysis: Analysis, create: Node): Vehicle {
  const movement = lineIn(analysis, create, 'movement')?.movement ?? 'none';
  const drive = lineIn(analysis, create, 'driven-by')?.drive ?? defaultDrive(create, movement);
  const commands = lineIn(analysis, create, 'command-sets')?.sets ?? defaultCommands(movement);
  const [stops, destinations] = [lineIn(analysis, create, 'stops'), lineIn(analysis, create, 'destinations')];
  const aboard = lineIn(analysis, create, 'aboard')?.rooms ?? [];
  const sails = sailsOf(create);
  const calls = { line: stops, flight: destinations }[String(movement)]?.rooms ?? [];
  return {
    site: analysis.site(childOf(create, 'movement') ?? create),
    movement,
    drive,
    commands: drive === 'player' && movement !== 'none' && movement !== 'line' ? commands : [],
    calls: [...new Set(calls)],
    isOneWay: lineIn(analysis, create, 'line-direction')?.way === 'one-way',
    pace: Math.max(1, lineIn(analysis, create, 'pace')?.turns ?? 1),
    stride: Math.max(1, lineIn(analysis, create, 'stride')?.units ?? 1),
    aboard,
    boardedThrough: lineIn(analysis, create, 'boarded-through')?.room ?? aboard[0],
    position: positionOf(analysis, childOf(create, 'position')),
    sails,
    sailsStart: Math.max(0, sails.indexOf(lineIn(analysis, create, 'sails-start')?.setting ?? '')),
    sailing: sailingOf(analysis, childOf(create, 'sailing'), sails),
  };
}
