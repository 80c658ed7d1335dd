import { entering } from '../actions/entering';
import { STOCK_DIRECTIONS } from '../language/words';
import type { Thing } from '../runtime/game';
import { here } from '../runtime/scope';
import { parserSays } from '../wordings/parser';
import { lexiconOf, wordsOf } from './lexicon';
import { findThings, type NounContext } from './nouns';
import { isInProse } from './prose';
import type { Reading } from './reading';
import { understand } from './understand';
import { refuseTool, sentenceFor, usesAsTool, usesOf } from './using';
import { describeExits, findPlace, goBack, isRoute, leaveRoom, wayBy } from './wayfinding';

/**
 * Everyday wording, as what it comes to in plainer words. These are tried, and tried on each other's results, only when
 * the story's grammar has made nothing of a command. A verb's plain synonyms are in its action's file.
 */

/** Plainer words; several commands to choose among, of which the player is told; or the whole reading. */
export type Rewording = string | readonly string[] | Reading | undefined;
type Reworder = (context: NounContext, ...groups: string[]) => Rewording;

const DIRECTION = `(${STOCK_DIRECTIONS.flat().join('|')})`;
/** These mean walking whatever follows them. The rest of GO do only before a direction or a preposition. */
const WALK = 'go|walk|run|head|travel|proceed|continue|step|hurry|crawl';
const GO = `(?:${WALK}|move|come|get|return|exit|leave|climb)`;
const MANNERS =
  '(?:\\?|please|pls|plz|thanks|thank you|now|first|too|here|for me|a bit|a little|to me|at once|if you can)';
const ROOM = '(?:the |this |my )?(?:room|area|place|here|around|about|surroundings)';
const PEEK = '(?:peek|peer|peep|glance|gaze|stare|check|search|see|feel|hunt|rummage|examine|inspect|x)';
const HELLO = '(?:say )?(?:hello|hi|hey|greetings|good (?:morning|day|afternoon|evening))(?: there)?';
const NAME = '((?:the )?(?:(?!up|down)\\w+ )??(?!up$|down$)\\w+)';
const MOST_REPEATS = 1000;

/** Gives `act` the things that some names stand for, one each, or else says what is wrong with a name. */
function withThings(context: NounContext, names: string[], act: (...things: Thing[]) => Rewording): Rewording {
  const things: Thing[] = [];
  for (const name of names) {
    const found = findThings(context, wordsOf(name), 'using');
    if (!('things' in found)) return found;
    things.push(...found.things.slice(0, 1));
  }
  return things.length === names.length ? act(...things) : undefined;
}

const use: Reworder = (context, name, target) =>
  withThings(context, target ? [name, target] : [name], (thing, other) => {
    const uses = usesOf(context, thing, other);
    return uses.length > 0 ? uses : { answer: parserSays(context.world, 'how') };
  });

const asTool: Reworder = (context, tool, target) =>
  withThings(context, [tool, target], (one, other) => usesAsTool(context.world, one, other, true));

const withTool: Reworder = (context, command, name) =>
  withThings(context, [name], (tool) => {
    const { world, memory, scope } = context;
    const parsed = understand(world, wordsOf(command), memory, true);
    if ('unfinished' in parsed)
      return scope.flatMap((other) => usesAsTool(world, tool, other)).filter((one) => one.startsWith(command));
    const [first] = 'commands' in parsed ? parsed.commands : [];
    return (first && refuseTool(world, first, tool)) ?? command;
  });

const unknown = (problem: string, name: string): Reading => ({ problem, weight: 0.5, wrong: wordsOf(name).slice(-1) });

const byWay: Reworder = (context, name, wanted) => [wayBy(context, name, wanted) ?? []].flat();

