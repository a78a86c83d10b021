import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long other shoppers' requests wait for a paper, as far as its steps allow. */
const TURN_MS = 8;

/** Papers that are made at once queue for turns, so that the wait does not grow with their number. */
let lastInQueue: Promise<void> = Promise.resolve();

/** Gives a function to await between steps, which lets the server answer others whenever a turn is used up. */
export function turnTaker(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    lastInQueue = lastInQueue.then(() => nextTurn());
    await lastInQueue;
    since = performance.now();
  };
}
