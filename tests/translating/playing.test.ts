import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Menu, menuFor, plainVerbs, subjectMenu } from '../../engine/commands/touch';
import { findNames } from '../../engine/commands/touch-names';
import { hintsAtOnce } from '../../engine/hints/hints';
import { loadForPlay } from '../../engine/playtest/replayer';
import { NO_NAMES, nameBars, nameRoutes } from '../../engine/rewards/naming';
import { Playthrough } from '../../engine/rewards/playthrough';
import { identityOf } from '../../engine/rewards/recording';
import { termsOf } from '../../engine/rewards/terms';
import { textOf } from '../../engine/runtime/events';
import type { Game } from '../../engine/runtime/game';
import { Session } from '../../engine/runtime/session';
import { shownStatus, statusOf } from '../../engine/runtime/status';
import { NO_SIDE_TEXTS } from '../../engine/script/side-rows';
import { translate } from '../../engine/script/translate';
import { StoryService } from '../../engine/service/service';
import { resume } from '../../src/player/resume';
import { readTranslation } from '../../src/storage/translations';
import { compileValid, FIRST_LIGHT_WIN, HALL, lines, MARROW_WIN, sample } from '../support/stories';
import { pseudoTranslation, translatedGame, translationOf } from '../support/translating';

const FIRST = compileValid(sample('first-light'));
const FILE = readFileSync('samples/first-light/first-light.fr.translation.json');
const reading = readTranslation(FILE);
if (reading.fault) throw new Error(reading.reason);
const french = translate(FIRST, reading.value);
const FRENCH = loadForPlay(french.program);

function play(game: Game, ...inputs: string[]) {
  const session = new Session(game, { hint: hintsAtOnce() });
  const said = [session.start(), ...inputs.map((input) => session.send(input))].map(({ events }) => textOf(events));
  return { said, last: said.at(-1)!, world: session.world };
}

const labels = (menu: Menu | undefined) => menu?.offers.map(([label]) => label);
const story = (...blocks: string[]) => compileValid(lines(...HALL, ...blocks));

