// A small client of the Language Server Protocol, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";

export class Client {
  #received = Buffer.alloc(0);
  /** @type {any[]} */
  #messages = [];
  /** @type {(value?: unknown) => void} */
  #wake = () => {};
  #lastId = 0;
  /** Called with each request that the server makes.
   * @type {(request: any) => void} */
  onRequest = () => {};

  /** @param {string[]} command @param {import("node:child_process").SpawnOptionsWithoutStdio} options */
  constructor(command, options = {}) {
    const [program, ...words] = command;
    this.process = spawn(program, words, { ...options, stdio: ["pipe", "pipe", "inherit"] });
    this.exited = once(this.process, "exit");
    this.process.stdout.on("data", (piece) => this.#receive(piece));
  }

  /** @param {Buffer} piece */
  #receive(piece) {
    this.#received = Buffer.concat([this.#received, piece]);
    for (let end; (end = this.#received.indexOf("\r\n\r\n")) >= 0;) {
      const length = Number(/content-length: (\d+)/i.exec(this.#received.toString("latin1", 0, end))?.[1]);
      if (this.#received.length < end + 4 + length) break;
      const message = JSON.parse(this.#received.toString("utf8", end + 4, end + 4 + length));
      if (message.method && "id" in message) this.onRequest(message);
      this.#messages.push(message);
      this.#received = this.#received.subarray(end + 4 + length);
    }
    this.#wake();
  }

  /** Takes the first message that passes the test, waiting for it if need be.
   * @param {(message: any) => boolean} test */
  async take(test) {
    for (;;) {
      const index = this.#messages.findIndex(test);
      if (index >= 0) return this.#messages.splice(index, 1)[0];
      await new Promise((resolve) => (this.#wake = resolve));
    }
  }

  /** @param {string} body */
  sendBody(body) {
    this.process.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  /** @param {object} message */
  send(message) {
    this.sendBody(JSON.stringify({ jsonrpc: "2.0", ...message }));
  }

  /** @param {string} method @param {object} [params] */
  notify(method, params) {
    this.send({ method, params });
  }

  /** @param {string} method @param {object} [params] */
  request(method, params) {
    const id = ++this.#lastId;
    this.send({ id, method, params });
    return this.take((message) => message.id === id && !message.method);
  }

  async stop() {
    await this.request("shutdown");
    this.notify("exit");
    return (await this.exited)[0];
  }
}
