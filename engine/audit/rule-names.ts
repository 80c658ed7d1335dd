import { talkRowsOf } from '../causes/characters/rows';
import { topicInWords, triggerOf } from '../causes/words';
import type { Site } from '../compiler/program/ids';
import { spacedKey } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { quote } from '../compiler/text/wording';
import type { Game } from '../runtime/game';

/** What sets off each body of statements, by its site, as words that can follow “the rule for”. */
export const rulesByName: (game: Game) => ReadonlyMap<Site, string> = remembering((game: Game) => {
  const { program, things } = game;
  const names = new Map<Site, string>();
  for (const rule of program.rules) names.set(rule.site, triggerOf(game, rule, undefined));
  for (const { name, rules } of program.traits)
    for (const rule of rules) names.set(rule.site, triggerOf(game, rule, `something ${spacedKey(name)}`));
  for (const thing of things) {
    for (const rule of thing.entity.rules) names.set(rule.site, triggerOf(game, rule, thing));
    for (const topic of thing.entity.topics) names.set(topic.site, topicInWords(game, topic, thing));
  }
  for (const { name, site, topics = [] } of program.actions) {
    names.set(site, spacedKey(name));
    for (const topic of topics) names.set(topic.site, topicInWords(game, topic));
  }
  for (const { row, doing } of talkRowsOf(program)) names.set(row.site, doing);
  for (const { name, steps } of program.sequences)
    steps.forEach(({ site }, at) => names.set(site, `step ${at + 1} of the sequence ${quote(name)}`));
  for (const { name, states } of program.machines)
    for (const state of states) {
      if (state.enter) names.set(state.enter.site, `entering “${state.name}” in the machine ${quote(name)}`);
      if (state.exit) names.set(state.exit.site, `leaving “${state.name}” in the machine ${quote(name)}`);
    }
  for (const { name, meanwhile } of program.timers)
    if (meanwhile) names.set(meanwhile.site, `the running of the timer ${quote(spacedKey(name))}`);
  for (const { title, completion } of program.arcs.flatMap(({ chapters }) => chapters))
    if (completion) names.set(completion.site, `completing the chapter ${quote(title)}`);
  return names;
});
