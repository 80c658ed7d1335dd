import type { Branch, Statement } from '../compiler/program/rules';
import { bodiesOf, isRefusalStatement, statementsIn } from '../compiler/program/walk';
import type { Thing } from '../runtime/game';
import type { Invariants } from './invariants';
import { type Context, contextFor, type PlayerTrigger, type StoryCause } from './cause';
import { candidatesFor, readCondition, readNamed } from './conditions';
import { anyValue } from './facts';
import { noteStatement } from './statements';
import { needValue } from './values';

/** Notes one of the things that decide whether a statement runs. */
export type Guard = (context: Context) => void;

/** Who owns a run of statements, and what sets it off. */
export interface BranchOrigin {
  readonly owner?: Thing | undefined;
  readonly playerTrigger?: PlayerTrigger | undefined;
  readonly guard: Guard;
}

export function readRefusals(context: Context, body: readonly Statement[]): void {
  for (const statement of body.filter(isRefusalStatement))
    if ('condition' in statement)
      readCondition({ ...context, polarity: statement.kind === 'must' ? 'allows' : 'forbids' }, statement.condition);
}

/** What picks among the bodies of a block. */
function readBlock(context: Context, statement: Statement): void {
  const { invariants, recorder } = context;
  if (statement.kind === 'each')
    readNamed({ ...context, polarity: 'either' }, statement.condition, candidatesFor(invariants, statement.condition));
  if (statement.kind === 'select') {
    for (const slot of invariants.slotsAt(statement.site)) recorder.need(anyValue(slot), 'either');
    if (statement.strategy === 'randomly' || statement.strategy === 'sticky') recorder.rolls.push(statement.site);
  }
  if (statement.kind === 'select-on') {
    for (const value of [statement.subject, { kind: 'state', of: statement.subject } as const])
      needValue(context, value);
    for (const { value } of statement.cases) recorder.words.push(value);
  }
}

/** A cause for each statement of a branch, and one for its firing. */
export function causesOfBranch(
  invariants: Invariants,
  { site: rule, body }: Branch,
  { owner, playerTrigger, guard }: BranchOrigin,
): StoryCause[] {
  const counts = invariants
    .slotsAt(rule, owner)
    .filter((slot) => invariants.game.slots.descriptors[slot]?.kind === 'fired');
  const whole: Guard = (context) => {
    guard(context);
    for (const slot of counts) context.recorder.need(anyValue(slot), 'either');
    readRefusals(context, body);
  };
  const causesOf = (
    statements: readonly Statement[],
    guards: readonly Guard[],
    match: readonly Thing[],
  ): StoryCause[] =>
    statements.flatMap((statement): StoryCause[] => {
      const context = { ...contextFor(invariants, owner), match };
      const asking: Context = {
        ...context,
        polarity: statement.kind === 'award' || statement.kind === 'win' ? 'rewards' : 'either',
      };
      noteStatement(context, statement);
      for (const outer of guards) outer(asking);
      readCondition(asking, 'when' in statement ? statement.when : undefined);
      readBlock(context, statement);
      const inner = [...guards, (nested: Context) => readBlock(nested, statement)];
      const matches = statement.kind === 'each' ? candidatesFor(invariants, statement.condition) : match;
      return [
        { kind: 'statement', rule, site: statement.site, owner, playerTrigger, ...context.recorder.footprint },
        ...bodiesOf(statement).flatMap((nested) => causesOf(nested, inner, matches)),
      ];
    });
  const firing = contextFor(invariants, owner);
  whole(firing);
  const choices = statementsIn(body).flatMap(({ kind, site }) => (kind === 'select' ? invariants.slotsAt(site) : []));
  for (const slot of [...counts, ...choices]) firing.recorder.make(anyValue(slot));
  return [
    { kind: 'firing', rule, site: rule, owner, playerTrigger, ...firing.recorder.footprint },
    ...causesOf(body, [whole], []),
  ];
}
