import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { companyOf } from '../../src/studio/team/presence';
import { colourOf } from '../../src/studio/team/presence-format';
import { useProject } from '../studio/context';
import { Menu } from '../ui/Menu';
import { Button } from '../ui/parts';

const MOST_AVATARS = 3;
const ACTS = ['pointerdown', 'keydown', 'wheel'] as const;
const NO_ACT = new Set(['Tab', 'Shift', 'Control', 'Alt', 'Meta']);

export const personClass = (name: string): string => `person-${colourOf(name)}`;

export function Avatar({ name }: { readonly name: string }): JSX.Element {
  const [first] = new Intl.Segmenter().segment(name);
  return (
    <span className={`team-avatar ${personClass(name)}`} aria-hidden>
      {first?.segment.toUpperCase()}
    </span>
  );
}

export function NameTag({ name }: { readonly name: string }): JSX.Element {
  return <span className={`team-tag truncate ${personClass(name)}`}>{name}</span>;
}

/** Who else is here. Choosing one follows them. */
export function People(): JSX.Element | null {
  const company = companyOf(useProject());
  const { peers, leader } = useStore(company);
  useEffect(() => {
    const tell = ({ target }: Event): void =>
      company.tell({
        row:
          target instanceof Element ? target.closest<HTMLElement>('[data-script-row]')?.dataset.scriptRow : undefined,
      });
    addEventListener('focusin', tell);
    return () => removeEventListener('focusin', tell);
  }, [company]);
  if (peers.length === 0) return null;
  const names = peers.map(({ name }) => name);
  const items = peers.map(({ page, name, view, mode }) => ({
    label: `${page === leader?.page ? 'Stop following' : 'Follow'} ${name}${names.indexOf(name) === names.lastIndexOf(name) ? '' : ` (${page.slice(-4)})`}`,
    hint: (mode === 'source' ? mode : view).slice(0, 20),
    run: () => company.follow(page === leader?.page ? undefined : page),
  }));
  const shown = peers.length > MOST_AVATARS ? peers.slice(0, MOST_AVATARS - 1) : peers;
  return (
    <Menu groups={[items]}>
      <Button look="quiet team-people" aria-label={`Also here: ${names.join(', ')}`} title={names.join(', ')}>
        {shown.map(({ page, name }) => (
          <Avatar key={page} name={name} />
        ))}
        {shown.length < peers.length && <span className="team-avatar more">+{peers.length - shown.length}</span>}
      </Button>
    </Menu>
  );
}

/** Frames the stage while it follows someone, which any act of one's own ends. */
export function FollowBar(_: object): JSX.Element | null {
  const company = companyOf(useProject());
  const name = useStore(company, ({ leader }) => leader?.name);
  const row = useStore(company, ({ leader }) => leader?.row);
  useEffect(() => {
    if (name === undefined) return;
    const life = new AbortController();
    function stop(event: Event): void {
      const isAboutFollowing = event.target instanceof Element && event.target.closest('.team-people, [role=menu]');
      if (!isAboutFollowing && !(event instanceof KeyboardEvent && NO_ACT.has(event.key))) company.follow(undefined);
    }
    for (const act of ACTS) addEventListener(act, stop, { capture: true, passive: true, signal: life.signal });
    return () => life.abort();
  }, [company, name]);
  useEffect(() => {
    if (row) document.querySelector(`[data-script-row="${CSS.escape(row)}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [row]);
  if (name === undefined) return null;
  return (
    <div className={`team-following ${personClass(name)}`}>
      <p role="status" className="truncate">
        Following <strong>{name}</strong>. Click or press a key to stop.
      </p>
    </div>
  );
}

/** Who is in a row of the Script view. */
export function RowPresence({ id }: { readonly id: string }): JSX.Element | null {
  const names = useStore(
    companyOf(useProject()),
    useShallow(({ peers }) => peers.filter(({ view, row }) => view === 'script' && row === id).map(({ name }) => name)),
  );
  if (names[0] === undefined) return null;
  return (
    <div className={`team-ring in-row ${personClass(names[0])}`}>
      <div className="team-tags">
        {[...new Set(names)].map((name) => (
          <NameTag key={name} name={name} />
        ))}
      </div>
    </div>
  );
}