/** `with the key unlock the door`. */
const toolFirst: Reworder = ({ world }, rest) => {
  const words = rest.split(' ');
  const at = words.findIndex((word, place) => place > 0 && lexiconOf(world.game).byVerb.has(word));
  return at > 0
    ? `${words.slice(at).join(' ')} with ${words
        .slice(0, at)
        .join(' ')
        .replace(/ (,|to|and)$/, '')}`
    : undefined;
};

/** The topic that some looser words have in them. */
const askAbout: Reworder = (context, rest) => {
  const spellings = context.scope.flatMap(({ topics }) => topics.flatMap((topic) => topic.spellings));
  const [, who = 'someone', subject = rest] =
    /^(.*?) ?\b(?:who|what|where|when|why|how|if|whether|regarding) (.+)/.exec(rest) ?? [];
  const topic = spellings.find((spelling) => ` ${subject} `.includes(` ${spelling} `));
  const before = topic && rest.slice(0, rest.indexOf(topic)).replace(/ ?\b(the|an?) $/, '');
  return `ask ${(subject === rest ? before : who) || 'someone'} about ${topic ?? subject}`;
};

/** `taking` or `takes`, as the verb that it comes from. */
const uninflected: Reworder = ({ world }, stem, rest) =>
  [stem, `${stem}e`, stem.slice(0, -1)]
    .filter((verb) => lexiconOf(world.game).byVerb.has(verb))
    .map((verb) => verb + rest)[0];

