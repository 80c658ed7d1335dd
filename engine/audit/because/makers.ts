import { all, any, type Atom, type Formula, type Script, scriptIn, type Step, TRUE } from '../../causes/reach/logic';
import type { Model } from '../../causes/reach/model';
import { conditionAsFact } from '../../causes/words';
import type { Site } from '../../compiler/program/ids';
import type { Condition } from '../../compiler/program/rules';
import { remembering } from '../../compiler/text/remembering';
import type { Game, Thing } from '../../runtime/game';

/** One way in which a value comes about. */
export interface Maker {
  readonly atom: Atom;
  readonly step: Step;
  /** What sets off the statement, or else the step. */
  readonly doing: () => string;
  /** “by ringing the bell”, or where it only waits for something, “once the bell is rung”. */
  readonly how: () => string;
  /** All that it waits for is one test, which `how` has said. */
  readonly isWhollyTold: boolean;
  /** The statement that does it. A stock action has none. */
  readonly site: Site | undefined;
  /** In the order that they are asked. */
  readonly needs: readonly Formula[];
}

/** What each statement of an every-turn rule waits for, by its site. */
function waitsIn({ program, things }: Game): Map<Site, { condition: Condition; it: Thing | undefined }> {
  const waits: ReturnType<typeof waitsIn> = new Map();
  for (const it of [undefined, ...things])
    for (const rule of (it?.entity ?? program).rules)
      for (const line of rule.trigger.kind === 'every-turn' ? rule.body : []) {
        const parts = [rule.while ?? [], ('when' in line && line.when) || []].flat();
        const condition = parts.length > 1 ? ({ kind: 'and', site: line.site, parts } as const) : parts[0];
        if (condition) waits.set(line.site, { condition, it });
      }
  return waits;
}

/** The makers of each value. The story's own come before stock actions. */
export const makersIn: (model: Model) => ReadonlyMap<Atom, readonly Maker[]> = remembering((model: Model) => {
  const { steps, formalities, parts } = model;
  const { game } = parts.invariants;
  const waits = waitsIn(game);
  const makers = new Map<Atom, Maker[]>();
  /** Gives what the script itself asks. */
  const walk = (step: Step, script: Script, before: readonly Formula[]): Formula[] => {
    const own: Formula[] = [];
    for (const instruction of script) {
      if (instruction.kind === 'require') {
        const { formula } = instruction;
        if (formula.kind !== 'atom' || !formalities.has(formula)) own.push(formula);
      } else if (instruction.kind === 'set') {
        const { atom, site } = instruction;
        if (!makers.has(atom)) makers.set(atom, []);
        const doing = parts.statements.doings.get(site ?? -1) ?? step.doing;
        const wait = waits.get(site ?? -1);
        const how = (): string =>
          wait ? `once ${conditionAsFact(game, wait.condition, true, wait.it)}` : `by ${doing()}`;
        const isWhollyTold =
          wait !== undefined && !wait.it && !('parts' in wait.condition) && wait.condition.kind !== 'named';
        makers.get(atom)?.push({ atom, step, doing, how, isWhollyTold, site, needs: [...before, ...own] });
      } else if (instruction.kind !== 'interlude') {
        const ways = instruction.kind === 'either' ? instruction.ways : [scriptIn(instruction)];
        const passing = any(ways.map((way) => all(walk(step, way, [...before, ...own]))));
        if (passing !== TRUE) own.push(passing);
      }
    }
    return own;
  };
  for (const step of steps) walk(step, step.script, []);
  for (const own of makers.values()) own.sort((a, b) => Number(a.site === undefined) - Number(b.site === undefined));
  return makers;
});
