import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { builtFile } from './built-file';
import { Failure, reasonOf } from './failure';
import { print } from './terminal';

/** Fixed, because the browser keeps projects by address and another port would hide them. */
export const DEFAULT_PORT = 4680;

/** A page of another site can reach loopback under a name of its own, which it then sends as the host. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export function studioFiles(): RequestListener {
  const root = fileURLToPath(builtFile('../studio'));
  if (!existsSync(join(root, 'index.html')))
    throw new Failure('The studio has not been built. Run “npm run build” first.', 2);
  const files = sirv(root, {
    // This looks at the disk for each request. A list made at the start would end the server after a rebuild.
    dev: true,
    etag: true,
    setHeaders: (response, path) => {
      response.setHeader('x-content-type-options', 'nosniff');
      // Only the names under assets/ change with their contents.
      response.setHeader('cache-control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    // The studio asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
    else files(request, response);
  };
}

export function serve(port: number): Promise<void> {
  const studio = studioFiles();
  const server = createServer((request, response) =>
    LOOPBACK_HOST.test(request.headers.host ?? '') ? studio(request, response) : response.writeHead(403).end(),
  );
  return new Promise((resolve, reject) => {
    server.on('error', (error: NodeJS.ErrnoException) =>
      reject(
        new Failure(
          error.code === 'EADDRINUSE'
            ? `Port ${port} is in use, perhaps by another Fretboard. Stop that, or choose another with --port. The browser keeps projects for each port apart.`
            : `Cannot serve on port ${port}: ${reasonOf(error)}.`,
          2,
        ),
      ),
    );
    server.listen(port, '127.0.0.1', () => {
      print(`Fretboard is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      resolve();
    });
  });
}
