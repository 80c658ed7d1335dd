import { type Milestone, milestoneInWords } from '../../chart/milestones';
import { entriesOf, keyOfPromise, type PlanChange, type Promised } from '../../chart/plan';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf, roomOf } from '../../compiler/analysis/starting-places';
import type { Compilation } from '../../compiler/compilation';
import { definiteName } from '../../compiler/program/entity';
import { capitalize } from '../../compiler/text/names';
import { quote, series } from '../../compiler/text/wording';
import { type Ends, unlockedWays } from '../../editing/chart/building';
import { gateTests } from '../../editing/chart/gates';
import { type Obstacle, OBSTACLES } from '../../editing/chart/obstacles';
import { goalInWords } from '../../editing/chart/steps';
import { AFTER_AN_ENDING } from '../../editing/refusals';
import { asking, type Choice, type Meaning, performing, refusing, type Response } from '../controls/meaning';
import { entitiesOf, newChoice, searching } from '../controls/searching';
import { kindChoices } from './adding';
import { isUnwired } from './cards';
import { cardCalled, wayBetween } from './charted';
import { type ChartContext, type ChartHandler, GONE } from './context';

/** Drawing a wire. */

function nameOf({ draft }: Model, id: number | undefined): string {
  return definiteName(draft.entities[id ?? -1]);
}

function labelOf(
  story: Compilation,
  obstacle: Obstacle,
  before: Milestone,
  after: Milestone,
): Pick<Choice, 'label' | 'detail' | 'keywords'> {
  const { model } = story;
  const [first, second] = [before, after].map(({ entity }) => nameOf(model, entity)) as [string, string];
  const doing = milestoneInWords(model.draft, before);
  const gates = gateTests(story, before, after).map(({ line }) => line);
  const all = unlockedWays(model, before, after);
  const open = all.filter(
    ({ from, exit }) =>
      !model.draft.entities[from]?.barriers.some(
        ({ direction, site }) => direction === exit.direction && gates.some((line) => line === model.sites[site]),
      ),
  );
  const ways = series(
    (open.length > 0 ? open : all).map(({ from, exit }) => `${exit.direction} from ${nameOf(model, from)}`),
    'and',
    2,
  );
  const isKey = before.kind === 'get';
  const labels: Record<Obstacle, Pick<Choice, 'label' | 'detail' | 'keywords'>> = {
    blocked: { label: `The way ${ways} is blocked until then` },
    door: { label: `A locked door; ${isKey ? `${first} is its key` : `${doing} frees its key`}` },
    refusal: { label: isKey ? `It is refused without ${first}` : 'It is refused until then', keywords: 'refusal' },
    container: { label: `It lies in a locked box; ${first} is its key`, keywords: 'container' },
    dark: {
      label: `${capitalize(nameOf(model, roomOf(model, after.entity)))} is dark; ${first} is the light`,
      keywords: 'darkness',
    },
    revealed: {
      label: before.topic ? `${capitalize(first)} tells where ${second} is` : `${capitalize(second)} only appears then`,
      keywords: 'revealed hidden',
    },
    handed: { label: `${capitalize(first)} brings it out`, keywords: 'gives hands over' },
    traded: { label: `Someone trades it for ${first}…`, keywords: 'person' },
    ending: { label: isUnwired(after) ? 'The game ends then' : 'The ending waits for this too' },
    alternative: { label: '' },
  };
  return labels[obstacle];
}

/** Its ends stay on the chart even once the wire has gone. */
function promising({ chart }: ChartContext, promise: Promised, replaced?: string): PlanChange {
  const pinned = new Set(entriesOf(chart.plan, 'card').map(({ milestone }) => milestone));
  const isKnown = entriesOf(chart.plan, 'promise').some((one) => keyOfPromise(one) === keyOfPromise(promise));
  const cards = [...promise.before, promise.after].flatMap((milestone) =>
    pinned.has(milestone) ? [] : ({ kind: 'card', milestone } as const),
  );
  return {
    add: [...cards, ...(isKnown ? [] : [{ kind: 'promise', ...promise } as const])],
    remove: replaced === undefined ? [] : [replaced],
  };
}

function building(ends: Ends, obstacle: Obstacle, plan: PlanChange): Meaning {
  const focus = obstacle === 'blocked' || obstacle === 'refusal' ? ['Until then'] : [];
  return performing({ gesture: 'buildObstacle', obstacle, ...ends }, { plan, focus, card: ends.after });
}

/** Why there can be no such wire, if there cannot. */
export function refusalOf({ story, chart }: ChartContext, before: Milestone, after: Milestone): Meaning | undefined {
  if (before.kind === 'ending') return refusing(AFTER_AN_ENDING);
  const start = holdersOf(story.model, after.kind === 'get' ? after.entity : story.model.draft.player);
  if (
    after.kind === 'get'
      ? start[0] === story.model.draft.player
      : after.kind === 'reach' && start.includes(after.entity ?? -1)
  )
    return refusing(
      `${quote(goalInWords(story.model, after))} has happened as the game begins, so nothing can come before it.`,
    );
  const back = wayBetween(chart, after, before);
  if (!back) return undefined;
  const names = [before, ...back].map((card) => goalInWords(story.model, card));
  return {
    kind: 'refuse',
    reason: `That would make a circle: ${names.join(' → ')}.`,
    circle: back.map(({ id }) => id),
  };
}

