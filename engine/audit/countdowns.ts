import {
  any,
  type Atom,
  atomOf,
  either,
  type Formula,
  later,
  partsOf,
  require,
  type Script,
  scriptIn,
  set,
  type Step,
} from '../causes/reach/logic';
import type { Model } from '../causes/reach/model';
import { pairsFor, type Reach } from '../causes/reach/reach';
import { nameOf } from '../causes/words';
import type { Site } from '../compiler/program/ids';
import type { Sequence } from '../compiler/program/schedule';
import { counted, quote } from '../compiler/text/wording';
import { ENDING_OF, isEndingStatement } from '../runtime/events';
import { makersIn } from './because/makers';

/** A state that starts a sequence which loses the game some turns later, unless the state has changed by then. */
export interface Countdown {
  readonly state: Atom;
  readonly turns: number;
  readonly message: string;
  readonly site: Site;
}

/** A longer one is not followed, since each turn of it is a value to pair with every other. */
const MOST_TURNS = 30;

/** Whether a formula needs another of the same variable's values. */
function needsOther(formula: Formula, state: Atom): boolean {
  if (formula.kind === 'atom') return formula !== state && formula.variable === state.variable;
  const needsIt = (part: Formula): boolean => needsOther(part, state);
  if (formula.kind === 'all') return formula.parts.some(needsIt);
  return (formula.kind === 'any' || formula.kind === 'noted') && partsOf(formula).every(needsIt);
}

function countdownOf({ parts }: Model, { name, site, steps }: Sequence): Countdown | undefined {
  const { variables, invariants, tests } = parts;
  const [first] = steps;
  if (first?.anchor.kind !== 'becomes' || invariants.slotsAt(site).some((slot) => variables.world.is(slot)))
    return undefined;
  const [owner, word] = [tests.ownerOf(first.anchor.owner, {}), first.anchor.state];
  if (!owner?.states.includes(word)) return undefined;
  const state = variables.atom(owner.state, owner.states.indexOf(word));
  const who = 'id' in owner ? nameOf(variables.game, owner) : 'the story';
  let turns = 0;
  for (const { anchor, body } of steps) {
    if (anchor.kind === 'later') turns += Math.max(1, anchor.turns);
    else if (anchor !== first.anchor) break;
    const ending = body.find(isEndingStatement);
    if (!ending) continue;
    const isSure =
      ENDING_OF[ending.kind] !== 'win' && (!ending.when || needsOther(tests.ask(ending.when, {}, false), state));
    const when = turns > 0 ? `${counted(turns, 'turn')} later` : 'at once';
    const message = `Once ${who} is ${word}, the sequence ${quote(name)} ends the story ${when}, too soon for any win.`;
    return isSure && turns <= MOST_TURNS ? { state, turns, message, site: ending.site } : undefined;
  }
  return undefined;
}

/** The same steps, with a clock that the state starts and each walk moves on. It allows a turn for the sequence to notice. */
function counting({ model, useful }: Reach, { state, turns }: Countdown): [steps: Step[], idle: Atom] {
  const clock = model.parts.variables.create(-1, () => ({}));
  const idle = atomOf(clock, -1);
  const counts = Array.from({ length: turns + 2 }, (_, walked) => atomOf(clock, walked));
  const starting = either([[...require(idle), ...set(atomOf(clock, 0))], require(any(counts))]);
  const timed = (script: Script): Script =>
    script.flatMap((instruction): Script => {
      if (instruction.kind === 'either') return [{ ...instruction, ways: instruction.ways.map(timed) }];
      if (instruction.kind === 'later') return later(() => timed(scriptIn(instruction)));
      return instruction.kind === 'set' && instruction.atom === state ? [...starting, instruction] : [instruction];
    });
  const steps = useful.flatMap(({ walksFrom, doing, script: given }): Step[] => {
    const script = timed(given);
    if (!walksFrom) return [{ doing, script }];
    const ticks = counts.slice(0, -1).map((count) => [...require(count), ...set(atomOf(clock, count.value + 1))]);
    return [require(idle), ...ticks].map((tick) => ({ doing, script: [...require(walksFrom), ...tick, ...script] }));
  });
  return [steps, idle];
}

/** A countdown that nothing can stop, that every win starts, and that leaves too few turns to walk to any. */
export function* fatalCountdown(reach: Reach): Generator<void, Countdown | undefined> {
  const { model, singly } = reach;
  const { won } = model.parts.statements;
  for (const sequence of model.parts.variables.game.program.sequences) {
    const countdown = countdownOf(model, sequence);
    if (!countdown || !singly.holds(countdown.state) || model.starting.has(countdown.state)) continue;
    const others = [...countdown.state.variable.atoms.values()].filter((atom) => atom !== countdown.state);
    const mayBeMade = (atom: Atom): boolean =>
      singly.holds(atom) &&
      (!model.starting.has(atom) ||
        (makersIn(model).get(atom) ?? []).some(({ needs }) => needs.every((need) => singly.holds(need))));
    if (others.toReversed().some(mayBeMade)) continue;
    const [steps, idle] = counting(reach, countdown);
    const pairs = yield* pairsFor([won], steps, model, (atom) => atom.variable === idle.variable || singly.holds(atom));
    if (pairs && !pairs.allows(won)) return countdown;
  }
  return undefined;
}
