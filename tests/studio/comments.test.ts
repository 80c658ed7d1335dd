import { describe, expect, test } from 'vitest';
import { replace } from '../../engine/compiler/text/change';
import { messageSection, targetSection, threadsIn } from '../../src/storage/comments';
import { withRenames } from '../../src/storage/rekeying';
import { readZip, writeProjectZip } from '../../src/storage/zip';
import { commentsOf, lineTarget, turnTarget } from '../../src/studio/comments';
import { deleteMessage, editMessage, reply, setResolved, startThread } from '../../src/studio/comments-writing';
import type { Project } from '../../src/studio/project';
import { eventually, newBrowser, sourceOf, typeAfter } from './browser';

const HEAD = 'story\n  title: Tide\n\n';
const HALL = 'create the Hall\n  a room\n  north to the Yard\n\n  Dust lies on every stair.\n\n';
const YARD = 'create the Yard\n  a room\n\n  Rain fills the trough.\n\n';
const LAMP = 'create the lamp\n  in the Hall\n\n  Dented.\n\n';
const PLAYER = 'create the player\n  starts in the Hall\n';
const STORY = HEAD + HALL + YARD + LAMP + PLAYER;

const threadsOf = (project: Project) => commentsOf(project).getState().threads;
const textsOf = (project: Project) => threadsOf(project).flatMap(({ messages }) => messages.map(({ text }) => text));

async function commented(words: string, text = STORY) {
  const browser = newBrowser();
  const { project } = await browser.create({ 'a.story': text });
  commentsOf(project);
  const id = startThread(project, await lineTarget(project, { file: 'a.story', offset: text.indexOf(words) }), 'Why?');
  await project.story.settled();
  return { browser, project, id };
}

async function whereIs(project: Project) {
  const comments = commentsOf(project);
  await project.story.settled();
  const { found, gone, threads } = comments.getState();
  const place = found.get(threads[0]!.id)?.place;
  return gone.size > 0 ? 'gone' : `${place?.declaration?.head} / ${place?.text}`;
}

function rewrite(project: Project, words: string, text: string) {
  const start = sourceOf(project).indexOf(words);
  project.edits.changeText([replace({ file: 'a.story', start, end: start + words.length }, text)]);
}

/** Through a zip and into another browser, perhaps with the story changed on the way. */
async function reopened(project: Project, text = sourceOf(project)) {
  const files = await readZip('a.zip', await writeProjectZip(project.document.contents()));
  return (await newBrowser().create({ ...Object.fromEntries(files), 'a.story': text })).project;
}

describe('after a change in another editor', () => {
  const RENAMED = STORY.replaceAll('Yard', 'Court');
  test.each([
    ['nothing', 'Rain', STORY, 'create the Yard / Rain fills the trough.'],
    ['a rename', 'create the Yard', RENAMED, 'create the Court / create the Court'],
    ['a rename around it', 'a room\n\n  Rain', RENAMED, 'create the Court / a room'],
    ['a rename within it', 'north', RENAMED, 'create the Hall / north to the Court'],
    ['a move', 'a room\n\n  Rain', HEAD + YARD + LAMP + HALL + PLAYER, 'create the Yard / a room'],
    ['an edit', 'Rain', STORY.replace('fills', 'drums in'), 'create the Yard / Rain drums in the trough.'],
    ['a rewriting', 'Rain', STORY.replace('Rain fills the trough.', 'Geese.'), 'create the Yard / Geese.'],
    ['its room deleted', 'a room\n\n  Rain', STORY.replace(YARD, ''), 'gone'],
    ['its line deleted', 'north', STORY.replace('  north to the Yard\n', ''), 'gone'],
    ['its room replaced', 'create the Yard', STORY.replace(YARD, 'create the cat\n  in the Hall\n\n'), 'gone'],
  ])('%s', async (_, words, text, where) => {
    const { project } = await commented(words);
    const other = await reopened(project, text);
    expect(await whereIs(other)).toBe(where);
    expect(threadsOf(other)).toEqual(threadsOf(project));
  });
});

test('an edit made here is stored with the comment, in one step of undo', async () => {
  const { project } = await commented('Rain');
  const before = threadsOf(project);
  rewrite(project, 'fills the trough.', 'has stopped, and six geese walk about in the sun.');
  const where = 'create the Yard / Rain has stopped, and six geese walk about in the sun.';
  expect(await whereIs(project)).toBe(where);
  expect(await whereIs(await reopened(project))).toBe(where);
  await project.history.undo();
  expect(sourceOf(project)).toBe(STORY);
  expect(threadsOf(project)).toEqual(before);
});

