// A thread that runs the operations which read the legacy or write files, so the server never blocks.
import { parentPort } from "node:worker_threads";
import { Refusal } from "@screens/workspace";
import { OPERATIONS, type Reply, type Task } from "./operations.ts";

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
  task.port.postMessage(await replyTo(task));
  task.port.close();
});
