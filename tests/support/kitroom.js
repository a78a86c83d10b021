// The built command line, run once for each message. Starting Node and loading the server took most of a test's time.
import { startClock } from './movable-clock.js';

process.env.NODE_ENV = 'production';
const { main } = await import(new URL('../../build/server/index.js', import.meta.url).href);

const { setTimeout } = globalThis;

process.on('disconnect', () => process.exit(1));
process.on('message', async ({ args, env, endMark }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env, { NODE_ENV: 'production' });
  startClock(env.CLOCK_STARTS);

  // The deadline that a stopping shop sets itself would end the next command.
  const timers = [];
  if (args[0] === 'serve') {
    process.once('SIGTERM', () => {
      globalThis.setTimeout = (...given) => timers[timers.push(setTimeout(...given)) - 1];
    });
  }

  // A command has ended only when its own process would have: with nothing left open.
  process.channel.unref();
  process.once('beforeExit', () => {
    if (!endMark) return;
    process.channel.ref();
    globalThis.setTimeout = setTimeout;
    for (const timer of timers) clearTimeout(timer);
    process.removeAllListeners('SIGTERM').removeAllListeners('SIGINT');
    for (const stream of [process.stdout, process.stderr])
      stream.removeAllListeners('error').write(`${endMark}${process.exitCode ?? 0}\n`);
    process.exitCode = 0;
  });
  await main([process.execPath, 'kitroom', ...args]);
});
