// A thread that runs the operations which read the legacy or write files, so the server never blocks.
import { parentPort } from "node:worker_threads";
import { listenToProgress } from "@screens/model";
import { Refusal } from "@screens/workspace";
import { OPERATIONS, type Reply, type Task } from "./operations.ts";

/** Work that is over sooner reports nothing. */
const REPORT_EVERY_MS = 200;

async function replyTo({ name, args }: Task): Promise<Reply> {
  try {
    return { result: await Reflect.apply(OPERATIONS[name], undefined, args) };
  } catch (error) {
    return error instanceof Refusal
      ? { refusal: { kind: error.kind, problem: error.problem } }
      : { error };
  }
}

parentPort?.on("message", async (task: Task) => {
  let last = performance.now();
  listenToProgress((progress) => {
    if (performance.now() - last < REPORT_EVERY_MS) return;
    last = performance.now();
    task.port.postMessage({ progress } satisfies Reply);
  });
  task.port.postMessage(await replyTo(task));
  task.port.close();
});
