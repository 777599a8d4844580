// A plain static host, which sends no special header and compresses nothing.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATH = "/some/where/";

/**
 * @param {string} folder
 * @param {(name: string, bytes: Buffer) => Promise<Buffer | string> | Buffer | string} [filter] may delay or change a file
 */
export async function host(folder, filter = (_, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(PATH.length) || "index.html";
    const bytes = pathname.startsWith(PATH) && (await readFile(join(folder, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    const body = await filter(name, bytes);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
