import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import type { Dialect } from '../language/dialect';
import type { Cost, Finding, SharpeeRule } from './sharpee/rule';
import { StoryView } from './sharpee/story-view';
import { applyChange, type Change, type Edit } from '../compiler/text/change';
import { type Position, type Span, startOf } from '../compiler/text/span';
import { Claims, deepestFirst } from './claims';
import { SourceMap } from './source-map';

export interface Remark {
  readonly message: string;
  /** The place that it is about, in the story as it was given. */
  readonly at?: Position;
}

export interface Note extends Remark {
  /** `refused` is something that Sharpee will not run, and that only the author can mend. */
  readonly kind: Cost | 'refused';
}

/** Something that only the author knows, with the answer that stands until they give one. */
export interface Question {
  readonly key: string;
  readonly ask: string;
  readonly answer: string;
}

export type Answers = Readonly<Record<string, string>>;

/** Works out a change to the story as it now is. It may be asked twice, and only its last answer is used. */
export type Rewrite = (conversion: Conversion) => Change;

function keyOf({ message, at }: Remark): string {
  return `${at?.file}:${at?.offset}:${message}`;
}

/** A story on its way to another dialect. Each pass edits the text, and the next sees it compiled afresh. */
export class Conversion extends StoryView {
  readonly notes: Note[] = [];
  /** Repairs after which the story plays as it did. */
  readonly rewrites: Remark[] = [];
  readonly questions = new Map<string, Question>();
  private readonly sourceMap = new SourceMap();
  private readonly said = new Set<string>();
  private readonly findings = new Map<SharpeeRule, readonly Finding[]>();

  constructor(
    story: Compilation,
    dialect: Dialect,
    private readonly answers: Answers,
  ) {
    super(story, dialect);
  }

  /** What breaks a rule in the story as it now is. */
  findingsOf(rule: SharpeeRule): readonly Finding[] {
    const findings = this.findings.get(rule) ?? rule.find(this);
    this.findings.set(rule, findings);
    return findings;
  }

  /** The story as it would be after a change. */
  preview(change: Change): Compilation {
    return compile(applyChange(this.sources, change));
  }

  apply(change: Change, result?: Compilation): void {
    if (change.length === 0) return;
    const before = this.sources;
    this.story = result ?? this.preview(change);
    this.findings.clear();
    this.sourceMap.add(before, this.sources, change);
  }

  /**
   * Makes rewrites of which none reads what another writes, so that they can share a compile. One that touches an
   * earlier one's text waits for it, and is worked out again.
   */
  rewrite(...rewrites: readonly Rewrite[]): void {
    const claims = new Claims(this.sources);
    let waiting: Change = [];
    for (const [at, rewrite] of rewrites.entries()) {
      const change = rewrite(this);
      if (!claims.take(change)) {
        this.apply(waiting);
        return this.rewrite(...rewrites.slice(at));
      }
      waiting = deepestFirst([...waiting, ...change]);
    }
    this.apply(waiting);
  }

  /** `about` lies in the text as it now is. A remark of no kind is a rewrite. */
  note(kind: Note['kind'] | undefined, message: string, about?: { readonly span: Span }): void {
    const remark = { message, at: about && this.sourceMap.origin(startOf(about.span)) };
    if (this.said.has(keyOf(remark))) return;
    this.said.add(keyOf(remark));
    if (kind) this.notes.push({ kind, ...remark });
    else this.rewrites.push(remark);
  }

  ask(key: string, ask: string, guess: string): string {
    const answer = (Object.hasOwn(this.answers, key) && this.answers[key]?.trim()) || guess;
    if (!this.questions.has(key)) this.questions.set(key, { key, ask, answer });
    return answer;
  }
}

/** The change less any edit that begins inside an earlier one, as when a block and a line within it both go. */
export function outermost(change: Change): Change {
  const kept: Edit[] = [];
  // An insertion stands before whatever else begins at its place.
  const reach = ({ start, end }: Edit): number => (start === end ? Number.MAX_SAFE_INTEGER : end);
  for (const edit of change.toSorted(
    (a, b) => a.file.localeCompare(b.file) || a.start - b.start || reach(b) - reach(a),
  )) {
    const last = kept.at(-1);
    if (!last || last.file !== edit.file || edit.start >= last.end) kept.push(edit);
    else if (edit.end > last.end) kept[kept.length - 1] = { ...last, end: edit.end };
  }
  return kept;
}
