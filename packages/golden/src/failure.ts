/** One screen could not be captured. The others go on. */
export class CaptureFailure extends Error {}

/** Nothing can be captured on this machine. The message says what to install. */
export class MissingTool extends Error {}

/** Gives the failure in place of the result. */
export async function attempt<Result>(work: Promise<Result>): Promise<Result | CaptureFailure> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof CaptureFailure) return error;
    throw error;
  }
}
