import { expect } from 'vitest';
import { type CanvasRequest, createBoardReader } from '../../components/graphs/canvas/board';
import type { Card, CardRow, Field, Port } from '../../engine/graphs/board';
import { serve } from './served';

type Part = Card | CardRow;
type Opener = { label: string; control: object; line: string };

const fieldsOf = (part: Part): Field[] =>
  ('rows' in part ? [part.name, part.corner] : (part.parts ?? [])).filter((one) => typeof one === 'object');

/** The fields and ports of a card or row that open a search or act at once. */
export function openersOf(part: Part): Opener[] {
  const ports = [part.in, part.out].filter((port): port is Port => port?.control !== undefined);
  return [
    ...fieldsOf(part).flatMap(({ label, edit, line }) =>
      'control' in edit ? { label, control: edit.control, line } : [],
    ),
    ...ports.map(({ label = 'wire', control, line = part.id }) => ({ label, control: control!, line })),
    ...('rows' in part ? part.rows.flatMap(openersOf) : []),
  ];
}

/** Works a story's canvas as the page does. An item is named by its title, or by how one of its rows begins. */
export function designer(text: string, first: CanvasRequest = { view: 'world' }) {
  const story = serve(text);
  const ask = async (name: string, args: unknown) =>
    (await story.service.ask(name as never, args as never)).answer as any;
  let request = first;
  const notices: string[] = [];

  async function board() {
    const map = await story.board(request);
    if (request.view !== 'world') return map;
    const open = createBoardReader()(await ask('openMapCard', undefined));
    const cards = map.drawing.cards.map((card) => open.drawing.cards.find(({ id }) => id === card.id) ?? card);
    return { ...map, drawing: { ...map.drawing, cards }, lineOf: (id: string) => open.lineOf(id) ?? map.lineOf(id) };
  }

  async function find(words: string) {
    const { drawing, lineOf } = await board();
    const [title, row] = words.includes(' > ') ? words.split(' > ') : [words, undefined];
    const cards = drawing.cards.filter((card) => card.title === title);
    const rows = (row ? cards : drawing.cards).flatMap((card) => card.rows.map((one) => ({ card, part: one })));
    const found =
      row || cards.length === 0
        ? rows.find(({ part }) => part.text.startsWith(row ?? words))
        : { card: cards[0]!, part: cards[0]! };
    const wire = drawing.wires.find(({ label }) => label === words);
    expect(found ?? wire, `${words} among ${drawing.cards.map((card) => card.title)}`).toBeDefined();
    const part = (found?.part ?? wire) as Part;
    return { part, card: found?.card, lineOf, drawing, item: { id: part.id, node: lineOf(part.id), fact: part.fact } };
  }

  /** Types each answer in turn, and takes the best match. Gives the refusal, if it ends in one. */
  async function follow(start: any, answers: string[]): Promise<string | undefined> {
    let meaning = start;
    while (meaning?.kind === 'ask') {
      const response = await ask('respond', { prompt: meaning.prompt, typed: answers[0] ?? '' });
      if (response.kind === 'search') expect(answers.shift(), `An answer to “${response.question}”`).toBeDefined();
      meaning = response.kind === 'search' ? response.choices[0] : { meaning: response };
      meaning = meaning?.meaning;
    }
    expect(answers, 'Answers that were not asked for').toEqual([]);
    if (!meaning || meaning.kind === 'refuse') return meaning?.reason ?? 'Nothing fits.';
    const nodes = meaning.kind === 'remove' && (await ask('selected', { lines: meaning.lines })).lines;
    const intent = nodes ? { gesture: 'removeNodes', nodes, keepsTexts: meaning.keepsTexts } : meaning.intent;
    return story.perform(intent).then(
      () => void (meaning.notice && notices.push(meaning.notice)),
      (error: Error) => error.message,
    );
  }

  async function sourceOf(words: string, label: string) {
    const { part, card, lineOf } = await find(words);
    const opener = [...openersOf(part), ...(card ? openersOf(card) : [])].find((one) => one.label === label);
    expect(opener, `${label} among ${openersOf(card ?? part).map((one) => one.label)}`).toBeDefined();
    return { ...opener!.control, node: lineOf(opener!.line) };
  }

  const must = (refusal: string | undefined) => expect(refusal).toBeUndefined();
  const tryUse = async (words: string, label: string, ...answers: string[]) =>
    follow({ kind: 'ask', prompt: await sourceOf(words, label) }, answers);
  const tryWire = async (words: string, label: string, to: string, ...answers: string[]) => {
    const { item } = await find(to);
    return follow(
      (await ask('joinOffers', { from: await sourceOf(words, label), items: [item] })).get(item.id)?.meaning,
      answers,
    );
  };
  async function wireBetween(from: string, to: string) {
    const [start, end] = [await find(from), await find(to)];
    const wire = start.drawing.wires.find((one) => one.from === start.card?.id && one.to === end.card?.id)!;
    return { id: wire.id, node: start.lineOf(wire.id), cut: wire.cut };
  }

  return {
    ...story,
    ask,
    notices,
    board,
    find,
    follow,
    sourceOf,
    wireBetween,
    tryUse,
    tryWire,
    show: (next: CanvasRequest) => void (request = next),
    use: (words: string, label: string, ...answers: string[]) => tryUse(words, label, ...answers).then(must),
    wire: (words: string, label: string, to: string, ...answers: string[]) =>
      tryWire(words, label, to, ...answers).then(must),
    add: async (only: string, ...answers: string[]) =>
      follow(
        { kind: 'ask', prompt: { control: 'canvas', view: request.view, only, node: (await board()).owner?.node } },
        answers,
      ).then(must),
    async cut(from: string, to: string) {
      const { node, cut = { control: 'remove' } } = await wireBetween(from, to);
      return follow({ kind: 'ask', prompt: { ...cut, node } }, []);
    },
    async remove(words: string) {
      const { card, lineOf } = await find(words);
      return follow({ kind: 'ask', prompt: { control: 'remove', node: lineOf(card!.id) } }, []).then(must);
    },
    async drop(dragged: string, target: string | [from: string, to: string]) {
      const onto = typeof target === 'string' ? (await find(target)).item : await wireBetween(...target);
      return follow(
        await ask('dropMeaning', { view: request.view, dragged: (await find(dragged)).item, target: onto }),
        [],
      );
    },
    /** Each card's words, for the board's own groups. */
    words: async () =>
      (await board()).drawing.cards
        .filter(({ group }) => group !== 'near')
        .map(({ title, rows }) => [title, ...rows.map((row) => row.text)].join(' | ')),
  };
}
