import type { MessageKey } from '../../language/messages/stock';
import { capitalize } from '../../compiler/text/names';
import type { Command } from '../command';
import { theName } from '../narration/english';
import { messageEvent, named, sayPlainly } from '../narration/phrases';
import { type Bindings, type Frame, frameFor } from '../rules/frame';
import { applies, type BoundBranch, type BoundRule, type BoundTopic, fire, foldTopic } from '../rules/rules';
import { canTouch, isPresent } from '../scope';
import type { Pending, World } from '../state/world';
import type { Thing } from '../thing';
import { type Attempt, type Row, STOPPED } from './attempt';
import { BODY_ACTIONS } from './body';
import { DEVICE_ACTIONS } from './devices';
import { HANDLING_ACTIONS } from './handling';
import { MOVEMENT_ACTIONS } from './movement';
import { PEOPLE_ACTIONS } from './people';
import { SENSE_ACTIONS } from './senses';

export const ROWS: ReadonlyMap<string, Row> = new Map(
  Object.entries({
    ...HANDLING_ACTIONS,
    ...DEVICE_ACTIONS,
    ...MOVEMENT_ACTIONS,
    ...SENSE_ACTIONS,
    ...PEOPLE_ACTIONS,
    ...BODY_ACTIONS,
  }),
);

/** A rule that will have its say in an action. */
export interface Voice {
  readonly branch: BoundBranch;
  readonly frame: Frame;
  readonly phase: 'on' | 'after';
}

const SECOND_NAMES: ReadonlySet<string> = new Set([
  'container',
  'surface',
  'supporter',
  'destination',
  'recipient',
  'viewer',
  'key',
  'tool',
  'weapon',
]);
const ACTOR_ROLES: ReadonlySet<string> = new Set(['taker', 'actor', 'giver', 'wearer']);

function replyOf(attempt: Attempt, key: MessageKey, role: 'reply' | 'refusal'): Pending {
  return messageEvent(
    attempt.world,
    key,
    (name) =>
      named(attempt.values ?? {})(name) ??
      (SECOND_NAMES.has(name)
        ? (attempt.second ?? attempt.noun)
        : ['item', 'target', 'object', 'place', 'door'].includes(name)
          ? attempt.noun
          : undefined),
    key.startsWith('examining-examined') ? 'description' : role,
  );
}

function concerns(world: World, rule: BoundRule, frame: Frame, command: Command): boolean {
  const { trigger, owner } = rule;
  if (trigger.kind !== 'action') return false;
  if (
    rule.actor
      ? rule.actor(world, frame) !== frame.actor
      : frame.actor.id !== world.player && !ACTOR_ROLES.has(trigger.role ?? '')
  )
    return false;
  if (
    rule.second &&
    rule.second(world, frame) !== (command.second === undefined ? command.text : world.game.things[command.second])
  )
    return false;
  if (!trigger.role) return true;
  const slot = command.slots?.find(({ slot: name }) => name === trigger.role);
  return (
    owner!.id ===
    (slot
      ? slot.entity
      : ACTOR_ROLES.has(trigger.role)
        ? frame.actor.id
        : SECOND_NAMES.has(trigger.role)
          ? command.second
          : command.noun)
  );
}

/** Adds the rules of `party` that apply. Rules about an actor's own deeds only count for the actor, and only they do. */
export function gatherVoices(
  world: World,
  party: Thing,
  action: string,
  actor: Thing,
  command: Command,
  voices: Voice[],
  slots?: Bindings,
  as: 'party' | 'actor' | 'role' = 'party',
  phase?: 'on' | 'after',
): void {
  const rules = party.rules.size > 0 ? party.rules.get(action) : undefined;
  if (!rules) return;
  for (const rule of rules) {
    if (rule.trigger.kind !== 'action' || (phase && rule.trigger.phase !== phase)) continue;
    const isOwnDeed = rule.trigger.actor?.kind === 'it' || ACTOR_ROLES.has(rule.trigger.role ?? '');
    if (isOwnDeed !== (as === 'actor') || (as === 'role' && !rule.trigger.role)) continue;
    const frame = frameFor(
      world,
      party,
      actor,
      slots ??
        (rule.trigger.role
          ? new Map([
              ['item', world.game.things[command.noun ?? -1]],
              [rule.trigger.role, party],
            ])
          : undefined),
    );
    frame.unheard = actor.id !== world.player && !isPresent(world, actor) && !isPresent(world, party);
    if (concerns(world, rule, frame, command) && applies(world, rule, frame))
      voices.push({ branch: rule, frame, phase: rule.trigger.phase });
  }
}

