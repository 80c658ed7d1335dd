import type { Compilation } from '../compiler/compilation';
import { inRange } from '../language/dialect';
import { drop, droppedWith, dropping } from './sharpee/edits';
import { type Finding, messageOf, placeOf, type SharpeeRule } from './sharpee/rule';
import { HEADER_RULES } from './sharpee/rules';
import { declarationOf, type Node, nodeAt } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import { isError } from '../compiler/text/diagnostic';
import { startOf } from '../compiler/text/span';
import { Batch } from './batch';
import { type Conversion, outermost } from './conversion';

/** Runs Sharpee's rules over a story until none has a repair left to make. */

/** A repair can take several steps, or wait for its neighbour. This many with no fewer findings is a circle. */
const MOST_IDLE_STEPS = 12;
/** One rule's repair may write what another's rewrites, this many times over. */
const MOST_ROUNDS = 6;

function errorsIn({ diagnostics }: Compilation): number {
  return diagnostics.filter(isError).length;
}

function canGo(node: Node): boolean {
  return !['create', 'story'].includes(droppedWith(node).form);
}

/** Drops each line that no longer compiles, and then whatever lines depended on those. Each is listed. */
export function dropBroken(conversion: Conversion): void {
  for (;;) {
    const { story, model } = conversion;
    const nodes = story.diagnostics
      .filter(isError)
      .flatMap(({ span }) => nodeAt(model.trees.get(span.file)?.nodes ?? [], startOf(span)) ?? []);
    const broken = new Set(nodes.filter(canGo).map(droppedWith));
    if (broken.size === 0) return;
    for (const node of broken)
      conversion.note(
        'lost',
        `${conversion.cite(node)} is dropped, since it needs something that is not carried over.`,
        node,
      );
    conversion.apply(outermost([...broken].map((node) => drop(conversion, node))));
  }
}

function noteRepairs(conversion: Conversion, { findings }: Batch): void {
  for (const finding of findings) conversion.note(finding.repair?.cost, messageOf(finding), placeOf(finding));
}

class RepairRunner {
  /** Findings whose repair would break the story. */
  private readonly failed = new Set<string>();

  /** `allowsErrors` makes each repair even if the story has more errors after it. */
  constructor(
    private readonly conversion: Conversion,
    private readonly allowsErrors: boolean,
  ) {}

  /** Makes the repairs of `rule` and of some rules after it in one change, which saves a compile for each of those. */
  runTogether(rule: SharpeeRule, later: readonly SharpeeRule[]): void {
    const batch = new Batch(this.conversion);
    if (this.open(rule).length === 0 || !batch.join(this.open(rule))) return;
    for (const other of later) if (!batch.join(this.open(other))) break;
    const next = this.conversion.preview(batch.change);
    if (errorsIn(next) === 0) this.accept(batch, next, true);
  }

  run(rule: SharpeeRule): void {
    let [fewest, idle, size] = [Infinity, 0, Infinity];
    while (idle < MOST_IDLE_STEPS) {
      const open = this.open(rule);
      const batch = new Batch(this.conversion);
      for (const finding of open) if (batch.findings.length < size) batch.offer(finding);
      const [first, ...others] = batch.findings;
      if (!first) return;
      const { change } = batch;
      const next = this.conversion.preview(change);
      const compiles = this.allowsErrors || errorsIn(next) <= errorsIn(this.conversion.story);
      if (!compiles && others.length > 0 && !batch.findings.every(({ repair }) => repair?.cost === 'lost')) {
        size = Math.ceil(batch.findings.length / 2);
        continue;
      }
      [idle, fewest, size] = [open.length < fewest ? 0 : idle + 1, Math.min(fewest, open.length), size * 2];
      if (compiles || first.repair?.cost === 'lost') this.accept(batch, next, compiles);
      else this.giveUp(rule, first);
    }
  }

  private open(rule: SharpeeRule): Finding[] {
    return this.conversion
      .findingsOf(rule)
      .filter((finding) => finding.repair && !this.failed.has(this.keyOf(finding)));
  }

  private accept(batch: Batch, next: Compilation, compiles: boolean): void {
    noteRepairs(this.conversion, batch);
    this.conversion.apply(batch.change, next);
    if (!compiles) dropBroken(this.conversion);
  }

  private giveUp(rule: SharpeeRule, finding: Finding): void {
    if (rule.inSharpee === 'differs' || !canGo(finding.node)) return void this.failed.add(this.keyOf(finding));
    const batch = new Batch(this.conversion);
    batch.offer({ ...finding, repair: dropping(this.conversion, finding.node) });
    this.accept(batch, this.conversion.preview(batch.change), false);
  }

  private keyOf({ node, problem }: Finding): string {
    return [declarationOf(node), node].map(({ head }) => this.conversion.text({ span: head })).join('\n') + problem;
  }
}

function rulesFor({ dialect }: Conversion, rules: readonly SharpeeRule[]): SharpeeRule[] {
  return rules.filter((rule) => inRange(dialect, rule));
}

export function repair(conversion: Conversion, rules: readonly SharpeeRule[], { allowsErrors = false } = {}): void {
  const runner = new RepairRunner(conversion, allowsErrors);
  const inForce = rulesFor(conversion, rules);
  // It is over once every rule in turn has found nothing to change.
  for (let step = 0, unchanged = 0; unchanged < inForce.length && step < MOST_ROUNDS * inForce.length; step++) {
    const [before, [rule, ...later]] = [conversion.story, inForce.slice(step % inForce.length)];
    if (!rule) return;
    if (!allowsErrors) runner.runTogether(rule, later);
    runner.run(rule);
    unchanged = conversion.story === before ? unchanged + 1 : 1;
  }
}

/** As many of the header's repairs as go into one change, for a pass to take along. None can break a story. */
export function headerRepairs(conversion: Conversion): Change {
  const batch = new Batch(conversion);
  for (const rule of rulesFor(conversion, HEADER_RULES)) if (!batch.join(conversion.findingsOf(rule))) break;
  noteRepairs(conversion, batch);
  return batch.change;
}

/** Lists what is left: whatever has no repair, or one that could not be made. */
export function listTheRest(conversion: Conversion, rules: readonly SharpeeRule[]): void {
  for (const rule of rulesFor(conversion, rules))
    for (const finding of conversion.findingsOf(rule))
      conversion.note(rule.inSharpee, finding.problem, placeOf(finding));
}
