import type { Model } from '../../compiler/analysis/model';
import { roomOf } from '../../compiler/analysis/starting-places';
import { entityMadeBy } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { HoleValues, NodeSpec } from '../../compiler/syntax/print';
import { closest, type Node } from '../../compiler/syntax/tree';
import { capitalize } from '../../compiler/text/names';
import { series, withArticle } from '../../compiler/text/wording';
import { canHold } from '../../editing/can-hold';
import type { SingleIntent } from '../../editing/gestures/list';
import { freeName } from '../../editing/names';
import { isSpeaker, speakerAround } from '../../editing/talk/speakers';
import { needsChord4 } from '../../editing/transport';
import { type FormId, FORMS } from '../../language/forms';
import type { Kind } from '../../language/words';
import { ownerName } from '../naming';
import { ownerAround } from '../rules/owners';
import type { Control } from './control';
import { contentsSearch } from './entity-controls';
import { fill } from './fill';
import { FLOW_CONTROLS } from './flow-controls';
import { GAP, skeleton } from './gaps';
import { asking, type Choice, type Destination, type Meaning, performing, type Prompt, type Response } from './meaning';
import { entitiesOf, newChoice, searching } from './searching';
import { newChapter, newStep } from './story-controls';

/** What each view's toolbar and empty canvas offer. */

type Request = Extract<Prompt, { control: 'canvas' }>;

interface Addition {
  readonly help: string;
  readonly respond: (story: Compilation, request: Request, typed: string) => Response;
}

function line(
  form: FormId,
  spec = ({ model }: Compilation): NodeSpec => skeleton(model.dialect, form),
  parent?: 'header',
): Addition {
  return {
    help: FORMS[form].help,
    respond: (story, _, typed) => fill(story, { destination: { to: 'block', parent }, spec: spec(story) }, typed),
  };
}

const startingRoom = (model: Model): Node | undefined =>
  model.sites[model.draft.entities[roomOf(model, model.draft.player) ?? -1]?.site ?? -1];

const namesIn = ({ model }: Compilation): string[] => model.draft.entities.map(({ name }) => name);

function place(kind: 'room' | 'expanse'): Addition['respond'] {
  const adding = (name: string): Meaning =>
    performing({ gesture: 'addEntity', name, kind }, { focus: ['Description'] });
  return (story, _, typed) =>
    searching(capitalize(kind), 'world', 'Its name', newChoice(kind, typed, adding, namesIn(story)), typed);
}

/** In an older Chord it says so before a name is asked for, and offers to convert. */
function inChord4(kind: Kind, { help, respond }: Addition): Addition {
  const choice: Choice = {
    label: 'Convert the project to Chord 4…',
    detail: 'Shows what would change first.',
    meaning: { kind: 'convert' },
  };
  return {
    help,
    respond(story, request, typed) {
      const { dialect } = story.model;
      if (!needsChord4(dialect, kind)) return respond(story, request, typed);
      const sentence = `${capitalize(withArticle(kind))} needs Chord 4, and this story is in Chord ${dialect}.`;
      return { ...searching(capitalize(kind), 'world', 'Choose', [choice], ''), sentence };
    },
  };
}

const region: Addition['respond'] = (story, { selected = [] }, typed) => {
  const rooms = selected.filter((node) => entityMadeBy(story.model, node)?.kind === 'room');
  const intents = (name: string): SingleIntent[] => [
    { gesture: 'addEntity', name, kind: 'region' },
    ...rooms.map((thing) => ({ gesture: 'placeThing', thing, holder: name }) as const),
  ];
  const names = rooms.map((node) => ownerName(story, node));
  return {
    ...searching(
      'Region',
      'world',
      'Its name',
      newChoice('region', typed, (name) => performing(intents(name)), namesIn(story)),
      typed,
    ),
    sentence: names.length > 0 ? `around ${series(names, 'and', 4)}` : undefined,
  };
};

const rule: Addition['respond'] = (story, { node }, typed) => {
  const owner = ownerAround(node);
  if (owner?.form === 'define-action' || owner?.form === 'start-block')
    return FLOW_CONTROLS.step(story, { node: owner, port: 'end' }, typed);
  if (owner && owner.form !== 'define-machine') return FLOW_CONTROLS.rule(story, { node: owner }, typed);
  const owners = story.model.declarations.filter((block) => canHold(block, 'every-turn'));
  const choices = owners.map((block) => ({
    label: ownerName(story, block),
    meaning: asking({ control: 'rule', node: block }),
  }));
  return searching('Rule', 'rule', 'For which thing, room or trait?', choices, typed);
};

const newArc = ({ model }: Compilation): NodeSpec => skeleton(model.dialect, 'define-arc', {}, [newChapter(model)]);

