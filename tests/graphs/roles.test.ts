import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { CanvasRequest } from '../../components/graphs/canvas/board';
import { type Field, onlyEdits } from '../../engine/graphs/board';
import { idOf } from '../../engine/graphs/naming';
import { ownerAround } from '../../engine/graphs/rules/owners';
import { compileValid, HALL, lines, sample, SAMPLES } from '../support/stories';
import { designer } from './designer';

const STORIES = [...SAMPLES.map(sample), readFileSync('tests/export/harbour.story', 'utf8')];

async function fieldsOf(text: string): Promise<Field[]> {
  const [canvas, { model }] = [designer(text), compileValid(text)];
  const fields: Field[] = [];
  async function collect(request: CanvasRequest) {
    canvas.show(request);
    for (const { rows } of (await canvas.board()).drawing.cards)
      fields.push(...rows.flatMap(({ parts = [] }) => parts).filter((part) => typeof part !== 'string'));
  }
  for (const view of ['scores', 'arcs', 'puzzles', 'phrases', 'talk'])
    await collect({ view, filter: '', plan: [], order: [], ties: 'feelings' } as CanvasRequest);
  for (const node of model.declarations.filter((one) => ownerAround(one))) {
    canvas.service.update({ selection: { file: node.head.file, offset: node.head.start } });
    await collect({ view: 'world' });
    await collect({ view: 'rules', owner: idOf(model, node) });
    await collect({ view: 'talk', owner: idOf(model, node), ties: 'feelings' });
  }
  return fields;
}

const readsAsAButton = ({ text, tone, edit }: Field) => 'control' in edit && !tone && /^\+|^×$|\w…$/.test(text);

test('someone who cannot edit is shown all of the story, and no button that adds or removes', async () => {
  const fields = (await Promise.all(STORIES.map(fieldsOf))).flat();
  expect(fields.filter((field) => onlyEdits(field) !== readsAsAButton(field)).map(({ text }) => text)).toEqual([]);
  expect(fields.map(({ role }) => role)).toEqual(expect.arrayContaining(['offer', 'gate', 'remover', 'speech']));
});

test('the map opens on the room where play starts', async () => {
  const canvas = designer(lines('create the Attic / a room', ...HALL));
  expect((await canvas.board()).opensOn).toBe((await canvas.find('Hall')).card!.id);
});
