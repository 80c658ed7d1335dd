import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Compilation } from '../../engine/compiler/compilation';
import { compile } from '../../engine/compiler/compile';
import { duplicate, paste } from '../../engine/editing/clipboard';
import { isRefusal, type Outcome } from '../../engine/editing/gesture';
import { addLine, editLine, moveLine, replaceLine, setField } from '../../engine/editing/lines';
import { writeText } from '../../engine/editing/prose';
import { removeNodes } from '../../engine/editing/remove';
import { rename } from '../../engine/editing/rename';
import { addRank, awardScore, moveScore } from '../../engine/editing/scores';
import * as world from '../../engine/editing/world';
import { convert } from '../../engine/export/convert';
import { DIRECTIONS } from '../../engine/language/words';
import { childOf, declarationOf, type Node, walk } from '../../engine/compiler/syntax/tree';
import { applyChange, invertChange } from '../../engine/compiler/text/change';
import { textAt } from '../../engine/compiler/text/sources';
import { corpusStories } from '../support/corpus';
import { sample, SAMPLES, sound } from '../support/stories';
import { dice } from '../support/wandering';

/** A gesture tried somewhere: the blocks that it may touch, and what must be true after it. */
interface Trial {
  outcome: Outcome;
  touches: (Node | undefined)[];
  holds: (after: Compilation) => unknown;
}

class NothingToPick extends Error {}

function placesIn(story: Compilation, seed: number) {
  const roll = dice(seed);
  const { draft, sites, symbols, declarations, header, references } = story.model;
  const pick = <T>(items: readonly T[]) => {
    if (items.length === 0) throw new NothingToPick();
    return items[roll(items.length)]!;
  };
  const all: Node[] = [];
  for (const declaration of declarations) walk(declaration, (node) => void all.push(node));
  const entity = (...kinds: string[]) => {
    const found = pick(
      draft.entities.filter(({ kind, site }) => kinds.includes(kind) && sites[site]?.form === 'create'),
    );
    return { ...found, node: sites[found.site]! };
  };
  const line = (form: string) => pick(all.filter((node) => node.form === form));
  const symbol = (...kinds: string[]) => pick([...symbols.values()].filter(({ kind }) => kinds.includes(kind)));
  const mentions = (node: Node) =>
    references.filter((it) => declarationOf(it.symbol.node) === declarationOf(node)).map((it) => it.node);
  const named = (exit: Node) => references.filter(({ node }) => node === exit).map(({ symbol: it }) => it.node);
  return { story, pick, entity, line, symbol, mentions, named, header, all };
}

const entityIn = ({ program }: Compilation, name: string) => program!.entities.find((entity) => entity.name === name);
const holderIn = (after: Compilation, name: string) =>
  after.program!.entities[entityIn(after, name)!.place?.holder ?? -1]?.name;
const textIn = ({ sources }: Compilation) => [...sources.files.values()].join();
const count = (story: Compilation, form: string) => placesIn(story, 0).all.filter((node) => node.form === form).length;

