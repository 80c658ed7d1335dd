import type { Model } from '../compiler/analysis/model';
import { rowsOfThread } from '../compiler/program/cast';
import type { Site } from '../compiler/program/ids';
import type { Program, Projection } from '../compiler/program/program';
import { MARKER, type Prose } from '../compiler/program/text';
import { branchesOf, isRefusalStatement } from '../compiler/program/walk';
import { declarationOf } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import type { ChannelEvent, TextEvent, TurnEvent } from '../runtime/events';
import { rungAt } from '../runtime/schedule/meters';
import { slotsById } from './worded-slots';
import type { Slot } from './slot';

/** Which rows a turn's events show to the player. */

const PARSER_REPLY = 'stock:parser/';

/**
 * The words of the page, its menus and its hints, and the small parts of replies, leave no trace in events. A reply of
 * the parser is known by its words, unless it has too few.
 */
export const isTraced = ({ id, text }: Slot): boolean =>
  !id.startsWith('stock:') || (id.startsWith(PARSER_REPLY) && !/^\{.*\}$/.test(text));

class Index<Key> {
  private readonly slots = new Map<Key | undefined, Slot[]>();

  add(keys: readonly Key[], ...slots: readonly Slot[]): void {
    for (const key of keys) this.slots.set(key, [...this.at(key), ...slots]);
  }

  at(key: Key | undefined): readonly Slot[] {
    return this.slots.get(key) ?? [];
  }
}

/** Whether a text has all of a template's own words, in order. */
function fits(template: string, text: string): boolean {
  let from = 0;
  return template.split(MARKER).every((part, at) => {
    if (at % 2 === 1) return true;
    const found = text.indexOf(part.trim(), from);
    from = found + part.trim().length;
    return found >= 0;
  });
}

const LIST_JOINT = /(, | and | or | \((?:holding|on|in) |\))/;
/** A name may have joints of its own: “salt, pepper and mustard”. */
const MOST_JOINTS = 3;
const nameKey = (words: string): string => words.toLowerCase().replace(/^(the|an?|some) /, '');

/** What a piece would name if it were a name, or a list of them. */
function namesIn(piece: string): string[] {
  const parts = piece.split(LIST_JOINT);
  const names: string[] = [];
  for (let from = 0; from < parts.length; from += 2)
    for (let to = from; to < parts.length && to <= from + 2 * MOST_JOINTS; to += 2)
      names.push(nameKey(parts.slice(from, to + 1).join('')));
  return names;
}

function phrasesIn(projection: Projection): string[] {
  if (projection.kind === 'record') return projection.members.flatMap(({ value }) => phrasesIn(value));
  return projection.kind === 'phrase' ? [projection.text] : [];
}

export class Meetings {
  /** By the site that a piece of text has. */
  private readonly written = new Index<Site>();
  /** By the site of an event whose text must also hold theirs, since it has no piece of its own. */
  private readonly quoted = new Index<Site>();
  /** By the site of a topic that ran, a rung that was climbed, or a step or chapter that was reached. */
  private readonly reached = new Index<Site>();
  private readonly named = new Index<string>();
  private readonly stock = new Index<string>();
  private readonly channels = new Index<string>();
  /** The parser's replies, whose events have no key. */
  private readonly wordings: Slot[] = [];
  private readonly program: Program;
  /** The title and the first rank stand on the page before any turn. */
  readonly atStart: readonly string[];

  constructor(model: Model) {
    const program = (this.program = model.draft);
    const slots = slotsById(model);
    for (const slot of slots.values()) if (isTraced(slot)) this.file(model, slot);
    this.fileTalk();
    const { entities, arcs, ranks, channels, phrases } = program;
    const rowsOf = (texts: readonly Prose[]): Slot[] => texts.flatMap(({ site }) => this.written.at(site));
    for (const { site, headings = [] } of entities) this.quoted.add([site], ...rowsOf(headings));
    for (const { site, steps } of arcs.flatMap(({ chapters }) => chapters))
      this.quoted.add([site], ...steps.flatMap((step) => this.reached.at(step.site)));
    for (const { name, returns } of channels)
      for (const key of phrasesIn(returns))
        this.channels.add([name], ...rowsOf(phrases.flatMap((one) => (one.key === key ? one.variants : []))));
    const first = this.reached.at(ranks?.rungs[rungAt(ranks, 0)]?.site);
    this.atStart = [slots.get('story:title') ?? [], first].flat().map(({ id }) => id);
  }

