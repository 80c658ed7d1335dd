import { isPlayedIn, PICKING_UP } from '../../actions';
import type { Party, StockAction } from '../../actions/vocabulary';
import { spacedKey } from '../../compiler/text/names';
import type { Command } from '../../runtime/command';
import type { Thing } from '../../runtime/game';
import { namedBy } from '../../runtime/thing';
import { hasChanges } from '../grounding';
import { GETTING_OUT, IN_WORLD_ACTIONS, routesFrom, takesNouns, takesText, WALKS } from '../stock';
import { commandInWords, nameOf } from '../words';
import { Attempt, type AttemptOptions } from './attempts';
import { any, type Formula, require, set, type Step, TRUE } from './logic';
import { effectOn, mayFit, outlineOf } from './outlines';
import type { Parts } from './parts';
import { isAwaited, succeeding } from './successes';
import { isAboard } from './transport-steps';
import { writtenWay } from './walks';

/** A step for each stock command that could change something, or set off a rule or a machine. */

/** With more nouns than this that could go with a second, one is taken to be at hand. */
const MOST_PARTNERS = 20;

class StockSteps {
  readonly steps: Step[] = [];
  private readonly letGo = new Set<Thing>();

  constructor(private readonly parts: Parts) {}

  private add(
    action: StockAction,
    words: Omit<Command, 'action'>,
    near: readonly Formula[],
    options: AttemptOptions = {},
  ): void {
    const { parts } = this;
    const { game } = parts.invariants;
    const noun = game.things[words.noun ?? -1];
    const prepositions = new Set([undefined, ...Object.values(action.parsing?.prepositions ?? {})]);
    // What has a key or a tool of its own is meant to work, so the reason that it cannot is worth keeping.
    const hasTool = noun !== undefined && words.second !== undefined;
    const awaited = { ...options, isAwaited: hasTool || isAwaited(parts, action.name, noun) };
    // Where the second noun is left open, a preposition only narrows what it could be.
    const scripts = [...(options.hasAnySecond ? [undefined] : prepositions)].flatMap((preposition) => {
      const script = new Attempt(parts, action, { ...words, action: action.name, preposition }, awaited).script();
      return script ? [script] : [];
    });
    const from = options.route ? ` from ${nameOf(game, options.route.room)}` : '';
    const doing = (): string => commandInWords(game, { ...words, action: action.name }) + from;
    for (const script of scripts)
      this.steps.push({
        doing,
        walksFrom: options.route && near[0],
        script: [...near.flatMap(require), ...script, ...succeeding(parts, action.name, noun)],
      });
  }

  private seen(thing: Thing): Formula {
    return this.parts.tests.sight.reaches(thing, 'seen');
  }

  addWalks(action: StockAction): void {
    const { places, invariants, tests, statements } = this.parts;
    for (const { direction, passage, ...route } of invariants.rooms.flatMap(routesFrom)) {
      const there = places.directlyIn(places.player, route.room);
      this.add(action, { direction, passage }, [there], { route });
      for (const { kind, site, while: gate } of writtenWay(route.room, { direction, passage }).barriers) {
        if (kind !== 'deadly') continue;
        const script = [there, tests.ask(gate, { it: route.room }, true)].flatMap(require);
        const doing = (): string => `going ${direction ?? 'on'} from ${nameOf(places.game, route.room)}`;
        this.steps.push({ doing, script: [...script, ...statements.end(site, false)] });
      }
    }
    // A rule is asked about a walk even where there is no way to take.
    for (const owner of this.ownersFor(action, action.parties)) this.addPart(action, owner, action.parties[0]);
  }

  private ownersFor({ name }: StockAction, parties: readonly Party[]): Set<Thing> {
    return new Set(parties.flatMap(({ as = name }) => this.parts.rules.forAction(as).map(({ owner }) => owner)));
  }

  private toolFor(action: StockAction, noun: Thing): Thing | undefined {
    const { tool } = outlineOf(action);
    return tool && namedBy(this.parts.invariants.game.things, noun, tool);
  }

  private takesAnySecond(action: StockAction, noun: Thing): boolean {
    return action.usesTopics ?? (takesNouns(action, 2) && !this.toolFor(action, noun));
  }

  private addOn(action: StockAction, noun: Thing): void {
    const [tool, near] = [this.toolFor(action, noun), [this.seen(noun)]];
    const texts = takesText(action) && !action.usesTopics ? [...noun.states, undefined] : [undefined];
    if (tool) this.add(action, { noun: noun.id, second: tool.id }, near);
    for (const text of takesNouns(action, 1) ? texts : []) this.add(action, { noun: noun.id, text }, near);
    if (this.takesAnySecond(action, noun)) this.add(action, { noun: noun.id }, near, { hasAnySecond: true });
  }

