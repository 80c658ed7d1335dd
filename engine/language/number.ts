const IRREGULAR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    knife: 'knives',
    leaf: 'leaves',
    loaf: 'loaves',
    shelf: 'shelves',
    wolf: 'wolves',
    half: 'halves',
    scarf: 'scarves',
    life: 'lives',
    calf: 'calves',
    potato: 'potatoes',
    tomato: 'tomatoes',
    hero: 'heroes',
    echo: 'echoes',
    cactus: 'cacti',
    fungus: 'fungi',
    mouse: 'mice',
    tooth: 'teeth',
    foot: 'feet',
    goose: 'geese',
    child: 'children',
    man: 'men',
    woman: 'women',
    person: 'people',
  }),
);

function regularPlural(word: string): string {
  if (word.endsWith('is')) return word.replace(/is$/, 'es');
  if (/[^aeiou]y$/.test(word)) return word.replace(/y$/, 'ies');
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

function pluralOf(word: string): string {
  return IRREGULAR.get(word) ?? regularPlural(word);
}

/** Whether Chord 4.2 cannot derive a name's other number, so that its line has to give it. */
function isIrregular(name: string, isPlural: boolean): boolean {
  const ending = isPlural ? /(ses|xes|zes|ches|shes|ies|ves|oes|ss|us|is|[^s])$/ : /(f|fe|o|us|is)$/;
  return /(^| )(the|an?|of)( |$)/.test(name) || ending.test(name);
}

/** A guess at a name's other number, where Chord needs one. `inflect` is given the name's head noun. */
export function otherNumber(name: string, isPlural: boolean, inflect: (noun: string) => string): string | undefined {
  if (!isIrregular(name.toLowerCase(), isPlural)) return undefined;
  const words = name.toLowerCase().split(' ');
  const joint = words.findIndex((word, at) => at > 0 && /^(of|in|on|with|from|the|an?)$/.test(word));
  const head = (joint < 0 ? words.length : joint) - 1;
  return words.map((word, at) => (at === head ? inflect(word) : word)).join(' ');
}

/** Chord 4.2's `singular` or `plural`, with the other form if there is one to give. */
export function numberTerm(isPlural: boolean, other: string | undefined): string {
  return `${isPlural ? 'plural' : 'singular'}${other ? ` of ${other}` : ''}`;
}

/** The term for a new thing. The compiler loads with the first screen, so it guesses with no library. */
export function singularTerm(name: string): string {
  return numberTerm(false, otherNumber(name, false, pluralOf));
}