export function findTopic(topics: readonly BoundTopic[], { second, text }: Command): BoundTopic | undefined {
  const spelled = foldTopic(text ?? '');
  return (
    topics.find(({ entity }) => entity !== undefined && entity === second) ??
    topics.find(({ spellings }) => spellings.includes(spelled))
  );
}

function voicesFor(attempt: Attempt, row: Row): Voice[] {
  const { world, actor, command, noun, second } = attempt;
  const voices: Voice[] = [];
  const topic =
    command.action === 'asking' || command.action === 'telling' ? findTopic(noun.topics, command) : undefined;
  if (topic) return [{ branch: topic, frame: frameFor(world, noun, actor), phase: 'on' }];
  if (row.parties)
    for (const party of row.parties(attempt))
      void (party && gatherVoices(world, party, command.action, actor, command, voices));
  else if (command.noun !== undefined) {
    gatherVoices(world, noun, command.action, actor, command, voices);
    if (row.alsoAs) gatherVoices(world, noun, row.alsoAs, actor, command, voices);
    if (second && second !== noun)
      gatherVoices(
        world,
        second,
        command.action,
        actor,
        command,
        voices,
        undefined,
        row.consultsSecond ? 'party' : 'role',
      );
    if (second && second !== noun && row.alsoAs === 'putting')
      gatherVoices(world, second, row.alsoAs, actor, command, voices);
  }
  gatherVoices(world, actor, command.action, actor, command, voices, undefined, 'actor');
  return voices;
}

export function speak(world: World, voices: readonly Voice[], phase: 'on' | 'after'): void {
  for (const voice of voices) if (voice.phase === phase) fire(world, voice.branch, voice.frame);
}

/** Someone else's deed, as the player sees it. */
function witness({ world, actor, command, noun }: Attempt): void {
  if (command.action === 'going' || !isPresent(world, actor)) return;
  sayPlainly(
    world,
    `${capitalize(theName(world, actor))} is ${command.action.replace('_', ' ')}${command.noun === undefined ? '' : ` ${theName(world, noun).replace(/^yourself$/, 'you')}`}.`,
  );
}

/** Rules may refuse first; then come the action's own checks, its effect, the `on` rules and the `after` rules. */
export function attemptStock(world: World, actor: Thing, command: Command, row: Row): boolean {
  const { things } = world.game;
  const attempt: Attempt = {
    world,
    actor,
    command,
    noun: things[command.noun ?? actor.id]!,
    second: command.second === undefined ? undefined : things[command.second],
    values: undefined,
    answered: false,
  };
  const isPlayer = actor.id === world.player;
  const refuse = (objection: MessageKey | typeof STOPPED): false => {
    if (objection !== STOPPED && isPlayer && world.speaks) world.tell(replyOf(attempt, objection, 'refusal'));
    return false;
  };
  if (command.verb === 'several' && command.noun === undefined)
    return refuse(row.allOfNothing ?? 'action-all-of-nothing');
  if (row.missing && command.noun === undefined) return refuse(row.missing);
  const voices = voicesFor(attempt, row);
  for (const { branch, frame, phase } of voices) if (phase === 'on' && branch.refuses(world, frame)) return false;
  attempt.answered = attempt.noun.rules.size > 0 && attempt.noun.rules.has(command.action);
  const objection =
    !row.fromAfar && command.noun !== undefined && !canTouch(world, actor, attempt.noun)
      ? 'scope-not-reachable'
      : row.check?.(attempt);
  if (objection) return refuse(objection);

  const key = row.act(attempt);
  const spokenBefore = world.spoken;
  speak(world, voices, 'on');
  // The first thing that an `on` rule says takes the place of the stock reply, which still comes before `after` rules.
  const [replaced, at] = [world.spoken > spokenBefore, world.out.length];
  speak(world, voices, 'after');
  if (!world.speaks) return true;
  const later = world.out.splice(at);
  if (!isPlayer && !replaced) witness(attempt);
  if (isPlayer && key && !replaced) world.tell(replyOf(attempt, key, 'reply'));
  if (isPlayer) row.report?.(attempt);
  world.retell(later);
  return true;
}