const GESTURES: Record<string, (at: ReturnType<typeof placesIn>) => Trial> = {
  'add a thing': ({ story, entity }) => {
    const room = entity('room');
    const outcome = world.addEntity(story, { name: 'zither', kind: 'thing', holder: room.node });
    return { outcome, touches: [], holds: (after) => holderIn(after, 'zither') === room.name };
  },
  'drag out a room': ({ story, entity, pick }) => {
    const [room, direction] = [entity('room'), pick(DIRECTIONS.slice(0, 8))];
    const outcome = world.addEntity(story, { name: 'Zenith', kind: 'room', from: { room: room.node, direction } });
    const holds = (after: Compilation) =>
      entityIn(after, room.name)!.exits.some(
        (exit) => exit.direction === direction && after.program!.entities[exit.to]!.name === 'Zenith',
      );
    return {
      outcome,
      touches: [room.node, story.model.sites[story.model.draft.entities[room.region?.entity ?? -1]?.site ?? -1]],
      holds,
    };
  },
  'join rooms': ({ story, entity, pick }) => {
    const [from, to, direction] = [entity('room'), entity('room'), pick(DIRECTIONS.slice(0, 8))];
    const holds = (after: Compilation) =>
      entityIn(after, from.name)!.exits.some(
        (exit) => exit.direction === direction && after.program!.entities[exit.to]!.name === to.name,
      );
    return {
      outcome: world.connectRooms(story, { from: from.node, to: to.node, direction }),
      touches: [from.node, to.node],
      holds,
    };
  },
  'remove an exit': ({ story, line, named }) => {
    const exit = line('exit');
    return {
      outcome: world.removeExit(story, { exit }),
      touches: [exit, ...named(exit)],
      holds: (after) => count(after, 'exit') < count(story, 'exit'),
    };
  },
  'turn an exit': ({ story, line, named }) => {
    const exit = line('exit');
    return {
      outcome: world.turnExit(story, { exit, direction: 'southwest' }),
      touches: [exit, ...named(exit)],
      holds: (after) => textIn(after).includes('southwest to'),
    };
  },
  'hang a door': ({ story, line, named }) => {
    const exit = line('exit');
    return {
      outcome: world.setDoor(story, { exit, name: 'zinc gate' }),
      touches: [exit, ...named(exit)],
      holds: (after) => entityIn(after, 'zinc gate')!.sides,
    };
  },
  'move a thing': ({ story, entity, mentions }) => {
    const [thing, room] = [entity('thing'), entity('room')];
    const touches = [thing.node, ...mentions(thing.node).filter(({ form }) => form === 'possession')];
    return {
      outcome: world.placeThing(story, { thing: thing.node, holder: room.node }),
      touches,
      holds: (after) => holderIn(after, thing.name) === room.name,
    };
  },
  'add a trait': ({ story, entity }) => {
    const thing = entity('thing');
    return {
      outcome: world.addTerm(story, { entity: thing.node, term: 'pullable' }),
      touches: [thing.node],
      holds: (after) => entityIn(after, thing.name)!.traits.pullable,
    };
  },
  'change a kind': ({ story, entity }) => {
    const thing = entity('thing');
    return {
      outcome: world.setKind(story, { entity: thing.node, kind: 'container' }),
      touches: [thing.node],
      holds: (after) => entityIn(after, thing.name)!.kind === 'container',
    };
  },
  'set aliases': ({ story, entity }) => {
    const thing = entity('thing', 'room');
    const outcome = world.setList(story, { owner: thing.node, form: 'aka', items: [...thing.aliases, 'zed'] });
    return {
      outcome,
      touches: [thing.node],
      holds: (after) => entityIn(after, thing.name)!.aliases.join() === [...thing.aliases, 'zed'].join(),
    };
  },
  describe: ({ story, entity, pick }) => {
    const [thing, text] = [
      entity('thing', 'room'),
      pick(['Plain.', 'scenery', 'north to the sea it looks.', 'on taking it', 'Два <b>слова</b> $&.']),
    ];
    const outcome = writeText(story, { holder: thing.node, prose: childOf(thing.node, 'prose'), text });
    return {
      outcome,
      touches: [thing.node],
      holds: (after) => entityIn(after, thing.name)!.description?.text.startsWith(text),
    };
  },
  'add a statement': ({ story, line }) => {
    const parent = line('clause');
    const outcome = addLine(story, { parent, spec: { form: 'phrase', holes: { phrase: 'zounds' } } });
    return {
      outcome,
      touches: [parent],
      holds: (after) => after.model.symbols.get('phrase:zounds')!.references.length === 1,
    };
  },
  'edit a line': ({ story, line }) => {
    const node = line('score');
    return {
      outcome: editLine(story, { node, values: { worth: 977 } }),
      touches: [node],
      holds: (after) => after.program!.scores.filter(({ worth }) => worth === 977).length === 1,
    };
  },
  'replace a line': ({ story, line }) => {
    const node = line('change');
    return {
      outcome: replaceLine(story, { node, spec: { form: 'lose' } }),
      touches: [node],
      holds: (after) => count(after, 'lose') === count(story, 'lose') + 1,
    };
  },
  'move a line': ({ story, line }) => {
    const [node, parent] = [line('phrase'), line('clause')];
    const holds = (after: Compilation) =>
      count(after, 'phrase') === count(story, 'phrase') && (node.parent === parent || textIn(after) !== textIn(story));
    return { outcome: moveLine(story, { node, parent }), touches: [node, parent], holds };
  },
  'set the title': ({ story, header }) => ({
    outcome: setField(story, { key: 'title', lines: ['Z: 1'] }),
    touches: [header],
    holds: (after) => after.program!.about.title === 'Z: 1',
  }),
  'add a rank': ({ story, header }) => ({
    outcome: addRank(story, { spec: { form: 'rank', holes: { name: 'Zealot', at: 3 } } }),
    touches: [header],
    holds: (after) => after.program!.ranks!.rungs.some(({ name, at }) => name === 'Zealot' && at === 3),
  }),
  'award a score': ({ story, line, symbol, header }) => {
    const [rule, score] = [line('clause'), symbol('score')];
    return {
      outcome: awardScore(story, { rule, score }),
      touches: [rule, score.node, header],
      holds: (after) => count(after, 'award') === count(story, 'award') + 1,
    };
  },
  'move a score': ({ story, symbol, header }) => {
    const score = symbol('score');
    return {
      outcome: moveScore(story, { score }),
      touches: [score.node, header],
      holds: (after) => after.model.symbols.has(`score:${score.name}`),
    };
  },
  rename: ({ story, symbol, all }) => {
    const old = symbol('entity', 'phrase', 'score', 'state', 'trait', 'action', 'counter', 'chapter');
    const facts = ({ model }: Compilation) => [model.references.length, model.symbols.size, model.sites.length].join();
    const holds = (after: Compilation) =>
      [...after.model.symbols.values()].some(({ name }) => name === 'zorb') && facts(after) === facts(story);
    const word = old.name.split(' ').at(-1)!.toLowerCase();
    const touches = [
      ...old.references.map(({ node }) => node),
      ...all.filter(({ head }) => textAt(story.sources, head).toLowerCase().includes(word)),
    ];
    return { outcome: rename(story, { symbol: old, name: 'zorb' }), touches, holds };
  },
  delete: ({ story, entity, mentions }) => {
    const thing = entity('thing', 'container');
    return {
      outcome: removeNodes(story, { nodes: [thing.node] }),
      touches: [
        thing.node,
        ...mentions(thing.node).flatMap((node) => [
          node,
          ...(declarationOf(node).form === 'create' ? [] : mentions(node)),
        ]),
      ],
      holds: (after) => !entityIn(after, thing.name),
    };
  },
  duplicate: ({ story, entity }) => ({
    outcome: duplicate(story, { nodes: [entity('thing').node] }),
    touches: [],
    holds: (after) => after.program!.entities.length === story.program!.entities.length + 1,
  }),
  paste: ({ story }) => ({
    outcome: paste(story, { text: 'define phrase zed\n  Zed.\nend phrase' }),
    touches: [],
    holds: (after) => after.model.symbols.has('phrase:zed'),
  }),
};

