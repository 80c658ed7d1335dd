import { commandTextsOf } from '../commands/gloss';
import type { Program } from '../compiler/program/program';
import { DIRECTIONS } from '../language/words';
import { HINTS } from '../wordings/hints';
import { NAMES } from '../wordings/names';
import { compassLabel, PAGE } from '../wordings/page';
import { PARSER } from '../wordings/parser';
import { PROSE } from '../wordings/prose';
import { ENDINGS, REWARDS } from '../wordings/rewards';
import { shownWordsOf } from './shown-words';

/** A stock text that is no reply to an action, and so cannot be overridden. */
export interface Wording {
  /** As `Locale.texts` has it. */
  readonly key: string;
  readonly label: string;
  readonly text: string;
}

const WORD_LABELS: Readonly<Record<string, string>> = {
  direction: 'Direction, in a sentence',
  band: 'Distance',
  newstate: 'Position of a switch',
  doing: 'What someone is seen doing',
  relation: 'Preposition',
  word: 'State or value',
};

/** `isShown` rules out the texts that this game has no use for. */
function listed<Key extends string>(
  group: string,
  label: string,
  table: Readonly<Record<Key, string>>,
  isShown: Partial<Record<NoInfer<Key>, boolean>> = {},
): Wording[] {
  return (Object.keys(table) as Key[]).flatMap((key) =>
    isShown[key] === false ? [] : { key: `${group}/${key}`, label, text: table[key] },
  );
}

export function wordingsOf(program: Program): Wording[] {
  const { about, entities, scores, assets, arcs, cast, hasTransport = false } = program;
  const words = shownWordsOf(program);
  const othersAct = (words.doing ?? []).length > 0;
  const hasSeat = entities.some(({ kind, traits }) => traits.enterable ?? traits.climbable ?? kind === 'vehicle');
  const hasSound = assets.some(({ kind }) => kind !== 'image');
  return [
    ...commandTextsOf(program).map(({ key, text }) => ({ key, text, label: 'Command, as touch menus show it' })),
    ...Object.entries(words).flatMap(([marker, some]) =>
      [...new Set(some)].map((text) => ({ key: `${marker}/${text}`, text, label: WORD_LABELS[marker] ?? marker })),
    ),
    ...DIRECTIONS.map((way) => ({
      key: `compass/${way}`,
      text: compassLabel(undefined, way),
      label: `Compass: ${way}`,
    })),
    ...listed('prose', 'Part of a reply', PROSE, {
      'seated-on': hasSeat,
      'seated-in': hasSeat,
      object: othersAct,
      doing: othersAct,
      'doing-thing': othersAct,
      'doing-to': othersAct,
      'no-version': about.version === undefined,
      'no-author': about.authors.length === 0,
    }),
    ...listed('parser', 'Reply of the parser', PARSER),
    ...listed('hint', 'Part of a hint', HINTS, {
      steer: hasTransport,
      talk: entities.some(({ kind }, id) => kind === 'person' && id !== program.player),
    }),
    ...listed('page', 'On the published page', PAGE, {
      by: about.authors.length > 0,
      mute: hasSound,
      unmute: hasSound,
      goals: arcs.length > 0,
      answers: cast !== undefined,
    }),
    ...listed('ending', 'After an ending', ENDINGS),
    ...(scores.length > 0
      ? [...listed('reward', 'On the score card', REWARDS), ...listed('usual', 'Name of a bar or a route', NAMES)]
      : []),
  ];
}
