import { afterEach, describe, expect, it, vi } from 'vitest';
import { insert, replace } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import { LINE_GONE } from '../../engine/editing/refusals';
import { StoryService } from '../../engine/service/service';
import { utf8 } from '../../src/storage/files';
import { memoryStorage } from '../../src/storage/studio-storage';
import { openNew } from '../../src/studio/projects/library';
import { createStudio } from '../../src/studio/studio';
import { eventually, hallIn, newBrowser, sourceOf, typeAfter } from './browser';

const FILE = 'shed.story';
const TEXT = `create the Shed
  a room

create the player
  starts in the Shed

create the broom
  in the Shed

create the mop
`;
const NOTE = '## A note.\n\n';

const studios = [];
afterEach(() => studios.splice(0).forEach((studio) => studio.close()));

/** `hold` keeps back the service's next outcome until the returned function is called. */
async function open(text = TEXT) {
  const service = new StoryService();
  const studio = createStudio({ storage: memoryStorage(), service: () => service });
  studios.push(studio);
  const project = await openNew(studio, { main: FILE, files: new Map([[FILE, utf8(text)]]) });
  const source = () => textOf(project.document.getState().sources);
  const line = async (name) =>
    (await project.story.ask('outline', { filter: name, view: 'world' })).find((entry) => entry.name === name).node;
  const type = (...edits) => project.edits.changeText(edits);
  const over = (words, text) => {
    const start = source().indexOf(words);
    return replace({ file: FILE, start, end: start + words.length }, text);
  };
  function hold() {
    let [arrive, release] = [];
    const [arrived, released] = [new Promise((done) => (arrive = done)), new Promise((done) => (release = done))];
    vi.spyOn(service, 'perform').mockImplementationOnce(async (intent) => {
      const outcome = await StoryService.prototype.perform.call(service, intent);
      arrive();
      await released;
      return outcome;
    });
    return { arrived, release };
  }
  return { ...project, service, source, line, type, over, hold };
}

describe('the selection', () => {
  it('goes to what a gesture made, unless the designer has chosen something since', async () => {
    const { story, selection, source, line, hold } = await open();
    const selected = () => source().slice(selection.getState().selection.position.offset).split('\n')[0];
    await story.perform({ gesture: 'addEntity', kind: 'thing', name: 'rake' });
    expect(selected()).toBe('create the rake');
    const { arrived, release } = hold();
    const adding = story.perform({ gesture: 'addEntity', kind: 'thing', name: 'hoe' });
    await arrived;
    selection.select(await line('broom'), 'outline');
    release();
    await adding;
    expect(selected()).toBe('create the broom');
  });

  it.each(['select', 'reveal', 'clear'])('of several lines ends with %s', async (act) => {
    const { selection, line } = await open();
    selection.setState({ multiSelection: [await line('broom'), await line('mop')] });
    selection[act](await line('Shed'), 'outline');
    expect(selection.getState().multiSelection).toEqual([]);
  });
});

it('tells of what a gesture changed elsewhere once it is made, and not when it is previewed', async () => {
  const { story, notices } = await open();
  const intent = { gesture: 'addTerm', entity: 'broom', term: 'lockable' } as const;
  await story.preview(intent);
  expect(notices.getState().toasts).toEqual([]);
  await story.perform(intent);
  expect(notices.getState().toasts).toMatchObject([{ message: '“the broom” is now openable too, as a lock needs.' }]);
});

