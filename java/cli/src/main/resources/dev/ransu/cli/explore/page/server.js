const PATIENCE_MS = 10_000;
const RETRY_MS = 1000;

/** The server gave no answer, so the same request may succeed later. */
export class Unreachable extends Error {
  constructor() {
    super("The server is not answering. Is ransu explore still running?");
  }
}

async function request(route, parameters, read, signal) {
  let response;
  try {
    response = await fetch(`api/${route}?${new URLSearchParams(parameters)}`, { signal });
    if (response.ok) return await read(response);
  } catch {
    throw new Unreachable();
  }
  throw new Error((await response.json()).error);
}

/** A route's answer. A refusal is thrown, with the server's reason. */
export const ask = (route, parameters) =>
  request(route, parameters, (response) => response.json(), AbortSignal.timeout(PATIENCE_MS));

/** A route's file, however long it takes. */
export const askForFile = (route, parameters) => request(route, parameters, (response) => response.blob());

export const beforeRetry = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

export async function askUntilAnswered(route) {
  for (;;) {
    try {
      return await ask(route);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await beforeRetry();
    }
  }
}
