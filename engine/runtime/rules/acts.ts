import { slotContent } from '../../actions';
import type { Direction } from '../../language/words';
import type { Act } from '../../compiler/program/rules';
import type { CompileContext, Test } from '../game';
import { isThing } from './frame';
import { compileThing, compileValue } from './values';

/** Has someone try an action, and says whether it succeeded. */
export function compileAct(context: CompileContext, { actor, action, slots }: Act): Test {
  const readActor = compileThing(context, actor);
  const readers = slots.map(({ name, value }) => [name, compileValue(context, value)] as const);
  return (world, frame) => {
    const given = readers.map(([slot, read]) => {
      const value = read(world, frame);
      return isThing(value) ? { slot, entity: value.id } : { slot, word: String(value ?? '') };
    });
    const [noun, second] = given.flatMap(({ entity }) => entity ?? []);
    const who = readActor(world, frame);
    return (
      who !== undefined &&
      context.game.hooks.attempt(world, who, {
        action,
        noun,
        second,
        direction: given.find(({ slot }) => slot === 'direction')?.word as Direction | undefined,
        text: given.find(({ slot }) => slotContent(slot) === 'text')?.word,
        slots: given,
      })
    );
  };
}
