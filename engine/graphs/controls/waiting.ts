import { symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childOf, hasRole, type Node, walk } from '../../compiler/syntax/tree';
import { quote } from '../../compiler/text/wording';
import { negated } from '../../editing/logic';
import { ownerName, titleOf } from '../naming';
import { inWords, triggerInWords } from '../plain-words';
import type { FactWording } from './control';
import { canRequire, requiring } from './facts';
import { filling } from './fill';
import { skeleton } from './gaps';
import { asking, type Choice, type Meaning, type Prompt, refusing, type Response } from './meaning';
import { entitiesOf, searching } from './searching';

/** All that can be made to wait for a fact, whether or not it is on the canvas. */

function blocking(story: Compilation, room: Node, direction: string, test: NodeSpec): Meaning {
  const barrier = room.children.find((line) => line.form === 'barrier' && line.holes.direction?.text === direction);
  const known = barrier && requiring(story, barrier, test);
  const spec = skeleton(story.model.dialect, 'barrier', { direction, while: negated(test) });
  return known ?? filling(story, { destination: { to: 'block', parent: room }, spec });
}

function waiters(story: Compilation, test: NodeSpec): Choice[] {
  const { model } = story;
  const waiting = (node: Node, direction?: string): Meaning => asking({ control: 'wait', test, node, direction });
  const rules: Node[] = [];
  for (const node of model.declarations)
    walk(node, (line) => hasRole(line, 'rule') && canRequire(story, line) && rules.push(line));
  const texts = symbolsOfKind(model, 'phrase').filter(({ node }) => canRequire(story, node));
  return [
    ...entitiesOf(model, ({ kind }) => kind === 'room').flatMap(({ entity, node }) =>
      entity.exits.map(({ direction, to }) => ({
        label: `The way ${direction} from ${entity.name}`,
        detail: `to ${model.draft.entities[to]?.name}`,
        keywords: `exit ${model.draft.entities[to]?.name}`,
        meaning: waiting(node, direction),
      })),
    ),
    ...rules.map((node) => ({
      label: triggerInWords(story, node),
      detail: `A rule of ${ownerName(story, node)}`,
      keywords: `rule ${ownerName(story, node)}`,
      meaning: waiting(node),
    })),
    ...symbolsOfKind(model, 'step').map(({ node }) => ({
      label: `The step ${quote(titleOf(story, node))}`,
      meaning: waiting(node),
    })),
    ...texts.map(({ node, name }) => ({
      label: quote(childOf(node, 'prose')?.holes.text.text.slice(0, 80) ?? name),
      detail: 'A phrase',
      keywords: `phrase text ${name}`,
      meaning: waiting(node),
    })),
  ];
}

export function needersOf(story: Compilation, { test }: FactWording, typed: string): Response {
  const choices = test ? waiters(story, test) : [];
  const search = searching('Needed by', 'world', 'Which way, rule, step or phrase waits for it?', choices, typed);
  return { ...search, sentence: test && inWords(story.model, test) };
}

export function makeWait(story: Compilation, { node, direction, test }: Extract<Prompt, { control: 'wait' }>): Meaning {
  const meaning = node && (direction ? blocking(story, node, direction, test) : requiring(story, node, test));
  return meaning ?? refusing('That line has changed.');
}
