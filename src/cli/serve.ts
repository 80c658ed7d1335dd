import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { Failure, reasonOf } from './failure';
import { print } from './terminal';

/** Fixed, because the browser keeps projects by address and another port would hide them. */
export const DEFAULT_PORT = 4680;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
  '.md': 'text/plain; charset=utf-8',
};

/** Serves the files that `root` holds now, by their exact names, so no request can name anything else. */
export function serve(root: string, port: number): Promise<void> {
  if (!existsSync(join(root, 'index.html')))
    throw new Failure('The studio has not been built. Run “npm run build” first.', 2);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(root, name)).isFile(),
  );
  const files = new Map([
    ['/', 'index.html'],
    ...names.map((name) => [`/${encodeURI(name.replaceAll('\\', '/'))}`, name] as const),
  ]);
  const server = createServer((request, response) => {
    const name = files.get(request.url!.replace(/[?#].*/s, ''));
    const status = !/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')
      ? 403
      : request.method !== 'GET' && request.method !== 'HEAD'
        ? 405
        : name
          ? 200
          : 404;
    if (status !== 200) return void response.writeHead(status).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(name!)] ?? 'application/octet-stream',
      'x-content-type-options': 'nosniff',
      'cache-control': name!.startsWith('assets') ? 'max-age=31536000, immutable' : 'no-cache',
    });
    createReadStream(join(root, name!))
      .on('error', () => response.destroy())
      .pipe(response);
  });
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
