import { USUAL_MOOD } from '../../../language/character-words';
import type { Program } from '../../program/program';
import { insertChild, removeLines, setHoles } from '../../syntax/placing';
import {
  childOf,
  childrenOf,
  closest,
  closestWith,
  hasRole,
  isForm,
  type Node,
  textsOf,
  walk,
} from '../../syntax/tree';
import type { Fix } from '../../text/diagnostic';
import { foldTopic, splitArticle } from '../../text/names';
import { quote } from '../../text/wording';
import type { Analysis } from '../analysis';
import { conventionsOf } from '../conventions';
import { entitiesCalled, outlineOf } from '../entity-names';
import type { StorySymbol } from '../model';
import { ownerOf } from '../symbols';
import { adviseOnFading } from './fading';
import { declaresCharacter, isTalkBlock, talkBlocksOf } from './modelled';

/** Lines of the character layer that do nothing, or that would stop Sharpee. */

const deleting = (analysis: Analysis, node: Node): Fix | undefined =>
  node.inline ? undefined : { title: 'Delete it', change: [removeLines(analysis, node)] };

const without = (analysis: Analysis, node: Node, hole: string, title: string): Fix => ({
  title,
  change: setHoles(analysis, node, { [hole]: undefined }),
});

/** Whose character a line needs. */
function personNeededBy(analysis: Analysis, node: Node): StorySymbol | undefined {
  if (isForm(node, 'knows-topic', 'has-feeling') && node.holes.subject.text !== 'it')
    return entitiesCalled(analysis, splitArticle(node.holes.subject.text).bare)[0];
  const isOfOwner =
    isTalkBlock(node) ||
    isForm(
      node,
      'knows-topic',
      'has-feeling',
      'change-mood',
      'change-feeling',
      'leave',
      'discussed',
      'asked',
      'subject-changes',
    );
  return isOfOwner ? ownerOf(analysis, node) : undefined;
}

function adviseOnOwner(analysis: Analysis, node: Node): void {
  const person = personNeededBy(analysis, node);
  if (person?.kind !== 'entity' || declaresCharacter(analysis, person)) return;
  if (outlineOf(analysis, person).kind !== 'person')
    return analysis.warn(
      'character-not-person',
      `${quote(person.name)} is not a person, so this does nothing.`,
      node.head,
    );
  const isPlayed = talkBlocksOf(analysis).has(person);
  if (isPlayed && !isTalkBlock(node)) return;
  const fix = {
    title: `Add “mood ${USUAL_MOOD}”`,
    change: [insertChild(analysis, person.node, { form: 'mood', holes: { mood: USUAL_MOOD } })],
  };
  const message = `${quote(person.name)} has no mood or other line of character, so ${isPlayed ? 'Sharpee would not load this' : 'this does nothing'}.`;
  analysis.diagnostics.push({
    severity: 'warning',
    code: 'unmodelled-person',
    message,
    span: node.head,
    fix,
    supply: fix,
  });
}

function adviseOnDiscussed(analysis: Analysis, node: Node<'discussed'>): void {
  const [person, topic] = [ownerOf(analysis, node), node.holes.topic];
  const rows = [...analysis.topicOwners].flatMap(([block, owner]) => (owner === person ? block.children : []));
  const known = rows.flatMap(({ holes }) => [...textsOf(holes.spellings), ...textsOf(holes.entity)]);
  if (!person || known.map(foldTopic).includes(foldTopic(topic.text))) return;
  const message = `${quote(person.name)} has no topic or answer ${quote(topic.text)}, so this never holds.`;
  analysis.unknown('undiscussable', message, topic, () => known, undefined, 'warning');
}

function adviseOnThread(analysis: Analysis, node: Node<'define-conversation'>): void {
  if (!childOf(node, 'thread-topic') && !childOf(node, 'opens-when'))
    analysis.warn(
      'thread-never-opens',
      'Nothing opens this thread. Give it an “about” or an “opens when” line.',
      node.head,
    );
  if (!childOf(node, 'beat') || !childOf(node, 'conclusion'))
    analysis.warn('unfinished-thread', 'A thread needs at least one beat, and a conclusion.', node.head);
}

