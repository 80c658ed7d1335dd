import { termsOf } from '../../../compiler/analysis/entity-names';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { type Entity, kindAsWritten } from '../../../compiler/program/entity';
import { insertChild, insertInHeader, removeLines, setHoles } from '../../../compiler/syntax/placing';
import type { NodeSpec } from '../../../compiler/syntax/print';
import { ungroupedRows } from '../../../compiler/syntax/room-groups';
import { childrenOf, isVerbatim, itemsOf, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import { replace } from '../../../compiler/text/change';
import { quote } from '../../../compiler/text/wording';
import { allOf, negation, verbOf } from '../condition-text';
import { dropping, leavingOut, replacing, traitTerm, withOwnerNamed } from '../edits';
import { declaredName, validAs } from '../nodes';
import type { Repair, SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { lowering } from './lowering';
import { lendWordsFor } from './thing-verbs';

/** What Chord 4 can say of the world, as nearly as 3.3 can say it. */

const entityIn = (view: StoryView, node: Node | undefined): Entity | undefined => entityMadeBy(view.model, node);

const tableRows = lowering(
  (view) => view.find('exit-table'),
  (view, table) => {
    const rows = (table.parent ? ungroupedRows(table.parent) : [])
      .filter((row) => row.parent === table)
      .flatMap((row) => validAs(row, 'exit-row') ?? []);
    const moved = rows.flatMap((row) =>
      view.symbolsIn(row, row.holes.room, 'entity').map(({ node }) => {
        const exits = itemsOf(row.holes.exits).map((exit) => view.text(exit));
        return insertChild(view, node, { form: 'exits', holes: { exits } });
      }),
    );
    const gone = rows.length === childrenOf(table, 'exit-row').length ? [table] : rows;
    return (
      rows.length > 0 && {
        does: 'writes each exit in its own room',
        change: () => [...moved, ...gone.map((node) => removeLines(view, node))],
      }
    );
  },
);

/** The first true row wins, so each is made to wait for those before it to be false. */
function movesFor(view: StoryView, block: Node): NodeSpec[] {
  const earlier: string[] = [];
  return childrenOf(block, 'position-when', 'position-otherwise').map((row) => {
    const own = row.form === 'position-when' ? row.holes.condition?.node : undefined;
    const test = own && withOwnerNamed(view, own);
    const when = allOf([...earlier.map(negation), test]) || undefined;
    if (test) earlier.push(test);
    return { form: 'move', holes: { thing: declaredName(block.parent), place: row.holes.stop?.text, when } };
  });
}

const positions = lowering(
  (view) => view.find('position'),
  (view, block) => ({
    does: 'moves it by a rule of the story’s, which says nothing',
    cost: 'differs',
    change: () => [
      insertInHeader(view, view.model.header, { form: 'every-turn', children: movesFor(view, block) }),
      removeLines(view, block),
    ],
  }),
);

const stopTests = lowering(
  (view) => view.find('is-at'),
  (view, test) =>
    replacing(
      'writes “is in”',
      test,
      `${view.text(test.holes.subject)} ${verbOf(test)} in ${view.text(test.holes.room)}`,
    ),
);

function startOf(view: StoryView, entity: Entity | undefined): Entity | undefined {
  return view.model.draft.entities[entity?.place?.holder ?? -1];
}

const waysOutside = lowering(
  (view) => view.find('exit'),
  (view, exit) => {
    const { entities } = view.model.draft;
    const cabin = entityIn(view, exit.parent);
    if (!cabin?.exits.some(({ site, isOutside }) => isOutside && view.model.sites[site] === exit)) return undefined;
    const berth = startOf(
      view,
      entities.find(({ vehicle }) => vehicle?.aboard.includes(entities.indexOf(cabin))),
    );
    if (!berth) return dropping(view, exit);
    const name = view.nameOf(berth);
    return {
      ...replacing(`has it lead to ${quote(name)}, where the vehicle starts`, exit.holes.to, name),
      cost: 'lost',
    };
  },
);

/** A cell, or a second room after “and”. */
function placing(view: StoryView, line: ValidNode<'placement'>): Repair | undefined {
  const entity = entityIn(view, line.parent);
  const holder = startOf(view, entity);
  const isInTwo = !line.holes.also && entity?.alsoIn !== undefined && holder?.kind === 'room';
  if (!holder || (!line.holes.x && !isInTwo)) return undefined;
  const name = view.nameOf(holder);
  const change = (): ReturnType<Repair['change']> => [replace(line.head, `${line.holes.relation.text} ${name}`)];
  if (isInTwo) return { does: `leaves it only in ${quote(name)}`, cost: 'lost', change };
  return { does: `puts it in ${quote(name)}`, cost: holder.expanse ? 'lost' : undefined, change };
}

const placings = lowering((view) => view.find('placement'), placing);

const kinds = lowering(
  (view) => view.find('kind'),
  (view, term) => {
    const block = term.parent?.form === 'create' ? term.parent : term.parent?.parent;
    const entity = entityIn(view, block);
    if (!block || !entity || kindAsWritten(entity) === entity.kind) return undefined;
    if (entity.expanse) return { ...replacing('makes it one room, with no way across', term, 'a room'), cost: 'lost' };
    if (entity.kind === 'thing') return dropping(view, term);
    const terms = `a ${entity.kind}${traitTerm(block, 'enterable') ? '' : ', enterable'}`;
    const does = `makes it a ${entity.kind} that can be entered, and also picked up`;
    return { ...replacing(does, term, terms), cost: 'differs' };
  },
);

const extensions = lowering(
  (view) => view.find('use'),
  (view, line) => /^(expanses|sailing)$/.test(line.holes.extension.text) && leavingOut(view, line),
);

const flames = lowering(
  (view) => view.find('starts'),
  (view, term) => {
    const [block, state] = [term.parent?.form === 'create' ? term.parent : term.parent?.parent, term.holes.state.text];
    if (!block || (state !== 'lit' && state !== 'unlit') || !traitTerm(block, 'light-source')) return undefined;
    const hasSwitch = termsOf(block).some((other) => other === traitTerm(block, 'switchable'));
    if (hasSwitch) return state === 'lit' ? replacing('writes “starts on”', term, 'starts on') : leavingOut(view, term);
    if (state === 'lit') return leavingOut(view, term);
    return {
      does: 'gives it a switch, which stands for lighting it',
      cost: 'differs',
      change: (additions) => {
        const light = entityIn(view, block);
        if (light)
          lendWordsFor(view, additions, { ...light, traits: { ...light.traits, switchable: { site: light.site } } });
        return [replace(term.span, 'switchable')];
      },
    };
  },
);

const soundBlocks = lowering(
  (view) => view.find('define-sound'),
  (view, sound) =>
    sound.end && {
      ...replacing('keeps the file, and drops what is heard', sound, view.text({ span: sound.head })),
      cost: sound.children.length > 0 ? 'lost' : undefined,
    },
);

const verbatimEntries = lowering(
  (view) => view.find('phrase-entry'),
  (view, entry) =>
    entry.parent?.form === 'define-phrasebook' &&
    isVerbatim(entry) && {
      does: 'leaves out “verbatim”',
      cost: 'differs',
      change: () => setHoles(view, entry, { strategy: '' }),
    },
);

/** Kinds come last, since the others ask what a thing is. */
export const WORLD_LOWERINGS: readonly SharpeeRule[] = [
  tableRows,
  positions,
  stopTests,
  waysOutside,
  placings,
  flames,
  soundBlocks,
  verbatimEntries,
  kinds,
  extensions,
];
