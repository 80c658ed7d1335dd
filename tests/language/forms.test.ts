import { expect, expectTypeOf, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { titleInRow } from '../../engine/compiler/syntax/sentence';
import { specOf } from '../../engine/editing/spec-of';
import { inWords } from '../../engine/graphs/plain-words';
import { childOf, hasRole, type Hole, isValid, type Node, walk } from '../../engine/compiler/syntax/tree';
import { FORM_IDS, FORMS } from '../../engine/language/forms';
import { patternsOf } from '../../engine/language/spelling';

function read(lines: string) {
  const story = compile(`story\n  title: T\n\ncreate the Hall\n  a room\n\n${lines}`);
  const nodes: Node[] = [];
  for (const node of story.model.declarations) walk(node, (inner) => nodes.push(inner));
  return { story, nodes };
}

test('every spelling fills every required hole, as the types of nodes promise', () => {
  for (const id of FORM_IDS) {
    const form = FORMS[id];
    const required = Object.keys(form.holes).filter((name) => !form.holes[name]!.optional);
    for (const { parts } of [...patternsOf(form), ...patternsOf(form, true)]) {
      const filled = [];
      for (let at = 0; at < parts.length; at++) {
        const part = parts[at]!;
        if (part.kind === 'optional') at += part.length;
        else if (part.kind === 'hole') filled.push(part.name);
      }
      expect(filled, id).toEqual(expect.arrayContaining(required));
    }
  }
});

test('no choice begins with the whole of another, since the parser takes the first that fits', () => {
  for (const form of Object.values(FORMS))
    for (const part of [...patternsOf(form), ...patternsOf(form, true)].flatMap(({ parts }) => parts)) {
      const choices = part.kind === 'hole' ? (part.choices ?? []).map((words) => words.join(' ')) : [];
      expect(choices.filter((choice) => choices.some((other) => choice.startsWith(`${other} `)))).toEqual([]);
    }
});

test('a node has a site only in its own compilation', () => {
  const [{ model }, other] = [read('').story, read('').story];
  const hall = model.declarations[1]!;
  expect([model.siteOf.get(hall), other.model.siteOf.get(hall)]).toEqual([model.draft.entities[0]!.site, undefined]);
});

test('titles and sentences name only the holes of their own row', () => {
  for (const id of FORM_IDS) {
    const { title, sentence, holes } = FORMS[id];
    const named = [...JSON.stringify([title, sentence]).matchAll(/<(\w+)>|"hole":"(\w+)"/g)];
    expect(Object.keys(holes), id).toEqual(expect.arrayContaining(named.map((match) => match[1] ?? match[2])));
  }
});

test('a broken line keeps its form and the holes before its mistake, and only a valid one promises the rest', () => {
  const { nodes } = read('  on taking it\n    refuse when it is dark:\n    refuse no\n  end on\n');
  const [broken, whole] = nodes.filter((node) => hasRole(node, 'refusal'));
  expect(broken).toMatchObject({ form: 'refuse-when', holes: { condition: { text: 'it is dark' } } });
  expect([broken!.holes.phrase, isValid(broken), isValid(whole)]).toEqual([undefined, false, true]);
  for (const node of nodes) {
    if (!hasRole(node, 'refusal')) continue;
    expectTypeOf(node.holes.phrase).toEqualTypeOf<Hole | undefined>();
    if (isValid(node)) expectTypeOf(node.holes.phrase).toEqualTypeOf<Hole>();
  }
  const phase = childOf(
    nodes.find(({ form }) => form === 'create'),
    'clause',
  )?.holes.phase?.text;
  expectTypeOf(phase).toEqualTypeOf<'on' | 'after' | undefined>();
  expect(phase).toBe('on');
});

test.each([
  ['on switching_on it\n  end on', 'On switching on', 'the player switches on it'],
  ['after the player taking', 'After taking', 'the player takes it'],
  ['after Bo taking', 'After Bo taking', 'Bo takes it'],
  ['when Bo  moves', undefined, 'Bo moves to another room'],
  ['on every turn\n    award prize, once when it is dark', 'Award', 'prize'],
  ['on every turn\n    award prize', 'Award', 'prize'],
  ['on every turn\n    move the key to the Hall', undefined, 'the key to the Hall'],
  ['on every turn\n    move the key offstage', undefined, 'the key out of play'],
  ['on every turn\n    stop music', undefined, ''],
])('the card of %j is worded by its row', (lines, title, sentence) => {
  const { story, nodes } = read(`  ${lines}\n`);
  const node = nodes.findLast(({ inline }) => !inline)!;
  expect([titleInRow(node), inWords(story.model, specOf(story.sources, node))]).toEqual([title, sentence]);
});
