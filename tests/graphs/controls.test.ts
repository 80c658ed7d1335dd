import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { CanvasRequest } from '../../components/graphs/canvas/board';
import { textOf } from '../../engine/compiler/text/sources';
import { convert } from '../../engine/export/convert';
import { idOf } from '../../engine/graphs/naming';
import { ownerAround } from '../../engine/graphs/rules/owners';
import { dice } from '../support/wandering';
import { compileValid, sample, SAMPLES } from '../support/stories';
import { fuzzRuns, fuzzSeed } from '../support/thorough';
import { designer, openersOf } from './designer';

const STORIES = [
  ...SAMPLES.map((id) => [id, sample(id)] as const),
  [
    'a sample in 4.2',
    textOf(convert(compileValid(sample(SAMPLES[1]!)), '4.2', { keepArcs: true }).story.sources),
  ] as const,
  ['harbour', readFileSync('tests/export/harbour.story', 'utf8')] as const,
];
const GESTURES = fuzzRuns(30, 60);
const TYPING = ['', '', '', '7', 'Zinc pail'];

test.each(STORIES)(
  'any control in %s, answered at random, leaves a story that runs or says why not',
  async (_, text) => {
    const roll = dice(fuzzSeed(20_261));
    const pick = <T>(items: readonly T[]) => items[roll(items.length)]!;
    const canvas = designer(text);
    let made = 0;
    for (let count = 0; count < GESTURES; count++) {
      const { model } = compileValid(canvas.text());
      const owner = pick(model.declarations.filter((node) => ownerAround(node) && !node.grouped));
      const rules = { view: 'rules', owner: idOf(model, owner) } as const;
      const views: CanvasRequest[] = [
        rules,
        rules,
        rules,
        { ...rules, isOverview: true },
        { view: 'world' },
        { view: 'scores' },
        { view: 'phrases', filter: '' },
        { view: 'arcs' },
      ];
      const view = pick(views);
      canvas.show(view);
      canvas.service.update({
        selection: { file: owner.head.file, offset: pick([owner, ...owner.children]).head.start },
      });
      const { drawing, lineOf } = await canvas.board();
      const prompts = [
        { control: 'canvas', view: view.view },
        ...drawing.cards.flatMap(openersOf).map(({ control, line }) => ({ ...control, node: lineOf(line) })),
        ...drawing.wires.flatMap(({ id, cut }) => (cut ? { ...cut, node: lineOf(id) } : [])),
      ];
      let meaning: any = { kind: 'ask', prompt: pick(prompts) };
      const labels = [meaning.prompt.control];
      while (meaning?.kind === 'ask') {
        const { prompt } = meaning;
        meaning = undefined;
        for (const typed of [pick(TYPING), ...TYPING.slice(2)]) {
          const response = await canvas.ask('respond', { prompt, typed });
          const choice = response.kind === 'search' ? pick<any>(response.choices) : { meaning: response };
          labels.push(choice?.label);
          expect(`${response.sentence ?? ''} ${choice?.label ?? ''}`).not.toMatch(/undefined|\[object/);
          if ((meaning = choice?.meaning)) break;
        }
      }
      if (!meaning || meaning.kind === 'open' || meaning.kind === 'convert') continue;
      const refusal = await canvas.follow(meaning, []);
      if (refusal && process.env.SHOW) console.log(labels.filter(Boolean).join(' > '), '=>', refusal);
      expect(refusal ?? '', labels.join(' > ')).not.toMatch(/undefined|Cannot read|is not a function|overlap/);
      if (refusal === undefined) made++;
    }
    expect(compileValid(canvas.text()).model.dialect).toBe(compileValid(text).model.dialect);
    expect(made).toBeGreaterThan(GESTURES / 2);
  },
);
