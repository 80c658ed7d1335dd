import { fieldLines, headerField } from '../compiler/analysis/header';
import type { Compilation } from '../compiler/compilation';
import type { Node } from '../compiler/syntax/tree';
import { formHasRole } from '../language/forms';
import { groupOf, type Heading, headingOf, type LineGroup, type StatesLine, statesOf } from './parts';

export type HeaderKey = 'title' | 'authors' | 'description' | 'prologue' | 'id' | 'story-version';

export interface InspectedStory {
  readonly type: 'story';
  readonly node: Node;
  readonly heading: Heading;
  readonly fields: Readonly<Record<HeaderKey, string>>;
  readonly states: StatesLine | undefined;
  readonly scores: LineGroup;
  readonly rules: LineGroup;
  readonly extensions: LineGroup;
}

export function inspectStory(story: Compilation, node: Node): InspectedStory {
  const { draft, dialect } = story.model;
  const field = (key: HeaderKey): string => fieldLines(headerField(node, key)).join(' ');
  return {
    type: 'story',
    node,
    heading: headingOf(story, node, `Chord ${dialect}`),
    fields: {
      title: draft.about.title,
      authors: draft.about.authors.join(', '),
      description: field('description'),
      prologue: field('prologue'),
      id: field('id'),
      'story-version': field('story-version'),
    },
    states: statesOf(story, node),
    scores: groupOf(story, node, (form) => form === 'score'),
    rules: groupOf(story, node, (form) => formHasRole(form, 'reaction')),
    extensions: groupOf(story, node, (form) => formHasRole(form, 'extension')),
  };
}