test('a comment follows the Rename gesture', async () => {
  const { project } = await commented('north');
  const start = STORY.indexOf('create the Hall');
  project.selection.select({ file: 'a.story', offset: start + 12 }, 'source');
  const { symbol } = (await project.story.ask('selected', { lines: [] }))!.named!;
  await project.story.perform({ gesture: 'rename', symbol, name: 'Great Library' });
  expect(await whereIs(project)).toBe('create the Great Library / north to the Yard');
  expect(threadsOf(project)[0]?.on).toMatchObject({ called: 'the room “Great Library”' });
});

test('a name that is typed through another’s keeps its comment', async () => {
  const { project } = await commented('create the lamp');
  rewrite(project, 'lamp', 'Yard');
  await project.story.settled();
  typeAfter(project, 'trough.\n\ncreate the Yard', 'stick');
  expect(await whereIs(project)).toBe('create the Yardstick / create the Yardstick');
});

test('of two lines that read the same, the comment stays with its own', async () => {
  const { project } = await commented('Drip.\n  End', STORY.replace('Dented.', 'Drip.\n  Then.\n  Drip.\n  End.'));
  typeAfter(project, 'Then.\n  Drip', ' drop');
  expect(await whereIs(project)).toBe('create the lamp / Drip drop.');
});

test('a comment whose line is deleted is kept, and attaches again on undo', async () => {
  const { project } = await commented('create the lamp');
  rewrite(project, LAMP, '');
  expect(await whereIs(project)).toBe('gone');
  expect(threadsOf(project)[0]?.on).toMatchObject({ quote: 'create the lamp', called: 'the thing “lamp”' });
  await project.history.undo();
  expect(await whereIs(project)).toBe('create the lamp / create the lamp');
});

test('the command line’s renames carry a comment’s key', async () => {
  const { project } = await commented('Dented');
  const { settings } = withRenames(project.document.getState().sidecar, new Map([['entity:lamp', 'entity:torch']]));
  expect(threadsIn(settings)[0]?.on).toMatchObject({ place: { declaration: { key: 'entity:torch' } } });
});

test('two tabs reply and resolve at once, and nothing is lost', async () => {
  const { browser, project } = await commented('Rain');
  await eventually(() => browser.storedText(project.id, 'a.fretboard.json')).toContain('Why?');
  const { project: other } = await browser.open(project.id);
  const [[mine], [theirs]] = [threadsOf(project), threadsOf(other)];
  reply(project, mine!, 'One');
  editMessage(project, mine!.messages[0], 'Why rain?');
  reply(other, theirs!, 'Two');
  setResolved(other, theirs!, true);
  for (const tab of [project, other]) await eventually(() => textsOf(tab).sort()).toEqual(['One', 'Two', 'Why rain?']);
  await eventually(() => threadsOf(project)[0]?.resolved).toBeDefined();
  expect(threadsOf(project)).toEqual(threadsOf(other));
});

test('deleting the last message leaves nothing, and a newer or damaged one is neither shown nor touched', async () => {
  const { project, id } = await commented('Rain');
  const settings = () => project.document.getState().sidecar.settings;
  const remove = () => deleteMessage(project, threadsOf(project)[0]!, threadsOf(project)[0]!.messages[0]);
  remove();
  expect(settings().size).toBe(0);
  await project.history.undo();
  const unread = [
    [messageSection(id, 'newer'), { version: 2, author: '', at: 1, text: 'Later' }],
    [messageSection(id, 'damaged'), { version: 1, author: '', at: 1e300, text: 'When?' }],
  ] as const;
  for (const [section, value] of unread) project.edits.setSettings(section, value, 'Set');
  expect(textsOf(project)).toEqual(['Why?']);
  remove();
  expect(settings()).toEqual(new Map<string, unknown>([...unread, [targetSection(id), expect.anything()]]));
});

test('a comment on a turn keeps the way there, and a replay tells when it reads differently', async () => {
  const { project } = await newBrowser().create({ 'a.story': STORY });
  project.play.send('north');
  project.play.send('look');
  await eventually(() => project.play.getState().pane?.turns.length).toBe(3);
  const on = await turnTarget(project, project.play.getState().pane!.turns[1]!);
  const way = { seed: 1, commands: ['north'], seat: 1 };
  expect(on).toMatchObject({ ...way, said: expect.stringContaining('Rain fills'), replayed: undefined });
  rewrite(project, 'Rain', 'Snow');
  expect(await project.story.ask('turnReading', way)).toContain('Snow fills');
});

test('a draft outlasts the page, and is no part of the project', async () => {
  const { browser, project, id } = await commented('Rain');
  await eventually(() => browser.storedText(project.id, 'a.fretboard.json')).toContain('Why?');
  commentsOf(project).keep('reply', { thread: id, text: 'Half a tho' });
  const { project: other } = await browser.open(project.id);
  expect(commentsOf(other).getState().drafts).toEqual({ reply: { thread: id, text: 'Half a tho' } });
  expect(project.document.getState().sidecar.settings.size).toBe(2);
});