describe('a reference', () => {
  it('finds its line after other edits, and through JSON', async () => {
    const { story, source, line, type } = await open();
    const broom = await line('broom');
    type(insert(FILE, 0, NOTE));
    await story.perform(JSON.parse(JSON.stringify({ gesture: 'removeNodes', nodes: [broom] })));
    expect(source()).toBe(NOTE + TEXT.replace('create the broom\n  in the Shed\n\n', ''));
  });

  it('to a line that was deleted is refused, and spares the next one', async () => {
    const { story, source, line, type, over } = await open();
    const broom = await line('broom');
    type(over('create the broom\n  in the Shed\n\n', ''));
    expect(await story.attempt({ gesture: 'removeNodes', nodes: [broom] })).toEqual({ refused: LINE_GONE });
    expect(source()).toContain('create the mop');
  });

  it('outlasts a change of name', async () => {
    const { story, source, line, type, over } = await open();
    const [mop, shed] = [await line('mop'), await line('Shed')];
    type(over('mop', 'rake'));
    await story.perform({ gesture: 'placeThing', thing: mop, holder: shed });
    expect(source()).toContain('create the rake\n  in the Shed\n');
  });

  it('in a fix is refused once the words that it would replace have changed', async () => {
    const { story, source, type, over } = await open(TEXT.replace('  in the Shed', '  in the Shex'));
    const [{ fix }] = (await story.ask('problems', { withHints: false })).problems;
    type(over('Shex', 'Shy'));
    expect(await story.attempt({ gesture: 'applyFix', ...fix })).toEqual({ refused: LINE_GONE });
    expect(source()).toContain('in the Shy');
  });
});

describe('gestures', () => {
  it('are made in order, and undo waits its turn', async () => {
    const { story, history, source, line } = await open();
    const [mop, broom, shed] = [await line('mop'), await line('broom'), await line('Shed')];
    void story.perform({ gesture: 'placeThing', thing: mop, holder: shed });
    void story.perform({ gesture: 'removeNodes', nodes: [broom] });
    await history.undo();
    expect(source()).toBe(`${TEXT}  in the Shed\n`);
  });

  it('keep typing that overtakes them, and select what they made', async () => {
    const { story, selection, source, type, hold } = await open();
    const { arrived, release } = hold();
    const done = story.perform({ gesture: 'addEntity', kind: 'room', name: 'Yard' });
    await arrived;
    type(insert(FILE, 0, NOTE));
    release();
    expect(await done).toBe(true);
    expect(source().startsWith(NOTE)).toBe(true);
    expect(source().slice(selection.getState().selection.position.offset)).toMatch(/^create the Yard\n/);
  });

  it('are worked out again when the same words change meanwhile', async () => {
    const { story, source, line, type, over, hold } = await open(`${TEXT}\n  A damp mop.\n`);
    const holder = await line('mop');
    const { arrived, release } = hold();
    const done = story.perform({ gesture: 'writeText', holder, base: 'A damp mop.', text: 'A mop.' });
    await arrived;
    type(over('damp', 'damp, grey'));
    release();
    await done;
    expect(source()).toContain('grey');
    expect(source()).not.toContain('damp');
  });

  it('from one field replace each other, and are undone as one', async () => {
    const { story, history, source, line, hold } = await open();
    const holder = await line('mop');
    const write = (text, base) => story.attempt({ gesture: 'writeText', holder, text, base }, { merge: 'field' });
    await write('Worn', '');
    const { arrived, release } = hold();
    void write('Worn to', 'Worn');
    await arrived;
    const last = write('Worn to the wood.', 'Worn');
    expect(story.pendingIntents().map(({ text }) => text)).toEqual(['Worn to the wood.']);
    release();
    await last;
    expect(source()).toBe(`${TEXT}\n  Worn to the wood.\n`);
    await history.undo();
    expect(source()).toBe(TEXT);
  });

  it('that fail change nothing, say why, and do not stop the next', async () => {
    const { story, service, source } = await open();
    vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
    vi.spyOn(service, 'perform').mockRejectedValueOnce(new Error('Out of memory.'));
    const intent = { gesture: 'addEntity', kind: 'room', name: 'Yard' };
    expect((await story.attempt(intent)).refused).toContain('Out of memory.');
    expect(source()).toBe(TEXT);
    expect(await story.perform(intent)).toBe(true);
  });
});

describe('a watched query', () => {
  it('is asked again for what it looked at, and for nothing else', async () => {
    const { story, selection, line, type } = await open();
    const [outlines, selections] = [[], []];
    story.watch('outline', { filter: '', view: 'world' }, { onAnswer: (answer) => outlines.push(answer) });
    story.watch('selected', { lines: [] }, { onAnswer: ({ named }) => selections.push(named?.symbol.name) });
    await story.settled();
    selection.select(await line('mop'), 'test');
    await story.settled();
    expect([outlines.length, selections]).toEqual([1, [undefined, 'mop']]);
    for (const letter of NOTE.split('').reverse()) type(insert(FILE, 0, letter));
    await story.settled();
    expect([outlines.length, selections]).toEqual([2, [undefined, 'mop', 'mop']]);
  });

  it('keeps the last valid revision while the text has errors', async () => {
    const { story, type, over } = await open();
    const { revision } = story.getState();
    type(over('starts in the Shed', 'starts in the Void'));
    await story.settled();
    expect(story.getState()).toMatchObject({ revision: revision + 1, validRevision: revision, errors: 1 });
  });
});

