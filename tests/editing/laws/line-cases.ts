import { termsOf } from '../../../engine/compiler/analysis/entity-names';
import type { Compilation } from '../../../engine/compiler/compilation';
import { compile } from '../../../engine/compiler/compile';
import { childOf, childrenOf, declarationOf, isStatement, type Node } from '../../../engine/compiler/syntax/tree';
import { applyChange, insert } from '../../../engine/compiler/text/change';
import { textAt, textOf } from '../../../engine/compiler/text/sources';
import { type Cases, count, entityIn, nameOf, nodesIn, type Places, unfolded } from './places';

const RULES = ['clause', 'every-turn', 'topic', 'at-turn', 'alternative'] as const;

/** Pieces of prose that could be taken for Chord. */
export const PIECES = [
  'Rain',
  'falls.',
  'north to the Hall',
  'a container',
  'scenery',
  'on taking it',
  'end phrase',
  'end',
  'or',
  '##',
  'begins when it rains',
  '"Quoted"',
  'Два <b>слова</b> $&.',
  '{',
  '\n\n',
  'x'.repeat(80),
];

const phrasesIn = ({ program }: Compilation) => [
  ...program!.phrases,
  ...program!.phrasebooks.flatMap(({ phrases }) => phrases),
];
const textsIn = (after: Compilation, key: string) =>
  phrasesIn(after).flatMap((phrase) => (phrase.key === key ? phrase.variants.map(({ text }) => text) : []));
const keyOf = (holder: Node<'define-phrase' | 'phrase-entry' | 'own-phrase'>) => holder.holes.key!.text.toLowerCase();
const aPhrase = ({ line }: Places) => line('define-phrase', 'phrase-entry', 'own-phrase');
const phraseFacts = (key: string) => [`phrases/${key}/`, 'phrasebooks/'];
const countWithin = (block: Node, form: string) => nodesIn([block]).filter((node) => node.form === form).length;
/** The same declaration after an edit that adds none. */
const again = (story: Compilation, after: Compilation, node: Node) =>
  after.model.declarations[story.model.declarations.indexOf(declarationOf(node))]!;

