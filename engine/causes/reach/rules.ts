import type { ActionTrigger, Condition, Rule } from '../../compiler/program/rules';
import { branchesOf, hasEffects, statementsIn } from '../../compiler/program/walk';
import { spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { isAboutOwnActs } from '../../runtime/actions/answers';
import type { Game, Thing } from '../../runtime/game';
import { rulesOf } from '../../runtime/load';
import { nameOf, triggerOf } from '../words';
import {
  all,
  any,
  type Atom,
  branch,
  either,
  FALSE,
  type Formula,
  INTERLUDE,
  maybe,
  require,
  type Script,
  set,
  TRUE,
} from './logic';
import type { Places } from './places';
import type { Running, Statements } from './statements';
import type { Binding, Tests } from './tests';
import type { Variables } from './variables';

/** A rule on one of its owners. */
export interface OwnedRule {
  readonly rule: Rule;
  readonly owner: Thing | undefined;
  /** The `while` of the trait that it comes from. */
  readonly also?: Condition | undefined;
}

export interface ActionRule extends OwnedRule {
  readonly owner: Thing;
  readonly trigger: ActionTrigger;
}

/** A rule that an attempt by the player asks. It may turn out to be for another noun or actor, unless it `isSure`. */
export interface Asked extends ActionRule {
  readonly isSure: boolean;
}

/** With more gates than this, an attempt's rules are left to run as steps of their own. */
const MOST_GATES = 3;

/**
 * Rules as parts of scripts. Where all the rules that answer an attempt are known, they run within its step, so that
 * what they must do is seen to follow. Otherwise the attempt only calls them, and each runs as a step of its own.
 */
export class Rules {
  readonly every: readonly OwnedRule[];
  private readonly byOwner = new Map<Thing, Map<string, ActionRule[]>>();
  private readonly byAction = new Map<string, ActionRule[]>();
  private readonly game: Game;
  /** A statement that acts can set a `once` rule off again before it is spent. */
  private readonly hasActs: boolean;

  constructor(
    private readonly statements: Statements,
    private readonly tests: Tests,
    private readonly places: Places,
    private readonly variables: Variables,
  ) {
    const { program, things } = (this.game = places.game);
    this.every = [
      ...things.flatMap((owner) => rulesOf(program, owner.entity).map(({ rule, also }) => ({ rule, owner, also }))),
      ...program.rules.map((rule) => ({ rule, owner: undefined })),
    ];
    for (const { rule, owner, also } of this.every) {
      const { trigger } = rule;
      if (!owner || trigger.kind !== 'action') continue;
      const own = this.byOwner.get(owner) ?? new Map<string, ActionRule[]>();
      this.byOwner.set(owner, own);
      for (const index of [own, this.byAction]) {
        if (!index.has(trigger.action)) index.set(trigger.action, []);
        index.get(trigger.action)?.push({ rule, owner, also, trigger });
      }
    }
    this.hasActs = statementsIn(branchesOf(program).flatMap(({ body }) => body)).some(({ kind }) => kind === 'act');
  }

  forAction(action: string): readonly ActionRule[] {
    return this.byAction.get(action) ?? [];
  }

  ownedBy(owner: Thing, action: string): readonly ActionRule[] {
    return this.byOwner.get(owner)?.get(action) ?? [];
  }

  /** Whether a rule is for the player's acts. Nothing if only play can say. */
  isForPlayer({ trigger: { actor }, owner }: ActionRule): boolean | undefined {
    const who = actor ? this.tests.thingOf(actor, { it: owner }) : this.places.player;
    return who && who === this.places.player;
  }

  /** An owner's rules that the player's action asks, as a party to it, by role alone, or as its actor. */
  asked(owner: Thing, action: string, involvement: 'party' | 'role' | 'actor'): Asked[] {
    return this.ownedBy(owner, action).flatMap((own) => {
      const [{ trigger }, isForPlayer] = [own, this.isForPlayer(own)];
      if (isAboutOwnActs(trigger) !== (involvement === 'actor') || isForPlayer === false) return [];
      if (involvement === 'role' && !trigger.role) return [];
      return { ...own, isSure: isForPlayer === true && !trigger.role && !trigger.second };
    });
  }

  private spent({ rule, owner }: OwnedRule, value: 0 | 1): Atom | undefined {
    const { invariants } = this.places;
    const slots = rule.once && hasEffects(rule.body) ? invariants.slotsAt(rule.site, owner) : [];
    // A trait that a thing has twice has two counts, which are not told apart here.
    const [slot, other] = slots.filter((one) => this.game.slots.describe(one).kind === 'fired');
    return slot === undefined || other !== undefined ? undefined : this.variables.atom(slot, value);
  }

  /** Whether its `while` holds and its `once` is unspent. */
  gate(owned: OwnedRule, binding: Binding, wanted: boolean): Formula {
    const { rule, also, owner } = owned;
    const tests = [also, rule.while].map((gate) => this.tests.ask(gate, { ...binding, it: owner }, wanted));
    const once = this.spent(owned, wanted ? 0 : 1);
    return wanted ? all([...tests, once ?? TRUE]) : any([...tests, once ?? (rule.once ? TRUE : FALSE)]);
  }

  doing({ rule, owner }: OwnedRule): string {
    return triggerOf(this.game, rule, owner);
  }

  private running(owned: OwnedRule, binding: Binding): Running {
    const isOnce = owned.rule.once && !this.hasActs;
    return { ...binding, it: owned.owner, isOnce, doing: () => this.doing(owned) };
  }

  fired({ rule }: OwnedRule): Script {
    return set(this.variables.reached(rule.site), rule.site);
  }

  /** Its statements. `binding` is for the player's own action, where the rule runs within that. */
  run(owned: OwnedRule, binding: Binding): Script {
    const key = [owned.rule.site, owned.owner?.id, binding.actor?.id, binding.slot?.[1].id].join(' ');
    let script = this.bodies.get(key);
    if (!script) {
      const spent = this.spent(owned, 1);
      script = [...(spent ? set(spent) : []), ...this.statements.body(owned.rule.body, this.running(owned, binding))];
      this.bodies.set(key, script);
    }
    return script;
  }

  private readonly bodies = new Map<string, Script>();

  /** For a rule that nothing can refuse, and whose gate is asked as it runs. */
  react(owned: OwnedRule, binding: Binding, isSure = true): Script {
    const script = [...this.fired(owned), ...this.run(owned, binding)];
    if (!isSure) return maybe([...require(this.gate(owned, binding, true)), ...script]);
    return branch((wanted) => this.gate(owned, binding, wanted), script);
  }

  /** The player's attempt has asked the rule, and has gone on to succeed. */
  called(owned: OwnedRule): Atom {
    const { rule, owner } = owned;
    const action = rule.trigger.kind === 'action' ? quote(spacedKey(rule.trigger.action)) : '';
    return this.variables.happening(`called ${rule.site} ${owner?.id}`, () => ({
      never: `No command that the player can give counts as ${action} for ${owner ? nameOf(this.game, owner) : 'it'}.`,
      site: rule.site,
      ...(owner?.kind === 'room' && action === quote('entering') && this.places.wordsFor(this.places.player, owner)),
    }));
  }

  private unrefused({ rule, owner, trigger }: ActionRule, binding: Binding): Script {
    return trigger.phase === 'on' ? this.statements.unrefused(rule.body, { ...binding, it: owner }) : [];
  }

  /** One way for each set of the rules that could apply. `rest` gives what follows, for those that do. */
  private sorting(
    rules: readonly Asked[],
    binding: Binding,
    rest: (chosen: Asked[]) => Script,
    chosen: Asked[] = [],
  ): Script {
    const [first, ...others] = rules;
    if (!first) return rest(chosen);
    const skipped = first.isSure ? this.gate(first, binding, false) : TRUE;
    const applying = [
      ...require(this.gate(first, binding, true)),
      ...this.fired(first),
      ...this.unrefused(first, binding),
      ...this.sorting(others, binding, rest, [...chosen, first]),
    ];
    if (skipped === FALSE) return applying;
    return either([[...require(skipped), ...this.sorting(others, binding, rest, chosen)], applying]);
  }

  /**
   * An attempt with the rules that it asks. `act` is its own requirements and effects, and `between` comes after its
   * `on` rules. Unless the rules are `areAll` that it could ask, they are only called.
   */
  around(asked: readonly Asked[], binding: Binding, act: Script, areAll: boolean, between: Script = []): Script {
    const [loud, quiet] = [true, false].map((has) => asked.filter(({ rule }) => hasEffects(rule.body) === has)) as [
      Asked[],
      Asked[],
    ];
    const heard = quiet.flatMap((owned) => maybe([...require(this.gate(owned, binding, true)), ...this.fired(owned)]));
    const gates = loud.filter((owned) => !owned.isSure || this.gate(owned, binding, false) !== FALSE).length;
    if (gates > MOST_GATES) return [...heard, ...this.calling(loud, binding, act), ...between];
    const phase = (chosen: readonly Asked[], name: 'on' | 'after'): Script =>
      chosen.flatMap((owned) => (owned.trigger.phase === name ? this.run(owned, binding) : []));
    return [
      ...heard,
      ...this.sorting(loud, binding, (chosen) =>
        areAll
          ? [...act, ...phase(chosen, 'on'), ...between, ...phase(chosen, 'after')]
          : [...act, ...chosen.flatMap((owned) => set(this.called(owned))), INTERLUDE, ...between],
      ),
    ];
  }

  /** Each is called if its gate could be open, whatever the others would refuse. */
  private calling(rules: readonly Asked[], binding: Binding, act: Script): Script {
    const calls = rules.flatMap((owned) =>
      maybe([...require(this.gate(owned, binding, true)), ...this.fired(owned), ...set(this.called(owned))]),
    );
    return [...calls, ...act, INTERLUDE];
  }
}
