import { findMilestone, type Milestone, milestonesOf, scoresOf } from '../../../engine/chart/milestones';
import type { Compilation } from '../../../engine/compiler/compilation';
import { enforcersOf } from '../../../engine/editing/chart/enforcers';
import { gateTests } from '../../../engine/editing/chart/gates';
import { stepFor } from '../../../engine/editing/chart/steps';
import type { Done } from '../../../engine/editing/gesture';
import { buildObstacle } from '../../../engine/editing/gestures/build-obstacle';
import { type Cases, entityIn, NothingToPick, type Places } from './places';

const found = (story: Compilation, { id }: Milestone) => findMilestone(story.model.draft, id)!;

/** A thing that can be got, and that has no rule for that yet. */
function thingIn({ story, pick, entities, factsAt }: Places, other?: Milestone) {
  const all = [...milestonesOf(story.model.draft).values()];
  const milestone = pick(
    all.filter(
      (one) =>
        one.kind === 'get' &&
        one.rules.length === 0 &&
        one.id !== other?.id &&
        entities.some(({ id }) => id === one.entity),
    ),
  );
  const { node } = entities.find(({ id }) => id === milestone.entity)!;
  return { milestone, node, facts: factsAt(node) };
}

function refusalIn(at: Places) {
  const first = thingIn(at);
  const second = thingIn(at, first.milestone);
  const [before, after] = [first.milestone, second.milestone];
  if (enforcersOf(at.story, before, after).length > 0) throw new NothingToPick();
  const isAsked = (story: Compilation) =>
    gateTests(story, found(story, first.milestone), found(story, second.milestone)).length > 0;
  return { ends: { before: first.milestone.id, after: second.milestone.id }, second, isAsked };
}

/** The puzzle chart's gestures. `tests/chart` has what each does to play. */
export const CHART_CASES: Cases = {
  addMilestone: {
    'a new thing to pull': ({ entity }) => {
      const room = entity('room');
      return {
        intent: { kind: 'do', name: 'zinc cord', action: 'pulling', room: room.name },
        holds: (after) =>
          findMilestone(after.program!, 'entity:zinc cord#do#action:pulling') &&
          entityIn(after, 'zinc cord').place?.holder === after.program!.entities.indexOf(entityIn(after, room.name)),
        changes: ['entities/zinc cord/', 'phrases/zinc-cord-'],
      };
    },
  },
  buildObstacle: {
    'a refusal': (at) => {
      const { ends, second, isAsked } = refusalIn(at);
      return {
        intent: { obstacle: 'refusal', ...ends },
        holds: isAsked,
        changes: [second.facts, 'phrases/cannot-take-'],
        addsTo: [second.node],
      };
    },
  },
  removeObstacle: {
    'a refusal': (at) => {
      const { ends, second, isAsked } = refusalIn(at);
      const { story } = buildObstacle(at.story, { obstacle: 'refusal', ...ends }) as Done;
      if (!story) throw new NothingToPick();
      const { rules, site } = found(story, second.milestone);
      const phrase = [...story.model.symbols.values()].find(({ key }) => !at.story.model.symbols.has(key))!;
      return {
        story,
        intent: ends,
        holds: (after) => !isAsked(after),
        changes: [second.facts, `phrases/${phrase.name}/`],
        rewrites: [story.model.sites[rules[0]!.site]!.span, phrase.node.span],
        addsTo: [story.model.sites[site]],
      };
    },
  },
  extendMilestone: {
    points: (at) => {
      const { milestone, node, facts } = thingIn(at);
      return {
        intent: { milestone: milestone.id, by: 'points' },
        holds: (after) => scoresOf(found(after, milestone)).length === 1,
        changes: [facts, 'scores/', 'ranks/'],
        addsTo: [node, at.header],
      };
    },
  },
  setChapter: {
    'a new one': (at) => {
      const { milestone, node, facts } = thingIn(at);
      if (stepFor(at.story.model, milestone)) throw new NothingToPick();
      return {
        intent: { milestones: [milestone.id], title: 'The zinc hunt' },
        holds: (after) =>
          stepFor(after.model, found(after, milestone))?.step.parent?.holes.title?.text === 'The zinc hunt',
        changes: ['arcs/', facts, 'counters/'],
        addsTo: [node, at.header, at.all.findLast(({ form }) => form === 'define-arc')],
      };
    },
  },
};
