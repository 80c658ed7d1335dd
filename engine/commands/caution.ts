import { findStockAction } from '../actions';
import type { World } from '../runtime/game';
import type { Reading } from './reading';
import { spellings } from './spell';
import { canBeFatal } from './using';

/**
 * A reading that the parser reached by itself is put to the player first, where a wrong one would cost them: always for
 * what throws the game away, and for a guess that a rule can answer by losing it.
 */
export function withCaution(world: World, reading: Reading): Reading {
  const [command] = 'commands' in reading ? reading.commands : [];
  if (!command || 'walk' in reading) return reading;
  const isDrastic = !command.slots && findStockAction(command.action)?.parsing?.isDrastic;
  const isRisky = 'assumed' in reading && reading.assumed && canBeFatal(world, command);
  const [plain] = isDrastic || isRisky ? spellings(world.game, command) : [];
  return plain ? { options: [plain] } : reading;
}