export const LINE_CASES: Cases = {
  addLine: {
    'a statement with its words': ({ line, factsAt, pick }) => {
      const parent = line(...RULES);
      return {
        intent: {
          parent,
          index: pick([undefined, 0, 1, 9]),
          spec: { form: 'phrase', holes: { phrase: 'zounds' } },
          text: 'Zounds!',
        },
        holds: (after) =>
          after.model.symbols.get('phrase:zounds')!.references.length === 1 &&
          textsIn(after, 'zounds')[0] === 'Zounds!',
        changes: [factsAt(parent), 'phrases/zounds/'],
        rewrites: unfolded(parent),
        addsTo: [parent],
      };
    },
    'a declaration': ({ pick, header }) => {
      const [form, list] = pick([
        ['define-counter', 'counters'],
        ['define-machine', 'machines'],
        ['define-action', 'actions'],
        ['define-trait', 'traits'],
        ['define-arc', 'arcs'],
      ] as const);
      return {
        intent: { spec: { form, holes: { name: 'zapping' } } },
        holds: (after) => after.program![list].some(({ name }) => name === 'zapping'),
        changes: [`${list}/zapping/`],
        addsTo: [header],
      };
    },
  },
  editLine: {
    'a number': ({ line }) => {
      const node = line('score');
      return {
        intent: { node, values: { worth: 977 } },
        holds: (after) => after.program!.scores.filter(({ worth }) => worth === 977).length === 1,
        changes: [`scores/${node.holes.name!.text}/worth/`],
        rewrites: [node.head],
      };
    },
    'a bare name': ({ line, entity, factsAt }) => {
      const [node, room] = [line('starts-in'), entity('room')];
      const person = factsAt(node).split('/')[1]!;
      return {
        intent: { node, values: { holder: room.name } },
        holds: (after) => nameOf(after, entityIn(after, person).place?.holder) === room.name,
        changes: [`entities/${person}/place/`],
        rewrites: [node.head],
      };
    },
    'an optional part taken away': ({ all, pick, factsAt, story }) => {
      const isGated = (node: Node) =>
        (isStatement(node) && 'when' in node.holes) || (node.form === 'clause' && 'while' in node.holes);
      const node = pick(all.filter(isGated));
      return {
        intent: { node, values: isStatement(node) ? { when: '' } : { while: '' } },
        holds: (after) =>
          nodesIn(after.model.declarations).filter(isGated).length ===
          nodesIn(story.model.declarations).filter(isGated).length - 1,
        changes: [factsAt(node)],
        rewrites: [node.head],
      };
    },
  },
  replaceLine: {
    'a statement': ({ story, line, factsAt }) => {
      const node = line('change', 'move', 'award');
      return {
        intent: { node, spec: { form: 'lose' } },
        holds: (after) =>
          count(after, 'lose') === count(story, 'lose') + 1 && count(after, node.form) === count(story, node.form) - 1,
        changes: [factsAt(node)],
        rewrites: [node.span],
      };
    },
  },
  moveLine: {
    'a statement to another rule': ({ story, line, factsAt, pick }) => {
      const [node, parent] = [line('phrase', 'change', 'win'), line(...RULES)];
      const gained = declarationOf(node) === declarationOf(parent) ? 0 : 1;
      return {
        intent: { node, parent, index: pick([undefined, 0, 1, 9]) },
        holds: (after) =>
          count(after, node.form) === count(story, node.form) &&
          countWithin(again(story, after, parent), node.form) ===
            countWithin(declarationOf(parent), node.form) + gained,
        changes: [factsAt(node), factsAt(parent), ...(node.children.length > 0 ? ['phrases/'] : [])],
        rewrites: [node.span, ...unfolded(parent)],
        addsTo: [parent],
      };
    },
    'a variant among its own': ({ all, pick, story }) => {
      const parent = pick(
        all.filter((it) => it.form === 'define-phrase' && it.children.length > 1),
      ) as Node<'define-phrase'>;
      const node = pick(parent.children);
      const [from, index] = [parent.children.indexOf(node), pick([0, parent.children.length])];
      const texts = textsIn(story, keyOf(parent));
      const wanted = texts.toSpliced(from, 1).toSpliced(index, 0, texts[from]!);
      return {
        intent: { node, parent, index },
        holds: (after) => textsIn(after, keyOf(parent)).join() === wanted.join(),
        changes: [`phrases/${keyOf(parent)}/variants/`],
        rewrites: [node.span],
      };
    },
  },
  moveBeside: {
    'a statement in its rule': ({ story, all, pick, factsAt }) => {
      const rule = pick(all.filter(({ children }) => children.filter(isStatement).length > 1));
      const node = pick(rule.children.filter(isStatement));
      const sibling = pick(rule.children.filter((other) => other !== node && isStatement(other)));
      const side = pick(['before', 'after'] as const);
      const others = rule.children.filter((other) => other !== node);
      const wanted = others.toSpliced(others.indexOf(sibling) + (side === 'after' ? 1 : 0), 0, node);
      const heads = ({ sources }: Compilation, lines: readonly Node[]) =>
        lines.map(({ head }) => textAt(sources, head)).join();
      return {
        intent: { node, sibling, side },
        holds: (after) =>
          heads(after, nodesIn(after.model.declarations)[all.indexOf(rule)]!.children) === heads(story, wanted),
        changes: [factsAt(rule)],
        rewrites: [node.span],
      };
    },
  },
  setHeaderField: {
    'title, authors or version': ({ header, pick }) => {
      const [key, fact] = pick([
        ['title', 'title'],
        ['authors', 'authors'],
        ['story-version', 'version'],
      ] as const);
      const lines = { title: ['Z: 1'], authors: ['Zed'], version: ['9.9.9'] }[fact];
      return {
        intent: { key, lines },
        holds: (after) => String(after.program!.about[fact]) === lines.join(),
        changes: [`about/${fact}/`],
        rewrites: header ? [header.head, ...childrenOf(header, 'field').map(({ span }) => span)] : [],
      };
    },
  },
  addRank: {
    'with its words': ({ header }) => ({
      intent: { spec: { form: 'rank', holes: { name: 'Zealot', at: 3, says: 'zeal' } }, text: 'Such zeal.' },
      holds: (after) =>
        after.program!.ranks!.rungs.some(({ name, at }) => name === 'Zealot' && at === 3) &&
        textsIn(after, 'zeal')[0] === 'Such zeal.',
      changes: ['ranks/rungs/Zealot/', 'phrases/zeal/', ...(childOf(header, 'use-scoring') ? [] : ['ranks/announce/'])],
      addsTo: [header],
    }),
  },
  awardScore: {
    'from any rule': ({ story, line, symbol, header, factsAt }) => {
      const [rule, score] = [line(...RULES), symbol('score')];
      const awards = ({ model }: Compilation) =>
        model.references.filter((it) => it.symbol.kind === 'score' && it.symbol.name === score.name).length;
      return {
        intent: { rule, score },
        holds: (after) => awards(after) === awards(story) + 1,
        changes: [factsAt(rule), `scores/${score.name}/owner/`, `scores/${score.name}/id/`],
        rewrites: [score.node.span, ...unfolded(rule)],
        addsTo: [rule, header],
      };
    },
  },
  moveScore: {
    'to the story or a thing': ({ symbol, header, entity, pick }) => {
      const [score, owner] = [symbol('score'), pick([undefined, undefined, entity('thing', 'room')])];
      return {
        intent: { score, owner: owner?.node },
        holds: (after) =>
          [...after.model.symbols.values()].some(
            (it) => it.kind === 'score' && it.name === score.name && it.owner?.name === owner?.name,
          ),
        changes: [`scores/${score.name}/owner/`, `scores/${score.name}/id/`],
        rewrites: [score.node.span],
        addsTo: [owner?.node ?? header],
      };
    },
  },
  writeText: {
    'a description': ({ entity, pick }) => {
      const thing = entity('thing', 'room');
      const text = [pick(PIECES), pick(PIECES), pick(PIECES)].join(' ');
      const words = (some = '') => some.split(/\s+/).filter(Boolean).join();
      return {
        intent: { holder: thing.node, text },
        holds: (after) => words(entityIn(after, thing.name).description?.text).startsWith(words(text)),
        changes: [`entities/${thing.name}/description/`],
        rewrites: childrenOf(thing.node, 'prose').map(({ span }) => span),
        addsTo: [thing.node],
      };
    },
    'a variant that someone else has typed in': (at) => {
      const holder = aPhrase(at);
      const prose = at.pick(childrenOf(holder, 'prose').filter(({ holes }) => holes.text.text.length > 12));
      const current = prose.holes.text.text;
      const [base, added] = [current.slice(0, -4), `Zed ${at.pick(PIECES).trim() || 'zed'} `];
      return {
        intent: { holder, index: holder.children.indexOf(prose), base, text: added + base },
        holds: (after) => textsIn(after, keyOf(holder)).includes(added + current),
        changes: phraseFacts(keyOf(holder)),
        rewrites: [prose.span],
      };
    },
  },
  insertMarker: {
    'of a new phrase': (at) => {
      const holder = aPhrase(at);
      const prose = at.pick(childrenOf(holder, 'prose'));
      return {
        intent: { holder, index: holder.children.indexOf(prose), phrase: 'Zig zag' },
        holds: (after) => after.model.symbols.get('phrase:zig-zag')!.references.length === 1,
        changes: [...phraseFacts(keyOf(holder)), 'phrases/zig-zag/'],
        rewrites: [prose.span],
      };
    },
  },
  addVariant: {
    'to any phrase': (at) => {
      const holder = aPhrase(at);
      const key = keyOf(holder);
      return {
        intent: { holder },
        holds: (after) =>
          textsIn(after, key).length === textsIn(at.story, key).length + 1 &&
          phrasesIn(after).every((it) => it.key !== key || it.variants.length === 1 || it.strategy),
        changes: phraseFacts(key),
        rewrites: [holder.head],
      };
    },
  },
  rename: {
    'any name': ({ symbol, story }) => {
      const old = symbol('entity', 'phrase', 'score', 'state', 'trait', 'action', 'counter', 'chapter', 'condition');
      const namesakes = [...story.model.symbols.values()].filter(
        ({ kind, name }) => kind === old.kind && name === old.name,
      );
      return {
        intent: { symbol: old, name: 'zorb' },
        holds: (after) =>
          [...after.model.symbols.values()].some(({ kind, name }) => kind === old.kind && name === 'zorb'),
        changes:
          old.kind === 'entity'
            ? ['zorb', old.name].flatMap((name) =>
                ['article', 'traits/proper', 'traits/singular', 'traits/plural'].map(
                  (fact) => `entities/${name}/${fact}/`,
                ),
              )
            : [],
        renames: ['zorb', old.name],
        rewrites: [
          ...namesakes.flatMap((it) => [it, ...it.references]),
          ...(old.kind === 'entity' ? termsOf(old.node) : []),
        ].map(({ span }) => span),
      };
    },
  },
  applyFix: {
    'that mends a broken story': ({ story: { sources } }) => {
      const end = textOf(sources).length;
      const story = compile(
        applyChange(sources, [insert(sources.main, end, '\ndefine phrase zed\n  {zounds}\nend phrase\n')]),
      );
      return {
        story,
        intent: story.diagnostics.find(({ supply }) => supply?.title.includes('zounds'))!.supply!,
        holds: (after) => after.model.symbols.has('phrase:zounds'),
        changes: ['phrases/zounds/'],
      };
    },
  },
};
