import { ownerOf } from '../../../compiler/analysis/symbols';
import type { Entity } from '../../../compiler/program/entity';
import { childIndent, insertChild, insertText } from '../../../compiler/syntax/placing';
import {
  childrenOf,
  closest,
  hasRole,
  type Hole,
  isForm,
  type Node,
  type ValidNode,
} from '../../../compiler/syntax/tree';
import { type Edit, replace } from '../../../compiler/text/change';
import { splitArticle, toKey } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import { formsWith, type FormWith } from '../../../language/forms';
import { asLines, dropping, replacing } from '../edits';
import { type Clause, ownedRuleAround, validAs, validChildren } from '../nodes';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Moving things about, and out of play. */

export type Relocation = ValidNode<FormWith<'relocation'>>;

function moveLine(view: StoryView, statement: Relocation, place: string): string {
  const { when } = statement.holes;
  return `move ${statement.holes.thing.text} to ${place}${when ? ` when ${view.text(when)}` : ''}`;
}

/** Sharpee can only bring back, or ask about, a thing that is somewhere. */
function parking(view: StoryView, statement: Relocation): Repair {
  return {
    does: 'moves it to a room that has no way in',
    change: (additions) => [replace(statement.span, moveLine(view, statement, additions.limbo()))],
  };
}

