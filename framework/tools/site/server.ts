// A plain file server for this computer alone, as any static host would be.

import { createReadStream, statSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { extname, join, normalize } from 'node:path';

// Browsers tell pictures and sounds by their contents.
export const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.pdf': 'application/pdf',
};

function send(response: ServerResponse, folder: string, path: string): void {
  const file = join(
    folder,
    normalize(`/${decodeURIComponent(path)}`),
    path === '' || path.endsWith('/') ? 'index.html' : '',
  );
  const status = statSync(file);
  if (status.isDirectory()) {
    response.writeHead(301, { Location: `./${path.split('/').at(-1)}/` }).end();
    return;
  }
  response.writeHead(200, {
    'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
    'Content-Length': status.size,
  });
  createReadStream(file)
    .on('error', () => response.destroy())
    .pipe(response);
}

// The folder appears at `top`, which starts and ends with "/". Port 0 is any that is free.
export function serve(folder: string, port: number, top = '/'): Promise<Server> {
  const server = createServer((request, response) => {
    try {
      const { pathname } = new URL(request.url ?? '', 'http://localhost');
      if (!pathname.startsWith(top)) throw new Error('outside the site');
      send(response, folder, pathname.slice(top.length));
    } catch {
      response.writeHead(404).end('The site has no such page.');
    }
  });
  return new Promise((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', () => resolve(server)));
}
