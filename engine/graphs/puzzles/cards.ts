import { type Milestone, scoresOf } from '../../chart/milestones';
import { entriesOf } from '../../chart/plan';
import { isJunction } from '../../compiler/analysis/characters/rows';
import { symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { statementsIn } from '../../compiler/program/walk';
import { anyHoles, type Node } from '../../compiler/syntax/tree';
import { capitalize, spacedKey } from '../../compiler/text/names';
import { counted } from '../../compiler/text/wording';
import { gatesOf } from '../../editing/chart/gates';
import { nodesAt } from '../../editing/chart/lines';
import { goalInWords, stepFor, verbOf } from '../../editing/chart/steps';
import { linesOf } from '../../editing/inserting';
import { conditionOf, isRequirement } from '../../editing/requirements';
import type { Board, SentencePart, Tone } from '../board';
import { Pen } from '../cards/pen';
import { saidBy } from '../naming';
import { inWords } from '../plain-words';
import type { Charted } from './charted';

const WIDTH = 216;
const MOST_REFUSALS = 2;
const TONES: Readonly<Record<Milestone['kind'], Tone>> = {
  get: 'world',
  reach: 'world',
  do: 'rule',
  learn: 'phrase',
  ending: 'success',
};
const ENDINGS = { win: 'Win', lose: 'Lose', death: 'Death' } as const;

/** `cannot` is the first that a cause stops, and `blocked` another that the same cause does. */
export type Standing = 'cannot' | 'blocked' | undefined;

export const isUnwired = ({ kind, effects }: Milestone): boolean => kind === 'ending' && effects.length === 0;

function named(pen: Pen, entity: number | undefined, label = 'Name'): SentencePart[] {
  const { model } = pen.story;
  const symbol = symbolOf(model, model.sites[model.draft.entities[entity ?? -1]?.site ?? -1]);
  return symbol ? [pen.name(symbol, 'world', label)] : [];
}

function sentenceOf(pen: Pen, milestone: Milestone, line: Node | undefined): SentencePart[] {
  const { model } = pen.story;
  const { entity, action, topic } = milestone;
  const article = model.draft.entities[entity ?? -1]?.article ? ['the'] : [];
  const view = (topic ?? milestone.talk) ? 'talk' : undefined;
  const opening = (text: string): SentencePart => pen.press(line, 'Open', text, { control: 'open', view }, 'rule');
  if (milestone.talk) return [opening(milestone.talk.label)];
  const row = model.sites[topic?.site ?? -1];
  if (row && isJunction(row)) return [...named(pen, entity), opening('goes on, whichever was said')];
  if (topic) {
    const about = topic.entity === undefined ? [opening(topic.spellings[0] ?? '')] : named(pen, topic.entity, 'Topic');
    return ['ask', ...named(pen, entity), 'about', ...about];
  }
  return action === undefined
    ? named(pen, entity)
    : [opening(verbOf(model, action, entity)), ...article, ...named(pen, entity)];
}

/** The phrase that it says when it happens, or the first of them. */
function textOf({ model }: Compilation, milestone: Milestone): Node | undefined {
  if (isUnwired(milestone)) return model.sites[milestone.site];
  const says = statementsIn(milestone.rules.flatMap(({ body }) => body)).filter(({ kind }) => kind === 'phrase');
  const lines = nodesAt(model, milestone.kind === 'ending' ? milestone.effects : says);
  return lines.flatMap((line) => saidBy(model, line)?.phrase ?? (line.children.length > 0 ? line : []))[0];
}

/** What it says until it can happen. Where there are several, each says what it waits for. */
function writeRefusals(pen: Pen, milestone: Milestone): void {
  const { model } = pen.story;
  const gates = gatesOf(model, milestone).flatMap((gate) => [
    gate,
    ...linesOf(gate).filter(({ form }) => form === 'refuse'),
  ]);
  const refusals = new Map(
    gates.flatMap((gate) => [saidBy(model, gate)?.phrase ?? []].flat().map((phrase) => [phrase, gate] as const)),
  );
  for (const [at, [phrase, gate]] of [...refusals].slice(0, MOST_REFUSALS).entries()) {
    const needed = refusals.size > 1 && isRequirement(gate) ? conditionOf(pen.story, gate) : undefined;
    const chips = needed ? [] : [{ text: 'until', tone: 'warning' } as const];
    pen.prose(phrase, 'Until then', { style: 'brief', hint: 'What the player reads until then', chips });
    if (needed) pen.row(`until ${at}`, [`until ${inWords(model, needed, gate)}`], { style: 'quiet' });
  }
}

function toolsOf(pen: Pen, milestone: Milestone, line: Node | undefined, hasText: boolean): SentencePart[] {
  const { model } = pen.story;
  const { id, kind } = milestone;
  const [score] = nodesAt(
    model,
    scoresOf(milestone).flatMap((at) => model.draft.scores[at] ?? []),
  );
  const extending = (by: 'text' | 'points'): SentencePart =>
    pen.offerAtOnce(line, `Add ${by}`, `+ ${by}`, { control: 'extend', id, by });
  const chapter = stepFor(model, milestone) ? 'step…' : '+ chapter';
  return [
    ...(score ? [pen.hole(score, 'worth', anyHoles(score).worth?.text), 'points'] : [extending('points')]),
    ...(hasText || kind === 'ending' ? [] : [extending('text')]),
    ...(kind === 'ending' ? [] : [pen.offer(line, 'Chapter', chapter, { control: 'chapterOf', id })]),
    pen.press(line, 'Play to here', '▶', { control: 'playTo', id }),
  ];
}

function noteOf({ model }: Compilation, milestone: Milestone, standing: Standing): string | undefined {
  if (isUnwired(milestone)) return 'not wired';
  if (standing) return standing === 'cannot' ? 'cannot happen' : 'blocked';
  const points = scoresOf(milestone).reduce((sum, at) => sum + (model.draft.scores[at]?.worth ?? 0), 0);
  const parts = [stepFor(model, milestone) && 'step', points > 0 && counted(points, 'point')].filter(Boolean);
  return parts.join(' · ') || undefined;
}

export function addMilestoneCard(
  story: Compilation,
  board: Board,
  chart: Charted,
  milestone: Milestone,
  group: string,
  standing: Standing,
): void {
  const { model } = story;
  const { id, kind, ending, phrase } = milestone;
  const [pen, line, text] = [new Pen(story, board, id), model.sites[milestone.site], textOf(story, milestone)];
  if (kind !== 'ending') pen.row('what', sentenceOf(pen, milestone, line));
  else if (!text) pen.words('what', spacedKey(phrase ?? 'with no text'), { style: 'quiet' });
  if (text) pen.prose(text, 'Text', { style: 'brief' });
  if (kind !== 'ending') writeRefusals(pen, milestone);
  const { note } = entriesOf(chart.plan, 'card').find((entry) => entry.milestone === id) ?? {};
  if (note) pen.words('idea', note, { style: 'wrapped' });
  if (standing === 'cannot')
    pen.words('cause', chart.causes.get(milestone)?.at(-1)?.message ?? '', { style: 'wrapped' });
  pen.row('tools', toolsOf(pen, milestone, line, text !== undefined), { style: 'tools' });
  const tone = ending && ending !== 'win' ? 'neutral' : TONES[kind];
  board.add(
    {
      id,
      group,
      width: WIDTH,
      tone: standing ? 'danger' : tone,
      title: ending ? ENDINGS[ending] : capitalize(kind),
      gist: ending ? ENDINGS[ending] : goalInWords(model, milestone),
      note: noteOf(story, milestone, standing),
      look: isUnwired(milestone) ? 'unbuilt' : standing,
      rows: pen.rows,
      in: pen.port(line, 'flow', 'comes after', { control: 'comesAfter', id }),
      out: kind === 'ending' ? undefined : pen.port(line, 'flow', 'leads to', { control: 'leadsTo', id }),
      cut: { control: 'cutCard', id },
    },
    line,
  );
}

export function addIdeaCard(
  story: Compilation,
  board: Board,
  { id, text }: { id: string; text: string },
  group: string,
): void {
  const pen = new Pen(story, board, `idea ${id}`);
  const removing = pen.cross(undefined, 'Delete this idea', { control: 'cutIdea', id });
  pen.row('text', [pen.field(undefined, 'Idea', text, { by: 'idea', id }), removing]);
  const corner = pen.offer(undefined, 'Build it', 'build it…', { control: 'newMilestone', idea: id });
  board.add({
    id: pen.id,
    group,
    width: WIDTH,
    tone: 'neutral',
    title: 'Idea',
    gist: text,
    corner,
    look: 'unbuilt',
    rows: pen.rows,
  });
}
