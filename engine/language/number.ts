import pluralize from 'pluralize';

/** Whether Chord 4.2 cannot derive a name's other number, so that its line has to give it. */
function isIrregular(name: string, isPlural: boolean): boolean {
  const ending = isPlural ? /(ses|xes|zes|ches|shes|ies|ves|oes|ss|us|is|[^s])$/ : /(f|fe|o|us|is)$/;
  return /(^| )(the|an?|of)( |$)/.test(name) || ending.test(name);
}

/** A guess at a name's other number, where Chord needs one. */
export function otherNumber(name: string, isPlural: boolean): string | undefined {
  if (!isIrregular(name.toLowerCase(), isPlural)) return undefined;
  const words = name.toLowerCase().split(' ');
  const joint = words.findIndex((word, at) => at > 0 && /^(of|in|on|with|from|the|an?)$/.test(word));
  const head = (joint < 0 ? words.length : joint) - 1;
  const inflect = isPlural ? pluralize.singular : pluralize.plural;
  return words.map((word, at) => (at === head ? inflect(word) : word)).join(' ');
}

/** Chord 4.2's `singular` or `plural`, with the other form if there is one to give. */
export function numberTerm(isPlural: boolean, other: string | undefined): string {
  return `${isPlural ? 'plural' : 'singular'}${other ? ` of ${other}` : ''}`;
}
