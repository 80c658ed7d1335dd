import { Party } from '../playtest/party';
import { loadForPlay } from '../playtest/replayer';
import { runTestsByCard } from '../playtest/testing';
import type { QueryContext, ValidRevision } from '../service/context';
import { isTraced, meetingsOf } from './meeting';
import type { NeverSaid } from './never-said';
import { slotsById } from './worded-slots';

/** What play and the audit know of the script's rows. Each is of the last valid text, and gives nothing if the text changes meanwhile. */

async function inSlices<T>({ giveWay }: QueryContext, work: Generator<void, T>): Promise<T | undefined> {
  let step = work.next();
  for (; !step.done; step = work.next()) if (!(await giveWay())) return undefined;
  return step.value;
}

interface Played {
  readonly commands: readonly string[];
  readonly seed: number;
}

function* meetInOrder({ model, program }: ValidRevision, { commands, seed }: Played): Generator<void, string[]> {
  const [meetings, party] = [meetingsOf(model), new Party(loadForPlay(program), { seed, explains: true })];
  const met = new Set([...meetings.atStart, ...meetings.rowsIn(party.start().events)]);
  for (const command of commands) {
    for (const id of meetings.rowsIn(party.send(command).events)) met.add(id);
    yield;
  }
  return [...met];
}

/** The ids of the rows that some commands meet, in the order that they first do. */
export async function rowsMet(context: QueryContext, played: Played): Promise<string[] | undefined> {
  return context.lastValid && inSlices(context, meetInOrder(context.lastValid, played));
}

/** `json` is the tree of tests. With none, no row is reached. */
export async function untestedRows(
  context: QueryContext,
  { json }: { readonly json: string | undefined },
): Promise<ReadonlySet<string> | undefined> {
  if (!context.lastValid) return undefined;
  const { model, program, sources } = context.lastValid;
  const untested = new Set([...slotsById(model).values()].filter(isTraced).map(({ id }) => id));
  if (json === undefined) return untested;
  const meetings = meetingsOf(model);
  const run = runTestsByCard(program, sources, JSON.parse(json), (events) => {
    for (const id of [...meetings.atStart, ...meetings.rowsIn(events)]) untested.delete(id);
  });
  return (await inSlices(context, run)) && untested;
}

async function neverSaidRows(context: QueryContext): Promise<NeverSaid | undefined> {
  if (!context.lastValid) return undefined;
  const { neverSaid } = await import('./never-said');
  return inSlices(context, neverSaid(context.lastValid.model, context.lastValid.program));
}

export const REACH_QUERIES = { rowsMet, untestedRows, neverSaidRows };
