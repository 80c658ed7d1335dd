import type { Property, Status, Term, Test } from '../actions/vocabulary';
import type { Program } from '../compiler/program/program';
import { FLAGS, type Flag } from '../language/traits';
import type { Kind } from '../language/words';
import type { Thing } from '../runtime/game';
import { SlotTable } from '../runtime/state/slots';
import { createThings, hasProperty } from '../runtime/thing';

/** How an action's tests can come out in a story, going only by what never changes. Where in doubt, either way. */

export interface Outcomes {
  readonly mayHold: boolean;
  readonly mayFail: boolean;
}

const EITHER: Outcomes = { mayHold: true, mayFail: true };
const exactly = (holds: boolean): Outcomes => ({ mayHold: holds, mayFail: !holds });
const onlyIf = (mayHold: boolean): Outcomes => ({ mayHold, mayFail: true });

/** All that is read of a thing here. Things that are alike in it are one sort, so a large story has few. */
export interface Sort {
  readonly kind: Kind;
  /** The names of each trait's settings. */
  readonly traits: Readonly<Record<string, readonly string[] | undefined>>;
  readonly flags: readonly Flag[];
  readonly properties: Readonly<Partial<Record<Property, boolean>>>;
  /** False for those that it can never have. */
  readonly statuses: Readonly<Partial<Record<Status, boolean>>>;
  readonly hasStates: boolean;
}

const LASTING: readonly Property[] = ['fixed', 'described', 'inscribed', 'vehicle', 'far-seeing'];

function sortOf(thing: Thing): Sort {
  const { kind, traits, entity } = thing;
  return {
    kind,
    traits: Object.fromEntries(Object.entries(traits).map(([name, use]) => [name, Object.keys(use ?? {})])),
    flags: FLAGS.filter((flag) => thing[flag] >= 0),
    properties: {
      ...Object.fromEntries(LASTING.map((property) => [property, hasProperty(thing, property, '')])),
      talkative: entity.topics.length > 0,
    },
    statuses: {
      shut: thing.open >= 0,
      lit: thing.burning >= 0 || traits['light-source'] !== undefined,
      dark: traits.dark !== undefined,
      down: thing.health >= 0,
      unfinished: thing.servings >= 0,
    },
    hasStates: thing.states.length > 0,
  };
}

export class Possibilities {
  readonly sorts: readonly Sort[];
  private readonly hasBarriers: boolean;

  constructor(private readonly program: Program) {
    const sorts = createThings(program, new SlotTable(), []).map(sortOf);
    this.sorts = [...new Map(sorts.map((sort) => [JSON.stringify(sort), sort])).values()];
    this.hasBarriers = program.entities.some(({ barriers, passages = [] }) => barriers.length + passages.length > 0);
  }

  /** Whether a term other than the noun can come to anything. */
  private mayExist(term: Term, noun: Sort | undefined): boolean {
    const { program } = this;
    switch (term.kind) {
      case 'noun':
        return noun !== undefined;
      case 'door':
        return this.sorts.some(({ kind }) => kind === 'door');
      case 'vehicle':
      case 'hatch':
        return program.hasTransport === true;
      case 'partner':
        return program.cast !== undefined;
      case 'named':
        return this.about(term.of, noun, ({ traits }) => onlyIf(traits[term.trait]?.includes(term.role) ?? false))
          .mayHold;
      case 'rival':
        return this.about(term.of, noun, ({ traits }) => onlyIf(traits.wearable?.includes('part') ?? false)).mayHold;
      case 'anchor':
        return this.about(term.of, noun, ({ flags }) => onlyIf(flags.includes('tied'))).mayHold;
      case 'first':
        return term.among.some((part) => this.mayExist(part, noun));
      default:
        return true;
    }
  }

  private about(term: Term, noun: Sort | undefined, test: (sort: Sort) => Outcomes): Outcomes {
    if (term.kind === 'noun') return noun ? test(noun) : exactly(false);
    return onlyIf(this.mayExist(term, noun) && this.sorts.some((sort) => test(sort).mayHold));
  }

  of(test: Test, noun: Sort | undefined): Outcomes {
    const { program } = this;
    switch (test.kind) {
      case 'all':
      case 'any': {
        const parts = test.parts.map((part) => this.of(part, noun));
        return test.kind === 'all'
          ? { mayHold: parts.every((part) => part.mayHold), mayFail: parts.some((part) => part.mayFail) }
          : { mayHold: parts.some((part) => part.mayHold), mayFail: parts.every((part) => part.mayFail) };
      }
      case 'not': {
        const { mayHold, mayFail } = this.of(test.part, noun);
        return { mayHold: mayFail, mayFail: mayHold };
      }
      case 'exists':
        return this.about(test.thing, noun, () => exactly(true));
      case 'same':
        return onlyIf(this.mayExist(test.thing, noun) && this.mayExist(test.other, noun));
      case 'kind':
        return this.about(test.thing, noun, ({ kind }) => exactly(test.kinds.includes(kind)));
      case 'trait':
        return this.about(test.thing, noun, ({ traits }) => exactly(traits[test.trait] !== undefined));
      case 'flag':
        return this.about(test.thing, noun, ({ flags }) => onlyIf(flags.includes(test.flag)));
      case 'property':
        return this.about(test.thing, noun, ({ properties: { [test.property]: has } }) =>
          has === undefined ? EITHER : exactly(has),
        );
      case 'status':
        if (test.status === 'asking' || test.status === 'answered-now') return onlyIf(program.cast !== undefined);
        return this.about(test.thing, noun, ({ statuses }) => onlyIf(statuses[test.status] ?? true));
      case 'setting':
        return this.about(test.thing, noun, ({ hasStates }) => onlyIf(hasStates));
      case 'some':
        return onlyIf(!test.among.where || this.of(test.among.where, noun).mayHold);
      case 'convention':
        return exactly(program.conventions[test.convention]);
      case 'helm':
        return onlyIf(program.hasTransport === true);
      case 'way-barred':
        return onlyIf(this.hasBarriers);
      case 'overridden':
        return exactly(program.messages.some(({ key }) => key === test.key));
      default:
        return EITHER;
    }
  }
}
