import { isPlayerName } from '../../../compiler/analysis/entity-names';
import type { Reference, StorySymbol } from '../../../compiler/analysis/model';
import { slotsAt } from '../../../compiler/analysis/scope';
import { ownerOf, symbolsOfKind } from '../../../compiler/analysis/symbols';
import { formStandsIn } from '../../../language/forms';
import { insertChild } from '../../../compiler/syntax/placing';
import {
  childOf,
  childrenOf,
  closest,
  declarationOf,
  type Hole,
  holeEntries,
  type Node,
  type ValidNode,
} from '../../../compiler/syntax/tree';
import { type Change, insert, replace } from '../../../compiler/text/change';
import { foldName, splitArticle, toKey } from '../../../compiler/text/names';
import { encloses } from '../../../compiler/text/span';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { verbOf } from '../condition-text';
import { replacing, withOwnerNamed } from '../edits';
import { declaredName, takesSubject } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Ways of naming a thing within a rule that Sharpee reads otherwise. */

const STOP_WORD = /(^| )(is|has|holds|wears|can|feels|knows|was|and|or|then|to|while|with)( |$)/;
const JOINING_WORD = /(^| )(and|or|to)( |$)/;
const NUMBER = /(^| )\d/;
const POSSESSIVE = /['’]s( |$)/;

function stopIn(name: string): string {
  return (STOP_WORD.exec(name) ?? /\d+|['’]s/.exec(name))?.[0].trim() ?? '';
}

/** Whether Sharpee would stop reading the name before its end. */
function isCutShort(view: StoryView, mention: Reference): boolean {
  const { node, span } = mention;
  const written = view.text(mention);
  if (![STOP_WORD, NUMBER, POSSESSIVE].some((stop) => stop.test(written))) return false;
  const [name, hole] = holeEntries(node).find(([, found]) => encloses(found.span, span)) ?? [];
  const isTest = formStandsIn(node.form, 'condition');
  if (hole?.spec.type === 'value' || hole?.spec.type === 'counter' || (isTest && name === 'subject')) return true;
  if (node.form === 'setting') return !hole?.text.startsWith('[') && (NUMBER.test(written) || STOP_WORD.test(written));
  return (name === 'thing' || name === 'target' || name === 'members') && JOINING_WORD.test(written);
}

function mentionByAlias(
  view: StoryView,
  additions: Additions,
  entity: StorySymbol,
  mentions: readonly Reference[],
): Change {
  const key = toKey(entity.name).replace(/^(?=\d)/, 'no-');
  const line = childOf(entity.node, 'aka');
  const isKnown = view.model.draft.entities[entity.index]?.aliases.includes(key);
  const alias = isKnown ? key : additions.freeName(key);
  const added = line
    ? insert(line.head.file, line.head.end, `, ${alias}`)
    : insertChild(view, entity.node, { form: 'aka', holes: { aliases: [alias] } });
  return [...(isKnown ? [] : [added]), ...mentions.map(({ span }) => replace(span, alias))];
}

export const longNames: SharpeeRule = {
  code: 'sharpee-mention',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(symbolsOfKind(view.model, 'entity'), (entity) => {
      const mentions = entity.references.filter((mention) => isCutShort(view, mention));
      return (
        mentions[0] &&
        !entity.node.grouped && {
          node: mentions[0].node,
          problem: `Here Sharpee stops reading ${quote(entity.name)} at ${quote(stopIn(view.text(mentions[0])))}.`,
          repair: {
            does: 'names it by a one-word alias',
            change: (additions) => mentionByAlias(view, additions, entity, mentions),
          },
        }
      );
    }),
};

/** The holes of a node that name a thing, with the name that each begins with. */
function thingsNamedIn(node: Node): { hole: Hole; name: string }[] {
  return holeEntries(node).flatMap(([, hole]) =>
    takesSubject(hole) ? { hole, name: hole.text.replace(/['’]s .*/, '') } : [],
  );
}

function rename(hole: Hole, name: string, other: string): Change {
  const rest = hole.text.slice(name.length);
  return [replace(hole.span, other === 'it' && rest ? `its${rest.slice(2)}` : other + rest)];
}

/** The slot that holds the thing whose rule runs, in a rule for a story action. */
function firstSlotAt(view: StoryView, node: Node): string | undefined {
  return [...slotsAt(view.model, node).keys()].find((slot) => slot !== 'direction');
}

function inspectSlot(view: StoryView, node: Node, hole: Hole, name: string): Finding | undefined {
  const word = foldName(splitArticle(name).bare);
  const { form } = declarationOf(node);
  if (form === 'define-action' || node.form === 'clause' || view.subjectIn(node, hole, name).kind !== 'slot')
    return undefined;
  const rule = closest(node, 'clause');
  if (form === 'define-trait' && rule && view.isForStoryAction(rule)) return undefined;
  if (word !== 'actor' && (form !== 'create' || word !== firstSlotAt(view, node))) return undefined;
  const other = word === 'actor' ? 'the player' : 'it';
  return {
    node,
    problem: `In Sharpee ${quote(name)} means nothing in this rule.`,
    repair: { does: `writes ${quote(other)}`, change: () => rename(hole, name, other) },
  };
}

export const slotsOutsideActions: SharpeeRule = {
  code: 'sharpee-slot',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    view
      .find()
      .flatMap((node) => findingsAmong(thingsNamedIn(node), ({ hole, name }) => inspectSlot(view, node, hole, name))),
};

function isLaterSlot(view: StoryView, node: Node, name: string): boolean {
  const word = foldName(splitArticle(name).bare);
  return slotsAt(view.model, node).get(word)?.length === 0 && word !== firstSlotAt(view, node);
}

export const secondSlots: SharpeeRule = {
  code: 'sharpee-second-slot',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.model.draft.actions.length > 0 ? view.find() : [], (node) => {
      const later = thingsNamedIn(node).find(({ name }) => isLaterSlot(view, node, name));
      return (
        later && {
          node,
          problem: `Sharpee fills only the first slot of a story’s action, so it cannot run a line about ${quote(later.name)}.`,
        }
      );
    }),
};

function inspectIdentity(view: StoryView, node: ValidNode<'is'>): Finding | undefined {
  const [subject, value] = [node.holes.subject, node.holes.value];
  const word = splitArticle(value.text).bare;
  const [first, second] = [view.subjectIn(node, subject), view.subjectIn(node, value)];
  if (word.includes(' ') || node.parent?.form === 'must' || view.symbolsIn(node, node.holes.value, 'state').length > 0)
    return undefined;
  const problem = 'After “is”, Sharpee reads one word as a state unless it is a thing’s whole name.';
  const isKnownOnlyInPlay = ['own', 'it', 'slot'].includes(second.kind) && first.kind !== 'match';
  if (
    (isKnownOnlyInPlay && 'entity' in first && first.kind !== 'own') ||
    (first.kind === 'match' && 'entity' in second)
  )
    return {
      node,
      problem,
      repair: replacing('turns the test round', node, `${value.text} ${verbOf(node)} ${subject.text}`),
    };
  if (second.kind !== 'named' || isPlayerName(word)) return undefined;
  const { name, aliases } = second.entity;
  if ([name, ...aliases].some((known) => foldName(known) === foldName(word))) return undefined;
  return { node, problem, repair: replacing('writes the whole name', value, view.nameOf(second.entity)) };
}

export const identities: SharpeeRule = {
  code: 'sharpee-identity',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('is'), (node) => inspectIdentity(view, node)),
};

export const stateSubjects: SharpeeRule = {
  code: 'sharpee-state-subject',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('is', 'select-on'), (node) => {
      const { subject } = node.holes;
      const holder = subject.text.replace(/^its state$/, 'it').replace(/['’]s state$/, '');
      const { kind } = view.subjectIn(node, subject, holder);
      if (kind === 'story' || kind === 'other') return undefined;
      if (node.form === 'is')
        return (
          holder !== subject.text && {
            node,
            problem: 'Sharpee tests a state with “is” alone.',
            repair: replacing(`writes ${quote(holder)}`, subject, holder),
          }
        );
      const isByState = childrenOf(node, 'case').some(
        (arm) => view.symbolsIn(arm, arm.holes.value, 'state').length > 0,
      );
      const wanted = holder === 'it' ? 'its state' : `${holder}'s state`;
      return (
        holder === subject.text &&
        isByState && {
          node,
          problem: 'Sharpee chooses by a state only where the line names it.',
          repair: replacing(`writes ${quote(wanted)}`, subject, wanted),
        }
      );
    }),
};

export const itInPresence: SharpeeRule = {
  code: 'sharpee-present-it',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('own-phrase'), (node) => {
      const gate = node.holes.while;
      const name = declaredName(ownerOf(view.model, node)?.node);
      return (
        gate?.node &&
        node.holes.key.text === 'present' &&
        /\bits?\b/.test(gate.text) &&
        withOwnerNamed(view, gate.node) !== view.text(gate.node) && {
          node,
          problem: 'Sharpee has no “it” in the condition of a “present” phrase.',
          repair: replacing(`writes ${quote(name ?? '')}`, gate.node, withOwnerNamed(view, gate.node)),
        }
      );
    }),
};
