import type { Form } from '../form';
import { flag, hole, inline, list, optional } from '../holes';
import { STATEMENT, when } from './statements';

const bed = optional(hole('ambient'));

/** Statements that speak to the program that shows the story. */
export const MEDIA_STATEMENTS = {
  'play-sound': {
    in: STATEMENT,
    label: 'Play a sound',
    help: 'Plays a sound once.',
    sentence: '<sound>',
    spellings: ['play sound <sound> [when <when>]'],
    holes: { sound: hole('sound'), when },
  },
  'play-music': {
    in: STATEMENT,
    label: 'Play music',
    help: 'Starts a piece of music in place of any other.',
    sentence: '<music> [<looping>]',
    spellings: ['play music <music> [<looping>] [when <when>]'],
    holes: { music: hole('music'), looping: flag('looping'), when },
  },
  'stop-music': {
    in: STATEMENT,
    label: 'Stop the music',
    help: 'Stops whatever music is playing.',
    sentence: '',
    spellings: ['stop music [when <when>]'],
    holes: { when },
  },
  'play-ambient': {
    in: STATEMENT,
    label: 'Play an ambient sound',
    help: 'Loops a sound in the background.',
    sentence: '<sound> [in <bed>]',
    spellings: ['play ambient <sound> [in <bed>] [when <when>]'],
    holes: { sound: hole('sound'), bed, when },
  },
  'stop-ambient': {
    in: STATEMENT,
    label: 'Stop an ambient sound',
    help: 'Silences one background loop.',
    sentence: '[in <bed>]',
    spellings: ['stop ambient [in <bed>] [when <when>]'],
    holes: { bed, when },
  },
  'show-image': {
    in: STATEMENT,
    label: 'Show an image',
    help: 'Shows a picture.',
    sentence: '<image> [in <layer>]',
    spellings: ['show image <image> [in <layer>] [when <when>]'],
    holes: { image: hole('image'), layer: optional(hole('layer')), when },
  },
  'hide-image': {
    in: STATEMENT,
    label: 'Hide the image',
    help: 'Takes the picture away.',
    sentence: '',
    spellings: ['hide image [when <when>]'],
    holes: { when },
  },
  transition: {
    in: STATEMENT,
    label: 'Transition',
    help: 'Asks for a visual effect, such as a fade.',
    sentence: '<effect>',
    spellings: ['transition <effect> [when <when>]'],
    holes: { effect: hole('word'), when },
  },
  clear: {
    in: STATEMENT,
    label: 'Clear media',
    help: 'Stops all sound and takes all pictures away.',
    sentence: '',
    spellings: ['clear [when <when>]'],
    holes: { when },
  },
  emit: {
    in: STATEMENT,
    label: 'Emit an event',
    help: 'Announces an event that machines and channels can answer.',
    sentence: '<event> [with <fields>]',
    spellings: ['emit <event> [with <fields>] [when <when>]'],
    holes: { event: hole('words'), fields: optional(list(inline('setting'), 'and')), when },
  },
} as const satisfies Record<string, Form>;
