import { termsOf } from '../../../compiler/analysis/entity-names';
import { entityMadeBy, symbolOf } from '../../../compiler/analysis/symbols';
import type { Entity } from '../../../compiler/program/entity';
import { insertChild, removeLines } from '../../../compiler/syntax/placing';
import { childrenOf, closest, itemsOf, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import { type Change, replace } from '../../../compiler/text/change';
import { quote } from '../../../compiler/text/wording';
import { dropping, leavingOut, replacing, traitTerm } from '../edits';
import { declaredName } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { roomsOf } from './conditions';

/** What an entity may be, have and start with. */

export const unusedDoors: SharpeeRule = {
  code: 'sharpee-unused-door',
  inSharpee: 'refused',
  warning: 'unused-door',
  find: (view) =>
    findingsAmong(
      view.entities(),
      ([{ kind, sides }, node]) =>
        kind === 'door' &&
        !sides && { node, problem: 'Sharpee refuses a door that is on no exit.', repair: dropping(view, node) },
    ),
};

export const placedDoors: SharpeeRule = {
  code: 'sharpee-placed-door',
  inSharpee: 'refused',
  warning: 'placed-door',
  find: (view) =>
    findingsAmong(
      view.find('placement', 'starts-in'),
      (node) =>
        entityMadeBy(view.model, node.parent)?.kind === 'door' && {
          node,
          problem: 'Sharpee refuses to place a door.',
          repair: leavingOut(view, node),
        },
    ),
};

export const emptyRegions: SharpeeRule = {
  code: 'sharpee-empty-region',
  inSharpee: 'refused',
  warning: 'empty-region',
  find: (view) => {
    const { entities } = view.model.draft;
    const filled = new Set(entities.map(({ region }) => region && entities[region.entity]));
    return findingsAmong(
      view.entities(),
      ([entity, node]) =>
        entity.kind === 'region' &&
        !filled.has(entity) && {
          node,
          problem: 'Sharpee refuses a region with no rooms.',
          repair: dropping(view, node),
        },
    );
  },
};

function inspectPlacement(view: StoryView, node: ValidNode<'placement'>): Finding | undefined {
  const { holder } = node.holes;
  const problem = 'In Chord 3.3 a thing is in one room at most.';
  if (node.holes.also)
    return {
      node,
      problem,
      repair: {
        does: `leaves it only in ${quote(holder.text)}`,
        cost: 'lost',
        change: () => [replace({ ...node.head, start: holder.span.end }, '')],
      },
    };
  const place = entityMadeBy(view.model, view.symbolsIn(node, node.holes.holder, 'entity')[0]?.node);
  if (place?.kind !== 'region' || entityMadeBy(view.model, node.parent)?.kind === 'room') return undefined;
  const [room] = roomsOf(view, place);
  if (!room) return { node, problem, repair: dropping(view, node) };
  const name = view.nameOf(room);
  return { node, problem, repair: { ...replacing(`leaves it only in ${quote(name)}`, holder, name), cost: 'lost' } };
}

export const backdrops: SharpeeRule = {
  code: 'sharpee-backdrop',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => findingsAmong(view.find('placement'), (node) => inspectPlacement(view, node)),
};

function isPlayer(view: StoryView, block: Node | undefined): boolean {
  return symbolOf(view.model, block)?.index === view.model.draft.player;
}

function placeOnHolder(view: StoryView, line: ValidNode<'possession'>): Change {
  const holes = { relation: 'in', holder: declaredName(line.parent) };
  return [
    removeLines(view, line),
    ...view.symbolsIn(line, line.holes.things, 'entity').flatMap(({ node }) => {
      const [placed] = childrenOf(node, 'placement', 'starts-in');
      return placed
        ? replace(placed.span, `in ${holes.holder}`)
        : insertChild(view, node, { form: 'placement', holes });
    }),
  ];
}

export const othersPossessions: SharpeeRule = {
  code: 'sharpee-possession',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('possession'), (node) => {
      const isWorn = node.holes.relation.text === 'wears';
      return (
        !isPlayer(view, node.parent) && {
          node,
          problem: 'In Chord 3.3 “carries” and “wears” work only on the player.',
          repair: {
            does: `places each thing “in” its holder${isWorn ? ', where it is carried and not worn' : ''}`,
            cost: isWorn ? 'differs' : undefined,
            change: () => placeOnHolder(view, node),
          },
        }
      );
    }),
};

