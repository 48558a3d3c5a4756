import { MessageChannel, Worker } from "node:worker_threads";
import { Refusal } from "@screens/workspace";
import { packagePath } from "../package-path.ts";
import type { Live } from "./live.ts";
import type { Operations, Reply, Task } from "./operations.ts";

type ResultOf<Name extends keyof Operations> = Awaited<ReturnType<Operations[Name]>>;

/** Runs operations one after another on a thread of its own, which starts when it is first needed. */
export class Lane {
  #worker: Worker | undefined;
  #closed = false;

  /** `live` hears of the progress. */
  constructor(readonly live?: Live) {}

  /** For upkeep that nobody waits for. A failure is left for the request that meets it to report. */
  start<Name extends keyof Operations>(name: Name, ...args: Parameters<Operations[Name]>): void {
    this.run(name, ...args).catch(() => {});
  }

  run<Name extends keyof Operations>(
    name: Name,
    ...args: Parameters<Operations[Name]>
  ): Promise<ResultOf<Name>> {
    if (this.#closed) return Promise.reject(new Error("The server is stopping."));
    const { port1: replies, port2: port } = new MessageChannel();
    this.#started().postMessage({ name, args, port } satisfies Task, [port]);
    const { promise, resolve, reject } = Promise.withResolvers<ResultOf<Name>>();
    replies.on("message", (reply: Reply<ResultOf<Name>>) => {
      if ("progress" in reply) this.live?.report(replies, reply.progress);
      else if ("result" in reply) resolve(reply.result);
      else if ("error" in reply) reject(reply.error);
      else reject(new Refusal(reply.refusal.kind, reply.refusal.problem));
    });
    replies.once("close", () => {
      this.live?.report(replies, undefined);
      reject(new Error(`The thread that ran ${name} stopped.`));
    });
    return promise;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #started(): Worker {
    this.#worker ??= new Worker(packagePath("dist", "worker.js"))
      .on("error", (error) => console.error(error))
      .on("exit", () => {
        this.#worker = undefined;
      });
    return this.#worker;
  }
}
