import type { Context } from '../language/context';
import { STOCK_ACTIONS } from '../actions';
import { wordEffects, wordRequirements } from '../actions/wording';
import { FORM_IDS, FORMS } from '../language/forms';
import { spellingsOf } from '../language/spelling';
import { STOCK_TRAITS } from '../language/traits';

export interface ReferenceEntry {
  readonly label: string;
  readonly help: string;
  readonly spellings: readonly string[];
}

const CHAPTERS: readonly (readonly [title: string, contexts: readonly Context[]])[] = [
  ['Declarations', ['file', 'opening']],
  ['The header', ['header', 'ranks', 'hunger']],
  ['Entities', ['create', 'term', 'setting', 'passage']],
  ['Statements', ['statement', 'cases', 'parameter']],
  ['Conditions', ['condition']],
  ['Traits and actions', ['trait', 'trait-data', 'action', 'grammar', 'pattern', 'directions', 'topics']],
  [
    'People and talk',
    ['greetings', 'exchange', 'thread', 'initiative', 'manner', 'touches', 'goal', 'influence', 'fact', 'forces'],
  ],
  ['Phrases and media', ['phrases', 'messages', 'pronouns', 'channel', 'record', 'sound']],
  ['Sequences, machines and timers', ['sequence', 'machine', 'machine-state', 'timer', 'chapters', 'chapter-row']],
  ['Arcs', ['arc', 'chapter', 'step', 'condition-list']],
];

function actionEntries(): ReferenceEntry[] {
  const sentence = (label: string, parts: readonly string[]): string =>
    parts.length > 0 ? ` ${label}: ${parts.join('; ')}.` : '';
  return STOCK_ACTIONS.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((action) => ({
    label: action.name,
    help:
      action.help +
      (action.only === 'chord-4' ? ' From Chord 4.1.' : '') +
      (action.addedIn && action.only !== 'chord-4' ? ` Sharpee has it from Chord ${action.addedIn}.` : '') +
      sentence('Needs', wordRequirements(action.requires)) +
      sentence('Afterwards', wordEffects(action.effects)),
    spellings: action.grammar.length > 0 ? [[...action.grammar, ...(action.synonyms ?? [])].join(' · ')] : [],
  }));
}

/** The language reference, from the tables of forms, traits and actions. */
export function languageReference(): [title: string, entries: ReferenceEntry[]][] {
  const since = ({ from, until }: { from?: string; until?: string }): string => {
    if (from) return ` From Chord ${from}.`;
    return until ? ` Until Chord ${until}.` : '';
  };
  const forms = CHAPTERS.map(([title, contexts]): [string, ReferenceEntry[]] => [
    title,
    FORM_IDS.filter((id) => contexts.some((context) => context === FORMS[id].in[0]) && !FORMS[id].unplayed).map(
      (id) => ({
        label: FORMS[id].label,
        help: FORMS[id].help + since(FORMS[id]),
        spellings: spellingsOf(FORMS[id]),
      }),
    ),
  ]);
  const traits = Object.entries(STOCK_TRAITS)
    .filter(([, { ownForm }]) => !ownForm)
    .map(([name, spec]) => ({
      label: name,
      help: spec.help + since(spec),
      spellings: [
        [
          name,
          ...Object.entries(spec.settings)
            .filter(([key]) => key !== 'other' && key !== 'part')
            .map(([key, { bare, type }]) => `[with ${bare ? '' : `${key} `}‹${type}›]`),
        ].join(' '),
      ],
    }));
  return [...forms, ['Stock traits', traits], ['Stock actions', actionEntries()]];
}