export const possessionLists: SharpeeRule = {
  code: 'sharpee-possession-list',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(view.find('possession'), (node) => {
      const lines = itemsOf(node.holes.things).map((thing) => `${node.holes.relation.text} ${view.text(thing)}`);
      return (
        lines.length > 1 &&
        (view.dialect !== '3.3' || isPlayer(view, node.parent)) && {
          node,
          problem: 'Sharpee reads only the first thing of this list.',
          repair: { does: 'gives each a line', change: () => [view.replaceLines(node, lines)] },
        }
      );
    }),
};

function isWrittenAsPerson(block: Node | undefined): boolean {
  return (
    block !== undefined && termsOf(block).some((term) => term.form === 'kind' && term.holes.kind.text === 'person')
  );
}

export const properThings: SharpeeRule = {
  code: 'sharpee-proper',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('create'), (block) => {
      const node = !isWrittenAsPerson(block) && traitTerm(block, 'proper');
      return node && { node, problem: 'In Sharpee only a person is “proper”.', repair: dropping(view, node) };
    }),
};

export const pronounsOfThings: SharpeeRule = {
  code: 'sharpee-pronouns',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      view.find('pronouns'),
      (node) =>
        !isWrittenAsPerson(node.parent) && {
          node,
          problem: 'In Sharpee only a person has “pronouns”.',
          repair: dropping(view, node),
        },
    ),
};

const WORKED_TRAITS = [
  ['cuttable', 'cutting'],
  ['diggable', 'digging'],
] as const;

function inspectWorked(view: StoryView, entity: Entity, block: Node): Finding[] {
  return findingsAmong(WORKED_TRAITS, ([trait, action]) => {
    const term = entity.traits[trait] && traitTerm(block, trait);
    const rules = term ? view.rulesFor(entity, action).filter((rule) => rule.holes.phase.text === 'on') : [];
    const node = rules.length === 0 ? term : rules[1];
    const problem = `In Sharpee a ${trait} thing has exactly one “on ${action}” rule, and ${quote(entity.name)} has ${rules.length}.`;
    return node && { node, problem, repair: dropping(view, node) };
  });
}

export const workedThings: SharpeeRule = {
  code: 'sharpee-worked',
  inSharpee: 'refused',
  warning: 'trait-needs-rule',
  find: (view) => view.entities().flatMap(([entity, block]) => inspectWorked(view, entity, block)),
};

function toolUses(view: StoryView): Node<'trait-use'>[] {
  const traits = ['openable', ...WORKED_TRAITS.map(([trait]) => trait)];
  return view.find('trait-use').filter((term) => term.holes.settings && traits.includes(term.holes.trait.text));
}

function isOnDoor(view: StoryView, term: Node<'trait-use'>): boolean {
  return term.holes.trait.text === 'openable' && entityMadeBy(view.model, closest(term, 'create'))?.kind === 'door';
}

export const doorTools: SharpeeRule = {
  code: 'sharpee-door-tool',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(
      toolUses(view),
      (node) => isOnDoor(view, node) && { node, problem: 'Sharpee ignores a door’s tool, so this opens without one.' },
    ),
};

export const namedTools: SharpeeRule = {
  code: 'sharpee-tool',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(
      toolUses(view),
      (node) =>
        !isOnDoor(view, node) && {
          node,
          problem: 'In Sharpee the player has to name the tool, with “with”. Holding it is not enough.',
        },
    ),
};