describe('First Light in French', () => {
  test('has no missing, stale, faulty or stray row, and says that a model wrote it', () => {
    expect(french.rows.filter(({ id }) => !french.translations.has(id)).map(({ id }) => id)).toEqual([]);
    expect([...french.translations].filter(([, own]) => own.isStale || own.faults.length > 0)).toEqual([]);
    expect(Object.keys(reading.value.rows)).toHaveLength(french.rows.length);
    expect(JSON.parse(String(FILE)).note).toContain('model-written');
  });

  test('is won in French names, with or without accents and articles, and in the original ones', () => {
    const typed = 'n. open le CIRÉ. take la cle. stroke chat. s. unlock porte with la clé de fer. open porte. e';
    const { said, world } = play(FRENCH, typed, 'x l’allumette', "take la boite d'allumettes", 'u. light la lampe');
    expect(said[1]).toContain('Vous tournez la clé de fer et déverrouillez la porte du phare.');
    expect(said[2]).toBe('Il en reste trois, et toutes sont sèches.');
    expect(shownStatus(world)).toMatchObject({ ending: 'win', room: 'Salle de la lanterne', rank: 'Gardien du feu' });
    expect(statusOf(play(FRENCH, FIRST_LIGHT_WIN).world)).toEqual({ ...statusOf(world), turn: 12 });
  });

  test('answers for the parser, agrees its verbs, and finds the way to a room', () => {
    const { said } = play(FRENCH, 'n', 'take filets', 'take chat', 'x rafters', 'x plis', 'exits', 'go to le quai');
    expect(said[2]).toContain('Les filets ne bougent pas');
    expect(said[3]).toContain('Le chat du port ne bouge pas');
    expect(said[4]).toContain('Jetés sur les chevrons');
    expect(said[5]).toBe('C’est sans importance.');
    expect(said[6]).toBe('Vous pouvez essayer d’aller au sud vers le quai.');
    expect(said[7]).toMatch(/^Quai\n/);
  });

  test('hints in French, with commands that can be typed', () => {
    const { said } = play(FRENCH, 'hint', 'hint', 'hint');
    expect(said[1]).toContain('le grenier à filets');
    const [, commands] = /Essayez ceci\s: .*ouvrir le ciré.*«\s(.+)\s»/.exec(said[3]!)!;
    expect(play(FRENCH, commands!).last).toContain('Vous ouvrez le ciré');
  });

  test('names bars and routes', () => {
    const terms = termsOf(french.program);
    expect(nameBars(terms, NO_NAMES).map(({ label }) => label)).toContain('La clé de fer');
    const scores = terms.scores.map(({ id }) => id).filter((id) => !id.includes('friend'));
    const [route] = nameRoutes([{ ending: 'boats-home', score: 25, scores, commands: [] }], terms, NO_NAMES);
    expect(route!.name).toBe('Tout sauf le chat du port');
  });

  test('shows what was tapped in French and what was typed as it was, after a reload too', () => {
    let kept = {};
    const onPlace = (from: unknown, earlier: unknown) => (kept = { from, earlier });
    const playthrough = new Playthrough(FRENCH, { seed: 1, onPlace });
    playthrough.send('north. open coat', true);
    playthrough.send('take clé');
    const resumed = resume(FRENCH, { seed: 1, ...kept });
    expect(resumed.transcript().match(/^> .*/gm)).toEqual(['> au nord. ouvrir le ciré', '> take clé']);
  });

  test('is played in the pane, and kept as a test in the original', async () => {
    const service = new StoryService();
    const inputs = ['n', 'open le ciré', 'x marée', 'take clé and ciré. go to quai'];
    const language = { translation: reading.value, side: NO_SIDE_TEXTS };
    service.update({ text: { sources: FIRST.sources, revision: 1 }, play: { inputs, seed: 1, seat: 1 }, language });
    const pane = async () => (await service.ask('playPane', { steps: inputs.length, turns: 9 })).answer!.pane!;
    expect(await pane()).toMatchObject({ status: { room: 'Quai', score: 5 }, language: { tag: 'fr' } });
    const cards = JSON.parse((await service.ask('recordedCards', { commands: inputs, seed: 1 })).answer!);
    const commands = cards.flatMap(({ command }: { command?: string }) => command ?? []);
    expect(statusOf(play(loadForPlay(FIRST.program), ...commands).world)).toMatchObject({ room: 'Quay', score: 5 });
    expect(JSON.stringify(cards)).not.toMatch(/ciré|Vous/);
    service.update({
      language: {
        ...language,
        translation: translationOf(FIRST, 'fr', (_, id) => (id === 'name:net loft' ? 'Soupente' : undefined)),
      },
    });
    expect((await pane()).status.room).toBe('Soupente');
    service.update({ language: undefined });
    expect(await pane()).toMatchObject({ status: { room: 'Net Loft' }, differsAt: undefined });
  });
});

