import { PICKING_UP } from '../../actions';
import { reading } from '../../actions/reading';
import { findMilestone, milestonesOf } from '../../chart/milestones';
import { entriesOf } from '../../chart/plan';
import { entityNamed } from '../../compiler/analysis/symbols';
import { type Entity, isPortable } from '../../compiler/program/entity';
import { toKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { goalInWords } from '../../editing/chart/steps';
import { idOfNew, type NewMilestone } from '../../editing/gestures/add-milestone';
import { freeName, singleSpaced } from '../../editing/names';
import { actionCalled } from '../../editing/verbs';
import type { Tone } from '../board';
import type { ChartControls, MilestoneKind } from '../controls/chart-control';
import {
  asking,
  type Choice,
  type Meaning,
  performing,
  type Prompt,
  type Response,
  type Search,
} from '../controls/meaning';
import { entitiesOf, newChoice, searching } from '../controls/searching';
import { actionChoices } from '../controls/words';
import { cardCalled } from './charted';
import type { ChartContext } from './context';

/** A new card is asked for a name at a time, and nothing is written until it is whole. */

type Adding = ChartControls['newMilestone'];

const KINDS: Readonly<Record<MilestoneKind, { label: string; tone: Tone; detail: string }>> = {
  get: { label: 'Get', tone: 'world', detail: 'The player picks up a thing.' },
  reach: { label: 'Reach', tone: 'world', detail: 'The player gets into a room.' },
  do: { label: 'Do', tone: 'rule', detail: 'The player does something to a thing.' },
  learn: { label: 'Learn', tone: 'phrase', detail: 'The player asks a person, or reads a text.' },
  win: { label: 'Win', tone: 'success', detail: 'An ending. It comes once all that is wired to it has happened.' },
  lose: { label: 'Lose', tone: 'neutral', detail: 'A bad ending.' },
};

const going = (adding: Adding): Meaning => asking({ control: 'newMilestone', ...adding });

export const kindChoices = (adding: Adding, kinds = Object.keys(KINDS) as MilestoneKind[]): Choice[] =>
  kinds.map((kind) => ({
    ...KINDS[kind],
    keywords: kind === 'win' || kind === 'lose' ? 'ending' : '',
    meaning: going({ ...adding, kind }),
  }));

function placing(
  { story, chart }: ChartContext,
  { idea, before, after }: Adding,
  id: string,
  wanted?: NewMilestone,
): Meaning {
  const note = entriesOf(chart.plan, 'idea').find((entry) => entry.id === idea)?.text;
  const old = entriesOf(chart.plan, 'card').filter(({ milestone }) => milestone === id);
  const plan = {
    add: [{ kind: 'card', milestone: id, note: note ?? old[0]?.note } as const],
    remove: [...old.map((one) => one.id), idea ?? []].flat(),
  };
  const ends = (before ?? after) === undefined ? undefined : { before: before ?? id, after: after ?? id };
  const next: Prompt | undefined = ends && { control: 'obstacle', ...ends };
  if (!wanted || findMilestone(story.model.draft, id)) {
    const notice = cardCalled(chart, id) && !next && !note ? 'That is on the chart already.' : undefined;
    return {
      kind: 'plan',
      plan,
      label: 'Add a milestone',
      show: story.model.sites[findMilestone(story.model.draft, id)?.site ?? -1],
      next,
      notice,
    };
  }
  const focus = wanted.kind === 'do' || wanted.kind === 'ask' ? ['Text'] : [];
  return performing({ gesture: 'addMilestone', ...wanted }, { plan, next, focus: next ? [] : focus, card: id });
}

/** Asks where it is first, if it is new. */
function building(
  context: ChartContext,
  adding: Adding,
  wanted: NewMilestone & { room?: string },
  typed: string,
): Response {
  const { model } = context.story;
  const make = (room?: string): Meaning =>
    placing(context, adding, idOfNew(wanted), { ...wanted, ...(room && { room }) });
  if (entityNamed(model, wanted.name)) return make();
  const rooms = entitiesOf(model, ({ kind }) => kind === 'room')
    .filter(({ node }) => !node.grouped)
    .map(({ entity }) => entity.name);
  const made =
    wanted.kind === 'reach'
      ? []
      : newChoice('room', typed, make, [wanted.name, ...model.draft.entities.map(({ name }) => name)]);
  const question = wanted.kind === 'reach' ? 'Which room does it lead off?' : 'Which room does it start in?';
  const choices = [...rooms.map((label) => ({ label, meaning: make(label) })), ...made];
  return { ...searchFor(adding, question, choices, typed), sentence: wanted.name };
}

function searchFor({ kind = 'get' }: Adding, question: string, choices: readonly Choice[], typed: string): Search {
  return searching(KINDS[kind].label, KINDS[kind].tone, question, choices, typed);
}

function nameChoices(
  { story: { model } }: ChartContext,
  isWanted: (entity: Entity) => boolean,
  noun: string,
  typed: string,
  next: (name: string) => Meaning,
): Choice[] {
  const { entities, player } = model.draft;
  const known = entitiesOf(model, (entity) => entity !== entities[player] && isWanted(entity));
  return [
    ...known.map(({ entity }) => ({ label: entity.name, detail: entity.kind, meaning: next(entity.name) })),
    ...newChoice(
      noun,
      typed,
      next,
      entities.map(({ name }) => name),
    ),
  ];
}

/** What the story has already and the chart does not show. */
function unshown(context: ChartContext, adding: Adding, kind: 'do' | 'learn'): Choice[] {
  const { story, chart } = context;
  return [...milestonesOf(story.model.draft).values()]
    .filter((one) => one.kind === kind && !chart.cards.includes(one))
    .map((one) => ({
      label: goalInWords(story.model, one),
      detail: 'The story has this already.',
      meaning: placing(context, adding, one.id),
    }));
}

function newDoing(context: ChartContext, adding: Adding, typed: string): Response {
  const { model } = context.story;
  const { action, name } = adding;
  if (action !== undefined && name !== undefined) return building(context, adding, { kind: 'do', name, action }, typed);
  if (action !== undefined) {
    const things = nameChoices(
      context,
      ({ kind }) => kind !== 'room' && kind !== 'region',
      'thing',
      typed,
      (one) => going({ ...adding, name: one }),
    );
    return { ...searchFor(adding, 'To what?', things, typed), sentence: `${actionCalled(model, action).verb} …` };
  }
  // “pull the lever” gives both at once.
  const [, verb = typed, thing] = /^\s*(.+?) (?:the|an?) (.+)$/i.exec(typed) ?? [];
  const choose = (one: string): Meaning =>
    going(one === PICKING_UP.name ? { ...adding, kind: 'get', name: thing } : { ...adding, action: one, name: thing });
  const verbs = actionChoices(model, verb, choose, (words) => words, ['pulling', 'pushing', 'turning']).map((choice) =>
    thing === undefined ? choice : { ...choice, label: `${choice.label} the ${thing}` },
  );
  const search = searchFor(
    adding,
    'The player does what? Such as: pull the lever',
    unshown(context, adding, 'do'),
    typed,
  );
  return {
    ...search,
    choices:
      typed.trim() === ''
        ? [...verbs.slice(0, 3), ...search.choices]
        : [...search.choices.slice(0, thing === undefined ? 0 : 5), ...verbs],
  };
}

function newLearning(context: ChartContext, adding: Adding, typed: string): Response {
  const { action, name, topic } = adding;
  if (name === undefined) {
    const people = nameChoices(
      context,
      ({ kind }) => kind === 'person',
      'person',
      typed,
      (one) => going({ ...adding, name: one }),
    );
    const texts = nameChoices(
      context,
      ({ traits }) => traits.readable !== undefined,
      'text',
      typed,
      (one) => going({ ...adding, name: one, action: reading.name }),
    );
    return searchFor(
      adding,
      'From which person, or which text?',
      [...people, ...texts, ...unshown(context, adding, 'learn')],
      typed,
    );
  }
  if (action !== undefined) return building(context, adding, { kind: 'do', name, action }, typed);
  if (topic !== undefined) return building(context, adding, { kind: 'ask', name, topic }, typed);
  const topics = newChoice('topic', typed.replace(/["“”]/g, ''), (words) => going({ ...adding, topic: words }));
  return { ...searchFor(adding, 'About what? Type a word or two', topics, typed), sentence: `ask ${name} about …` };
}

function newEnding(context: ChartContext, adding: Adding, kind: 'win' | 'lose', typed: string): Response {
  const text = singleSpaced(typed);
  const key = toKey(text.split(' ').slice(0, 4).join(' '))
    .replace(/^(?!\p{L})/u, 'ending-')
    .replace(/-$/, '');
  const wanted = { kind, name: freeName(context.story.model, 'phrase', key), text };
  const choices =
    text === ''
      ? []
      : [{ label: `End with ${quote(text)}`, isNew: true, meaning: placing(context, adding, idOfNew(wanted), wanted) }];
  return searchFor(adding, 'What does the player read at the end?', choices, typed);
}

export function newMilestone(context: ChartContext, adding: Adding, typed: string): Response {
  const { kind, name } = adding;
  if (kind === undefined) return searching('Milestone', 'neutral', 'Of which kind?', kindChoices(adding), typed);
  if (kind === 'do') return newDoing(context, adding, typed);
  if (kind === 'learn') return newLearning(context, adding, typed);
  if (kind === 'win' || kind === 'lose') return newEnding(context, adding, kind, typed);
  if (name !== undefined) return building(context, adding, { kind, name }, typed);
  const [noun, isWanted] =
    kind === 'get'
      ? (['thing', isPortable] as const)
      : (['room', (entity: Entity): boolean => entity.kind === 'room'] as const);
  return searchFor(
    adding,
    `Which ${noun}?`,
    nameChoices(context, isWanted, noun, typed, (one) => going({ ...adding, name: one })),
    typed,
  );
}
