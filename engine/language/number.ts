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

function singularOf(word: string): string {
  return (
    [...IRREGULAR].find(([, plural]) => plural === word)?.[0] ??
    word.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|x|zz|ch|sh)es$|(?<![sui])s$/, '')
  );
}

/** Chord 4.2's `singular` or `plural`. Where Chord cannot derive the other form it is written out, and `guess` is our try at it. */
export function numberTerm(
  name: string,
  isPlural: boolean,
  other?: string,
): { readonly term: string; readonly guess?: string } {
  const words = name.toLowerCase().split(' ');
  const joint = words.findIndex((word, at) => at > 0 && /^(of|in|on|with|from|the|an?)$/.test(word));
  const headAt = (joint < 0 ? words.length : joint) - 1;
  const head = words[headAt]!;
  const isUnsafe =
    words.some((word) => /^(the|an?|of)$/.test(word)) ||
    (isPlural ? /(ses|xes|zes|ches|shes|ies|ves|oes|ss|us|is|[^s])$/ : /(f|fe|o|us|is)$/).test(words.at(-1)!);
  const number = isPlural ? 'plural' : 'singular';
  const guess = isUnsafe ? words.with(headAt, isPlural ? singularOf(head) : pluralOf(head)).join(' ') : undefined;
  return guess ? { term: `${number} of ${other ?? guess}`, guess } : { term: number };
}