describe('a translation in part', () => {
  const THINGS = story(
    'create the pain / in the Hall',
    'create the loaf / in the Hall',
    'create the oil can / in the Hall',
    'create the nets / plural, scenery / in the Hall',
  );

  test('falls back to English, with its articles and agreement', () => {
    const game = translatedGame(THINGS, 'fr', { 'name:loaf': 'miche | la miche | une miche' });
    expect(play(game).last).toContain('You notice a pain, une miche and an oil can.');
    expect(play(game, 'take nets').last).toBe('The nets stay firmly put.');
  });

  test('never makes an English plural of a translated verb', () => {
    const game = translatedGame(THINGS, 'es', {
      'message:taking-fixed-in-place': '{capitalize the item}: no {verb:puedes item}.',
    });
    expect(play(game, 'take nets').last).toBe('The nets: no puedes.');
  });

  test('leaves an original name to its own thing', () => {
    const game = translatedGame(THINGS, 'fr', {
      'name:loaf': 'pain | le pain',
      'name:oil can': 'bidon d’huile | le bidon d’huile',
      'name:nets': 'eau | l’eau',
    });
    for (const name of ['pain', 'the pain']) expect(play(game, `take ${name}`).last).toBe('You pick up the pain.');
    expect(play(game, 'take le pain').last).toBe('You pick up le pain.');
    expect(play(game, "take l'huile").last).toBe('You pick up le bidon d’huile.');
    expect(play(game, 'take le').last).toContain('no “le”');
  });

  test.each([
    ['ar', 'مِصباح | المصباح', ['مصباح', 'المِصْباح'], 'هنا المصباح.', 'المصباح'],
    ['ja', '真鍮のランプ | | | ランプ', ['真鍮のランプ', 'ランプ'], '机にランプがある。', 'ランプ'],
  ])('takes names in %s, and finds them in prose', (locale, name, typings, prose, found) => {
    const game = translatedGame(THINGS, locale, { 'name:loaf': name });
    for (const typed of typings) expect(play(game, `take ${typed}`).last).toMatch(/^You pick up /);
    const named = findNames(play(game).world, prose).flatMap(([text, thing]) => (thing ? [[text, thing.name]] : []));
    expect(named).toEqual([[found, 'loaf']]);
  });

  test('keeps the identity of a story that has only its title', () => {
    const titled = compileValid(sample('first-light').replace('  id: first-light\n', ''));
    const { about } = translatedGame(titled, 'fr', { 'story:title': 'Aube' }).program;
    expect(identityOf(about)).toEqual({ id: 'First Light', title: 'Aube' });
  });

  test('keeps a magic word out of the menus until its translation has been read', () => {
    const magic = story(
      'create the note / in the Hall /  / It says zorble.',
      'define action zorbling / grammar /   zorble / phrase poof',
      'define phrase poof / Poof. / end phrase',
    );
    const game = translatedGame(magic, 'fr', { 'description:note': 'On y lit abraca.', 'stock:verb/zorble': 'abraca' });
    const playthrough = new Playthrough(game, { seed: 1 });
    const offered = () => labels(plainVerbs({ world: playthrough.session.world, read: playthrough.read }));
    expect(offered()).not.toContain('abraca');
    playthrough.send('x note');
    expect(offered()).toContain('abraca');
  });
});

describe('talk', () => {
  const MARROW = compileValid(sample('the-missing-marrow'));
  const translation = pseudoTranslation(MARROW);
  const game = loadForPlay(translate(MARROW, translation).program);
  const form = (pattern: RegExp) =>
    Object.entries(translation.rows)
      .find(([id]) => pattern.test(id))![1]
      .text.split('|')[0]!
      .trim();

  test('takes translated topics, answers and names', () => {
    const typed = MARROW_WIN.replace('say Leave it to me', form(/^answer:.*leave it to me/))
      .replace('about tea', `about ${form(/^(topic|thread):posy.*tea/)}`)
      .replace('about wilf', `about ${form(/^name:wilf/)}`)
      .replace('Posy saw you at dawn', form(/^answer:.*posy saw you/));
    expect(statusOf(play(game, ...typed.split('. ')).world)).toEqual({
      ...statusOf(play(game, ...MARROW_WIN.split('. ')).world),
      ending: 'win',
    });
  });

  test('lists answers and subjects in the translation, and sends the original', () => {
    const playthrough = new Playthrough(game, { seed: 1 });
    const reader = { world: playthrough.session.world, read: playthrough.read };
    playthrough.send('talk to hester');
    expect(game.cast!.choices(reader.world)).toContainEqual(
      expect.objectContaining({ text: 'Leave it to me', shown: form(/^answer:.*leave it to me/) }),
    );
    const hester = game.things.find(({ name }) => /hester/i.test(name))!;
    expect(labels(menuFor(reader, hester))!.join()).not.toMatch(/[a-z]/i);
    const subjects = subjectMenu(reader, hester)!.offers.filter(([, next]) => typeof next === 'string');
    expect(subjects.some(([, next]) => /about .*marrow/.test(`${next}`))).toBe(true);
    for (const [label, next] of subjects)
      expect([/[a-z]/i.test(label), /^[ -~]+$/.test(`${next}`)]).toEqual([false, true]);
  });
});
