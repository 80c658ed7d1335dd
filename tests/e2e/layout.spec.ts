import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { corpusPaths } from '../support/corpus-files';
import { firstOrAll, sized } from '../support/thorough';
import { addToCanvas, answer, dragOutRoom, field, fit, laidOut } from './support/canvas';
import { button, card, expect, openStudio, row, showView, test } from './support/studio';

const SAMPLES = sized(['first-light', 'soup-for-the-ferry'], readdirSync('samples'));
const STORIES = [...SAMPLES.map((id) => `samples/${id}/${id}.story`), ...corpusPaths('games')];
/** For each view, a card that nothing is wired to, and that no other need make way for. */
const ADDITIONS = [
  ['World', 'Room', 'Zinc Annex'],
  ['Scores', 'Score', 'zinc found'],
  ['Phrases', 'Phrase', 'zinc aside'],
  ['Arcs', 'Arc', 'the zinc hunt', 'Zinc', 'Find it', 'player is in Zinc Annex'],
] as const;
/** In pixels on the screen. */
const SMALLEST_TEXT = 10;

/** What is wrong with the canvas as it is drawn. Once it is `fitted`, nothing may be out of view or under a control. */
function faultsOn(page: Page, fitted: boolean) {
  return page.locator('.canvas').evaluate(
    (canvas, [isFitted, smallest]) => {
      const boxes = (selector: string, within: ParentNode = canvas) =>
        [...within.querySelectorAll<HTMLElement>(selector)]
          .filter((element) => element.checkVisibility())
          .map((element) => ({
            name: element.dataset.card ?? element.dataset.wire ?? element.className,
            element,
            box: element.getBoundingClientRect(),
          }));
      const meet = (a: DOMRect, b: DOMRect, by = 1) =>
        a.left + by < b.right && b.left + by < a.right && a.top + by < b.bottom && b.top + by < a.bottom;
      const [cards, labels, whole] = [boxes('.card'), boxes('.wire-label'), canvas.getBoundingClientRect()];
      const faults: string[] = [];
      const zoom = cards[0] ? cards[0].box.width / cards[0].element.offsetWidth : 1;
      cards.forEach(({ name, box }, at) => {
        for (const other of [...cards.slice(0, at), ...labels])
          if (meet(box, other.box)) faults.push(`${other.name} covers ${name}`);
      });
      for (const path of canvas.querySelectorAll<SVGPathElement>('.react-flow__edge-path')) {
        const [length, toScreen] = [path.getTotalLength(), path.getScreenCTM()!];
        const points = Array.from({ length: Math.ceil(length / 8) }, (_, at) =>
          path.getPointAtLength(at * 8).matrixTransform(toScreen),
        );
        const behind = cards.find(({ box }) => points.some(({ x, y }) => meet(box, new DOMRect(x, y, 0, 0), 2 * zoom)));
        if (behind) faults.push(`${path.closest('[aria-label]')?.ariaLabel} passes behind ${behind.name}`);
      }
      for (const { name, element } of cards) {
        const node = element.closest<HTMLElement>('.react-flow__node')!;
        if (Math.abs(element.offsetHeight - node.offsetHeight) > 1) faults.push(`${name} is not as tall as its place`);
      }
      const controls = [
        ...boxes('.canvas-tools, .canvas-zoom, .minimap, .react-flow__attribution'),
        ...boxes('.corner, .guide', document),
      ];
      const isClear = (box: DOMRect) =>
        box.left >= whole.left &&
        box.right <= whole.right &&
        box.top >= whole.top &&
        box.bottom <= whole.bottom &&
        !controls.some((control) => meet(box, control.box));
      // A card that is out of view may not be drawn at all.
      if (isFitted && !canvas.querySelector('.sketch') && cards.length !== Number(canvas.dataset.cards))
        faults.push(`Fit shows ${cards.length} of ${canvas.dataset.cards} cards`);
      if (isFitted)
        faults.push(
          ...[...cards, ...labels, ...boxes('.frame')]
            .filter(({ box }) => !isClear(box))
            .map(({ name }) => `${name} is covered after Fit`),
        );
      else if (cards.length > 0) {
        const size =
          zoom *
          Math.min(
            ...boxes(canvas.matches('.gists') ? '.gist' : '.card-row, .card-title').map(({ element }) =>
              parseFloat(getComputedStyle(element).fontSize),
            ),
          );
        if (size < smallest) faults.push(`it opens with text of ${size.toFixed(1)} px`);
        if (!boxes('.card-title').some(({ box }) => isClear(box))) faults.push('it opens on no card');
      }
      return faults;
    },
    [fitted, SMALLEST_TEXT] as const,
  );
}

async function faultsOfView(page: Page, view: string) {
  await laidOut(page);
  const opening = await faultsOn(page, false);
  await fit(page);
  return [...opening, ...(await faultsOn(page, true))].map((fault) => `${view}: ${fault}`);
}

const placesOn = (page: Page) =>
  page
    .locator('.card')
    .evaluateAll((cards) =>
      Object.fromEntries(
        cards.map((one) => [(one as HTMLElement).dataset.item, (one.parentElement as HTMLElement).style.transform]),
      ),
    );

