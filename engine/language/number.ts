import pluralize from 'pluralize';

/** Whether Chord 4.2 cannot derive a name's other number, so that its line has to give it. */
function isIrregular(name: string, isPlural: boolean): boolean {
  const ending = isPlural ? /(ses|xes|zes|ches|shes|ies|ves|oes|ss|us|is|[^s])$/ : /(f|fe|o|us|is)$/;
  return /(^| )(the|an?|of)( |$)/.test(name) || ending.test(name);
}

/** Which word of a name takes its number: `loaf` in `loaf of bread`. */
function headOf(words: readonly string[]): number {
  const joint = words.findIndex((word, at) => at > 0 && /^(of|in|on|with|from|the|an?)$/.test(word));
  return (joint < 0 ? words.length : joint) - 1;
}

/** A guess at whether a name is plural. There is none for a word such as `sheep`. */
export function seemsPlural(name: string): boolean | undefined {
  const words = name.toLowerCase().split(' ');
  const head = words[headOf(words)] ?? '';
  return pluralize.isPlural(head) === pluralize.isSingular(head) ? undefined : pluralize.isPlural(head);
}

/** A guess at a name's other number, where Chord needs one. */
export function otherNumber(name: string, isPlural: boolean): string | undefined {
  if (!isIrregular(name.toLowerCase(), isPlural)) return undefined;
  const words = name.toLowerCase().split(' ');
  const head = headOf(words);
  const inflect = isPlural ? pluralize.singular : pluralize.plural;
  return words.map((word, at) => (at === head ? inflect(word) : word)).join(' ');
}

/** Chord 4.2's `singular` or `plural`, with the other form if there is one to give. */
export function numberTerm(isPlural: boolean, other: string | undefined): string {
  return `${isPlural ? 'plural' : 'singular'}${other ? ` of ${other}` : ''}`;
}
