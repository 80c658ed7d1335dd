import { headerField } from '../compiler/analysis/header';
import type { Model } from '../compiler/analysis/model';
import type { Ladder, Program, Projection } from '../compiler/program/program';
import { childrenOf, type Node } from '../compiler/syntax/tree';
import type { Slot } from './slot';
import { holeSlots, idPart, proseSlots, setting } from './slot-making';

/** The texts of the header, and of what measures or times the whole story. */

function headerSlots(model: Model, { about }: Program): Slot[] {
  const field = (key: string, label: string) =>
    ({ id: `story:${key}`, kind: 'story', label, home: { in: 'field', key } }) as const;
  const node = headerField(model.header, 'title') ?? model.header;
  return [
    { ...field('title', 'Title'), text: about.title, node, sites: [], isLiteral: true, put: setting(about, 'title') },
    ...proseSlots(model, about.description, field('description', 'Blurb')),
    ...proseSlots(model, about.prologue, field('prologue', 'Prologue')),
  ];
}

function rungSlots(model: Model, ladder: Ladder | undefined, what: string, label: string): Slot[] {
  return (ladder?.rungs ?? []).flatMap((rung) =>
    holeSlots(model, model.sites[rung.site], 'name', {
      id: `${what}#${rung.at}`,
      kind: 'progress',
      label: `${label} at ${rung.at}`,
      text: rung.name,
      put: setting(rung, 'shown'),
    }),
  );
}

function titleSlots(model: Model, part: { site: number; title: string }, id: string, label: string): Slot[] {
  const put = setting(part, 'title');
  return holeSlots(model, model.sites[part.site], 'title', { id, kind: 'progress', label, text: part.title, put });
}

function chapterSlots(model: Model, { chapters, arcs }: Program): Slot[] {
  return [
    ...chapters.flatMap((chapter) => [
      ...titleSlots(model, chapter, `chapter:${idPart(chapter.key)}`, 'Chapter'),
      ...proseSlots(model, chapter.summary, {
        id: `summary:${idPart(chapter.key)}`,
        kind: 'progress',
        label: 'Summary',
      }),
    ]),
    ...arcs.flatMap((arc) =>
      arc.chapters.flatMap((chapter) => {
        const path = `${idPart(arc.name)}/${idPart(chapter.key)}`;
        return [
          ...titleSlots(model, chapter, `chapter:${path}`, 'Chapter'),
          ...chapter.steps.flatMap((step) => titleSlots(model, step, `step:${path}/${idPart(step.key)}`, 'Step')),
        ];
      }),
    ),
  ];
}

function timerSlots(model: Model, { timers, entities }: Program): Slot[] {
  return timers.flatMap(({ name, owner, stages }) => {
    const path = [entities[owner ?? -1]?.name ?? [], name].flat().map(idPart).join('/');
    return stages.flatMap(({ word, text }) =>
      proseSlots(model, text, {
        id: `timer:${path}/${idPart(word)}`,
        kind: 'phrase',
        label: `Stage ${word} of ${name}`,
      }),
    );
  });
}

function soundSlots(model: Model, { assets }: Program): Slot[] {
  return assets.flatMap(({ name, heard, heardFromAfar }) => [
    ...proseSlots(model, heard, { id: `heard:${idPart(name)}`, kind: 'phrase', label: 'Heard' }),
    ...proseSlots(model, heardFromAfar, { id: `heard-afar:${idPart(name)}`, kind: 'phrase', label: 'Heard from afar' }),
  ]);
}

function templateSlots(model: Model, node: Node | undefined, projection: Projection, id: string): Slot[] {
  if (projection.kind === 'record') {
    const members = childrenOf(node, 'record-member');
    return projection.members.flatMap(({ name, value }, at) =>
      templateSlots(model, members[at], value, `${id}/${idPart(name)}`),
    );
  }
  if (projection.kind !== 'template') return [];
  const [text, put] = [projection.text, setting(projection, 'text')];
  return holeSlots(model, node, 'template', { id, kind: 'phrase', label: 'Channel', text, put });
}

function channelSlots(model: Model, { channels }: Program): Slot[] {
  return channels.flatMap(({ site, name, returns }) => {
    const [line] = childrenOf(model.sites[site], 'channel-return', 'channel-record');
    return templateSlots(model, line, returns, `channel:${idPart(name)}`);
  });
}

export function storySlots(model: Model, program: Program): Slot[] {
  return [
    ...headerSlots(model, program),
    ...rungSlots(model, program.ranks, 'rank', 'Rank'),
    ...rungSlots(model, program.hunger, 'hunger', 'Hunger'),
    ...[chapterSlots, timerSlots, soundSlots, channelSlots].flatMap((list) => list(model, program)),
  ];
}
