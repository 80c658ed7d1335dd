import { milestonesIn } from '../../chart/plan';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import { counted, quote, series } from '../../compiler/text/wording';
import { isOwn, nodesAt } from '../../editing/chart/lines';
import { goalInWords, stepFor } from '../../editing/chart/steps';
import { singleSpaced } from '../../editing/names';
import { addToCanvas } from '../controls/additions';
import type { ChartControls, MilestoneKind } from '../controls/chart-control';
import type { Item, Source } from '../controls/joins';
import {
  asking,
  changing,
  type Choice,
  type JoinOffer,
  type Meaning,
  performing,
  type Prompt,
  refusing,
  type Response,
} from '../controls/meaning';
import { newChoice, searching } from '../controls/searching';
import { headText, ownerName, titleOf } from '../naming';
import { kindChoices, newMilestone } from './adding';
import { cardCalled, wayBetween } from './charted';
import { type ChartContext, type ChartHandler, GONE } from './context';
import { cutWire } from './cutting';
import { refusalOf, WIRE_CONTROLS } from './wiring';

const newChapter: ChartHandler<'newChapter'> = ({ story, chart }, { milestones }, typed) => {
  const { model } = story;
  const cards = chart.cards.filter(({ id, kind }) => milestones.includes(id) && kind !== 'ending');
  if (cards.length === 0) {
    const choices = chart.cards.flatMap((card) =>
      card.kind === 'ending'
        ? []
        : { label: goalInWords(model, card), meaning: asking({ control: 'newChapter', milestones: [card.id] }) },
    );
    const sentence = 'Shift and drag round several cards first, to make them all its steps.';
    return { ...searching('Chapter', 'arc', 'Its first step', choices, typed), sentence };
  }
  // It goes before the first chapter that has a step which needs one of its own.
  const later = chart.cards.filter(
    (card) => !cards.includes(card) && cards.some((own) => wayBetween(chart, own, card)),
  );
  const before = symbolsOfKind(model, 'chapter').find(({ node }) =>
    later.some((card) => stepFor(model, card)?.step.parent === node),
  )?.name;
  const making = (title: string): Meaning =>
    performing({ gesture: 'setChapter', milestones: cards.map(({ id }) => id), title, before });
  const sentence = `${counted(cards.length, 'step')}: ${series(
    cards.map((card) => goalInWords(model, card)),
    'and',
    6,
  )}`;
  return {
    ...searching('Chapter', 'arc', 'Its title', newChoice('chapter', typed.replace(/["“”]/g, ''), making), typed),
    sentence,
  };
};

const chapterOf: ChartHandler<'chapterOf'> = ({ story, chart }, { id, chapter }, typed) => {
  const { model } = story;
  const card = cardCalled(chart, id);
  if (!card) return refusing(GONE);
  const own = stepFor(model, card)?.step.parent;
  const others = symbolsOfKind(model, 'chapter').filter(({ node }) => node !== own && node.form === 'chapter');
  const joining = (key: string): Meaning => changing({ gesture: 'setChapter', milestones: [id], chapter: key });
  if (chapter !== undefined) {
    const name = others.find(({ key }) => key === chapter)?.name;
    return name === undefined ? refusing('It is a step of that chapter already.') : joining(name);
  }
  const choices: Choice[] = [
    ...others.map(({ node, name }) => ({
      label: titleOf(story, node),
      detail: counted(childrenOf(node, 'step').length, 'step'),
      meaning: joining(name),
    })),
    { label: 'A new chapter…', meaning: asking({ control: 'newChapter', milestones: [id] }) },
    ...(own
      ? [
          {
            label: `Leave ${quote(titleOf(story, own))}`,
            meaning: changing({ gesture: 'setChapter', milestones: [id] }),
          },
        ]
      : []),
  ];
  const fresh = newChapter({ story, chart }, { milestones: [id] }, typed);
  return searching(
    'Chapter',
    'arc',
    'Which chapter is it a step of?',
    [...choices, ...(fresh.kind === 'search' ? fresh.choices : [])],
    typed,
  );
};

const cutCard: ChartHandler<'cutCard'> = ({ story, chart }, { id }, typed) => {
  const { model } = story;
  const card = cardCalled(chart, id);
  if (!card) return refusing(GONE);
  const isWhole = card.kind === 'get' || card.kind === 'reach';
  const said = symbolsOfKind(model, 'phrase')
    .filter(({ name }) => name === card.phrase)
    .map(({ node }) => node);
  const rules = nodesAt(
    model,
    card.kind === 'ending' ? card.rules.filter(({ body }) => body.length === 1) : card.rules,
  ).filter((rule) => isOwn(model, card, rule));
  const lines: Node[] = isWhole
    ? nodesAt(model, [card])
    : [...rules, ...(card.kind === 'ending' ? [...nodesAt(model, card.effects), ...said] : [])];
  const what = isWhole
    ? quote(model.draft.entities[card.entity ?? -1]?.name ?? '')
    : `its ${card.kind === 'ending' ? 'lines' : counted(lines.length, 'rule')}`;
  const own = chart.plan.filter((entry) => milestonesIn(entry).includes(id));
  const plan = { remove: own.map((entry) => entry.id) };
  const choices: Choice[] = [
    ...(lines.length > 0
      ? [{ label: `Delete ${what} from the story`, meaning: { kind: 'remove', lines } as const }]
      : []),
    ...(own.length > 0
      ? [
          {
            label: 'Only take it off the chart',
            detail: 'It stays there if it has points, or something needs it.',
            meaning: { kind: 'plan', plan, label: 'Take a card off the chart' } as const,
          },
        ]
      : []),
  ];
  if (choices.length === 0)
    return refusing('Its rule belongs to a trait or a machine, which others may share. Change that in the Rules view.');
  const shown = isWhole ? undefined : lines.map((line) => `${ownerName(story, line)}: ${headText(story, line)}`);
  return {
    ...searching('Delete a card', 'danger', 'Choose', choices, typed),
    sentence: goalInWords(model, card),
    lines: shown,
  };
};

const HANDLERS: { readonly [Name in keyof ChartControls]: ChartHandler<Name> } = {
  ...WIRE_CONTROLS,
  newMilestone,
  newChapter,
  chapterOf,
  cutCard,
  cutWire,
  cutIdea: (_, { id }) => ({
    kind: 'plan',
    plan: { remove: [id] },
    label: 'Delete an idea',
    notice: 'The idea was deleted.',
  }),
  extend: (_, { id, by }) =>
    performing(
      { gesture: 'extendMilestone', milestone: id, by },
      { keepSelection: true, focus: [by === 'text' ? 'Text' : 'Points'], card: id },
    ),
  playTo: (_, { id }) => ({ kind: 'play', milestone: id }),
};

function addToChart(context: ChartContext, request: Extract<Prompt, { control: 'canvas' }>, typed: string): Response {
  const { story, chart } = context;
  const { only, selected = [] } = request;
  const adding = (name: string): Meaning => asking({ ...request, only: name });
  if (only === 'rank') return addToCanvas(story, { ...request, view: 'scores' }, typed);
  if (only === 'ending')
    return searching('Ending', 'neutral', 'Of which kind?', kindChoices({}, ['win', 'lose']), typed);
  if (only === 'chapter') {
    const lines: readonly (Node | undefined)[] = selected;
    const milestones = chart.cards.flatMap(({ id, site }) => (lines.includes(story.model.sites[site]) ? id : []));
    return newChapter(context, { milestones }, typed);
  }
  if (only === 'idea') {
    const add = [{ kind: 'idea', text: singleSpaced(typed) } as const];
    return searching(
      'Idea',
      'neutral',
      'A note, to build later',
      newChoice('idea', typed, () => ({ kind: 'plan', plan: { add }, label: 'Add an idea' })),
      typed,
    );
  }
  if (only !== undefined)
    return newMilestone(context, only === 'milestone' ? {} : { kind: only as MilestoneKind }, typed);
  const others = [
    { label: 'Idea', detail: 'Only a note, until it is built.', meaning: adding('idea') },
    {
      label: 'Chapter',
      detail: 'A frame round the selected cards, which become its steps.',
      keywords: 'frame',
      meaning: adding('chapter'),
    },
    { label: 'Rank', detail: 'A title that the player holds from so many points.', meaning: adding('rank') },
  ];
  return searching('Add', 'neutral', 'What should be added?', [...kindChoices({}), ...others], typed);
}

export const isChartPrompt = (prompt: Prompt): boolean =>
  Object.hasOwn(HANDLERS, prompt.control) || (prompt.control === 'canvas' && prompt.view === 'puzzles');

export function respondOnChart(context: ChartContext, prompt: Prompt, typed: string): Response {
  if (prompt.control === 'canvas') return addToChart(context, prompt, typed);
  return (HANDLERS[prompt.control as keyof ChartControls] as ChartHandler<keyof ChartControls>)(
    context,
    prompt as never,
    typed,
  );
}

/** What it means to wire a card's port to another card. */
export function joinOnChart(context: ChartContext, from: Source, to: Item): JoinOffer | undefined {
  if (from.control !== 'leadsTo' && from.control !== 'comesAfter') return undefined;
  const ends = [from.id, to.id].map((id) => cardCalled(context.chart, id));
  const [before, after] = from.control === 'leadsTo' ? ends : ends.reverse();
  if (!before || !after || before === after) return undefined;
  const { model } = context.story;
  const meaning =
    refusalOf(context, before, after) ?? asking({ control: 'obstacle', before: before.id, after: after.id });
  return { says: `${goalInWords(model, after)}: not before ${quote(goalInWords(model, before))}`, meaning };
}
