import type { Form } from '../form';
import { choice, declares, entity, flag, hole, optional, stateOf } from '../holes';

const SEQUENCE = ['sequence'] as const;
const MACHINE = ['machine'] as const;
const STATE = ['machine-state'] as const;
const transition = { while: optional(hole('condition')), to: hole('machine-state') } as const;

export const SCHEDULE_FORMS = {
  'define-sequence': {
    in: ['file'],
    label: 'Sequence',
    help: 'Steps that happen in order, each at its time.',
    spellings: ['define sequence <name>'],
    holes: { name: declares('sequence', 'words') },
    body: 'sequence',
    end: 'sequence',
  },
  'at-turn': {
    in: SEQUENCE,
    label: 'At a turn',
    help: 'Runs on this turn of the story.',
    spellings: ['at turn <turn>'],
    holes: { turn: hole('number') },
    body: 'statement',
  },
  later: {
    in: SEQUENCE,
    label: 'Some turns later',
    help: 'Runs this many turns after the step before.',
    spellings: ['<turns> turns later', '<turns> turn later'],
    holes: { turns: hole('number') },
    body: 'statement',
  },
  becomes: {
    in: SEQUENCE,
    label: 'When a state is reached',
    help: 'Runs once a thing, or the story, is in this state.',
    spellings: ['when <owner> becomes <state>'],
    holes: { owner: hole('subject'), state: stateOf('owner') },
    body: 'statement',
  },
  'define-machine': {
    in: ['file'],
    label: 'Machine',
    help: 'States joined by the actions, events and conditions that lead from one to another.',
    spellings: ['define machine <name>'],
    holes: { name: declares('machine', 'words') },
    body: 'machine',
    end: 'machine',
    needs: 'state-machines',
  },
  role: {
    in: MACHINE,
    label: 'Role',
    help: 'The machine’s own name for an entity.',
    spellings: ['role <name> is <entity>'],
    holes: { name: declares('role'), entity: entity() },
  },
  'machine-starts': {
    in: MACHINE,
    label: 'Starting state',
    help: 'The state that the machine begins in.',
    spellings: ['starts <state>'],
    holes: { state: hole('machine-state') },
  },
  'machine-state': {
    in: MACHINE,
    label: 'State',
    help: 'One state of a machine. It never leaves a terminal one.',
    spellings: ['state <name> [, <terminal>]'],
    holes: { name: declares('machine-state'), terminal: flag('terminal') },
    body: 'machine-state',
  },
  'machine-effect': {
    in: STATE,
    label: 'On entering or leaving',
    help: 'Runs as the machine enters or leaves this state.',
    spellings: ['on <edge>'],
    holes: { edge: choice(['enter', 'exit']) },
    body: 'statement',
    end: 'on',
  },
  'when-event': {
    in: STATE,
    label: 'Go on an event',
    help: 'Moves to another state when an event is emitted.',
    spellings: ['when event <event> [while <while>]: <to>'],
    holes: { event: hole('word'), ...transition },
  },
  'when-condition': {
    in: STATE,
    label: 'Go on a condition',
    help: 'Moves to another state once a condition holds. A lone word may also be an action.',
    spellings: ['when <condition> [while <while>]: <to>'],
    holes: { condition: hole('condition'), ...transition },
  },
  'when-action': {
    in: STATE,
    label: 'Go on an action',
    help: 'Moves to another state when the player does this to a role or entity.',
    spellings: ['when <action> <target> [while <while>]: <to>'],
    holes: { action: hole('action'), target: entity(), ...transition },
  },
} as const satisfies Record<string, Form>;