/** Checks the laws, and says whether the gesture was done. */
function obeysLaws(story: Compilation, name: string, seed: number): boolean {
  let trial: Trial;
  try {
    trial = GESTURES[name]!(placesIn(story, seed));
  } catch (error) {
    if (error instanceof NothingToPick) return false;
    throw error;
  }
  const { outcome, touches, holds } = trial;
  if (isRefusal(outcome)) return false;
  const after = compile(applyChange(story.sources, outcome.change));
  const shown = `${name}: ${JSON.stringify(outcome.change)}`;
  expect(after.program && holds(after), `The intent holds. ${shown}`).toBeTruthy();
  expect(after.model.dialect).toBe(story.model.dialect);
  // A block that keeps its bytes, and still compiles as one block, keeps its facts.
  const touched = new Set(touches.map((node) => node && declarationOf(node)));
  const blocks = after.model.declarations.map((node) => textAt(after.sources, node.span));
  let at = 0;
  for (const node of story.model.declarations.filter((it) => !touched.has(it))) {
    at = blocks.indexOf(textAt(story.sources, node.span), at) + 1;
    expect(at, `${textAt(story.sources, node.head)} is untouched. ${shown}`).toBeGreaterThan(0);
  }
  expect(applyChange(after.sources, invertChange(story.sources, outcome.change)).files).toEqual(story.sources.files);
  return true;
}

describe.each(Object.keys(GESTURES))('%s', (name) => {
  const stories = SAMPLES.map((id) => sound(sample(id)));
  stories.push(
    ...(['4.1', '4.2'] as const).map((to) => sound(textIn(convert(stories[1]!, to, { keepArcs: true }).story))),
  );
  test('keeps the four laws on the samples', () => {
    let done = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...stories),
        fc.noShrink(fc.noBias(fc.nat())),
        (story, seed) => void (obeysLaws(story, name, seed) && done++),
      ),
      { numRuns: 30 },
    );
    expect(done).toBeGreaterThan(3);
  });
});

const corpus = corpusStories();
test.runIf(corpus.length > 0).each(Object.keys(GESTURES))(
  '%s keeps the four laws on the corpus',
  (name) => expect(corpus.filter(([, story], at) => obeysLaws(story, name, at * 7919)).length).toBeGreaterThan(3),
  60_000,
);