  /** One step stands for all the ways to let go of a thing that no rule has a say in. */
  private addLettingGo(action: StockAction, noun: Thing): void {
    if (this.letGo.has(noun)) return;
    this.letGo.add(noun);
    const { places } = this.parts;
    const doing = (): string => commandInWords(places.game, { action: action.name, noun: noun.id });
    this.steps.push({
      doing,
      script: [...require(places.directlyIn(noun, places.player)), ...places.put(noun, 'loose')],
    });
  }

  /** A few of the nouns that could go with a second noun of the player's choosing. */
  private partnersFor(action: StockAction): Thing[] {
    const { places } = this.parts;
    const partners: Thing[] = [];
    for (const noun of places.game.things) {
      if (partners.length > MOST_PARTNERS + 1) break;
      if (!mayFit(outlineOf(action), places, noun) || !this.takesAnySecond(action, noun)) continue;
      if (new Attempt(this.parts, action, { action: action.name, noun: noun.id }, { hasAnySecond: true }).isPossible())
        partners.push(noun);
    }
    return partners;
  }

  /** An attempt in which a thing with rules plays a part other than the noun, which is one of `nouns` if they are given. */
  private addPart(action: StockAction, owner: Thing, party: Party | undefined, nouns?: readonly Thing[]): void {
    const { rules, places } = this.parts;
    if (!party) return;
    const otherRules = rules.asked(owner, party.as ?? action.name, party.byRole ? 'role' : 'party');
    if (otherRules.length === 0) return;
    if (party.thing.kind === 'second') {
      const partner = nouns ? any(nouns.map((noun) => this.seen(noun))) : TRUE;
      return void this.add(action, { second: owner.id }, [this.seen(owner), partner], { hasAnyNoun: true, nouns });
    }
    const isAround = owner.kind !== 'door' && party.thing.kind !== 'partner';
    const inside = owner.entity.vehicle ? isAboard(this.parts, owner) : places.within(places.player, owner);
    const near = isAround ? inside : this.seen(owner);
    // Orders to a vehicle and answers to a question are too many to try, so any of them is taken to succeed.
    if (party.thing.kind === 'vehicle' || party.thing.kind === 'partner')
      return void this.steps.push({
        doing: () => spacedKey(action.name),
        script: [
          ...require(near),
          ...otherRules.flatMap((rule) => set(rules.called(rule))),
          ...succeeding(this.parts, action.name, undefined),
          ...succeeding(this.parts, action.name, owner),
        ],
      });
    // An action may ask the room only when it names nothing.
    if (party.thing.kind === 'room' && takesNouns(action, 0) && !WALKS.includes(action))
      return void this.add(action, {}, [near], { otherRules });
    this.add(action, {}, [near], { otherRules, hasAnyNoun: !WALKS.includes(action) });
  }

  addAction(action: StockAction): void {
    const { parts } = this;
    const { places, rules } = parts;
    const outline = outlineOf(action);
    const isPlainTaking = outline.isTaking && rules.forAction(action.name).length === 0;
    const owners = this.ownersFor(action, isPlainTaking ? [] : action.parties);
    const others = action.parties.filter(({ thing }) => thing.kind !== 'noun');
    const awaited = parts.awaited.get(action.name);
    const isListenedFor =
      awaited?.has(undefined) === true || rules.asked(places.player, action.name, 'actor').length > 0;
    const changes = hasChanges(action) && !GETTING_OUT.includes(action);
    if (takesNouns(action, 1) || takesNouns(action, 2))
      for (const noun of changes ? places.game.things : new Set([...owners, ...(awaited ?? [])])) {
        if (!noun) continue;
        const effect = owners.has(noun) || awaited?.has(noun) ? 'more' : effectOn(outline, places, noun);
        if (effect === 'more') this.addOn(action, noun);
        if (effect === 'letting-go') this.addLettingGo(action, noun);
      }
    const partners = owners.size > 0 ? this.partnersFor(action) : [];
    for (const owner of owners) {
      const nouns = partners.filter((noun) => noun !== owner);
      for (const party of others) this.addPart(action, owner, party, nouns.length > MOST_PARTNERS ? undefined : nouns);
    }
    if (takesNouns(action, 0) && (hasChanges(action) || isListenedFor)) this.add(action, {}, []);
    if (isListenedFor) this.add(action, {}, [], { hasAnyNoun: true, hasAnySecond: takesNouns(action, 2) });
  }
}

export function* stockSteps(parts: Parts): Generator<void, Step[]> {
  const builder = new StockSteps(parts);
  const played = IN_WORLD_ACTIONS.filter((action) => isPlayedIn(action, parts.invariants.game.program));
  // Where a way has several causes, the first is the one that is told. Getting out comes last, since it needs every seat.
  const rank = (action: StockAction): number => Number(GETTING_OUT.includes(action)) - Number(action === PICKING_UP);
  for (const action of played.toSorted((a, b) => rank(a) - rank(b))) {
    if (WALKS.includes(action)) builder.addWalks(action);
    else builder.addAction(action);
    yield;
  }
  return builder.steps;
}
