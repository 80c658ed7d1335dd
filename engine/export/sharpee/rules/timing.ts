import type { Entity } from '../../../compiler/program/entity';
import { closest, type Node } from '../../../compiler/syntax/tree';
import { quote } from '../../../compiler/text/wording';
import { leavesOf, nodesIn } from '../edits';
import { statementMayChange } from '../influence';
import { whenOf, whileOf } from '../nodes';
import { textsUnder } from '../phrase-facts';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Rules that get in each other's way in Sharpee, because of when it runs them. None of these can be rewritten. */

function gatesIn(rule: Node): Node[] {
  return nodesIn(rule).flatMap((node) => (whileOf(node) ?? whenOf(node))?.node ?? []);
}

function mayChangeAny(view: StoryView, statements: readonly Node[], gates: readonly Node[]): boolean {
  return statements.some((statement) => gates.some((gate) => statementMayChange(view, statement, gate)));
}

function inspectWalk(view: StoryView, room: Entity): Finding[] {
  const { entities } = view.model.draft;
  return findingsAmong(view.rulesFor(room, 'going'), (node) => {
    // Its own “while” and its refusals are asked before the walk in both.
    const asked = leavesOf(node).flatMap(gatesIn);
    const far = room.exits
      .flatMap(({ to }) => entities[to] ?? [])
      .find((other) =>
        view
          .rulesFor(other, 'entering')
          .some(
            (rule) => mayChangeAny(view, leavesOf(node), gatesIn(rule)) || mayChangeAny(view, leavesOf(rule), asked),
          ),
      );
    return (
      far && {
        node,
        problem: `Sharpee runs this before the rule for entering ${quote(far.name)}, not after, and one asks about what the other changes.`,
      }
    );
  });
}

export const walkOrder: SharpeeRule = {
  code: 'sharpee-walk-order',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => view.entities().flatMap(([entity]) => (entity.kind === 'room' ? inspectWalk(view, entity) : [])),
};

/** Sharpee goes through such a body twice: once to change things, and again to speak. */
function runsTwice(view: StoryView, body: Node): boolean {
  if (body.form !== 'clause') return true;
  if (view.isForStoryAction(body)) return body.holes.phase?.text === 'on';
  return !['entering', 'leaving'].includes(body.holes.action?.text ?? '');
}

export const textsInEach: SharpeeRule = {
  code: 'sharpee-each-text',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('each'), (each) => {
      const body = closest(each, 'clause', 'topic', 'define-action');
      if (!body || !runsTwice(view, body)) return undefined;
      const later = leavesOf(body).filter(({ span }) => span.start > each.span.start);
      const node = textsUnder(each).find((text) =>
        mayChangeAny(
          view,
          later.filter(({ span }) => span.start > text.span.start),
          gatesIn(text),
        ),
      );
      return (
        node && {
          node,
          problem: 'Within “each”, Sharpee asks this “when” only once the whole rule has made its changes.',
        }
      );
    }),
};

/** The kinds of second noun whose rules have a say in an action. */
const RECEIVERS: Readonly<Record<string, readonly string[]>> = {
  putting: ['container', 'supporter'],
  inserting: ['container'],
  giving: ['person'],
  showing: ['person'],
  throwing: ['person'],
};

export const twoReplies: SharpeeRule = {
  code: 'sharpee-two-replies',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    Object.entries(RECEIVERS).flatMap(([action, kinds]) => {
      if (!view.find('clause').some((rule) => rule.holes.action.text === action)) return [];
      const speakers = view.entities().flatMap(([entity]) => {
        const node = view
          .rulesFor(entity, action)
          .find((rule) => rule.holes.phase.text === 'on' && textsUnder(rule).length > 0);
        return node && !view.isForStoryAction(node) ? { entity, node } : [];
      });
      const carried = speakers.filter(({ entity }) => entity.kind !== 'person' && !entity.traits.scenery);
      return findingsAmong(speakers, ({ entity, node }) => {
        const other = kinds.includes(entity.kind) && carried.find((speaker) => speaker.entity !== entity);
        return (
          other && {
            node,
            problem: `If this and the “on ${action}” rule of ${quote(other.entity.name)} both speak in one turn, Sharpee says neither, and reports a fault. Make one an “after” rule.`,
          }
        );
      });
    }),
};
