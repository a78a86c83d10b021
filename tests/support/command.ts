import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('kitroom.js', import.meta.url));
const END_MARK = randomUUID();
const END = new RegExp(`${END_MARK}(\\d+)\\n$`);

/** Processes that have finished a command. They end with this one. */
const idle = new Set<ChildProcess>();
let isSharing = true;

/** For measuring: a used process starts at once, holds the memory of earlier commands, and ignores the allocator's settings. */
export function giveEachCommandItsOwnProcess(): void {
  isSharing = false;
}

export interface RunningCommand {
  pid: number | undefined;
  /** Its exit code, which is null if a signal killed it. */
  ended: Promise<number | null>;
  kill: (signal: NodeJS.Signals) => void;
}

interface CommandOptions {
  env: Record<string, string | undefined>;
  /** A program and its arguments, through which Node is started. */
  launcher?: string[];
  onStdout: (text: string) => void;
  onStderr: (text: string) => void;
}

/** Starts a `kitroom` command, in a process that has run others before if it needs none of its own. */
export function startCommand(
  args: string[],
  { env, launcher = [], onStdout, onStderr }: CommandOptions,
): RunningCommand {
  const readAtStart = Object.keys(env).some((name) => /^(NODE_|TZ$)/.test(name) && env[name] !== process.env[name]);
  const shared = isSharing && launcher.length === 0 && !readAtStart;
  const [program = '', ...before] = [...launcher, process.execPath, PROGRAM];
  const [waiting] = shared ? idle : [];
  const child = waiting ?? spawn(program, before, { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  if (!waiting) child.on('exit', () => idle.delete(child));
  idle.delete(child);
  holdOpen(child, 'ref');

  let running = true;
  const closed = new Promise<number | null>((resolve) => child.removeAllListeners('close').once('close', resolve));
  const finished = Promise.all([
    readToEnd(child.stdout as Socket, onStdout),
    readToEnd(child.stderr as Socket, onStderr),
  ]).then(([code]) => {
    holdOpen(child, 'unref');
    idle.add(child);
    return code;
  });
  child.send({ args, env, endMark: shared ? END_MARK : null });
  return {
    pid: child.pid,
    ended: Promise.race([closed, finished]).finally(() => {
      running = false;
    }),
    kill: (signal) => running && child.kill(signal),
  };
}

function readToEnd(stream: Socket, onText: (text: string) => void): Promise<number> {
  return new Promise((resolve) => {
    // The mark can come in two pieces, and only it ends without a line break, or the last of a command's output.
    let open = '';
    const read = (chunk: string) => {
      const text = open + chunk;
      const end = END.exec(text);
      const whole = end?.index ?? text.lastIndexOf('\n') + 1;
      open = end ? '' : text.slice(whole);
      if (whole > 0) onText(text.slice(0, whole));
      if (!end) return;
      stream.off('data', read).off('end', flush);
      resolve(Number(end[1]));
    };
    const flush = () => open && onText(open);
    stream.setEncoding('utf8').on('data', read).on('end', flush);
  });
}

function holdOpen(child: ChildProcess, how: 'ref' | 'unref'): void {
  for (const handle of [child, child.channel, child.stdout as Socket, child.stderr as Socket]) handle?.[how]();
}
