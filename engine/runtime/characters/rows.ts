import type { Beat } from '../../compiler/program/cast';
import { byId } from '../../compiler/program/ids';
import type { Branch } from '../../compiler/program/rules';
import { foldTopic } from '../../compiler/text/names';
import type { BoundBranch, Game } from '../game';
import { sayPlainly } from '../narration/phrases';
import { compileCondition } from '../rules/conditions';
import { bindBranch } from '../rules/rules';
import { createPicker } from '../state/chance';
import { wordIndex } from '../thing';
import type { BoundBeat, BoundExchange, BoundThread, Person, Rows } from './person';
import type { Stage } from './stage';

/** Compiles all that a person says but their topics, which every thing can have. */
export function bindRows(stage: Stage, person: Person): Rows {
  const { game }: { game: Game } = stage;
  const { thing, character, threads } = person;
  const bind = (name: string, row: Branch): BoundBranch => bindBranch(game, `${thing.name}.${name}`, row, thing);
  const gated = (name: string, row: Beat): BoundBeat => ({
    ...bind(name, row),
    isReady: compileCondition({ game, name: `${thing.name}.${name}`, rule: row.site }, row.when),
  });
  const exchanges = character.exchanges.map((exchange): BoundExchange => ({
    exchange,
    answers: exchange.answers.map((answer) => {
      const topic = { entity: answer.entity, spellings: answer.spellings.map(foldTopic) };
      const { isReady, ...branch } = gated(`${exchange.key} ${stage.keysOf(topic)[0]}`, answer);
      return { ...branch, ...topic, answer, isOffered: isReady };
    }),
  }));
  const boundThreads = threads.map(({ thread, ...slots }): BoundThread => {
    const { key, entity, spellings, opensWhen, beats, parting, resuming, refusing, conclusion } = thread;
    return {
      thread,
      ...slots,
      entity,
      spellings: spellings.map(foldTopic),
      opens: opensWhen && compileCondition({ game, name: `${thing.name}.${key}` }, opensWhen),
      beats: beats.map((beat, at) => gated(`${key} beat ${at + 1}`, beat)),
      parting: parting && bind(`${key} parting`, parting),
      resuming: resuming && bind(`${key} resuming`, resuming),
      refusing: refusing && bind(`${key} refusing`, refusing),
      conclusion: bind(`${key} conclusion`, conclusion),
    };
  });
  for (const row of [...thing.topics, ...boundThreads, ...exchanges.flatMap(({ answers }) => answers)])
    wordIndex(game.words, stage.keysOf(row)[0] ?? '');
  if (character.initiative.some(({ occasion }) => occasion === 'when the subject changes')) person.followSubject();
  return {
    greetings: character.greetings.map((greeting) => ({
      ...bind(`greeting ${greeting.absence ?? greeting.occasion}`, greeting),
      greeting,
    })),
    exchanges,
    threads: boundThreads,
    initiative: character.initiative.map((initiative) => ({ ...gated(initiative.occasion, initiative), initiative })),
    manner: character.manner.map(({ site, when, touches }, at) => {
      const name = `${thing.name}.manner ${at + 1}`;
      const pick = createPicker(game.slots, name, site, 'cycling', touches.length, 'wording');
      return {
        holds: compileCondition({ game, name }, when),
        say: (world) => touches.length > 0 && sayPlainly(world, byId(touches, pick(world)), 'phrase', site),
      };
    }),
  };
}
