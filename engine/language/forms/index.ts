import type { Context } from '../context';
import type { Form, Role } from '../form';
import type { SymbolKind } from '../holes';
import { ARC_FORMS } from './arcs';
import { ACTION_FORMS, RULE_FORMS } from './behaviour';
import { CHARACTER_DEFINITIONS } from './character-definitions';
import { CHARACTER_LINES, CHARACTER_STATEMENTS, CHARACTER_TESTS } from './characters';
import { GOAL_FORMS } from './goals';
import { CHORD_4_FORMS } from './chord4';
import { CONDITIONS, CONNECTIVES, GENERAL_CONDITIONS } from './conditions';
import { CONVERSATION_FORMS, CONVERSATION_STATEMENTS, CONVERSATION_TESTS, IS_TESTS } from './conversations';
import { ENTITY_FORMS } from './entities';
import { EXPANSE_FORMS, EXPANSE_TESTS } from './expanses';
import { HEADER_FORMS } from './header';
import { UNPLAYED_FORMS } from './unplayed';
import { MEDIA_STATEMENTS } from './media';
import { MEDIA_FORMS, PHRASE_FORMS } from './phrases';
import { SCHEDULE_FORMS } from './schedule';
import { BLOCKS, EFFECTS, OPEN_STATEMENTS, REFUSALS } from './statements';
import { STRUCTURE_FORMS } from './structure';
import { VEHICLE_FORMS, VEHICLE_STATEMENTS, VEHICLE_TESTS } from './vehicles';

// A line is the first form of its context that fits it, so the order here matters.
const TABLE = {
  ...STRUCTURE_FORMS,
  ...UNPLAYED_FORMS,
  ...CHARACTER_DEFINITIONS,
  ...CHARACTER_LINES,
  ...GOAL_FORMS,
  ...CONVERSATION_FORMS,
  ...CHARACTER_STATEMENTS,
  ...CONVERSATION_STATEMENTS,
  ...CHARACTER_TESTS,
  ...CONVERSATION_TESTS,
  ...CHORD_4_FORMS,
  ...VEHICLE_FORMS,
  ...VEHICLE_STATEMENTS,
  ...EXPANSE_FORMS,
  ...RULE_FORMS,
  ...ACTION_FORMS,
  ...PHRASE_FORMS,
  ...HEADER_FORMS,
  ...ENTITY_FORMS,
  ...SCHEDULE_FORMS,
  ...MEDIA_FORMS,
  ...ARC_FORMS,
  ...REFUSALS,
  ...EFFECTS,
  ...BLOCKS,
  ...MEDIA_STATEMENTS,
  ...OPEN_STATEMENTS,
  ...CONNECTIVES,
  ...CONDITIONS,
  ...VEHICLE_TESTS,
  ...EXPANSE_TESTS,
  ...GENERAL_CONDITIONS,
  ...IS_TESTS,
};

/** The rows, each with its own exact type. The types of nodes are derived from these. */
export type Rows = typeof TABLE;

export type FormId = keyof Rows;

type RolesOf<Row> = Row extends { readonly roles: readonly (infer R)[] } ? R : never;
type KindDeclaredIn<Spec> = Spec extends { readonly declares: infer K } ? K : never;
type KindDeclaredBy<F extends FormId> = KindDeclaredIn<Rows[F]['holes'][keyof Rows[F]['holes']]>;

// An interface is worked out once, where a mapped type would be again for each generic use.
interface FormsByContext extends ByContext {}
interface FormsByRole extends ByRole {}
interface FormsByKind extends ByKind {}
type ByKind = { [K in SymbolKind]: { [F in FormId]: K extends KindDeclaredBy<F> ? F : never }[FormId] };
type ByContext = { [C in Context]: { [F in FormId]: C extends Rows[F]['in'][number] ? F : never }[FormId] };
type ByRole = { [R in Role]: { [F in FormId]: R extends RolesOf<Rows[F]> ? F : never }[FormId] };

/** The forms that can stand in a context. */
export type FormIn<C extends Context> = FormsByContext[C];

/** The forms that have a role. */
export type FormWith<R extends Role> = FormsByRole[R];

/** The forms with a hole that declares a symbol of this kind. */
export type FormDeclaring<K extends SymbolKind> = FormsByKind[K];

/** The forms that are kept but not simulated. */
export type UnplayedForm = { [F in FormId]: Rows[F] extends { readonly unplayed: string } ? F : never }[FormId];

export type ConditionForm = FormIn<'condition'> | FormWith<'connective'>;

export type StatementForm = FormIn<'statement'>;

/** The statements that a program holds. Each needs a handler in the compiler, the runtime and the causes. */
export type PlayedForm = Exclude<StatementForm, UnplayedForm>;

export const FORM_IDS = Object.keys(TABLE) as readonly FormId[];

/** Every row gets every field: the compiler reads a row for each node, and objects of one shape are much faster to read. */
function withEveryField(row: Form): Form & Record<keyof Form, unknown> {
  const { roles, label, help, title, sentence, spellings, must, holes, body, end, needs, unplayed, from, until } = row;
  return {
    in: row.in,
    within: row.within,
    roles,
    tone: row.tone,
    label,
    help,
    title,
    sentence,
    spellings,
    must,
    holes,
    body,
    end,
    needs,
    unplayed,
    from,
    until,
  };
}

/** The whole language. */
export const FORMS = Object.fromEntries<Form>(FORM_IDS.map((id) => [id, withEveryField(TABLE[id])])) as Readonly<
  Record<FormId, Form>
>;

export function formStandsIn<C extends Context>(form: FormId, context: C): form is FormIn<C> {
  return FORMS[form].in.includes(context);
}

export function formHasRole<R extends Role>(form: FormId, role: R): form is FormWith<R> {
  return FORMS[form].roles?.includes(role) === true;
}

/** The hole in which a form names the phrase that it says. */
export function phraseHoleOf(form: FormId): string | undefined {
  return Object.entries(FORMS[form].holes).find(([, { type }]) => type === 'phrase')?.[0];
}

export function formsIn<C extends Context>(context: C): FormIn<C>[] {
  return FORM_IDS.filter((form) => formStandsIn(form, context));
}

export function formsWith<R extends Role>(role: R): FormWith<R>[] {
  return FORM_IDS.filter((form) => formHasRole(form, role));
}
