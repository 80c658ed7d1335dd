import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import * as Y from 'yjs';
import { type Bytes, fingerprint } from '../storage/files';
import { describeSize } from '../storage/limits';
import { Id } from '../storage/records';
import { API_PATH, Label, type LinkAccess, NewLink, REFUSALS } from '../team/protocol';
import type { Role } from '../team/roles';
import type { ServerContext } from './context';
import { pacer } from './limits';
import { checkAccess, type Link, linksOf, linkWith, makeLink, managedBy, revokeLink } from './links';
import { tooLargeProject } from './live-project';
import { isOwnOrigin, OTHER_ORIGIN } from './origin';
import * as projects from './projects';
import { asRefusal, refuse } from './refusal';
import { Trial } from './trial';

export interface ApiEnv {
  Variables: { link: Link; project: string };
}

export type Api = Hono<ApiEnv>;

export function parsed<T>(schema: v.GenericSchema<unknown, T>, given: unknown): T {
  const result = v.safeParse(schema, given);
  return result.success
    ? result.output
    : refuse('malformed', `The server cannot read that request: ${result.issues[0].message}.`);
}

/** How many to pass over, from a query. */
export function parsedOffset(given = '0'): number {
  return Number(parsed(v.pipe(v.string(), v.regex(/^\d{1,9}$/)), given));
}

/** Checks the link against the project in the path, if there is one. */
export const needs =
  (role: Role): MiddlewareHandler<ApiEnv> =>
  (context, next) => {
    const project = context.req.param('project');
    checkAccess(context.var.link, project, role);
    if (project !== undefined) context.set('project', parsed(Id, project));
    return next();
  };

const bytesOf = async ({ req }: Context): Promise<Bytes> => new Uint8Array(await req.arrayBuffer());
const BINARY = { 'content-type': 'application/octet-stream' };

const upTo = (maxSize: number, what: string): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: () => refuse('tooLarge', `${what} may be ${describeSize(maxSize)} at most.`) });

function addProjects(api: Api, { database, limits }: ServerContext, enforceLinks: () => Promise<void>): void {
  api.get('/projects', needs('owner'), async (context) => context.json(await projects.listProjects(database)));
  api.post(
    '/projects',
    needs('owner'),
    bodyLimit({ maxSize: limits.documentBytes, onError: () => tooLargeProject(limits) }),
    async (context) => {
      const { seed, title } = parsed(v.object({ seed: Id, title: Label }), context.req.query());
      const state = await bytesOf(context);
      if (!new Trial().attempt(state)) refuse('malformed', 'That is only part of a project.');
      return context.json({ id: await projects.addProject(database, seed, title, state) }, 201);
    },
  );
  api.get('/projects/:project', needs('comment'), async (context) =>
    context.json(await projects.projectDetails(database, context.var.project)),
  );
  api.delete('/projects/:project', needs('owner'), async (context) => {
    await projects.removeProject(database, context.var.project);
    await enforceLinks();
    return context.body(null, 204);
  });
  api.get('/projects/:project/state', needs('comment'), async (context) => {
    const { doc } = await projects.loadDocument(database, context.var.project);
    return context.body(Y.encodeStateAsUpdate(doc) as Bytes, 200, BINARY);
  });
  api.get('/projects/:project/changes', needs('comment'), async (context) => {
    const skip = parsedOffset(context.req.query('skip'));
    return context.json(await projects.listChanges(database, context.var.project, skip));
  });
}

function addFiles(api: Api, { database, limits }: ServerContext): void {
  const path = '/projects/:project/files/:print';
  api.get(path, needs('comment'), async (context) => {
    const bytes = await projects.getFile(database, context.var.project, parsed(Id, context.req.param('print')));
    return bytes ? context.body(bytes, 200, BINARY) : context.text('The server does not have that file yet.', 404);
  });
  api.put(path, needs('edit'), upTo(limits.fileBytes, 'A shared file'), async (context) => {
    const [{ project }, print, bytes] = [context.var, context.req.param('print'), await bytesOf(context)];
    if (fingerprint(bytes) !== print) refuse('malformed', 'The file did not arrive whole.');
    const hasRoom = async (): Promise<boolean> => {
      const held = await projects.sizeOfFiles(database, project, print);
      return held.bytes + bytes.length <= limits.filesBytes && held.count < limits.files;
    };
    if (!(await hasRoom())) {
      await projects.compact(database, project);
      if (!(await hasRoom()))
        refuse(
          'tooLarge',
          `A shared project may hold ${limits.files} files, of ${describeSize(limits.filesBytes)} in all.`,
        );
    }
    await projects.putFile(database, project, print, bytes);
    return context.body(null, 204);
  });
}

function addLinks(api: Api, { database, limits }: ServerContext, enforceLinks: () => Promise<void>): void {
  const path = '/projects/:project/links';
  api.get('/link', ({ var: { link }, json }) =>
    json({ role: link.role, project: link.project ?? undefined } satisfies LinkAccess),
  );
  api.get(path, needs('edit'), async ({ var: { link, project }, json }) =>
    json(managedBy(link, await linksOf(database, project))),
  );
  api.post(path, needs('edit'), upTo(limits.smallMessageBytes, 'A request'), async (context) => {
    const { link, project } = context.var;
    const wanted = parsed(v.pipe(v.string(), v.parseJson(), NewLink), await context.req.text());
    await projects.projectDetails(database, project);
    if ((await linksOf(database, project)).length >= limits.links)
      refuse('tooLarge', `A project may have ${limits.links} links at most.`);
    return context.json(await makeLink(database, link, project, wanted), 201);
  });
  api.delete(`${path}/:id`, needs('edit'), async (context) => {
    const [{ link, project }, id] = [context.var, context.req.param('id')];
    const links = await linksOf(database, project);
    const isAmong = (some: typeof links): boolean => some.some((one) => one.id === id);
    if (isAmong(links) && !isAmong(managedBy(link, links)))
      refuse('role', 'Only the owner, or whoever made that link, can revoke it.');
    if (isAmong(links)) await revokeLink(database, id);
    await enforceLinks();
    return context.body(null, 204);
  });
}

/** Every request shows a link's token as its bearer. A refusal is a sentence, in plain text. */
export function createApi(server: ServerContext, enforceLinks: () => Promise<void>): Api {
  const { database, limits, log } = server;
  const api = new Hono<ApiEnv>().basePath(`/${API_PATH}`);
  const pacers = new Map<string, () => boolean>();
  api.use(async (context, next) => {
    context.header('cache-control', 'no-store');
    context.header('x-content-type-options', 'nosniff');
    if (!isOwnOrigin(context.req.header('origin'), context.req.header('host'))) refuse('role', OTHER_ORIGIN);
    const link = await linkWith(database, context.req.header('authorization')?.replace(/^Bearer /, '') ?? '');
    const isWithinRate = pacers.get(link.id) ?? pacer(limits);
    pacers.set(link.id, isWithinRate);
    if (!isWithinRate())
      refuse('tooMany', `Too many requests came at once: the limit is ${limits.perSecond} a second.`);
    context.set('link', link);
    await next();
  });
  addProjects(api, server, enforceLinks);
  addFiles(api, server);
  addLinks(api, server, enforceLinks);
  api.onError((error, context) => {
    const { kind, message } = asRefusal(error, log);
    // A socket's codes are HTTP's, behind a 4.
    return context.text(message, (REFUSALS[kind] - 4000) as ContentfulStatusCode);
  });
  return api;
}
