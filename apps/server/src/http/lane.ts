import { MessageChannel, Worker } from "node:worker_threads";
import { Refusal } from "@screens/workspace";
import { packagePath } from "../package-path.ts";
import type { Operations, Reply, Task } from "./operations.ts";

/** Runs operations one after another on a thread of its own. A thread that dies is replaced. */
export class Lane {
  #worker: Worker | undefined;

  constructor() {
    this.#started();
  }

  run<Name extends keyof Operations>(
    name: Name,
    ...args: Parameters<Operations[Name]>
  ): Promise<Awaited<ReturnType<Operations[Name]>>> {
    const { port1: replies, port2: port } = new MessageChannel();
    this.#started().postMessage({ name, args, port } satisfies Task, [port]);
    return new Promise((resolve, reject) => {
      replies.once("message", (reply: Reply<Awaited<ReturnType<Operations[Name]>>>) => {
        if ("result" in reply) resolve(reply.result);
        else
          reject(
            "refusal" in reply
              ? new Refusal(reply.refusal.kind, reply.refusal.problem)
              : reply.error,
          );
      });
      replies.once("close", () => reject(new Error(`The thread that ran ${name} stopped.`)));
    });
  }

  async close(): Promise<void> {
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
