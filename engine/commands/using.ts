import { findStockAction, STOCK_ACTIONS } from '../actions';
import { expectedSecond } from '../actions/queries';
import type { Rule } from '../compiler/program/rules';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { naming } from '../runtime/narration/english';
import { namedBy } from '../runtime/thing';
import { parserSays } from '../wordings/parser';
import { holdsFor, isPreferred } from './guessing';
import { isDirectionSlot, isTextSlot } from './fitting';
import { lexiconOf } from './lexicon';
import type { NounContext } from './nouns';
import type { Reading } from './reading';
import { fullName } from './spell';

/** What things are for, going by their traits and by what the story's rules ask of them. Each use is a plain command. */

/** The plainest way to say an action with these things, if it takes as many. */
export function sentenceFor({ game }: World, action: string, ...things: Thing[]): string | undefined {
  const phrasing = lexiconOf(game).phrasings.find((one) => {
    const slots = one.parts.flatMap(({ slot }) => slot ?? []);
    const isOfThings = !slots.some((slot) => isTextSlot(one, slot) || isDirectionSlot(one, slot));
    return one.action === action && slots.length === things.length && isOfThings;
  });
  return phrasing?.parts
    .flatMap(({ slot, words, optional }) => {
      const thing = slot && things.shift();
      return thing ? (fullName(thing, undefined) ?? '') : words.slice(0, optional ? 0 : 1);
    })
    .join(' ');
}

interface Wanting {
  readonly action: string;
  /** What its conditions ask the player to have or to name. */
  readonly tools: readonly number[];
  readonly isSecond: boolean;
  readonly isFatal: boolean;
}

/** A thing's rules for actions. */
function rulesOn({ game: { program } }: World, { entity }: Thing): Wanting[] {
  const rules: Rule[] = [
    ...entity.rules,
    ...entity.storyTraits.flatMap(({ trait }) => program.traits[trait]?.rules ?? []),
  ];
  return rules.flatMap(({ trigger, ...rule }) => {
    const [tools, seen] = [[] as number[], new Set<unknown>()];
    let isFatal = false;
    const visit = (part: unknown): void => {
      if (typeof part !== 'object' || !part || seen.has(part)) return;
      seen.add(part);
      const {
        kind = '',
        thing,
        value,
        condition,
      } = part as { kind?: string; condition?: number } & Partial<Record<'thing' | 'value', { entity?: number }>>;
      if (/^(has|holds|wears|is)$/.test(kind)) tools.push((thing ?? value)?.entity ?? -1);
      isFatal ||= kind === 'lose' || kind === 'kill';
      Object.values(kind === 'named' ? (program.conditions[condition ?? -1] ?? {}) : part).forEach(visit);
    };
    visit(rule);
    if (trigger.kind !== 'action') return [];
    return {
      action: trigger.action,
      tools: tools.filter((id) => id >= 0),
      isSecond: trigger.role !== undefined,
      isFatal,
    };
  });
}

export function canBeFatal(world: World, { action, noun, second }: Command): boolean {
  const things = [noun, second].flatMap((id) => world.game.things[id ?? -1] ?? []);
  return things.some((thing) => rulesOn(world, thing).some((rule) => rule.isFatal && rule.action === action));
}

/** The ways in which a thing is the key or the tool for another. One that `isFitted` to it is no way to take it or push it. */
export function usesAsTool(world: World, tool: Thing, target: Thing, isFitted = false): string[] {
  const stock = STOCK_ACTIONS.filter((action) => {
    const role = expectedSecond(action);
    return role && namedBy(world.game.things, target, role) === tool && isPreferred(world, target, action.name);
  });
  const said = [
    ...stock.map(({ name }) => sentenceFor(world, name, target, tool)),
    ...rulesOn(world, target).map(({ action, tools, isSecond }) => {
      if (!tools.includes(tool.id) || tool === target || (isFitted && !world.game.actions.has(action)))
        return undefined;
      const [first, second] = isSecond ? [tool, target] : [target, tool];
      return sentenceFor(world, action, first, second) ?? sentenceFor(world, action, target);
    }),
  ];
  return [...new Set(said.flatMap((sentence) => sentence ?? []))];
}

/** The stock actions that USE stands for. Where rules answer some of them, only those. */
function stockUses(world: World, noun: Thing, second?: Thing): string[] {
  const things = second ? [noun, second] : [noun];
  const fitting = STOCK_ACTIONS.filter(({ name, parsing }) => {
    const test = second ? parsing?.usesOn : parsing?.uses;
    return test && holdsFor(world, test, { action: name, noun: noun.id, second: second?.id });
  });
  const answered = fitting.filter(({ name }) => things.some(({ rules }) => rules.has(name)));
  return (answered.length > 0 ? answered : fitting).flatMap(({ name }) => sentenceFor(world, name, ...things) ?? []);
}

/** The story's own verbs for a thing, but for those that would lose the game. */
function storyUses(world: World, ...things: [Thing, ...Thing[]]): string[] {
  const rules = things.flatMap((thing) => rulesOn(world, thing));
  const own = rules.filter(({ action, isFatal }) => world.game.actions.has(action) && !isFatal);
  return [...new Set(own.flatMap(({ action }) => sentenceFor(world, action, ...things) ?? []))];
}

export function usesOf({ world, scope }: NounContext, thing: Thing, target?: Thing): string[] {
  const ways = target
    ? [
        usesAsTool(world, thing, target),
        usesAsTool(world, target, thing),
        stockUses(world, thing, target),
        storyUses(world, thing, target),
      ]
    : [stockUses(world, thing), scope.flatMap((other) => usesAsTool(world, thing, other)), storyUses(world, thing)];
  return ways.find(({ length }) => length > 0) ?? [];
}

/** A tool that is named for a verb that takes none. It does no harm, unless the rules ask for another. */
export function refuseTool(world: World, { action, noun }: Command, tool: Thing): Reading | undefined {
  const target = world.game.things[noun ?? -1];
  const wanted = target ? rulesOn(world, target).flatMap((rule) => (rule.action === action ? rule.tools : [])) : [];
  const isWrong = wanted.some((id) => !world.thing(id).fixed) && !wanted.includes(tool.id);
  return isWrong ? { answer: parserSays(world, 'no-help', { tool: naming(world, tool) }) } : undefined;
}

/** A stock command that nothing answers and that is sure to be refused, so that it may mean something else. */
export function isHopeless(world: World, command: Command): boolean {
  const action = command.slots ? undefined : findStockAction(command.action);
  const things = [command.noun, command.second, world.player].flatMap((id) => world.game.things[id ?? -1] ?? []);
  if (!action?.parsing?.hopeless || !holdsFor(world, action.parsing.hopeless, command)) return false;
  return !action.parties.some(({ as = action.name }) => things.some(({ rules }) => rules.has(as)));
}

/** Where the story has taken over one of a stock action's verbs for a thing, the others mean that too. */
export function takenOver(world: World, { action, noun }: Command): string | undefined {
  const [thing, { phrasings }] = [world.game.things[noun ?? -1], lexiconOf(world.game)];
  const leadOf = ({ parts }: (typeof phrasings)[number]): string => parts.map(({ words }) => words[0]).join();
  const leads = phrasings.filter((one) => one.action === action).map(leadOf);
  const own = phrasings.find((one) => one.isStory && thing?.rules.has(one.action) && leads.includes(leadOf(one)));
  return own && thing && sentenceFor(world, own.action, thing);
}