const TABLE: readonly (readonly [pattern: string, meaning: string | Reworder])[] = [
  // Manners, and the first person.
  ['(?:start|begin|play) (?:again|over|afresh)|new game', 'restart'],
  [`(.+?)(?: ,)? (?:${MANNERS}|again)`, '$1'],
  [
    '(?:please|pls|plz|ok|okay|now|well|so|and|then|just|also|first|next|maybe|go(?: ahead)? and|go|do|after that|,|>) (.+)',
    '$1',
  ],
  ['(.+) (?:please|just|right) (.+)', '$1 $2'],
  ['(.+) & (.+)', '$1 and $2'],
  ["(.* |)'(.+)'(.*)", '$1$2$3'],
  ["(?:(?:can|could|would|will) you|why don'?t (?:i|you|we)|let'?s|let me|let us|how about|why not) (.+)", '$1'],
  // These may be no order at all, so they count as guesses.
  ['(?:can|could|may|would|will|shall|should|how do|how can) (?:i|you|we) (.+)', (_, rest) => [rest]],
  ['(?:taste|sample) (.+)', (_, name) => [`eat ${name}`]],
  ["(?:i|we|you)(?:'?m|'ll|'d| am| will| would| shall| should| must| think i)? (.+)", '$1'],
  [
    '(?:(?:want|like|wish|need|going|try|attempt|decide|choose|have|time) (?:to|and)|try|wanna|gonna|start|keep) (?!again)(.+)',
    '$1',
  ],
  [
    '(.*?)(?<!\\b(?:the|an?) )\\b(?!nearly|hardly|barely|scarcely|family|\\w*[^e]fly)(\\w{4,}ly)\\b(.*)',
    ({ world, scope }, before, word, after) => {
      const isName = lexiconOf(world.game).names.some(({ words }) => words.has(word));
      const isNoun = isName || (before && !after && isInProse(world, scope, word));
      return isNoun ? undefined : before + after;
    },
  ],
  ['(\\w+?)(?:ing|s(?= )|ed)( .+|)', uninflected],
  ['(?:take|have) an? (bite|sip|drink|sniff|seat|nap|rest)(?: of| from| at)?(.*)', '$1$2'],
  ['(?:want|need|like|have|get hold of) (.+)', 'take $1'],

  // Questions.
  ["(?:(?:see|check|tell me|show me|find out) )?(what|who|where)(?:'?s| is| are) (.+)", '$1 is $2'],
  [
    `where am i|what (?:can|do) i see|what is ${ROOM}|what is in ${ROOM}|(?:look|l|x|examine|describe|show|view)(?: at| a?round| about| in)? ${ROOM}(?: me)?|look round`,
    'look',
  ],
  [
    'what (?:am i (?:carrying|holding|wearing)|do i (?:have|carry)|have i got)(?: on me)?|(?:(?:check|show|list|see|view|open|x|examine|search|what is|look) )?(?:at |in |me )?(?:my )?(?:inventory|inv|pockets|items|belongings|possessions|stuff)',
    'inventory',
  ],
  ['(?:what is|check|show|see|ask for)(?: me)? (?:my |the )?(score|goals?|objectives?|help)|my (score)', '$1$2'],
  ['how many points.*|how am i doing', 'score'],
  ['what (?:should|do) i do(?: next)?|(?:need |get |want )?a hint|am stuck', 'hint'],
  ['what can i do|how do i play|instructions|help me', 'help'],
  ['who am i|what do i look like', 'examine me'],
  ['(?:list |show |look |what are the )?exits|where can i go|which way.*', ({ world }) => describeExits(world)],
  ['(?:what is|is there anything|anything) (in|inside|on|under|underneath|beneath|behind) (.+)', 'look $1 $2'],
  ['what does (.+) say|what is written (?:on|in) (.+)', 'read $1$2'],
  [
    'what does (.+) (?:look|(smell|sound|feel)) like',
    (_, name, sense) => `${{ '': 'examine', sound: 'hear' }[sense] ?? sense} ${name}`,
  ],
  ['(?:what|who) is (.+)|is (.+) \\w+', 'examine $1$2'],
  [
    'where is (.+)',
    (context, name) => findPlace(context, name, 'ask') ?? unknown(parserSays(context.world, 'no-thing'), name),
  ],

  // Looking.
  ['(?:take|have) an? (?:\\w+ )?(?:look|peek|peep|glance)(.*)', 'look$1'],
  [`${PEEK} (at|in|inside|into|on|under|underneath|beneath|below|behind|through|around) (.+)`, 'look $1 $2'],
  ['(?:look|l) (?:underneath|below) (.+)', 'look under $1'],
  [
    `(?:look|l)(?: to)?(?: the)? ${DIRECTION}`,
    ({ world }, word) => describeExits(world, STOCK_DIRECTIONS.find((row) => row.includes(word))?.[0]),
  ],
  ['(?:look|search) for (.+)', (context, name) => findPlace(context, name, 'ask') ?? 'search'],

  // Walking.
  ['(.*?)\\b(north|south)[- ](east|west)(.*)', '$1$2$3$4'],
  [`(.*?)\\b${DIRECTION}(?:wards?|stairs|doors|side)\\b(.*)`, '$1$2$3'],
  [
    `(?:${GO} )?(?:back |over |on |off )?(?:to )?(?:the )?${DIRECTION}(?: (?:to|into|towards?) .+| door| exit| way)?`,
    '$1',
  ],
  [
    `(?:${GO} |turn )?back(?: the way .+| inside| outside)?|return|retreat|retrace.*|${GO} to (?:the )?(?:previous|last) room`,
    goBack,
  ],
  [
    `(?:leave|exit|get out of|go out of) (.+)`,
    (context, name) =>
      RegExp(`^${ROOM}$`).test(name) || name.endsWith(here(context.world).name.toLowerCase())
        ? leaveRoom(context)
        : undefined,
  ],
  [
    `(?:${GO}(?: back)? (up|down)|ascend|(descend)|climb)(?: ${NAME})?`,
    (context, way, descends, name) => {
      const found = wayBy(context, name, way || (descends && 'down'));
      return found && (isRoute(name) || /^(up|down)$/.test(found)) ? [found] : undefined;
    },
  ],
  [
    `${GO}(?: back| over| up| down| out| on)? (?:to|towards?|for) (.+)|(?:goto|visit|find|approach|back to|take me to) (.+)`,
    (context, name, other) =>
      findPlace(context, name || other, 'anything') ?? unknown(parserSays(context.world, 'no-place'), name || other),
  ],
  [
    `(?:(?:${WALK}|enter)(?: back)?|(?:${GO}|enter)(?: back)? (?:in|into|inside)) (.+)|(.+)`,
    (context, name, bare) =>
      lexiconOf(context.world.game).byVerb.has(bare) ? undefined : findPlace(context, name || bare, 'room'),
  ],
  [`${GO} (?:out|in) (?:of |by |through )?(.+)`, 'go through $1'],

  // Talking.
  [`(?:${HELLO}|talk|speak|chat|greet)(?: ,| to| with)?`, 'talk to someone'],
  [`${HELLO}(?: ,| to)? (.+)|(.+?)(?: ,)? ${HELLO}|(?:talk|speak|chat to|ask|thank) (.+)`, 'talk to $1$2$3'],
  [
    '(?:(.+?)(?: ,)? )?(?:tell me|what do you know|do you know(?: anything)?) (?:about|of) (.+)',
    (_, who, topic) => `ask ${who || 'someone'} about ${topic}`,
  ],
  ['tell me about (.+)', 'examine $1'],
  [
    '(?:(.+?)(?: ,)? )?(?:give me|can i have|may i have) (.+)',
    (_, who, thing) => `ask ${who || 'someone'} for ${thing}`,
  ],
  [
    '(ask|tell|talk|speak|inquire|enquire) (about|for) (.+)',
    (_, verb, word, topic) => `${verb === 'tell' ? verb : 'ask'} someone ${word} ${topic}`,
  ],
  ['(ask|tell) (?:about|for) (.+) (?:to|from|of) (.+)', '$1 $3 about $2'],
  ['(?:say|mention) (.+) to (.+)', 'tell $2 about $1'],
  ['(?:ask|question|quiz|(?:chat|talk) (?:to|with)) (.+?)(?: what \\w+ \\w+)? (?:on|about) (.+)', 'ask $1 about $2'],
  ['discuss (.+?)(?: with (.+))?', (_, topic, who) => `ask ${who || 'someone'} about ${topic}`],
  [
    '(.+) the (?:(woman|lady|girl)|man|boy|fellow)(.*)',
    (_, before, isHer, after) => `${before} ${isHer ? 'her' : 'him'}${after}`,
  ],
  [
    'ask (?!.*about)(.+)|(.+ , (?:(?:who|what|where|when|why|how) .+|\\w+))',
    (context, rest, quoted) => askAbout(context, rest || quoted.replace(' ,', '')),
  ],
  ['feed (.+) with (.+)', 'give $2 to $1'],
  ['(give|show|offer|hand|feed|deliver) (.+?)(?: to)?', '$1 $2 to someone'],

  // Tools, and the order of words.
  ['(?:use|using|with) (.+)', toolFirst],
  ['(?:use|try|apply|fit|test) (.+) (?:on|in|into|with|to|against) (.+)', use],
  ['(?:use|operate|work|try|ring) (.+)', use],
  [`take ${NAME}(?: (up|down))?`, (context, name, way) => (isRoute(name) ? byWay(context, name, way) : undefined)],
  [`(?:use|follow|cross|scale|${GO} (?:along|across|over|through)) ${NAME}(?: (up|down))?`, byWay],
  ['\\w+ (.+) (?:in|into|on) (?:the )?(?:lock|keyhole)', 'use $1'],
  [
    '(?:sit|seat|lie)(?: down)?',
    ({ world, scope }) =>
      scope.flatMap(
        (seat) => (seat.kind === 'supporter' && seat.traits.enterable && sentenceFor(world, entering.name, seat)) || [],
      ),
  ],
  ['(?:put|insert|place|stick|turn|pour|empty|tip) (.+) (?:in|into|on|onto|over) (.+)', asTool],
  [
    '(?:fill|refill|load|top up|break|force|pry|prise|lever|jimmy)(?: open)? (.+?)(?: open)? (?:with|using) (.+)',
    (context, target, tool) => asTool(context, tool, target),
  ],
  ['(\\w+) (.+) (open|shut)', '$1 $3 $2'],
  [
    'open (.+) (?:with|using) (.+)',
    (context, target, tool) => {
      const [first] = [asTool(context, tool, target)].flat();
      if (typeof first !== 'string') return undefined;
      return first.startsWith('unlock ') ? { sentences: [first, `open ${target}`] } : [first];
    },
  ],
  ['(.+) (?:with|using) (.+)', withTool],
  ['(\\w+) ((?:in|into|on|onto|to|at|with|from) .+) (the .+)', '$1 $3 $2'],
  ['(?:put|place|set|lay|leave|throw)(?: down)? (.+?)(?: down)? (?:on|onto|to) (?:the )?(?:floor|ground)', 'drop $1'],
  [
    '(?:pull|push|swing|slide|force|pry|prise|throw|slam) (?:(open|shut|closed?) (.+)|(.+) (open|shut|closed?))',
    (_, first, name, other, last) => `${(first || last).replace(/d$/, '')} ${name || other}`,
  ],
  ['(take|get|grab|pick up) (all|everything)(?: \\w+)*? (?:on|in|inside|off) (.+)', 'take all from $3'],
  ['(.+ (?:all|everything)) (?:apart from|other than|save|but not|besides|excluding) (.+)', '$1 but $2'],
  ['(.+ (?:all|everything)) (from .+) (?:but|except) (.+)', '$1 but $3 $2'],
  ['(.+ (?:all|everything)) (?:of it|of them|(?:the |my )?(?:things|items|stuff)|(?:that )?i .+)', '$1'],
  [
    '(\\w+) (?:and|then) (\\w+) (.+)',
    (context, first, next, name) =>
      lexiconOf(context.world.game).byVerb.has(next) && 'unfinished' in understand(context.world, [first])
        ? { sentences: [`${first} ${name}`, `${next} ${name}`] }
        : undefined,
  ],
  ['(\\w+) (.+) (up|down|on|off|out|away|over|in)', '$1 $3 $2'],
  ['(\\w+) (up|down|on|off|out|away|over) (.+)', '$1 $3 $2'],
  ['(.+?) (?:up|down|out|over|back|away|through|around)( .+|)', '$1$2'],
  ['(\\w+ .+) (?:doors?|lid)', '$1'],
  ['(?:x|examine|look at) (.+)', (context, name) => findPlace(context, name, 'look')],
  ['oops.*', ({ world }) => ({ answer: parserSays(world, 'no-mistake') })],
  [
    '(undo|wait|z)(?: for)? ([1-9]\\d*)(?: turns?| times?)?',
    (_, verb, count) => ({ sentences: Array<string>(Math.min(Number(count), MOST_REPEATS)).fill(verb) }),
  ],
];

const ONLY_MANNERS = RegExp(`^(?:${MANNERS}| |,)+$`);
export const isOnlyManners = (text: string): boolean => ONLY_MANNERS.test(text);

/** None of these is a slip for another word. */
export const EVERYDAY_WORDS: ReadonlySet<string> = new Set(
  TABLE.flatMap(([pattern]) => pattern.match(/(?<!\\)[a-z]{2,}/g) ?? []),
);

const COMPILED = TABLE.map(([pattern, meaning]) => [RegExp(`^(?:${pattern})$`), meaning] as const);

/** Each thing that some words could come to, in the table's order. */
export function* rewordings(context: NounContext, text: string): Generator<Rewording> {
  for (const [pattern, meaning] of COMPILED) {
    const groups = pattern
      .exec(text)
      ?.slice(1)
      .map((group) => group ?? '');
    if (groups) yield typeof meaning === 'string' ? text.replace(pattern, meaning) : meaning(context, ...groups);
  }
}
