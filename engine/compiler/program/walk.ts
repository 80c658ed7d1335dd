import type { FormWith } from '../../language/forms';
import { rowsOf } from './cast';
import type { Program } from './program';
import type { Branch, Condition, SingleTest, Statement } from './rules';

/** Every body of statements in a program, but for what runs before the start. */
export function branchesOf(program: Program): Branch[] {
  return [
    ...program.rules,
    ...program.traits.flatMap(({ rules }) => rules),
    ...program.entities.flatMap(({ rules, topics }) => [...rules, ...topics]),
    ...program.actions.flatMap(({ site, body, refusals, topics = [] }) => [
      { site, body: [...refusals, ...body] },
      ...topics,
    ]),
    ...(program.cast?.people.flatMap(rowsOf) ?? []),
    ...program.sequences.flatMap(({ steps }) => steps),
    ...program.machines.flatMap(({ states }) => states.flatMap(({ enter, exit }) => [enter ?? [], exit ?? []].flat())),
    ...program.timers.flatMap(({ meanwhile }) => meanwhile ?? []),
    ...program.arcs.flatMap(({ chapters }) => chapters.flatMap(({ completion }) => completion ?? [])),
  ];
}

/** The runs of statements directly inside one. */
export function bodiesOf(statement: Statement): readonly (readonly Statement[])[] {
  if (statement.kind === 'select-on') return statement.cases.map(({ body }) => body);
  if (statement.kind === 'select') return statement.alternatives.map(({ body }) => body);
  return 'body' in statement ? [statement.body] : [];
}

/** Every statement of a body, however deep, in written order. */
export function statementsIn(body: readonly Statement[]): Statement[] {
  return body.flatMap((statement) => [statement, ...bodiesOf(statement).flatMap(statementsIn)]);
}

/** Every statement of a program, with what runs before the start. */
export function statementsOf(program: Program): Statement[] {
  return statementsIn([...program.start, ...branchesOf(program).flatMap(({ body }) => body)]);
}

/** 1 for a body with no blocks. */
export function depthOf(body: readonly Statement[]): number {
  return 1 + body.flatMap(bodiesOf).reduce((deepest, inner) => Math.max(deepest, depthOf(inner)), 0);
}

/** The tests that a condition joins, in written order, each with how many `not`s stand over it. */
export function testsIn(whole: Condition): { test: SingleTest; negations: number }[] {
  const found: { test: SingleTest; negations: number }[] = [];
  const visit = (condition: Condition, negations: number): void => {
    if ('parts' in condition) for (const part of condition.parts) visit(part, negations);
    else if (condition.kind === 'not') visit(condition.part, negations + 1);
    else found.push({ test: condition, negations });
  };
  visit(whole, 0);
  return found;
}

// These tables stand in for the rows' roles, since a published game does not carry the rows. Their types hold them complete.

const HAS_EFFECT: Readonly<Record<Statement['kind'], boolean>> = {
  refuse: true,
  'refuse-when': true,
  must: true,
  'change-player': true,
  change: true,
  move: true,
  remove: true,
  set: true,
  adjust: true,
  award: true,
  win: true,
  lose: true,
  kill: true,
  dress: true,
  timer: true,
  drive: true,
  send: true,
  trim: true,
  'set-landing': true,
  act: true,
  deflect: true,
  'change-mood': true,
  'change-feeling': true,
  'then-asks': true,
  leave: true,
  'hold-tongue': false,
  'play-sound': true,
  emit: true,
  phrase: false,
  select: false,
  'select-on': false,
  ordinal: false,
  each: false,
  'play-music': false,
  'stop-music': false,
  'play-ambient': false,
  'stop-ambient': false,
  'show-image': false,
  'hide-image': false,
  transition: false,
  clear: false,
};

const REFUSALS: Readonly<Record<FormWith<'refusal'>, true>> = { refuse: true, 'refuse-when': true, must: true };

/** Whether running this could change what happens, rather than only what is shown. */
export function hasEffects(body: readonly Statement[]): boolean {
  return statementsIn(body).some((statement) => HAS_EFFECT[statement.kind] || 'line' in statement);
}

export function isRefusalStatement(statement: Statement): statement is Statement & { kind: FormWith<'refusal'> } {
  return Object.hasOwn(REFUSALS, statement.kind);
}
