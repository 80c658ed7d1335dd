import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { isRefusal } from '../../engine/editing/gesture';
import { mergeTexts } from '../../engine/editing/merge-text';
import type { PlainOutcome } from '../../engine/service/protocol';
import type { Project } from '../../src/studio/project';
import { keepWords } from '../../src/studio/projects/unplaced';
import { useProject } from '../studio/context';

export interface StoryText {
  /** The text as the story has it. */
  readonly value: string;
  /** The revision of the story that `value` is from. */
  readonly revision: number;
  /** What the story makes of some typing: it drops a space at the end, say. */
  readonly settle: (typed: string) => string;
  /** `base` is the story's text that the typing began from. `takesOffer` accepts what the last write offered. */
  readonly onWrite: (typed: string, base: string, takesOffer: boolean) => Promise<PlainOutcome>;
  /** For a text that is costly to write, which is then written only when the typing stops. */
  readonly waitsForPause?: boolean;
  /** Typing that would take the field away, and so is written only on leaving. */
  readonly isUnfinished?: (typed: string) => boolean;
}

export interface ProseDraft {
  readonly text: string;
  readonly problem: string | undefined;
  /** What the story would add for this text if it were asked. */
  readonly offer: string | undefined;
  readonly takeOffer: () => void;
  readonly type: (text: string) => void;
  readonly leave: () => void;
}

interface Typing {
  text: string;
  base: string;
  /** The text that was last sent to the story. */
  sent: string | undefined;
  writes: number;
  typedAt?: number;
  lastWrite?: Promise<void>;
  isRefused?: boolean;
  hasOffer?: boolean;
  /** The revision that the last write made. An earlier value is this field's own old typing. */
  written: number;
}

/** Prose is written into the story this often while it is typed, which keeps it within a second of being saved. */
const INTERVAL_MS = 500;
const PAUSE_MS = 1000;

/** Half a marker would be written as text, and an empty field would take its line away. */
const canBeWritten = (text: string): boolean => text.trim() !== '' && text.lastIndexOf('{') <= text.lastIndexOf('}');

/** The story's text may be a line shorter than the typing, which would move a button from under a click. */
async function pointerReleased(): Promise<void> {
  if (document.body.matches(':active'))
    await new Promise((resolve) => addEventListener('pointerup', resolve, { once: true }));
}

/** A field that goes must not take refused words with it. */
function keepIfRefused(project: Project, own: Typing | undefined): void {
  if (own?.isRefused && own.text.trim() !== '')
    void project.studioNotices.reportErrors(() => keepWords(project, [own.text], 'What you typed'));
}

/** Keeps what is typed just as it is, while the story takes it and while someone else types in the same text. */
export function useProseDraft({
  value,
  revision,
  settle,
  onWrite,
  waitsForPause,
  isUnfinished,
}: StoryText): ProseDraft {
  const project = useProject();
  const { story, revisions } = project;
  const [text, setText] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [offer, setOffer] = useState<string>();
  const typing = useRef<Typing>(undefined);

  function write(own: Typing, takesOffer = false): void {
    const typed = (own.sent = own.text);
    own.writes++;
    own.lastWrite = onWrite(typed, own.base, takesOffer).then((outcome) => {
      own.writes--;
      own.isRefused = isRefusal(outcome);
      project.drafts.recheck();
      own.hasOffer = outcome.offer !== undefined;
      if (!own.isRefused) Object.assign(own, { base: settle(typed), written: revisions.current() });
      setProblem(isRefusal(outcome) ? `Not saved. ${outcome.refused}` : undefined);
      setOffer(outcome.offer);
    });
  }

  /** What was refused is tried again, since the story may have changed or the service have failed. */
  async function leave(): Promise<void> {
    const own = typing.current;
    if (!own) return;
    if (own.text !== own.sent || (own.isRefused && own.writes === 0)) write(own);
    await own.lastWrite;
    if (own.isRefused) return;
    await story.settled();
    void pointerReleased().then(() => {
      if (typing.current === own && own.text === own.sent && own.writes === 0) setText((typing.current = undefined));
    });
  }

  const begin = (): Typing => (typing.current ??= { text: value, base: value, sent: undefined, writes: 0, written: 0 });

  /** Once the field has gone nobody can take up an offer, so it is taken where that saves the words. */
  async function close(): Promise<void> {
    await leave();
    const own = typing.current;
    if (own?.isRefused && own.hasOffer) write(own, true);
    await own?.lastWrite;
    keepIfRefused(project, own);
  }

  const flush = useEffectEvent(leave);
  const finish = useEffectEvent(close);
  useEffect(() => {
    const release = project.drafts.hold(
      () => void flush(),
      () => typing.current?.isRefused === true,
      () => typing.current !== undefined && typing.current.text !== typing.current.sent,
    );
    return () => {
      release();
      void finish();
    };
  }, [project]);

  const keepWriting = useEffectEvent(() => {
    const own = typing.current;
    if (waitsForPause && performance.now() - (own?.typedAt ?? 0) < PAUSE_MS) return;
    if (own?.writes === 0 && own.text !== own.sent && canBeWritten(own.text) && !isUnfinished?.(own.text)) write(own);
  });
  const isTyping = text !== undefined;
  useEffect(() => {
    const timer = isTyping ? setInterval(() => keepWriting(), INTERVAL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isTyping]);

  // A write that is under way will itself be merged with what has come, and a newer value follows it.
  useLayoutEffect(() => {
    const own = typing.current;
    if (!own || own.writes > 0 || revision < own.written || value === own.base) return;
    const merged = mergeTexts(own.base, own.text, value);
    if (own.sent === own.text && settle(merged.text) === value) own.sent = merged.text;
    Object.assign(own, { text: merged.text, base: value });
    setText(merged.text);
    // oxlint-disable-next-line react/exhaustive-deps -- Only a new value is someone else's work.
  }, [value, revision]);

  return {
    text: text ?? value,
    problem,
    offer,
    takeOffer() {
      write(begin(), true);
      void leave();
    },
    leave: () => void leave(),
    type(typed) {
      if (project.edits.isReadOnly()) return;
      Object.assign(begin(), { text: typed, typedAt: performance.now() });
      setText(typed);
    },
  };
}
