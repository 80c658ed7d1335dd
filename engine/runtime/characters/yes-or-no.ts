import { isPlayedIn } from '../../actions';
import { answering } from '../../actions/answering';
import { sayingNo } from '../../actions/saying-no';
import { sayingYes } from '../../actions/saying-yes';
import type { Program } from '../../compiler/program/program';
import type { Rule } from '../../compiler/program/rules';
import { branchesOf } from '../../compiler/program/walk';
import type { Command } from '../command';
import type { World } from '../game';
import { answersOf, partnerNearby, shortCommand } from './choices';
import type { Stage } from './stage';

/** “No, thanks” is a no, and “No problem” is not. */
const OPENING_WORD = /^(\w+) ?[,.;:!—…]/;

function isHeeded(program: Program, action: string): boolean {
  const transitions = program.machines.flatMap(({ states }) => states.flatMap((state) => state.transitions));
  return [...(branchesOf(program) as readonly Partial<Rule>[]), ...transitions].some(
    ({ trigger }) => trigger && 'action' in trigger && trigger.action === action,
  );
}

/** The stock reply to a yes or a no would deny the open question. It means the one answer that opens with that word. */
export function answerMeantBy(stage: Stage, world: World, { action, slots }: Command): Command | undefined {
  const { program } = world.game;
  const [word] = [sayingYes, sayingNo].find(({ name }) => name === action)?.grammar ?? [];
  if (!word || slots) return undefined;
  const answers = answersOf(world, partnerNearby(stage, world));
  if (answers.length === 0 || isHeeded(program, action)) return undefined;
  const [only, other] = answers.flatMap(
    ({ answer }) => answer.spellings.find((text) => OPENING_WORD.exec(text.toLowerCase())?.[1] === word) ?? [],
  );
  if (only !== undefined && other === undefined) return shortCommand(stage, world, only);
  return isPlayedIn(answering, program) ? { action: answering.name, text: word } : undefined;
}
