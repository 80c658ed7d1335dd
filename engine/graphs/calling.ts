import { isTalkBlock } from '../compiler/analysis/characters/modelled';
import { entityMadeBy, symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { titleInRow } from '../compiler/syntax/sentence';
import { declarationOf, hasRole, type Node, textsOf } from '../compiler/syntax/tree';
import { spacedKey } from '../compiler/text/names';
import { quote } from '../compiler/text/wording';
import { findStep } from '../editing/flow/reading';
import type { RemovedLine } from '../editing/gesture';
import { conditionOf, isRequirement } from '../editing/requirements';
import { specOf } from '../editing/spec-of';
import { wordingOf } from '../editing/talk/speakers';
import { nounFor } from '../language/holes';
import { headText, ownerName, saidBy, titleOf } from './naming';
import { inWords, triggerInWords } from './plain-words';

/** What a message calls a line. */

/** As its card has it. */
function lineInWords(story: Compilation, line: Node): string {
  const { model } = story;
  if (line.form === 'then-asks') return 'the wire to it';
  if (line.form === 'answer')
    return `the answer ${quote(textsOf(line.holes.spellings)[0] ?? line.holes.entity?.text ?? '')}`;
  if (hasRole(line, 'rule')) return `the rule ${quote(triggerInWords(story, line))}`;
  if (line.form === 'exit') return `the exit ${quote(headText(story, line))}`;
  const use = [line, line.parent].find((node) => node?.form === 'trait-use');
  if (use?.form === 'trait-use') return `the trait ${quote(use.holes.trait.text)}`;
  const step = findStep(story, line)?.step;
  if (!step) return quote(headText(story, line));
  const test = step.kind === 'branch' ? step.test : isRequirement(line) && conditionOf(story, line);
  const words = test
    ? inWords(model, test, line)
    : (saidBy(model, line)?.text ?? inWords(model, specOf(story.sources, line), line));
  return quote(
    [step.kind === 'branch' ? 'Branch' : (titleInRow(line) ?? line.row.label), words].filter(Boolean).join(': '),
  );
}

export function nameInMessage(story: Compilation, line: Node): string {
  const symbol = line.form === 'states' || line.form === 'phrase' ? undefined : symbolOf(story.model, line);
  const [kind, title] = [entityMadeBy(story.model, line)?.kind, titleOf(story, line)];
  const [wording] = line.form === 'define-exchange' ? wordingOf(story, line) : [];
  const asked = wording && saidBy(story.model, wording)?.text;
  if (asked) return `the question ${quote(asked)}`;
  if (symbol)
    return `the ${kind ?? nounFor(symbol.kind)} ${quote(symbol.kind === 'phrase' ? spacedKey(title) : title)}`;
  return `${lineInWords(story, line)}${line.parent && !isTalkBlock(declarationOf(line)) ? ` from ${ownerName(story, line)}` : ''}`;
}

export function goingInWords({ story, line, isPart }: RemovedLine): string {
  return `${isPart ? 'part of ' : ''}${nameInMessage(story, line)}`;
}
