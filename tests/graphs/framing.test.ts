import { expect, test } from 'vitest';
import { onScreen, overviewOf, uncut, viewAfter } from '../../components/graphs/canvas/framing';

const GROUND = { x: 0, y: 80, width: 600, height: 500 };
const card = (id, column, row = 0) => ({ id, x: 20 + column * 270, y: 20 + row * 120, width: 216, height: 80 });
const inSight = (cards, view) =>
  cards
    .filter((one) => onScreen(one, view).x >= 0 && onScreen(one, view).x + one.width * view.zoom <= 600)
    .map(({ id }) => id);

const chain = ['a', 'b', 'c', 'd'].map((id, at) => card(id, at));
const wired = {
  before: [...chain, card('win', 0, 1)],
  after: [...chain, card('win', 4)],
  held: 'win',
  mustHold: false,
};
const fitted = { x: 0, y: 100, zoom: 0.55 };

test('a chart that was all in view still is, once its ending has gone to the far end', () => {
  const view = viewAfter({ ...wired, hasGists: true }, fitted, GROUND);
  expect(inSight(wired.after, view)).toEqual(['a', 'b', 'c', 'd', 'win']);
});

test('a board with no gists keeps its zoom, and pans only as far as shows the card that moved', () => {
  const view = viewAfter({ ...wired, hasGists: false }, fitted, GROUND);
  expect([view.zoom, inSight(wired.after, view)]).toEqual([0.55, ['b', 'c', 'd', 'win']]);
});

test('a card that is typed in stays where it is on the screen', () => {
  const view = viewAfter({ ...wired, hasGists: true, mustHold: true }, fitted, GROUND);
  expect(onScreen(wired.after[4], view).x).toBeCloseTo(onScreen(wired.before[4], fitted).x);
});

test('where nothing moves, nor does the view', () => {
  const near = { x: -100, y: 100, zoom: 1 };
  expect(viewAfter({ ...wired, after: wired.before, held: 'b', hasGists: true }, near, GROUND)).toEqual(near);
});

test('a chart opens whole only where its gists can be read and its cards could not', () => {
  const zoomFor = (width) => overviewOf({ x: 0, y: 0, width, height: 300 }, GROUND)?.zoom;
  expect([600, 800, 1500, 3000].map(zoomFor)).toEqual([undefined, 0.65, expect.closeTo(0.395), undefined]);
});

test('a view opens with no card cut on its left or top, and with its starting card whole', () => {
  const cards = [0, 1, 2, 3].flatMap((column) => [0, 1, 2, 3, 4, 5].map((at) => card('', column, at)));
  expect(uncut({ x: -100, y: -90, zoom: 1 }, cards, card('', 1, 3), GROUND)).toEqual({ x: 0, y: -40, zoom: 1 });
  expect(uncut({ x: -370, y: 80, zoom: 1 }, cards, card('', 2), GROUND)).toEqual({ x: -270, y: 80, zoom: 1 });
});

test('a view that starts at the foot of a map shows the rooms above, though one of them is cut', () => {
  const cards = [0, 1, 2, 3, 4, 5].map((at) => ({ ...card('', 0, at * 2), height: 200 }));
  const atTheFoot = { x: 0, y: 80 + 500 - 1440, zoom: 1 };
  expect(uncut(atTheFoot, cards, cards[5], GROUND)).toEqual(atTheFoot);
});
