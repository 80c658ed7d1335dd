import { type MessageKey, STOCK_MESSAGES } from '../../actions/messages';
import type { Entity } from '../../compiler/program/entity';
import { insertTopText } from '../../compiler/syntax/placing';
import type { Change } from '../../compiler/text/change';
import { capitalize, foldName } from '../../compiler/text/names';
import type { StoryView } from './story-view';

/** Asks the author for what only they know, and gives the answer that stands. */
export type Ask = (key: string, question: string, guess: string) => string;

const LIMBO = 'Limbo';

export function isLimbo({ kind, name, exits }: Entity): boolean {
  return kind === 'room' && exits.length === 0 && name.replace(/-\d+$/, '') === LIMBO;
}

/** The declarations that a batch of repairs adds to the end of the story. Those that are alike are added once. */
export class Additions {
  private readonly blocks: string[] = [];
  private readonly names = new Set<string>();
  private known: Set<string> | undefined;

  constructor(
    private readonly view: StoryView,
    readonly ask: Ask = (_key, _question, guess) => guess,
  ) {}

  /** The name of a declaration that reads as `write` gives it, which is added unless the story has it. */
  declare(wanted: string, write: (name: string) => readonly string[]): string {
    const { view } = this;
    this.known ??= new Set(view.model.declarations.map((node) => view.text(node)));
    for (let count = 1; ; count++) {
      const name = count === 1 ? wanted : `${wanted}-${count}`;
      const block = view.indented(write(name));
      if (this.known.has(block)) return name;
      if (!this.claim(name)) continue;
      this.add(write(name));
      return name;
    }
  }

  /** A name that neither the story nor another repair of the batch has. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let count = 2; !this.claim(name); count++) name = `${wanted}-${count}`;
    return name;
  }

  add(lines: readonly string[]): void {
    const block = this.view.indented(lines);
    this.known?.add(block);
    this.blocks.push(block);
  }

  addOnce(lines: readonly string[]): void {
    if (!this.blocks.includes(this.view.indented(lines))) this.add(lines);
  }

  condition(wanted: string, condition: string): string {
    return this.declare(wanted, (name) => [`define condition ${name}: ${condition}`]);
  }

  /** A counter of its own, which is 0 or 1. */
  flag(wanted: string): string {
    const name = this.freeName(wanted);
    this.add([`define counter ${name} starts 0 between 0 and 1`]);
    return name;
  }

  /** `lines` are the text, at the margin. */
  phrase(wanted: string, lines: readonly string[]): string {
    const text = lines.map((line) => line && `  ${line}`);
    return this.declare(wanted, (name) => [`define phrase ${name}`, ...text, 'end phrase']);
  }

  /** The name of a room with no way in. */
  limbo(): string {
    return `the ${this.declare(LIMBO, (name) => [`create the ${name}`, '  a room'])}`;
  }

  /** A phrase that says what a stock message does in this story. It calls whatever it names `thing`. */
  stockReply(key: MessageKey, wanted: string, thing = 'that'): string {
    const override = this.view.model.draft.messages.find((message) => message.key === key);
    const text = override?.variants[0]?.text ?? STOCK_MESSAGES[key];
    const worded = text
      .replace(/\{(capitalize )?the \w+\}/g, (_, isFirst) => (isFirst ? capitalize(thing) : thing))
      .replace(/\{verb:(\S+) \w+\}/g, '$1');
    return this.phrase(wanted, worded.split('\n'));
  }

  /** How many declarations have been added, to go back to with `rewind`. */
  get count(): number {
    return this.blocks.length;
  }

  rewind(count: number): void {
    for (const block of this.blocks.splice(count)) this.known?.delete(block);
  }

  get change(): Change {
    return this.blocks.length > 0 ? [insertTopText(this.view, this.blocks.join('\n\n'))] : [];
  }

  private claim(name: string): boolean {
    if (this.view.isTaken(name) || this.names.has(foldName(name))) return false;
    this.names.add(foldName(name));
    return true;
  }
}
