import type { Thing, World } from '../../runtime/game';
import type { Invariants } from '../invariants';
import type { Script } from './logic';
import { Places } from './places';
import { Rules } from './rules';
import { Statements } from './statements';
import { Tests } from './tests';
import { Variables } from './variables';

/** What the builders of steps share. */
export interface Parts {
  readonly invariants: Invariants;
  readonly variables: Variables;
  readonly places: Places;
  readonly tests: Tests;
  readonly statements: Statements;
  readonly rules: Rules;
  /** The nouns, by action, that machines wait for the player to succeed with. `undefined` is any. */
  readonly awaited: Map<string, Set<Thing | undefined>>;
  readonly takings: Map<Thing, Script | undefined>;
}

export function createParts(invariants: Invariants, world: World, player: Thing): Parts {
  const variables = new Variables(world);
  const places = new Places(invariants, variables, player);
  const tests = new Tests(places, variables, world === invariants.declared);
  const statements = new Statements(tests, places, variables);
  const rules = new Rules(statements, tests, places, variables);
  return { invariants, variables, places, tests, statements, rules, awaited: new Map(), takings: new Map() };
}
