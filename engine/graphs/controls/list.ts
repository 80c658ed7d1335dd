import type { Compilation } from '../../compiler/compilation';
import { MEND_LINE_FIRST } from '../../editing/refusals';
import { addToCanvas } from './additions';
import type { ChartControls } from './chart-control';
import { CONDITION_CONTROLS } from './condition-controls';
import type { Controls } from './control';
import { ENTITY_CONTROLS } from './entity-controls';
import { FACT_CONTROLS } from './facts';
import { fill } from './fill';
import { FLOW_CONTROLS } from './flow-controls';
import { LINE_CONTROLS } from './line-controls';
import { type Prompt, refusing, type Response } from './meaning';
import { MIND_CONTROLS } from './mind-controls';
import { type Handler, searching } from './searching';
import { STORY_CONTROLS } from './story-controls';
import { TALK_CONTROLS } from './talk-controls';
import { TRANSPORT_CONTROLS } from './transport-controls';
import { makeWait, needersOf } from './waiting';
import { WAY_CONTROLS } from './way-controls';

type LineControl = Exclude<keyof Controls, keyof ChartControls | 'canvas' | 'fixed' | 'fact' | 'wait'>;

const HANDLERS: { readonly [Name in LineControl]: Handler<Name> } = {
  ...LINE_CONTROLS,
  ...CONDITION_CONTROLS,
  ...FLOW_CONTROLS,
  ...FACT_CONTROLS,
  ...WAY_CONTROLS,
  ...TRANSPORT_CONTROLS,
  ...ENTITY_CONTROLS,
  ...STORY_CONTROLS,
  ...TALK_CONTROLS,
  ...MIND_CONTROLS,
};

/** What a control does, or else what it offers for what has been typed. */
export function respondTo(story: Compilation, prompt: Prompt, typed: string): Response {
  if (prompt.control === 'fill') return fill(story, prompt, typed);
  if (prompt.control === 'among') return searching(prompt.title, 'rule', 'Choose', prompt.choices, typed);
  if (prompt.control === 'canvas') return addToCanvas(story, prompt, typed);
  if (prompt.control === 'fixed') return refusing(prompt.reason);
  if (prompt.control === 'fact') return needersOf(story, prompt, typed);
  if (prompt.control === 'wait') return makeWait(story, prompt);
  const { node } = prompt;
  if (!node) return refusing('That has no line in the story to change.');
  if (node.broken && prompt.control !== 'remove') return refusing(MEND_LINE_FIRST);
  return (HANDLERS[prompt.control as LineControl] as Handler<keyof Controls>)(story, { ...prompt, node }, typed);
}