/** A wire into the same card that a line asks for can take this as an alternative. */
function alternatives(context: ChartContext, before: Milestone, after: Milestone): Choice[] {
  const { story, chart } = context;
  const drawn = [...chart.promises].map(([id, wire]) => ({ id, ...wire }));
  const found = chart.wires.filter(
    (wire) => !drawn.some((one) => one.after === wire.after && one.before.every((card) => wire.before.includes(card))),
  );
  return [...drawn, ...found.map((wire) => ({ id: undefined, ...wire }))].flatMap(
    ({ id, before: others, after: end }) => {
      const other =
        end === after && !others.includes(before) && others.find((one) => gateTests(story, one, after).length > 0);
      if (!other) return [];
      const promise = { before: [...others, before].map((card) => card.id), after: after.id };
      const label = `Either this or ${series(
        others.map((card) => milestoneInWords(story.model.draft, card)),
        'or',
      )} will do`;
      return {
        label,
        keywords: 'alternative instead',
        meaning: building(
          { before: before.id, after: after.id, other: other.id },
          'alternative',
          promising(context, promise, id),
        ),
      };
    },
  );
}

const obstacle: ChartHandler<'obstacle'> = (context, { isMending, before: from, after: to, or = [] }, typed) => {
  const { story, chart } = context;
  const { model } = story;
  const [before, after, ends] = [cardCalled(chart, from), cardCalled(chart, to), { before: from, after: to, or }];
  if (!before || !after) return refusing(GONE);
  const refusal = isMending ? undefined : refusalOf(context, before, after);
  if (refusal) return refusal;
  const plan = promising(context, { before: [from, ...or], after: to });
  const needsRoom = [...(chart.needs.get(before) ?? [])].some(
    (need) => need.kind !== 'reach' && roomOf(model, need.entity) === roomOf(model, after.entity),
  );
  const ways = (Object.keys(OBSTACLES) as Obstacle[])
    .filter((name) => OBSTACLES[name].suits(model, before, after) && !(name === 'dark' && needsRoom))
    .filter((name) => or.length === 0 || name === 'blocked' || name === 'refusal')
    .map((name) => ({
      ...labelOf(story, name, before, after),
      ...(or.length > 0 && name === 'refusal' && { label: 'It is refused until then' }),
      meaning: name === 'traded' ? asking({ control: 'trader', ...ends }) : building(ends, name, plan),
    }));
  if (isMending && ways.length === 0)
    return refusing('No obstacle suits those two. Play the shortcut, and close it in the World or Rules view.');
  if (isUnwired(after) && ways[0]) return ways[0].meaning;
  const follows = chart.needs.get(after)?.has(before);
  const checking = {
    label: follows ? 'It follows already: keep it so' : 'It should follow already: just check it',
    detail: 'Nothing is built. The audit checks it after every edit.',
    meaning: { kind: 'plan', plan, label: 'Draw a wire' } as const,
  };
  const built = [...ways, ...(isMending ? [] : alternatives(context, before, after))];
  const choices = follows ? [checking, ...built] : [...built, ...(isMending ? [] : [checking])];
  const firsts = [from, ...or]
    .flatMap((id) => cardCalled(chart, id) ?? [])
    .map((card) => milestoneInWords(model.draft, card));
  const sentence = `${quote(goalInWords(model, after))} has to wait for ${series(firsts, 'or')}. What stands in the way?`;
  return { ...searching('Obstacle', 'neutral', 'Choose an obstacle', choices, typed), sentence };
};

const trader: ChartHandler<'trader'> = (context, { before, after }, typed) => {
  const { model } = context.story;
  const trading = (other: string): Meaning =>
    building({ before, after, other }, 'traded', promising(context, { before: [before], after }));
  const people = entitiesOf(
    model,
    (entity) => entity.kind === 'person' && entity !== model.draft.entities[model.draft.player],
  );
  const choices = people.map(({ entity }) => ({ label: entity.name, meaning: trading(entity.name) }));
  const made = newChoice(
    'person',
    typed,
    trading,
    model.draft.entities.map(({ name }) => name),
  );
  return searching('Trade', 'world', 'Who trades it?', [...choices, ...made], typed);
};

/** A port's search lists the other cards, and then the kinds of new one. */
function fromPort(isOut: boolean): (context: ChartContext, port: { readonly id: string }, typed: string) => Response {
  return (context, { id }, typed) => {
    const { story, chart } = context;
    const others = chart.cards.filter((card) => card.id !== id && (isOut || card.kind !== 'ending'));
    const cards = others.map((card) => ({
      label: goalInWords(story.model, card),
      detail: 'Wire to this card',
      meaning: asking({ control: 'obstacle', before: isOut ? id : card.id, after: isOut ? card.id : id }),
    }));
    const kinds = kindChoices(
      isOut ? { before: id } : { after: id },
      isOut ? undefined : ['get', 'reach', 'do', 'learn'],
    );
    const made = kinds.map((choice) => ({
      ...choice,
      label: `New ${choice.label}…`,
      keywords: `new ${choice.keywords}`,
    }));
    return searching(isOut ? 'Leads to' : 'Comes after', 'neutral', 'Which milestone?', [...made, ...cards], typed);
  };
}

export const WIRE_CONTROLS = { obstacle, trader, leadsTo: fromPort(true), comesAfter: fromPort(false) };
