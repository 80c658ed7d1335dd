import { stockActionsIn } from '../../engine/actions';
import { neededTrait } from '../../engine/actions/queries';
import { compile } from '../../engine/compiler/compile';
import { type HoleValue, type NodeSpec, printHead } from '../../engine/compiler/syntax/print';
import { inRange } from '../../engine/language/dialect';
import { formHasRole, type FormId, FORMS, formsIn } from '../../engine/language/forms';
import type { HoleSpec } from '../../engine/language/holes';
import { isStockTrait, STOCK_TRAITS } from '../../engine/language/traits';
import { dice } from '../support/wandering';

/** Tiny stories whose actions, traits, statements and conditions are drawn from the tables. */

/** A line, or the way to draw one. One that does not compile is drawn again. */
type Line = string | (() => string);

function linesOf(roll: (bound: number) => number): Line[] {
  const pick = <T>(items: readonly T[]) => items[roll(items.length)]!;
  const oneIn = (odds: number) => roll(odds) === 0;
  const dialect = oneIn(2) ? '3.3' : '4.2';
  const isOld = dialect === '3.3';
  const has = {
    bun: oneIn(2),
    bo: oneIn(3),
    pit: oneIn(4),
    door: oneIn(4),
    verb: oneIn(5),
    arc: oneIn(6),
    timer: !isOld && oneIn(5),
    countdown: oneIn(8),
    hunger: oneIn(16),
  };
  const rooms = ['the Hall', 'the Yard', ...(has.pit ? ['the Pit'] : [])];
  const small = ['the key', ...(has.bun ? ['the bun'] : [])];
  const things = [...small, 'the box', 'the lever', ...(has.bo ? ['Bo'] : [])];
  const holders = [...rooms, 'the box', 'the player', ...(has.bo ? ['Bo'] : [])];
  const inWorld = stockActionsIn(dialect).filter(({ isOutOfWorld }) => !isOutOfWorld);
  const usable = (form: FormId) => inRange(dialect, FORMS[form]) && !FORMS[form].unplayed;

  function holeValue(form: FormId, name: string, { type, words }: HoleSpec): HoleValue {
    if (words) return pick(words);
    const byName: Record<string, readonly HoleValue[]> = {
      value: ['up', 'down', 'open', 'closed', 'locked', 'on', 'lit', 'worn', 'broken', 'dark', 1, 2],
      state: ['up', 'down', 'down', 'open', 'unlocked'],
      target: ['the lever', 'the lever', 'the box', 'heat'],
      subject: ['has', 'holds', 'wears', 'can'].includes(form)
        ? ['the player', 'the player', ...holders]
        : [...things, 'the lever', ...rooms.slice(1), 'the player'],
      thing: [...small, ...things, ...(form === 'move' ? ['the player'] : [])],
      person: ['the player', 'Bo'],
      place: holders,
      room: rooms,
      classifier: ['container', 'person'],
      rank: ['Able'],
      step: ['start'],
      turn: [2, 3, 4, 5],
      owner: ['the story'],
      sentence: ['Bo takes the key', 'Bo opens the box', 'Bo drops the key', 'Bo goes north'],
    };
    const byType: Record<string, readonly HoleValue[]> = {
      number: [1, 1, 2],
      counter: ['heat'],
      score: ['one', 'two'],
      phrase: ['no'],
      timer: ['fuse'],
      chapter: ['first'],
      'named-condition': ['ready', 'picked'],
    };
    if (type === 'condition' || type === 'requirement') return type === 'condition' ? condition() : test();
    return pick(byName[name] ?? byType[type] ?? ['gong']);
  }

  function specOf(form: FormId): NodeSpec {
    const holes = Object.entries(FORMS[form].holes).flatMap(([name, hole]) =>
      hole.optional && (hole.list || !oneIn(3)) ? [] : [[name, holeValue(form, name, hole)]],
    );
    return { form, holes: Object.fromEntries(holes) };
  }

  const tests = formsIn('condition').filter((form) => usable(form) && (form !== 'chance' || oneIn(3)));
  const test = () => specOf(pick([...tests, 'is', 'is', 'has', 'has', 'is-in', 'is-in']));
  function condition(): NodeSpec {
    if (oneIn(5)) return { form: 'not', holes: { part: test() } };
    return oneIn(5) ? { form: pick(['and', 'or']), holes: { parts: [test(), test()] } } : test();
  }
  const printed = (spec: () => NodeSpec) => () => {
    try {
      return printHead(spec(), dialect);
    } catch {
      return '?';
    }
  };
  const when = printed(condition);
  const indented = (lines: Line[]): Line[] =>
    lines.map((line) => (typeof line === 'string' ? `  ${line}` : () => `  ${line()}`));

  const forms = formsIn('statement').filter(usable);
  const blocks = forms.filter((form) => FORMS[form].body !== undefined && FORMS[form].end !== undefined);
  const plain = forms.filter((form) => !blocks.includes(form) && !formHasRole(form, 'refusal') && form !== 'ordinal');
  const likely: FormId[] = ['move', 'move', 'move', 'change', 'change', 'remove', 'adjust', 'award', 'award'];
  const effect = printed(() => specOf(pick(oneIn(3) ? plain : likely)));
  const refusal = printed(() => specOf(pick(forms.filter((form) => formHasRole(form, 'refusal')))));
  function statements(): Line[] {
    if (!oneIn(6)) return oneIn(2) ? [effect] : [effect, effect];
    return pick<Line[]>([
      [
        "select on the lever's state",
        '  when up',
        ...indented(indented([effect])),
        '  when down',
        ...indented(indented([effect])),
        'end select',
      ],
      [
        `select ${pick(['cycling', 'randomly', 'stopping'])}`,
        ...indented([effect]),
        'or',
        ...indented([effect]),
        'end select',
      ],
      ['each picked', `  move the match to ${pick(holders)}`, 'end each'],
    ]);
  }

  const traits = new Map(things.map((name) => [name, new Set<string>()]));
  const rules = new Map<string, Line[]>();
  const addRule = (owner: string, lines: Line[]) => rules.set(owner, [...(rules.get(owner) ?? []), ...lines]);
  function rule(body: Line[]) {
    const owner = pick([...things, ...things, ...rooms]);
    const tail = (gated: boolean, once: boolean) => () => `${gated ? ` while ${when()}` : ''}${once ? ', once' : ''}`;
    const rest = tail(oneIn(2), oneIn(4));
    if (oneIn(6)) return addRule(pick([owner, 'story']), [() => `on every turn${rest()}`, ...indented(body), 'end on']);
    const stock = oneIn(2)
      ? pick(inWorld)
      : (inWorld.find(({ name }) => name === pick(['taking', 'pushing', 'opening', 'dropping', 'giving', 'putting'])) ??
        pick(inWorld));
    const onThing = () => (has.verb && oneIn(2) ? 'winding' : stock.name);
    const action = rooms.includes(owner) ? pick(['entering', 'entering', 'going']) : onThing();
    const trait = action === stock.name ? neededTrait(stock)?.trait : undefined;
    if (trait && isStockTrait(trait) && owner !== 'Bo' && !oneIn(6)) traits.get(owner)?.add(trait);
    const phase = action !== 'entering' && oneIn(2) ? 'on' : 'after';
    const head = isOld ? `${phase} ${action} it` : `${phase} the player ${action}`;
    const refusals = phase === 'on' && oneIn(2) ? [refusal] : [];
    addRule(owner, [() => head + rest(), ...indented([...refusals, ...body]), `end ${phase}`]);
  }
  for (let count = 1 + roll(3); count > 0; count--) rule(statements());
  if (has.countdown)
    addRule(pick(rooms), [
      `after ${isOld ? 'entering it' : 'the player entering'}`,
      '  change the lever to down',
      'end after',
    ]);
  rule([oneIn(2) ? 'win' : () => `win when ${when()}`]);
  // Most rules drawn at random can never run, and a story that can be won asks more of the audit.
  const isWonByPlacing = oneIn(2);
  if (isWonByPlacing)
    addRule('story', [
      () => `on every turn while the ${pick(['key', 'box', 'lever', 'player'])} is in ${pick(holders)} and ${when()}`,
      '  win',
      'end on',
    ]);
  else if (oneIn(2))
    addRule('the lever', [
      () => `after ${isOld ? 'touching it' : 'the player touching'} while ${when()}`,
      ...indented([oneIn(2) ? 'win' : effect]),
      'end after',
    ]);

  const freeTraits = Object.entries(STOCK_TRAITS).flatMap(([name, trait]) =>
    isStockTrait(name) && inRange(dialect, trait) && !trait.needs && (trait.kinds?.includes('thing') ?? true)
      ? name
      : [],
  );
  const withSettings = (name: string) =>
    Object.values(STOCK_TRAITS[name as 'lockable'].settings).some(({ bare }) => bare) && oneIn(2)
      ? `${name} with the key`
      : name;
  const create = (name: string, kind: string, own: string[], places: string[], more: Line[] = []): Line[] => {
    const extra = name !== 'Bo' && oneIn(2);
    const sure = [...own, ...[...(traits.get(name) ?? [])].filter((trait) => !own.includes(trait))].map((trait) =>
      isStockTrait(trait) ? withSettings(trait) : trait,
    );
    const kinds = kind || isOld ? [kind] : ['a thing'];
    const terms = () =>
      [
        ...kinds,
        ...sure,
        ...(extra ? [withSettings(pick(freeTraits))] : []),
        ...(isOld || name === 'Bo' ? [] : ['singular']),
      ]
        .filter(Boolean)
        .join(', ');
    const place = pick(places);
    return [`create ${name}`, ...indented([terms, ...(place ? [place] : []), ...more, ...(rules.get(name) ?? [])])];
  };
  const inRooms = rooms.map((room) => `in ${room}`);
  const isSupporter = oneIn(5);
  const anywhere = [...inRooms, ...inRooms, `${isSupporter ? 'on' : 'in'} the box`, ''];
  const blocked = (way: string): Line[] =>
    oneIn(4) ? [() => `${way} is ${oneIn(8) ? 'deadly' : 'blocked'} while ${when()}: no`] : [];
  const room = (name: string, lines: Line[]): Line[] => [
    `create ${name}`,
    ...indented([`a room${name !== 'the Hall' && oneIn(7) ? ', dark' : ''}`, ...lines, ...(rules.get(name) ?? [])]),
  ];
  const lid = isSupporter
    ? []
    : pick([[], ['openable'], ['openable', 'lockable with the key', 'starts locked'], ['openable', 'lockable']]);
  const target = () => pick(['', ...things.map((thing) => ` ${thing}`)]);
  const trigger = () =>
    pick([() => `when ${pick(inWorld).name}${target()}`, () => `when ${when()}`, () => 'when event gong'])();

  return [
    'story',
    ...indented([
      'use scoring',
      '  rank "Able" at 2',
      'use state-machines',
      'use arcs',
      ...(has.hunger ? ['use hunger', '  grows 1 each turn', `  fatal at ${3 + roll(3)}`] : []),
      'score one worth 1',
      'score two worth 2',
      ...(rules.get('story') ?? []),
    ]),
    'define counter heat starts 0 between 0 and 2',
    () => `define condition ready: ${when()}`,
    () => `define condition picked: it is ${pick(['in the box', 'in the Yard', 'open', 'a container'])}`,
    ...room('the Hall', [
      `north to the Yard${has.door ? ' through the gate' : ''}`,
      ...(has.pit ? ['down to the Pit'] : []),
      ...blocked('north'),
    ]),
    ...room('the Yard', blocked('south')),
    ...(has.pit ? room('the Pit', oneIn(2) ? ['up is blocked: no'] : blocked('up')) : []),
    ...(has.door ? ['create the gate', `  a door${pick(['', ', lockable with the key'])}`] : []),
    ...create(
      'the box',
      isSupporter ? 'a supporter' : 'a container',
      [...(oneIn(4) ? [] : ['scenery']), ...(oneIn(4) ? ['enterable'] : []), ...lid],
      inRooms,
    ),
    ...create(
      'the lever',
      '',
      ['scenery'],
      [...inRooms, ...anywhere.slice(0, -1)],
      [`states${oneIn(3) ? ', reversible' : ''}: up, down`],
    ),
    ...small.flatMap((name) => create(name, '', oneIn(6) ? ['light-source'] : [], anywhere)),
    ...(has.bo
      ? create('Bo', 'a person, proper', pick([[], [], ['follower'], ['patrol with route [the Hall, the Yard]']]), [
          ...inRooms,
          ...anywhere.slice(0, -1),
        ])
      : []),
    ...(has.bo && oneIn(2)
      ? [
          'define topics for Bo',
          `  about ${pick(['"rain"', 'the key'])}:`,
          ...indented(indented([effect])),
          'end topics',
        ]
      : []),
    ...(isOld
      ? ['create the player', '  starts in the Hall']
      : [
          'create Ida',
          '  a person, proper, playable',
          '  starts in the Hall',
          'before the game starts',
          '  change the player to Ida',
          ...(oneIn(6) ? indented(statements()) : []),
          'end before',
        ]),
    ...(has.verb
      ? [
          'define action winding',
          '  grammar',
          '    wind the target',
          ...(oneIn(2) ? ['  the target must be reachable'] : []),
          ...(oneIn(2) ? indented([effect]) : ['  otherwise refuse no']),
        ]
      : []),
    ...(has.timer ? ['define timer fuse', '  hissing', 'end timer'] : []),
    ...(oneIn(6)
      ? [
          'define sequence clock',
          `  ${pick([`at turn ${2 + roll(4)}`, 'when the lever becomes down'])}`,
          ...indented(indented([oneIn(2) ? 'lose' : effect])),
          ...(oneIn(3) ? ['  2 turns later', ...indented(indented([effect]))] : []),
          'end sequence',
        ]
      : []),
    ...(has.countdown
      ? [
          'define sequence burn',
          '  when the lever becomes down',
          `    ${oneIn(3) ? 'lose' : 'phrase no'}`,
          `  ${1 + roll(2)} turns later`,
          () => `    lose${pick(['', ' when the lever is down', ` when ${when()}`])}`,
          'end sequence',
        ]
      : []),
    ...(oneIn(6)
      ? [
          'define machine rite',
          '  starts idle',
          '  state idle',
          () => `    ${trigger()}: busy`,
          '  state busy',
          '    on enter',
          ...indented(indented(indented([oneIn(3) ? 'win' : effect]))),
          '    end on',
          ...(oneIn(2) ? [() => `    ${trigger()}: idle`] : []),
          'end machine',
        ]
      : []),
    ...(has.arc
      ? [
          'define arc the quest',
          '  chapter first "First"',
          '    step start "Start"',
          () => `      when ${when()}`,
          '    on completion',
          ...indented(indented(indented([oneIn(3) ? 'win' : effect]))),
          '    end on',
          'end arc',
        ]
      : []),
    'define phrase no',
    '  No.',
    'end phrase',
  ];
}

export function generatedStory(seed: number) {
  const roll = dice(Math.imul(seed + 1, 0x9e3779b1));
  for (;;) {
    const lines = linesOf(roll);
    const texts = lines.map((line) => (typeof line === 'string' ? line : line()));
    for (let tries = 0; tries < 25; tries++) {
      const text = `${texts.join('\n')}\n`;
      const { program, diagnostics } = compile(text);
      if (program && program.unsimulated.length === 0) return { text, program };
      const wrong = diagnostics
        .filter(({ severity }) => severity === 'error')
        .map(({ span }) => text.slice(0, span.start).split('\n').length - 1);
      const drawn = wrong.filter((at) => typeof lines[at] === 'function');
      if (drawn.length === 0) break;
      for (const at of drawn) texts[at] = (lines[at] as () => string)();
    }
  }
}
