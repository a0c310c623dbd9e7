// A bare static server on loopback, for make run, the browser tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const siteFolder = fileURLToPath(new URL("../web/dist", import.meta.url));

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * @param {Record<string, string>} folders the folder to serve under each path, such as "/"
 * @param {number} [port] any free one by default
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve(folders, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname));
      const prefix = Object.keys(folders).find((start) => path.startsWith(start)) ?? "";
      const file = join(folders[prefix], path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
      const content = await readFile(file);
      response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(content);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const site = { "/": siteFolder };
  const { address } = await serve(site, Number(process.env.PORT ?? 8080)).catch(() => serve(site));
  console.log(`Anneal Playground is at ${address}`);
}
