/** Small seeded stories of three people, which use every part of the character layer, and commands for them. */

export function dice(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const below = (count: number) => {
    state = (Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 0x6d2b79f5) >>> 0;
    return ((state ^ (state >>> 13)) >>> 0) % count;
  };
  const pick = <T>(items: readonly T[]) => items[below(items.length)]!;
  const some = <T>(odds: number, make: () => T[]) => (below(odds) === 0 ? make() : []);
  return { below, pick, some };
}

const PEOPLE = ['Ada', 'Ben', 'Cora'];
const ROOMS = ['Hall', 'Yard', 'Barn'];
const TOPICS = ['rain', 'hay', 'debt'];
const under = (head: string, lines: string[]) => [head, ...lines.map((line) => `  ${line}`)];

/** With `isPlain` there are only greetings, topics and questions, which the audit can search to the end.
 * With `isLoose` it also has what only an export makes fit for Sharpee: several lines in a row, and shared steps. */
export function generatedStory(seed: number, isPlain = false, isLoose = false) {
  const { below, pick, some } = dice(seed);
  const rich = (odds: number, make: () => string[]) => (isPlain ? [] : some(odds, make));
  const phrases: string[] = [];
  const key = (claim = '') => {
    phrases.push(`define phrase p${phrases.length}${claim}\n  Line number ${phrases.length} is said.\nend phrase`);
    return `p${phrases.length - 1}`;
  };
  let scores = 0;
  const stateTest = () => pick(['the player has the cup', 'alert', `${pick(PEOPLE)} is won`]);
  const ownTest = (who: string) =>
    isPlain
      ? stateTest()
      : pick([
          stateTest(),
          `it is ${pick(['calm', 'content', 'angry', 'confused', 'uneasy', 'safe', 'burdened', 'breaking'])}`,
          `it knows ${pick(TOPICS)}`,
          `it feels ${pick(['neutral', 'likes', 'wary of'])} toward the player`,
          `${who} knows ${pick(TOPICS)}`,
        ]);
  const rowTest = (who: string) =>
    below(2)
      ? ownTest(who)
      : pick([
          `${pick(TOPICS)} was discussed`,
          ...(isPlain ? [] : [`${pick(TOPICS)} is ${pick(['fresh', 'recent', 'stale'])}`, 'the subject changes']),
        ]);
  const effect = () =>
    pick([
      () => 'change it to won',
      () => 'change the story to alert',
      () => (scores < 3 ? `award s${scores++}` : 'change it to won'),
      () => (isPlain ? 'move the cup to the player' : `change mood to ${pick(['angry', 'cheerful', 'sad'])}`),
      () =>
        isPlain
          ? 'change it to won'
          : `change feeling toward ${pick(['the player', 'Ben'])} to ${pick(['trusts', 'dislikes', 'likes'])}`,
    ])();
  const claim = () => (isPlain || below(3) ? '' : `, claims the well is ${pick(['dry', 'full'])}`);
  const body = (who: string, moves: string[], test = rowTest) => [
    ...some(3, () => [effect()]),
    ...some(2, () => [`phrase ${key(claim())} when ${test(who)}`]),
    `phrase ${key(claim())}`,
    ...(isLoose ? some(3, () => [`phrase ${key()}${below(2) ? '' : ` when ${stateTest()}`}`]) : []),
    ...(isLoose && moves.length > 0
      ? some(4, () => [`deflect to "shared"${below(2) ? '' : ` when ${stateTest()}`}`])
      : []),
    ...some(2, () => (moves.length > 0 ? [pick(moves)] : [])),
  ];
  const step = (who: string) => {
    const other = pick(PEOPLE.filter((one) => one !== who));
    return pick([
      () => `move to the ${pick(ROOMS)}`,
      () => `seek ${other}`,
      () => 'acquire the rake',
      () => `give the rake to ${other}`,
      () => `wait for ${stateTest()}`,
      () => `act ${key()}`,
      () => `say ${key()} to ${other}`,
    ])();
  };
  const times = <T>(count: number, make: (at: number) => T[]) =>
    Array.from({ length: count }, (_, at) => make(at)).flat();
  const person = (who: string) => {
    const other = pick(PEOPLE.filter((one) => one !== who));
    const asks = [`then asks ${who.toLowerCase()}-one`, `then asks ${who.toLowerCase()}-two`];
    const thread = (name: string) => [
      ...under(
        `define conversation ${who.toLowerCase()}-${name} for ${who}, ${pick(['passive', 'assertive', 'blocking'])}`,
        [
          `about "${name}"`,
          ...some(3, () => [`opens when ${stateTest()}`]),
          ...times(1 + below(3), () =>
            under(below(4) ? 'beat:' : `beat, when ${stateTest()}:`, body(who, below(3) ? [] : asks)),
          ),
          ...['parting', 'resuming', 'refusing'].flatMap((moment) =>
            some(2, () => under(`on ${moment}:`, [`phrase ${key()}`])),
          ),
          ...under('conclusion:', body(who, [])),
        ],
      ),
      'end conversation\n',
    ];
    const greetings = [
      'first time',
      'on return',
      'on return, again so soon',
      'on return, after a while',
      ...(isPlain ? [] : ['asked again']),
    ];
    return [
      ...under(`create ${who}`, [
        `a person, proper${isPlain ? '' : pick(['', '', ', remorseful', ', untroubled'])}`,
        `in the ${pick(['Hall', 'Hall', 'Yard'])}`,
        'states: cold, won',
        `mood ${pick(['calm', 'content', 'nervous'])}`,
        ...rich(2, () => [`feels ${pick(['likes', 'trusts', 'hates'])} toward ${other}`]),
        ...rich(3, () => [`feels ${pick(['trusts', 'dislikes', 'devoted to'])} toward the player`]),
        ...TOPICS.flatMap((topic) => rich(3, () => [`knows ${topic}, witnessed${below(3) ? '' : ', confided'}`])),
        ...rich(2, () => ['thinks the well is dry, certain, witnessed']),
        ...rich(2, () => [
          pick(['spreads nothing', `spreads rain and hay to ${pick(['anyone', 'trusted', 'allied'])}`]),
        ]),
        ...rich(2, () => ['never betrays a confidence']),
        ...rich(6, () => ['answers honestly']),
        ...rich(3, () => [`temperament ${pick(['duty over fear', 'fear over duty', 'love over duty'])}`]),
        ...times(2, (at) =>
          rich(3, () => [
            ...under(`goal errand-${at}, ${pick(['high', 'low'])}`, [
              ...some(2, () => [`active when ${ownTest(who)}`]),
              ...times(1 + below(3), () => [step(who)]),
            ]),
            'end goal',
          ]),
        ),
        ...rich(5, () => [
          ...under(`influence air-${who.toLowerCase()}, passive, room`, [
            'makes mood sad',
            `phrase ${key()} on witnessed`,
            `phrase ${key()} on expired`,
          ]),
          'end influence',
        ]),
      ]),
      '',
      ...under(
        `define topics for ${who}`,
        TOPICS.flatMap((topic) =>
          under(
            `about "${topic}":`,
            body(who, [...asks, 'leave'], (one) =>
              isPlain || below(4) ? rowTest(one) : `asked ${pick(['once', 'again', 'many times'])}`,
            ),
          ),
        ),
      ),
      ...(isLoose ? under('  about "shared":', [`  refuse ${key()}`, `  ${effect()}`, `  phrase ${key()}`]) : []),
      'end topics\n',
      ...['one', 'two'].flatMap((name) => [
        ...under(
          `define exchange ${who.toLowerCase()}-${name} for ${who}`,
          ['yes', 'no'].flatMap((word) =>
            under(`answer "${word}":`, body(who, [...asks, 'leave', 'deflect to "hay"'])),
          ),
        ),
        'end exchange\n',
      ]),
      ...some(2, () => [
        ...under(`define greetings for ${who}`, [
          ...greetings.flatMap((head) => some(2, () => under(`${head}:`, body(who, asks)))),
          ...under('on leaving:', [`phrase ${key()}`]),
        ]),
        'end greetings\n',
      ]),
      ...rich(2, () => thread('flood')),
      ...rich(4, () => thread('debt')),
      ...rich(3, () => [
        ...under(`define initiative for ${who}`, under(`on ${pick(['harm', 'silence'])}:`, body(who, asks, ownTest))),
        'end initiative\n',
      ]),
    ];
  };
  const people = PEOPLE.flatMap(person);
  return [
    ...under('story', [
      'title: Talk',
      'authors:',
      '  Tests',
      'id: talk',
      'story-version: 0.1.0',
      'states: quiet, alert',
      'use scoring',
      ...times(scores, (at) => [`score s${at} worth 1`]),
    ]),
    '\ndefine fact the well\n  dry, full\nend fact\n',
    'create the Hall\n  a room\n  north to the Yard\n\n  A hall.\n',
    'create the Yard\n  a room\n  north to the Barn\n\n  A yard.\n',
    'create the Barn\n  a room\n\n  A barn.\n',
    'create the player\n  starts in the Hall\n',
    'create the cup\n  in the Hall\n',
    'create the rake\n  in the Yard\n',
    `create the bell\n  scenery, pushable\n  in the Hall\n\n  after pushing it\n    win when ${pick(PEOPLE)} is won and ${stateTest()}\n  end after\n`,
    ...people,
    phrases.join('\n\n'),
    '',
  ].join('\n');
}

export function generatedCommands(seed: number, count: number) {
  const { below, pick } = dice(seed ^ 0x5bd1e995);
  let who = 'ada';
  return Array.from({ length: count }, () => {
    if (below(4) === 0) who = pick(PEOPLE).toLowerCase();
    const about = () => pick([...TOPICS, 'flood', 'yes', 'no', 'yes', 'no', 'moon']);
    if (below(3) > 0)
      return pick([
        `ask ${who} about ${about()}`,
        `ask ${who} about ${about()}`,
        `tell ${who} about ${about()}`,
        `talk to ${who}`,
      ]);
    return pick([
      'wait',
      'wait',
      'wait',
      'wait',
      'north',
      'south',
      'south',
      'take cup',
      'drop cup',
      `give cup to ${who}`,
      `attack ${who}`,
      'take rake',
    ]);
  });
}
