import { expect } from 'vitest';
import { OrderCheck } from '../../engine/chart/promises';
import { type Plan, promisesIn } from '../../engine/chart/plan';
import { serve } from '../graphs/served';
import { compileValid } from '../support/stories';

/** Works a story's puzzle chart as the page does. A card is named by its milestone's id. */
export function charting(text: string) {
  const story = serve(text);
  const ask = async (name: string, args: unknown) =>
    (await story.service.ask(name as never, args as never)).answer as any;
  let [plan, made]: [Plan, number] = [[], 0];

  /** Types each answer in turn, and takes the best match. Gives the search or refusal that it stops at, if any. */
  async function follow(prompt: object, ...answers: string[]): Promise<any> {
    let meaning = await ask('respond', { prompt, typed: answers[0] ?? '', plan });
    if (meaning.kind === 'search') {
      if (answers.length === 0) return meaning;
      expect(meaning.choices, `A match for “${answers.shift()}”`).not.toEqual([]);
      meaning = meaning.choices[0].meaning;
    }
    if (meaning.kind === 'ask') return follow(meaning.prompt, ...answers);
    if (meaning.kind === 'refuse') return meaning;
    if (meaning.kind === 'perform') await story.perform(meaning.intent);
    if (meaning.kind === 'remove')
      await story.perform({ gesture: 'removeNodes', nodes: (await ask('selected', { lines: meaning.lines })).lines });
    const { add = [], remove = [] } = meaning.plan ?? {};
    plan = [
      ...plan.filter(({ id }) => !remove.includes(id)),
      ...add.map((entry: object) => ({ ...entry, id: String(made++) })),
    ];
    if (meaning.next) return follow(meaning.next, ...answers);
    expect(answers, 'Answers that were not asked for').toEqual([]);
    return undefined;
  }

  const must = async (prompt: object, ...answers: string[]) => expect(await follow(prompt, ...answers)).toBeUndefined();
  const board = () => story.board({ view: 'puzzles', plan, order: [] });
  return {
    ...story,
    follow,
    must,
    board,
    plan: () => plan,
    notes: () => ask('chartNotes', { plan }),
    add: (only: string, ...answers: string[]) => must({ control: 'canvas', view: 'puzzles', only }, ...answers),
    wire: (before: string, after: string, ...answers: string[]) =>
      must({ control: 'obstacle', before, after }, ...answers),
    wires: async () => (await board()).drawing.wires.map(({ from, to }) => `${from} > ${to}`),
    cut: (before: string, after: string, ...answers: string[]) =>
      follow({ control: 'cutWire', promise: { before: [before], after }, only: [before] }, ...answers),
    /** The audit's word on some wires, or on those that were drawn. */
    verdicts(promises = promisesIn(plan)) {
      const check = new OrderCheck(compileValid(story.text()).program, promises, { seed: 1 });
      while (check.advance());
      return check.verdicts.map(({ verdict }) => verdict);
    },
  };
}
