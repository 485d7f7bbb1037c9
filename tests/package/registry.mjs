// An npm registry on this machine that has just the given tarballs. It runs as a worker thread, since the tests block
// theirs, and posts its address.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { parentPort, workerData as tarballs } from "node:worker_threads";

const answers = new Map();
const server = http.createServer((request, response) => {
  const answer = answers.get(decodeURIComponent(request.url));
  response.writeHead(answer ? 200 : 404).end(answer ?? "{}");
});

server.listen(0, "127.0.0.1", () => {
  const address = `http://127.0.0.1:${server.address().port}`;
  for (const tarball of tarballs) {
    const manifest = JSON.parse(execFileSync("tar", ["-xzOf", tarball, "package/package.json"]));
    const { name, version } = manifest;
    const bytes = fs.readFileSync(tarball);
    const location = `/${name}/-/${path.basename(name)}-${version}.tgz`;
    const dist = { tarball: address + location, shasum: createHash("sha1").update(bytes).digest("hex") };
    const versions = { [version]: { ...manifest, dist } };
    const time = { [version]: new Date(0) };
    answers.set(location, bytes);
    answers.set(`/${name}`, JSON.stringify({ name, "dist-tags": { latest: version }, versions, time }));
  }
  parentPort.postMessage(address);
});
