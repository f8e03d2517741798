// A static server that behaves like GitHub Pages: gzip, and any sub-path.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = /** @type {Record<string, string>} */ ({
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
});

/**
 * Serves a folder on 127.0.0.1. Setting `folder` on the result deploys another in its place, and
 * setting `intercept` takes over each request for which it returns true.
 * @param {string} folder
 * @param {{ base?: string, port?: number }} [options] the sub-path, and a port (any free one if 0)
 */
export async function serve(folder, { base = "/", port = 0 } = {}) {
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const name = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    if (site.intercept(name, response)) return;
    const file = path.join(site.folder, name);
    const stats = pathname.startsWith(base) && fs.statSync(file, { throwIfNoEntry: false });
    if (!stats || !stats.isFile()) return response.writeHead(404).end("Not found");
    const key = `${file} ${stats.mtimeMs}`;
    if (!zipped.has(key)) zipped.set(key, gzipSync(fs.readFileSync(file)));
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(zipped.get(key));
  });
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    /** @type {(name: string, response: http.ServerResponse) => boolean} */
    intercept: () => false,
    url: `http://127.0.0.1:${address.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
