import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as compiler from '../../engine/compiler/compile';
import { removeNodes } from '../../engine/editing/remove';
import { placeThing } from '../../engine/editing/world';
import { insert, replace } from '../../engine/compiler/text/change';
import { singleSource, textOf } from '../../engine/compiler/text/sources';
import { loadDocument, useDocument } from '../../src/studio/document';
import { attempt, editText, performSoon } from '../../src/studio/edit';
import { undo } from '../../src/studio/history';
import { rehearseProse, typeProse } from '../../src/studio/typing';
import { gridStory } from '../bench/stories';

const TEXT = `${gridStory(130)}\ncreate the broom\n\ncreate the mop\n`;
const state = () => useDocument.getState();
const block = (name: string) => state().compilation.model.symbols.get(`entity:${name}`)!.node;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  loadDocument({ id: 'large', sources: singleSource(TEXT) });
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

test('prose is in the text at once, compiles after a pause, and is undone as one', () => {
  const { compilation } = state();
  for (const text of ['Worn', 'Worn to the', 'Worn to the wood.']) typeProse(compilation, block('broom'), 0, text);
  expect(textOf(state().sources)).toBe(TEXT.replace('the broom\n', 'the broom\n\n  Worn to the wood.\n'));
  expect(state().compilation === compilation).toBe(true);
  vi.runAllTimers();
  expect(state().sound!.program.entities.at(-2)!.description!.text).toBe('Worn to the wood.');
  undo();
  expect(textOf(state().sources)).toBe(TEXT);
});

test('prose that follows typing elsewhere keeps both', () => {
  const { compilation, sources } = state();
  editText([insert(sources.main, 0, '## A note.\n\n')]);
  typeProse(compilation, block('broom'), 0, 'Worn.');
  expect(textOf(state().sources)).toBe(`## A note.\n\n${TEXT.replace('the broom\n', 'the broom\n\n  Worn.\n')}`);
});

test('a gesture on what was drawn before the last typing still finds its line', () => {
  const broom = block('broom');
  editText([insert(broom.head.file, 0, '## A note.\n\n')]);
  attempt(removeNodes, { nodes: [broom] });
  expect(textOf(state().sources)).toBe(`## A note.\n\n${TEXT.replace('create the broom\n\n', '')}`);
});

test('a gesture on a line that was just deleted is refused, and spares the next one', () => {
  const [broom, mop] = [block('broom'), block('mop')];
  editText([replace({ ...broom.span, end: mop.span.start }, '')]);
  expect(attempt(removeNodes, { nodes: [broom] })).toEqual({ refused: 'That line is no longer there.' });
  expect(textOf(state().sources)).toContain('create the mop');
});

/** Makes every slice of work run out of time at its first pause. */
function slowDown() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
}

test('prose that needs a new phrase is compiled ahead, even after plain typing', async () => {
  slowDown();
  const text = 'Worn. {bristles}';
  typeProse(state().compilation, block('broom'), 0, 'Worn.');
  const compile = vi.spyOn(compiler, 'compile');
  const rehearsal = rehearseProse(state().compilation, block('broom'), 0, text);
  await vi.runAllTimersAsync();
  await rehearsal;
  expect(textOf(state().sources)).not.toContain('bristles');
  typeProse(state().compilation, block('broom'), 0, text);
  expect(state().compilation.model.symbols.has('phrase:bristles')).toBe(true);
  expect(compile.mock.calls.length).toBe(0);
  typeProse(state().compilation, block('broom'), 0, 'Worn. {bristles} {handle}');
  expect(compile.mock.calls.length).toBeGreaterThan(0);
});

test('a drag is checked in the background, and then made', () => {
  slowDown();
  performSoon(placeThing, { thing: block('mop'), holder: block('cell alalalal') });
  expect(textOf(state().sources) === TEXT).toBe(true);
  vi.runAllTimers();
  expect(textOf(state().sources)).toBe(`${TEXT}  in the Cell alalalal\n`);
  expect(state().compilation.sources === state().sources).toBe(true);
});

test('a drag that typing overtakes is dropped, and the typing stays', () => {
  slowDown();
  performSoon(placeThing, { thing: block('mop'), holder: block('cell alalalal') });
  editText([insert(state().sources.main, 0, '## A note.\n\n')]);
  vi.runAllTimers();
  expect(textOf(state().sources)).toBe(`## A note.\n\n${TEXT}`);
});