async function faultsOfViews(page: Page, path: string, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStudio(page, readFileSync(path, 'utf8'));
  const faults: string[] = [];
  for (const view of ['World', 'Scores', 'Phrases', 'Arcs', 'Puzzles', 'Rules']) {
    await showView(page, view);
    faults.push(...(await faultsOfView(page, view)));
  }
  return faults;
}

/** Opens each owner's rules from the overview. */
async function faultsOfFlows(page: Page) {
  const faults: string[] = [];
  const links = page.locator('.card:has([data-field=Open])');
  const owners = new Set(await links.evaluateAll((cards) => cards.map((one) => (one as HTMLElement).dataset.card!)));
  expect(owners.size).toBeGreaterThan(0);
  for (const owner of owners) {
    await field(card(page, owner), 'Open').first().dispatchEvent('click');
    await laidOut(page);
    const back = button(page, /^Back to the overview/);
    if ((await back.count()) === 0) {
      // A greeting or an answer opens in the Talk view.
      await page.keyboard.press('Escape');
      await showView(page, 'Rules');
      await laidOut(page);
      if ((await back.count()) > 0) await back.click();
      await laidOut(page);
      continue;
    }
    faults.push(...(await faultsOfView(page, `Rules of ${owner}`)));
    await back.click();
    await laidOut(page);
  }
  return faults;
}

async function faultsOfAdditions(page: Page) {
  const faults: string[] = [];
  for (const [view, what, ...answers] of ADDITIONS) {
    await showView(page, view);
    await laidOut(page);
    // The list of what is in no room stands wherever the map leaves a gap.
    const { offstage: _list, ...before } = await placesOn(page);
    await addToCanvas(page, what, ...answers);
    const added = page.locator('.card.chosen, .card:has(.chosen)').first();
    await expect(added, `${view}: the new card`).toBeInViewport();
    const moved = Object.entries(await placesOn(page)).filter(([id, place]) => (before[id] ?? place) !== place);
    faults.push(...moved.map(([id]) => `${view}: ${id} moved for a new ${what}`));
    await page.keyboard.press('Escape');
  }
  return faults;
}

for (const path of STORIES) {
  const name = path.replace(/.*\//, '');
  test(`every view and flow of ${name} is clear and legible at 1280×720, and makes room for a new card`, async ({
    page,
  }) => {
    test.setTimeout(400_000);
    const faults = await faultsOfViews(page, path, { width: 1280, height: 720 });
    faults.push(...(await faultsOfFlows(page)), ...(await faultsOfAdditions(page)));
    expect([...new Set(faults)]).toEqual([]);
  });
}

// Where cards and wires lie does not depend on the window, so only how each view opens and fits is measured again.
for (const path of firstOrAll(STORIES)) {
  test(`every view of ${path.replace(/.*\//, '')} is clear and legible at 1600×950`, async ({ page }) => {
    expect(await faultsOfViews(page, path, { width: 1600, height: 950 })).toEqual([]);
  });
}

test('a new card appears in view, and the others stay where they are', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page);
  await laidOut(page);
  const rooms = await placesOn(page);
  await dragOutRoom(page, 'Quay', 'west', 'Fish Market');
  await expect(card(page, 'Fish Market')).toBeInViewport({ ratio: 0.99 });
  expect(await placesOn(page)).toMatchObject(rooms);
  await fit(page);
  expect(await faultsOn(page, true)).toEqual([]);

  await row(page, 'iron key').dispatchEvent('click');
  await showView(page, 'Rules');
  await laidOut(page);
  const steps = await placesOn(page);
  await field(card(page, 'Award'), 'next').press('Enter');
  await answer(page, 'remove', 'iron key');
  await expect(card(page, 'Remove from play')).toBeInViewport({ ratio: 0.99 });
  const flow = Object.entries(steps).filter(([id]) => !id.includes('#near'));
  expect(await placesOn(page)).toMatchObject(Object.fromEntries(flow));
  await addToCanvas(page, 'Rule', 'drop');
  await expect(card(page, 'When').last()).toBeInViewport({ ratio: 0.99 });
  expect(await faultsOn(page, false)).toEqual([]);
});

for (const path of ['samples/the-missing-marrow/the-missing-marrow.story', ...corpusPaths('characters')])
  test(`each person’s talk in ${path.replace(/.*\//, '')} is clear and legible`, async ({ page }) => {
    test.setTimeout(400_000);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openStudio(page, readFileSync(path, 'utf8'));
    await showView(page, 'Talk');
    const faults = await faultsOfView(page, 'Feelings');
    await button(page, 'Gossip').click();
    faults.push(...(await faultsOfView(page, 'Gossip')));
    const people = await page
      .locator('.card')
      .evaluateAll((cards) => cards.map((one) => (one as HTMLElement).dataset.card!));
    expect(people.length).toBeGreaterThan(2);
    for (const person of people) {
      await field(card(page, person), 'Open the talk').dispatchEvent('click');
      const back = button(page, /^Back to everyone/);
      await expect(back).toBeVisible();
      faults.push(...(await faultsOfView(page, person)));
      await back.click();
      await fit(page);
    }
    expect(faults).toEqual([]);
  });