/** A story with no arc is asked for one first. */
function inArc(form: 'chapter' | 'step'): Addition {
  const respond: Addition['respond'] = (story, { node }, typed) => {
    const { model } = story;
    const arc = closest(node, 'define-arc') ?? model.declarations.findLast((block) => block.form === 'define-arc');
    const parent: Node | undefined = form === 'chapter' ? arc : (closest(node, 'chapter') ?? arc?.children.at(-1));
    const destination: Destination = { to: 'block', parent };
    const own = form === 'chapter' ? newChapter(model) : newStep(model);
    return fill(story, { destination, spec: parent ? own : newArc(story) }, typed);
  };
  return { help: FORMS[form].help, respond };
}

const atTurn = (step: NodeSpec): NodeSpec[] => [{ form: 'at-turn', holes: { turn: '' }, children: [step] }];

/** For the person whose talk is in view, or else for one who is asked for. */
function forPerson(help: string, control: (story: Compilation) => Control): Addition {
  const respond: Addition['respond'] = (story, { node }, typed) => {
    const person = speakerAround(story.model, node);
    if (person) return asking({ ...control(story), node: person.node });
    const choices = entitiesOf(story.model).flatMap(({ entity, node: block }) =>
      isSpeaker(story.model, block) ? { label: entity.name, meaning: asking({ ...control(story), node: block }) } : [],
    );
    return searching('Talk', 'phrase', 'For whom?', choices, typed);
  };
  return { help, respond };
}

const inMind = (form: FormId, holes?: HoleValues): Addition =>
  forPerson(FORMS[form].help, ({ model }) => ({ control: 'add', spec: skeleton(model.dialect, form, holes) }));

const ADDITIONS: Readonly<Record<string, Readonly<Record<string, Addition>>>> = {
  world: {
    room: { help: 'A place. To join it to another, drag from that one’s edge instead.', respond: place('room') },
    thing: {
      help: 'In the selected room.',
      respond: (story, { node }, typed) => contentsSearch(story, node, 'thing', typed),
    },
    person: {
      help: 'In the selected room.',
      respond: (story, { node }, typed) => contentsSearch(story, node, 'person', typed),
    },
    region: { help: 'Round the selected rooms.', respond: region },
    vehicle: inChord4('vehicle', {
      help: 'A lift, a tram, a cart or a boat, in the selected room.',
      respond: (story, { node }, typed) => contentsSearch(story, node, 'vehicle', typed),
    }),
    expanse: inChord4('expanse', {
      help: 'Open water or ground, crossed cell by cell between landmarks.',
      respond: place('expanse'),
    }),
  },
  rules: {
    rule: { help: 'What happens when the player does something.', respond: rule },
    trait: line('define-trait'),
    action: line('define-action'),
    deadline: {
      ...line('define-sequence', ({ model }) => ({
        form: 'define-sequence',
        holes: { name: freeName(model, 'sequence', 'deadline', ' ') },
        children: atTurn(skeleton(model.dialect, 'lose')),
      })),
      help: 'The game is lost on a given turn.',
    },
    sequence: line('define-sequence', ({ model }) => skeleton(model.dialect, 'define-sequence', {}, atTurn(GAP))),
    machine: line('define-machine'),
    counter: line('define-counter'),
  },
  talk: {
    topic: forPerson('What they say when asked or told about something.', () => ({
      control: 'talkRow',
      form: 'topic',
      holes: { spellings: '' },
    })),
    greeting: forPerson(FORMS.greeting.help, () => ({ control: 'occasion', form: 'greeting' })),
    thread: forPerson(FORMS['define-conversation'].help, () => ({ control: 'thread' })),
    remark: forPerson('What they say unasked, at an attack, a theft or a silence.', () => ({
      control: 'occasion',
      form: 'initiative',
    })),
    goal: inMind('goal'),
    feeling: forPerson(FORMS.feels.help, () => ({ control: 'feeling' })),
    knowledge: inMind('knows'),
    belief: inMind('thinks'),
    gossip: forPerson(FORMS.spreads.help, () => ({ control: 'gossip' })),
    discretion: {
      ...inMind('never', { deed: 'betrays a confidence' }),
      help: 'They keep what was told in confidence, unless fear or love is stronger.',
    },
    influence: inMind('influence', { manners: ['passive', 'room'] }),
    person: {
      help: 'Where the player starts.',
      respond: (story, _, typed) => contentsSearch(story, startingRoom(story.model), 'person', typed),
    },
  },
  scores: { score: line('score', undefined, 'header'), rank: line('rank', undefined, 'header') },
  phrases: {
    phrase: line('define-phrase'),
    phrasebook: line('define-phrasebook'),
    'stock message': line('override-message'),
  },
  arcs: { arc: line('define-arc', newArc), chapter: inArc('chapter'), step: inArc('step') },
};

export function addToCanvas(story: Compilation, request: Request, typed: string): Response {
  const additions = ADDITIONS[request.view] ?? {};
  const only = request.only === undefined ? undefined : additions[request.only];
  if (only) return only.respond(story, request, typed);
  const choices = Object.entries(additions).map(([name, { help }]): Choice => ({
    label: capitalize(name),
    detail: help,
    meaning: asking({ ...request, only: name }),
  }));
  return searching('Add', 'neutral', 'What should be added?', choices, typed);
}
