import { all, any, type Atom, type Formula, type Script, scriptIn, type Step, TRUE } from '../../causes/reach/logic';
import type { Model } from '../../causes/reach/model';
import type { Site } from '../../compiler/program/ids';
import { remembering } from '../../compiler/text/remembering';

/** One way in which a value comes about. */
export interface Maker {
  readonly atom: Atom;
  readonly step: Step;
  /** What sets off the statement, or else the step. */
  readonly doing: () => string;
  /** The statement that does it. A stock action has none. */
  readonly site: Site | undefined;
  /** In the order that they are asked. */
  readonly needs: readonly Formula[];
}

/** The makers of each value. The story's own come before stock actions. */
export const makersIn: (model: Model) => ReadonlyMap<Atom, readonly Maker[]> = remembering((model: Model) => {
  const { steps, formalities, parts } = model;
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
        makers.get(atom)?.push({ atom, step, doing, site, needs: [...before, ...own] });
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
