import { type JSX, useEffect, useRef, useState } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { teamApi } from '../../src/studio/team/api';
import type { Membership } from '../../src/studio/team/membership';
import { linkFor, type LinkListing, type NewLink, SHARED_ROLES } from '../../src/studio/team/sharing';
import { useProject } from '../studio/context';
import { Select } from '../ui/fields';
import { Button, Chip, Section } from '../ui/parts';
import { TextField } from '../ui/TextField';
import { useAsking } from './asking';

const ROLES = {
  edit: { can: 'Edit', does: 'edits', tone: 'world' },
  comment: { can: 'Comment', does: 'comments', tone: 'rule' },
  play: { can: 'Only play', does: 'only plays', tone: 'phrase' },
} as const;

const nameOf = ({ label }: LinkListing): string => label || 'No label';

const madeWith = (links: readonly LinkListing[], id: string): LinkListing[] =>
  links.filter(({ parent }) => parent === id).flatMap((link) => [link, ...madeWith(links, link.id)]);

interface Fresh extends NewLink {
  readonly id: string;
  readonly address: string;
}

function FreshLink({ address, label, role }: Fresh): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('Copy it now: it is shown only this once.');
  useEffect(() => field.current?.focus(), []);
  function copy(): void {
    field.current?.select();
    // `navigator.clipboard` is missing over plain HTTP, and this is not.
    setNote(document.execCommand('copy') ? 'Copied.' : 'It is selected. Copy it with the keyboard.');
  }
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);
  return (
    <div className="stack team-fresh tone-success">
      <strong className="team-link">
        A link that {ROLES[role].does}
        {label && `, for ${label}`}
      </strong>
      <div className="row">
        <input
          ref={field}
          className="input mono grow"
          aria-label="The new link"
          readOnly
          value={address}
          onFocus={({ target }) => target.select()}
        />
        <Button onClick={copy}>Copy</Button>
      </div>
      <p role="status">
        {note}
        {isLoopback && ' This address works only on this computer. For others, start the server with --host.'}
      </p>
    </div>
  );
}

interface RowProps {
  readonly link: LinkListing;
  readonly links: readonly LinkListing[];
  readonly onRevoke: () => void;
}

function LinkRow({ link, links, onRevoke }: RowProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [parent, { length }] = [links.find(({ id }) => id === link.parent), madeWith(links, link.id)];
  const made = `${new Date(link.created).toLocaleDateString()}${parent ? ` · made with “${nameOf(parent)}”` : ''}`;
  const warning = `It stops working at once${length > 0 ? `, with ${counted(length, 'link')} made with it` : ''}.`;
  return (
    <li>
      <span className="grow team-link">
        <strong>{nameOf(link)}</strong>{' '}
        <span className={isAsking ? 'problem' : 'muted'} aria-live="polite">
          {isAsking ? warning : made}
        </span>
      </span>
      <Chip tone={ROLES[link.role].tone}>{ROLES[link.role].does}</Chip>
      <Button
        look="small danger"
        aria-label={`${isAsking ? 'Revoke now' : 'Revoke'}: ${nameOf(link)}`}
        onClick={() => (isAsking ? onRevoke() : setAsking(true))}
        onBlur={() => setAsking(false)}
      >
        {isAsking ? 'Revoke now' : 'Revoke'}
      </Button>
    </li>
  );
}

export function LinkList({ membership }: { readonly membership: Membership }): JSX.Element {
  const [api, { project, server }] = [teamApi(membership, useProject().signal), membership];
  const [links, setLinks] = useState<readonly LinkListing[]>([]);
  const [wanted, setWanted] = useState<NewLink>({ role: 'edit', label: '' });
  const [fresh, setFresh] = useState<Fresh>();
  const refresh = (): Promise<void> => api.links(project).then(setLinks);
  const { isBusy, problem, run } = useAsking(refresh);

  async function make(): Promise<void> {
    const { id, token } = await api.makeLink(project, wanted);
    setFresh({ ...wanted, id, address: linkFor(server, wanted.role, token) });
    setWanted({ ...wanted, label: '' });
    await refresh();
  }
  async function revoke(id: string): Promise<void> {
    await api.revokeLink(project, id);
    if (fresh?.id === id) setFresh(undefined);
    await refresh();
  }

  return (
    <>
      <form
        className="team-new-link"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) run(make);
        }}
      >
        <TextField
          key={fresh?.id}
          live
          label="Who the link is for"
          placeholder="Writers, playtesters…"
          value={wanted.label}
          onCommit={(label) => setWanted({ ...wanted, label })}
        />
        <Select
          label="They can"
          value={wanted.role}
          options={SHARED_ROLES.map((role) => [role, ROLES[role].can])}
          onChange={(value) => setWanted({ ...wanted, role: SHARED_ROLES.find((role) => role === value) ?? 'play' })}
        />
        <Button type="submit" look="primary">
          Make a link
        </Button>
      </form>
      {fresh && <FreshLink key={fresh.id} {...fresh} />}
      {problem}
      {links.length > 0 && (
        <Section title="Links">
          <ul className="lines team-links">
            {links.map((link) => (
              <LinkRow key={link.id} link={link} links={links} onRevoke={() => run(() => revoke(link.id))} />
            ))}
          </ul>
          <p className="muted">Revoking a link also ends every link that was made with it.</p>
        </Section>
      )}
    </>
  );
}
