import { action, block, define, door, looks, oldStory, room, thing, UNPLACED } from '../support/tiny-stories';

const here = 'in the Boathouse';

/** A little of everything that everyday wording can be about. */
export const BOATHOUSE = oldStory(
  room(
    'Boathouse',
    'north to the Slipway / up to the Sail Loft / down to the Bilge / east to the Office through the blue door',
    looks('Tar has blackened the beams. A ladder goes up to the loft, and steps lead down. A path runs north.'),
  ),
  room('Slipway', 'north to the Marsh'),
  room('Marsh'),
  room('Sail Loft'),
  room('Bilge'),
  room('Office'),
  room('Hall'),
  'create the player / starts in the Boathouse / carries the tin key / carries the scraper',
  door('blue door', 'lockable with the tin key'),
  thing('tin key', '', UNPLACED),
  thing('scraper', '', UNPLACED),
  thing('workbench', 'a supporter, scenery', here),
  thing('stool', 'a supporter, scenery, enterable', here),
  thing('locker', 'a container, scenery, openable', here),
  thing('bucket', 'a container', here),
  thing('mallet', '', 'on the workbench', looks('A battered old thing.')),
  thing('chart', 'readable with text "Shoals."', 'on the workbench'),
  thing('long oar', '', here),
  thing('short oar', '', here),
  thing('waders', 'wearable, plural', here),
  thing('torch', 'light-source, switchable', here),
  thing('matches', '', here),
  thing('pasty', 'edible', here),
  thing('cap', 'wearable, readable with text "Crew."', here),
  thing('mat', 'scenery', here, block('after searching it', 'phrase say-found-dust')),
  thing(
    'hull',
    'scenery',
    here,
    block('on scraping it', 'the player must have the scraper: say-no-tool', 'phrase say-scraped'),
  ),
  action('scraping', ['scrape the surface'], 'otherwise refuse say-clean-already'),
  'create Nan / a person, proper / pronouns she / in the Slipway',
  define('topics for Nan', 'about "tides": / ', '  phrase say-high-at-noon').replace(' /  / ', ' / '),
);
