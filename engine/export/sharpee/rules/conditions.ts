import { isStockTrait } from '../../../language/traits';
import { KINDS } from '../../../language/words';
import type { Entity } from '../../../compiler/program/entity';
import type { ValidNode } from '../../../compiler/syntax/tree';
import { type Change, replace } from '../../../compiler/text/change';
import { toKey } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { allOf, anyOf, inPlaceOf, verbOf } from '../condition-text';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Tests that Sharpee cannot make, and that can be spelled out as ones that it can. */

type Test = ValidNode<'is' | 'is-a' | 'is-in'>;

/** Past this many parts, a spelled-out condition would be unreadable. */
const MOST_PARTS = 200;

/** A requirement cannot join several tests, so it asks a named condition, which can. */
function throughNamedCondition(view: StoryView, additions: Additions, test: Test): Change {
  const { subject } = test.holes;
  const predicate = view.text({ span: { ...test.span, start: subject.span.end } }).replace(/^\s*must\s+be\s+/, 'is ');
  const name = additions.condition(toKey(predicate), `it ${predicate}`);
  return [replace(test.span, `${subject.text} must be any ${name}`)];
}

/** The repair that puts a list of tests in place of one: any of them, or all where it is negated. */
function spellingOut(view: StoryView, test: Test, does: string, parts: readonly string[]): Repair | undefined {
  if (parts.length === 0 || parts.length > MOST_PARTS) return undefined;
  return {
    does,
    change: (additions) =>
      test.parent?.form === 'must'
        ? throughNamedCondition(view, additions, test)
        : [replace(test.span, inPlaceOf(test, test.holes.not ? allOf(parts) : anyOf(parts)))],
  };
}

function isSame(view: StoryView, test: Test, entity: Entity): string {
  return `${test.holes.subject.text} ${verbOf(test)} ${view.nameOf(entity)}`;
}

/** The trait that a test asks about, if it does. */
function traitAskedOf(view: StoryView, test: ValidNode<'is' | 'is-a'>): string | undefined {
  const hole = test.form === 'is-a' ? test.holes.classifier : test.holes.value;
  const word = hole.text;
  if (view.symbolsIn(test, hole, 'trait').length > 0) return word;
  const isOtherWord = view.referencesIn(test, hole).length > 0 || KINDS.some((kind) => kind === word);
  // Sharpee answers `dark` from the light there is.
  return isStockTrait(word) && !isOtherWord && (word !== 'dark' || test.form === 'is-a') ? word : undefined;
}

function inspectTraitTest(view: StoryView, node: ValidNode<'is' | 'is-a'>): Finding | undefined {
  const { subject } = node.holes;
  if (node.form === 'is-a' && node.holes.classifier.text === 'thing') {
    const verb = node.holes.not ? 'is' : 'is not';
    const parts = ['room', 'region'].map((kind) => `${subject.text} ${verb} a ${kind}`);
    return {
      node,
      problem: 'In Chord 3.3 “is a thing” never holds.',
      repair: spellingOut(view, node, 'asks about rooms and regions', [(node.holes.not ? anyOf : allOf)(parts)]),
    };
  }
  const trait = traitAskedOf(view, node);
  if (trait === undefined || view.subjectIn(node, subject).kind === 'other') return undefined;
  const { entities, traits } = view.model.draft;
  const carriers = entities.filter(
    (entity) =>
      Object.hasOwn(entity.traits, trait) || entity.storyTraits.some((use) => traits[use.trait]?.name === trait),
  );
  const player = entities[view.model.draft.player];
  // With no carrier the test never holds, and neither does this.
  const never = player && `${view.nameOf(player)} ${verbOf(node)} a region`;
  const parts = carriers.length > 0 ? carriers.map((entity) => isSame(view, node, entity)) : [never ?? ''];
  return {
    node,
    problem: `Sharpee cannot ask whether something is ${quote(trait)}.`,
    repair: spellingOut(view, node, 'names each thing that is', parts),
  };
}

export const traitTests: SharpeeRule = {
  code: 'sharpee-trait-test',
  inSharpee: 'differs',
  until: '3.6',
  find: (view) => findingsAmong(view.find('is-a', 'is'), (node) => inspectTraitTest(view, node)),
};

function inspectStateTest(view: StoryView, node: ValidNode<'is'>): Finding | undefined {
  const subject = view.subjectIn(node, node.holes.subject);
  const states = view.symbolsIn(node, node.holes.value, 'state');
  const [state] = states;
  if (!state || ['named', 'own', 'it', 'match', 'story'].includes(subject.kind)) return undefined;
  const problem = 'Sharpee tests a state only of “it” and of a thing that is named.';
  if (subject.kind === 'player')
    return {
      node,
      problem,
      repair: {
        does: 'asks through a named condition',
        change: (additions) => {
          if (node.parent?.form === 'must') return throughNamedCondition(view, additions, node);
          const name = additions.condition(`player-${state.name}`, `it is the player and it is ${state.name}`);
          return [replace(node.span, `${node.holes.not ? 'no' : 'any'} ${name}`)];
        },
      },
    };
  const holders = new Set(states.flatMap(({ owner }) => view.carriersOf(owner)));
  const parts = [...holders].map((entity) => {
    const both = [isSame(view, node, entity), `${view.nameOf(entity)} ${verbOf(node)} ${state.name}`];
    return `(${node.holes.not ? anyOf(both) : allOf(both)})`;
  });
  return { node, problem, repair: spellingOut(view, node, 'asks of each thing that has the state', parts) };
}

export const stateTests: SharpeeRule = {
  code: 'sharpee-state-test',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('is'), (node) => inspectStateTest(view, node)),
};

/** The rooms of a region, however deep within it. */
export function roomsOf(view: StoryView, region: Entity): Entity[] {
  const { entities } = view.model.draft;
  const isInside = (entity: Entity): boolean => {
    const outer = entity.region && entities[entity.region.entity];
    return outer !== undefined && (outer === region || isInside(outer));
  };
  return entities.filter((entity) => entity.kind === 'room' && isInside(entity));
}

export const regionTests: SharpeeRule = {
  code: 'sharpee-region-test',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('is-in'), (node) => {
      const place = view.subjectIn(node, node.holes.place);
      if (!('entity' in place) || place.entity.kind !== 'region') return undefined;
      const subject = node.holes.subject.text;
      const parts = roomsOf(view, place.entity).map((room) => `${subject} ${verbOf(node)} in ${view.nameOf(room)}`);
      return {
        node,
        problem: 'In Chord 3.3 nothing is ever “in” a region.',
        repair: spellingOut(view, node, 'names each of its rooms', parts),
      };
    }),
};
