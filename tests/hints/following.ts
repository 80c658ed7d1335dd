import { finished } from '../../engine/causes/reach/reach';
import type { Program } from '../../engine/compiler/program/program';
import type { Hint } from '../../engine/hints/hint';
import { type HintOptions, Hints } from '../../engine/hints/hints';
import { situationOf } from '../../engine/hints/position';
import type { Game } from '../../engine/runtime/game';
import { Session } from '../../engine/runtime/session';
import { dice, wander } from '../support/wandering';

/** A player who can ask for hints, and do as they say. */
export function hinted(game: Game, seed = 1, options?: HintOptions) {
  const [session, hints] = [new Session(game, { seed }), new Hints(game, options)];
  session.start();
  const ask = () => finished(hints.next(situationOf(session)));
  return {
    session,
    ask,
    /** The third step, or whatever is said in its place. */
    askInFull() {
      let hint = ask();
      for (let asked = 1; asked < 3 && !hint.offer; asked++) hint = ask();
      return hint;
    },
    /** Until the story ends or nothing is offered. Gives every hint. */
    follow() {
      const told: Hint[] = [];
      for (let unoffered = 0; !session.isOver && unoffered < 3 && told.length < 600;) {
        const hint = ask();
        told.push(hint);
        unoffered = hint.offer ? 0 : unoffered + 1;
        if (hint.offer) session.send(hint.offer.input);
      }
      return told;
    },
    /** An ending is taken back. */
    wander(program: Program, turns: number, roll = dice(seed)) {
      for (let turn = 0; turn < turns && !session.isOver; turn++) session.send(wander(program, session.world, roll));
      if (session.isOver) session.send('undo');
    },
    get hasWon() {
      return session.world.get(game.ending) === 1;
    },
  };
}
