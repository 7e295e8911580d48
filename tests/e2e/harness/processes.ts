import { type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `probe` gives something truthy, and returns it. */
export async function until<T>(
  what: string,
  probe: () => Promise<T> | T,
  ms = 60_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + ms;
  // Most waits are over at once, and a long one should leave the processor to the app.
  for (let pause = 2; ; pause = Math.min(pause * 1.3, 100)) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(pause);
  }
}

/** Ends a process that was started with `detached`, and all that it started. */
export async function endGroup(
  child: ChildProcess,
  signal: NodeJS.Signals = 'SIGKILL',
): Promise<void> {
  const { pid } = child;
  if (pid === undefined || !signalGroup(pid, signal)) return;
  // Every one of them must be gone: a dying app still turns the next launch away as a second copy.
  // The wait is bounded because in a container nothing may reap the orphans.
  const deadline = Date.now() + 5000;
  while (signalGroup(pid, 0) && Date.now() < deadline) await sleep(10);
}

/** Returns whether any process of the group was there to receive it. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}