  private file(model: Model, slot: Slot): void {
    const { id, kind, sites, message, node, text } = slot;
    const what = id.slice(0, id.search(/[:#]/));
    if (kind === 'stock' && message !== undefined) this.stock.add([message], slot);
    if (id.startsWith(PARSER_REPLY)) this.wordings.push(slot);
    else if (kind === 'name') this.named.add([nameKey(text)], slot);
    else if (kind === 'topic' || (kind === 'progress' && what !== 'summary')) this.reached.add(sites, slot);
    else if (what === 'manner' || what === 'value') this.quoted.add(sites, slot);
    else if (what === 'channel' && node) {
      const site = model.siteOf.get(declarationOf(node));
      this.channels.add(
        this.program.channels.flatMap((channel) => (channel.site === site ? channel.name : [])),
        slot,
      );
    } else this.written.add(sites, slot);
  }

  /** A thread is raised through any of its rows, and a topic is raised even if it refuses. */
  private fileTalk(): void {
    const { program, reached } = this;
    for (const thread of program.cast?.people.flatMap(({ threads }) => threads) ?? [])
      reached.add(
        rowsOfThread(thread).map(({ site }) => site),
        ...reached.at(thread.site),
      );
    for (const { site, body } of branchesOf(program))
      reached.add(
        body.filter(isRefusalStatement).map((refusal) => refusal.site),
        ...reached.at(site),
      );
  }

  private inText({ site, text, pieces, message }: TextEvent): Slot[] {
    const override = message === undefined ? undefined : this.program.messages.find(({ key }) => key === message);
    const isOverridden = override !== undefined && pieces.some(({ phrase }) => phrase === override.site);
    const isParsers = message === undefined && site === undefined && pieces.every((piece) => piece.site === undefined);
    return [
      ...(isOverridden ? [] : this.stock.at(message)),
      ...(isParsers ? this.wordings.filter((slot) => isWording(slot, text)) : []),
      ...this.reached.at(site),
      ...pieces.flatMap((piece) => [
        ...this.written.at(piece.site),
        ...namesIn(piece.text).flatMap((name) => this.named.at(name)),
      ]),
      ...this.quoted.at(site).filter((slot) => text.includes(slot.text.trim())),
    ];
  }

  private inChannel({ channel, value }: ChannelEvent): Slot[] {
    const sent = JSON.stringify(value);
    const isSent = ({ text }: Slot): boolean =>
      fits(
        JSON.stringify(text)
          .slice(1, -1)
          .replace(/\([\w-]+\)/g, '{}'),
        sent,
      );
    return this.channels.at(channel).filter(isSent);
  }

  private inEvent(event: TurnEvent): readonly Slot[] {
    switch (event.kind) {
      case 'text':
        return this.inText(event);
      case 'channel':
        return this.inChannel(event);
      case 'why':
        return event.outcome === 'ran' || event.outcome === 'refused' ? this.reached.at(event.site) : [];
      default:
        return 'site' in event ? this.reached.at(event.site) : [];
    }
  }

  /** Their ids, in reading order. Only a narrator that explains tells of topics. */
  rowsIn(events: readonly TurnEvent[]): string[] {
    return events.flatMap((event) => this.inEvent(event).map(({ id }) => id));
  }
}

/** Its words begin and end the text, so that a short one is not found in every sentence. */
function isWording({ text: template }: Slot, text: string): boolean {
  const parts = template.split(MARKER);
  return text.startsWith(parts[0] ?? '') && text.endsWith(parts.at(-1)?.trimEnd() ?? '') && fits(template, text);
}

export const meetingsOf: (model: Model) => Meetings = remembering((model: Model) => new Meetings(model));