/** A place that is known only in play, as a condition that picks it out. */
function placeCondition(view: StoryView, node: Node, place: Hole): { name: string; test: string } | undefined {
  const isHere = place.text === 'here';
  const holder = isHere ? 'it' : place.text.replace(/^its .*/, 'it').replace(/['’]s location$/, '');
  const subject = view.subjectIn(node, place, holder);
  if (!isHere && !('entity' in subject)) return undefined;
  // A trait's rules only run with the player there.
  const who = 'entity' in subject && subject.entity.kind !== 'region' ? view.nameOf(subject.entity) : 'the player';
  const key = toKey(splitArticle(who).bare);
  return isHere
    ? { name: `room-of-${key}`, test: `it is a room and ${who} is in it` }
    : { name: `holder-of-${key}`, test: `it holds ${who}` };
}

function repairPlace(view: StoryView, node: ValidNode<'move' | 'is-in'>, place: Hole): Repair {
  const [owner] = view.carriersOf(ownerOf(view.model, node));
  const isMove = node.form === 'move';
  if (place.text === 'offstage') return isMove ? parking(view, node) : dropping(view, node);
  if (isMove && place.text === 'here' && closest(node, 'create') && owner?.kind === 'room')
    return replacing('names the room', node, moveLine(view, node, view.nameOf(owner)));
  const found = placeCondition(view, node, place);
  if (!found || view.text({ span: node.head }).includes('the match')) return dropping(view, node);
  const does = 'finds the place with a named condition';
  if (isMove)
    return {
      does,
      change: (additions) => [
        asLines(view, node, [
          `each ${additions.condition(found.name, found.test)}`,
          `  ${moveLine(view, node, 'the match')}`,
          'end each',
        ]),
      ],
    };
  const subject = view.subjectIn(node, node.holes.subject);
  if (!('entity' in subject)) return dropping(view, node);
  const name = toKey(`${found.name} with ${subject.entity.name}`);
  const test = `(${found.test}) and ${view.nameOf(subject.entity)} is in it`;
  const must = validAs(node.parent, 'must');
  return {
    does,
    change: (additions) => {
      const asked = `${must || node.holes.not ? 'no' : 'any'} ${additions.condition(name, test)}`;
      return [must ? replace(must.span, `refuse when ${asked}: ${must.holes.phrase.text}`) : replace(node.span, asked)];
    },
  };
}

export const laterPlaces: SharpeeRule = {
  code: 'sharpee-place',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('move', 'is-in'), (node) => {
      const { place } = node.holes;
      return (
        /^(here|offstage|a random adjacent room|its location|.*['’]s location)$/.test(place.text) &&
        view.subjectIn(node, place).kind !== 'named' && {
          node,
          problem: `In Chord 3.3 ${quote(place.text)} is not a place.`,
          repair: repairPlace(view, node, place),
        }
      );
    }),
};

/** What a statement could move or remove. Nothing, where that is known only in play. */
export function thingsOf(view: StoryView, statement: Relocation): readonly Entity[] | undefined {
  const subject = view.subjectIn(statement, statement.holes.thing);
  if ('entity' in subject) return [subject.entity];
  return subject.kind === 'it' ? view.carriersOf(ownerOf(view.model, statement)) : undefined;
}

/** Whether some line could ask about or move the thing once a statement has removed it. */
function isNamedLater(view: StoryView, entity: Entity, removal: Node): boolean {
  const block = view.blockOf(entity);
  const [symbol] = (block && view.model.declared.get(block)) ?? [];
  const rule = ownedRuleAround(removal);
  const rest = rule ? view.text({ span: { ...rule.span, start: removal.span.end } }) : '';
  const hasLaterRule =
    rule?.form === 'clause' && rule.holes.phase?.text === 'on' && childrenOf(rule.parent, 'clause').length > 1;
  const isInRule = ({ node }: { node: Node }): boolean =>
    node !== removal && !isForm(node, 'possession', 'placement', 'setting', 'topic', 'define-topics');
  return hasLaterRule || /\bits?\b/.test(rest) || (symbol?.references.some(isInRule) ?? false);
}

export const removals: SharpeeRule = {
  code: 'sharpee-remove',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => {
    const triesEverything = view.find('quantified', 'each').length > 0;
    return findingsAmong(view.find('remove'), (node) => {
      const things = thingsOf(view, node);
      if (things && !triesEverything && !things.some((entity) => isNamedLater(view, entity, node))) return undefined;
      const { phrases, entities } = view.model.draft;
      const hasLeavingText = phrases.some(
        ({ key, owner }) =>
          (key === 'disappeared' || key === 'exited') &&
          (things?.some((entity) => entity === entities[owner ?? -1]) ?? true),
      );
      const repair = parking(view, node);
      return {
        node,
        problem: 'In Sharpee “remove” destroys a thing, and a rule that names it afterwards fails.',
        repair: hasLeavingText
          ? { ...repair, does: `${repair.does}, which says its “exited” phrase, not “disappeared”`, cost: 'differs' }
          : repair,
      };
    });
  },
};

function takesItAway(view: StoryView, rule: Node, food: Entity): boolean {
  return validChildren(rule, ...formsWith('relocation')).some(
    (statement) => !statement.holes.when && thingsOf(view, statement)?.includes(food) !== false,
  );
}

/** Where `remove it` can go so that it runs at every meal, before anything else that the rules do. */
function removeOnEating(view: StoryView, block: Node, rules: readonly Clause[]): Edit | undefined {
  const own = rules.filter(({ parent }) => parent === block);
  const [on, after] = ['on', 'after'].map((phase) => own.find((rule) => rule.holes.phase.text === phase));
  const always = [on, after].find((rule) => rule && !rule.holes.while && !rule.holes.once);
  if (always) {
    const index = always.children.findLastIndex((line) => hasRole(line, 'refusal')) + 1;
    return insertText(view, always, 'remove', `${childIndent(view, always)}remove it`, index);
  }
  if (on && after) return undefined;
  return insertChild(view, block, {
    form: 'clause',
    holes: { phase: !on && rules.length > 0 ? 'on' : 'after', action: 'eating' },
    children: [{ form: 'remove', holes: { thing: 'it' } }],
  });
}

function inspectFood(view: StoryView, food: Entity, block: Node): Finding | undefined {
  const { sites } = view.model;
  const node = food.traits.edible && sites[food.traits.edible.site];
  if (!node || food.traits.drinkable) return undefined;
  const rules = view.rulesFor(food, 'eating');
  const alwaysGoes = (rule: Clause): boolean => !rule.holes.while && !rule.holes.once && takesItAway(view, rule, food);
  if (rules.some(alwaysGoes)) return undefined;
  const edit = removeOnEating(view, block, rules);
  return {
    node,
    problem: `In Sharpee ${quote(food.name)} stays in hand once it is eaten.`,
    repair: edit && { does: 'adds a rule that removes it', change: () => [edit] },
  };
}

export const eatenFood: SharpeeRule = {
  code: 'sharpee-eaten',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => findingsAmong(view.entities(), ([entity, block]) => inspectFood(view, entity, block)),
};
