import type { Compilation } from '../../compiler/compilation';
import { inRange } from '../../language/dialect';
import type { Node } from '../../compiler/syntax/tree';
import type { Diagnostic, Fix } from '../../compiler/text/diagnostic';
import { encloses } from '../../compiler/text/span';
import { Additions } from './additions';
import { droppedWith } from './edits';
import { type Finding, messageOf, placeOf, type SharpeeRule } from './rule';
import { RULES, RULES_OF_FORM } from './rules';
import { StoryView } from './story-view';

/** Only a repair that changes how a line is written, and nothing else, is offered for the author's own text. */
function fixFor(view: StoryView, rule: SharpeeRule, { repair }: Finding): Fix | undefined {
  if (!repair || repair.cost || !RULES_OF_FORM.includes(rule)) return undefined;
  const additions = new Additions(view);
  return { title: 'Rewrite it now', change: [...repair.change(additions), ...additions.change] };
}

/** A story's diagnostics, with a hint for each line that Sharpee would refuse or play another way. */
export function problemsOf(story: Compilation): readonly Diagnostic[] {
  // What Sharpee would make of a broken story is beside the point.
  if (!story.program) return story.diagnostics;
  const view = new StoryView(story, story.model.dialect);
  const problems = [...story.diagnostics];
  for (const rule of RULES.filter((one) => inRange(view.dialect, one))) {
    const said = new Map<Node, string>();
    for (const finding of rule.find(view)) {
      const [message, { span }] = [messageOf(finding), placeOf(finding)];
      // A long condition can break one rule many times.
      if (finding.node.inline && said.get(droppedWith(finding.node)) === message) continue;
      said.set(droppedWith(finding.node), message);
      const at = rule.warning
        ? problems.findIndex((other) => other.code === rule.warning && encloses(span, other.span))
        : -1;
      const warning = problems[at];
      if (warning) problems[at] = { ...warning, message: `${warning.message} ${message}` };
      else problems.push({ severity: 'hint', code: rule.code, message, span, fix: fixFor(view, rule, finding) });
    }
  }
  const files = [...story.model.trees.keys()];
  return problems.sort(
    (a, b) => files.indexOf(a.span.file) - files.indexOf(b.span.file) || a.span.start - b.span.start,
  );
}