describe('a moved card', () => {
  const placed = ({ document }) => [...(document.getState().sidecar.layout.get('world') ?? [])];
  const POINT = { x: 40, y: 80 };

  it('keeps its place through a rename, and through undoing that', async () => {
    const project = await open();
    project.edits.moveNodes('world', [['entity:shed', POINT]]);
    await project.story.settled();
    const symbol = { ref: 'symbol', key: 'entity:shed', kind: 'entity', name: 'Shed' };
    await project.story.perform({ gesture: 'rename', symbol, name: 'Barn' });
    await project.story.settled();
    expect(placed(project)).toEqual([['entity:barn', POINT]]);
    await project.history.undo();
    await project.story.settled();
    expect([project.source(), placed(project)]).toEqual([TEXT, [['entity:shed', POINT]]]);
  });

  it('gives its place to no other when it is deleted, or typed into another’s name', async () => {
    const project = await open();
    project.edits.moveNodes('world', [['entity:broom', POINT]]);
    await project.story.settled();
    project.type(project.over('broom', 'mop'));
    await project.story.settled();
    expect(placed(project)).toEqual([['entity:broom', POINT]]);
    project.type(project.over('create the mop\n  in the Shed\n\n', ''));
    await project.story.settled();
    expect(placed(project)).toEqual([['entity:broom', POINT]]);
  });
});

it('is not called saved while a gesture waits, and is again once that is refused', async () => {
  const { project } = await newBrowser().create();
  await project.saving.saveNow();
  const refused = project.story.attempt({ gesture: 'addEntity', kind: 'room', name: 'the Hall' });
  expect(project.saving.getState().status).toBe('saving');
  expect(await refused).toHaveProperty('refused');
  await eventually(() => project.saving.getState().status).toBe('saved');
});

it('takes only the latest of a field’s waiting writes, even with another gesture between them', async () => {
  const { project } = await newBrowser().create();
  const write = (text: string) =>
    project.story.attempt({ gesture: 'writeText', holder: hallIn(project), text, base: 'Bare.' }, { merge: 'field' });
  await Promise.all([
    write('Bare. A lamp '),
    project.story.attempt({ gesture: 'addEntity', kind: 'room', name: 'Yard' }),
    write('Bare. A lamp burns. '),
  ]);
  expect(sourceOf(project)).toContain('  Bare. A lamp burns.\n');
});

it('makes a fix once, however quickly it is asked for twice', async () => {
  const { project } = await newBrowser().create();
  typeAfter(project, 'Bare.', ' {creak}');
  const { supply } = (await project.story.ask('problems', { withHints: false }))!.problems[0]!;
  await Promise.all([1, 2].map(() => project.story.attempt({ gesture: 'applyFix', ...supply! })));
  expect(sourceOf(project).match(/define phrase creak/g)).toHaveLength(1);
});

it('takes back a toast’s own step and not the typing since, and drops the toast at the next step', async () => {
  const { project } = await newBrowser().create();
  const { story, history, notices, drafts } = project;
  await story.perform({ gesture: 'addEntity', kind: 'room', name: 'Yard' });
  history.toast('Added.');
  const release = drafts.hold(() => {
    release();
    void story.attempt({ gesture: 'writeText', holder: hallIn(project), text: 'Later words.' });
  });
  notices.getState().toasts[0]!.actions![0]!.run();
  await story.settled();
  expect([/Yard/.test(sourceOf(project)), /Later words/.test(sourceOf(project))]).toEqual([false, true]);
  history.toast('Written.');
  typeAfter(project, 'Tide', ' Mill');
  expect(notices.getState().toasts).toEqual([]);
});