function adviseOnAnswers(analysis: Analysis, question: Node): void {
  const taken = new Set<string>();
  for (const { holes, head } of childrenOf(question, 'answer')) {
    const words = textsOf(holes.spellings).map(foldTopic);
    if (words.includes(''))
      analysis.warn('untypeable-answer', 'An answer is typed, so it needs a word or a number in it.', head);
    else if (words.length > 0 && words.every((word) => taken.has(word)))
      analysis.warn(
        'repeated-answer',
        'Another answer has the same words, but for case or punctuation, and only the first can be chosen.',
        head,
      );
    for (const word of holes.when ? [] : words) taken.add(word);
  }
}

function adviseOnLine(analysis: Analysis, node: Node): void {
  const { head } = node;
  switch (node.form) {
    case 'goal-seek':
      if (node.holes.room)
        analysis.hint(
          'seek-in-room',
          'Unless what is sought is in that room, the seeker paces in and out of it for ever.',
          head,
          without(analysis, node, 'room', 'Seek anywhere'),
        );
      return;
    case 'goal-drop':
      if (node.holes.room)
        analysis.hint(
          'drop-in-room',
          'The room is ignored: the thing is dropped wherever the person is. Add a “move to” step before this.',
          head,
          without(analysis, node, 'room', 'Take the room out'),
        );
      return;
    case 'influence':
      if (textsOf(node.holes.manners).includes('active'))
        analysis.hint('inert', 'An active influence never acts. Only a passive one does.', head);
      return;
    case 'resists':
      if (node.holes.except)
        analysis.warn(
          'resists-except',
          'Sharpee stops with an error when it meets this exception in play.',
          head,
          without(analysis, node, 'except', 'Take the exception out'),
        );
      return;
    case 'deflect':
    case 'leave':
      if (closest(node, 'define-initiative'))
        analysis.warn(
          'move-in-initiative',
          'Sharpee stops with an error when an initiative row does this.',
          head,
          deleting(analysis, node),
        );
      return;
    case 'hold-tongue':
      if (!closest(node, 'define-initiative') && closestWith(node, 'conversation'))
        analysis.warn(
          'statement-misplaced',
          'This does nothing here: it belongs in an initiative row.',
          head,
          deleting(analysis, node),
        );
      return;
    case 'initiative':
      if (node.holes.occasion?.text === 'when the subject changes')
        analysis.hint(
          'inert',
          'This misses the player’s changes of subject. Put “when the subject changes” on a topic’s line instead.',
          head,
        );
      return;
    case 'define-exchange':
      if (node.holes.strength)
        analysis.hint(
          'inert',
          'A question’s strength does nothing: any other topic leaves it open.',
          node.holes.strength.span,
        );
      if (childrenOf(node, 'answer').length === 0) analysis.warn('no-answers', 'This question has no answers.', head);
      return adviseOnAnswers(analysis, node);
    case 'define-conversation':
      return adviseOnThread(analysis, node);
    case 'discussed':
      return adviseOnDiscussed(analysis, node);
    default:
  }
}

function adviseOnNode(analysis: Analysis, node: Node): void {
  const holder = hasRole(node, 'character') && node.parent?.form === 'create' ? ownerOf(analysis, node) : undefined;
  if (holder && outlineOf(analysis, holder).kind !== 'person')
    return analysis.warn(
      'character-not-person',
      `${quote(holder.name)} is not a person, so this does nothing.`,
      node.head,
      deleting(analysis, node),
    );
  if (hasRole(node, 'inert')) analysis.hint('inert', node.row.help, node.head);
  if (node.form === 'define-manner' && !conventionsOf(analysis).printsManner)
    analysis.hint(
      'inert',
      'A manner is printed only in Chord 4. Write such touches into the person’s lines.',
      node.head,
    );
  adviseOnOwner(analysis, node);
  adviseOnLine(analysis, node);
}

export function adviseOnCharacters(analysis: Analysis, { cast }: Program): void {
  if (cast) for (const declaration of analysis.declarations) walk(declaration, (node) => adviseOnNode(analysis, node));
  else {
    // With nobody modelled, only a rule's line or a line of something that is no person can be amiss.
    for (const node of analysis.sites) if (node) adviseOnOwner(analysis, node);
    for (const { children } of analysis.declarationsOf('create'))
      for (const line of children) if (hasRole(line, 'character')) adviseOnNode(analysis, line);
  }
  if (cast) adviseOnFading(analysis, cast);
  for (const { references, name, span } of analysis.all('exchange'))
    if (references.length === 0)
      analysis.warn('question-never-asked', `Nothing asks the question ${quote(name)}.`, span);
}
