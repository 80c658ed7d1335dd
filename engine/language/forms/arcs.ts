import type { Form } from '../form';
import { choice, declares, flag, hole, optional } from '../holes';
import { POOLS } from '../words';

const STEP = ['step'] as const;
const title = optional(hole('string'));

export const ARC_FORMS = {
  'define-arc': {
    in: ['file'],
    roles: ['needs-lines'],
    label: 'Arc',
    help: 'Chapters in order, each a handful of steps that tick as the world comes to meet them.',
    spellings: ['define arc <name>'],
    holes: { name: declares('arc', 'words') },
    body: 'arc',
    end: 'arc',
    needs: 'arcs',
  },
  chapter: {
    in: ['arc'],
    roles: ['needs-lines'],
    label: 'Chapter',
    help: 'Up to six steps, in any order. It is done when all have ticked.',
    spellings: ['chapter <key> [<title>]'],
    holes: { key: declares('chapter'), title },
    body: 'chapter',
  },
  step: {
    in: ['chapter'],
    roles: ['needs-lines'],
    label: 'Step',
    help: 'One question about the present state. The pool says how a party’s answers combine.',
    spellings: ['step <key> [<title>] [, pooled by <pool>] [, count <hidden>] [, pooled by <pool>]'],
    holes: { key: declares('step'), title, pool: optional(choice(POOLS)), hidden: flag('hidden') },
    body: 'step',
  },
  completion: {
    in: ['chapter'],
    roles: ['rule'],
    label: 'On completion',
    help: 'Runs when the chapter’s last step ticks.',
    sentence: '',
    spellings: ['on completion'],
    holes: {},
    body: 'statement',
    end: 'on',
  },
  'ask-when': {
    in: STEP,
    roles: ['question'],
    label: 'When',
    help: 'Met when the condition holds.',
    spellings: ['when <condition>'],
    holes: { condition: hole('condition') },
  },
  'ask-count': {
    in: STEP,
    roles: ['question'],
    label: 'Count',
    help: 'Met when a counter, the score, or the number of things that match a named condition is high enough.',
    spellings: ['count <what> to <need>'],
    holes: { what: hole('counter'), need: hole('number') },
  },
  'ask-any': {
    in: STEP,
    roles: ['question'],
    label: 'Any of',
    help: 'Met when enough of the conditions under it hold.',
    spellings: ['any <need> of'],
    holes: { need: hole('number') },
    body: 'condition-list',
  },
  'ask-all': {
    in: STEP,
    roles: ['question'],
    label: 'All of',
    help: 'Met when every condition under it holds.',
    spellings: ['all of'],
    holes: {},
    body: 'condition-list',
  },
  'listed-condition': {
    in: ['condition-list'],
    label: 'Condition',
    help: 'One of a step’s conditions.',
    spellings: ['<condition>'],
    holes: { condition: hole('condition') },
  },
} as const satisfies Record<string, Form>;
