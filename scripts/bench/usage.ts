// What an app's processes use, read from /proc.
import { readdirSync, readFileSync } from 'node:fs';
import type { WindowApp } from '../../tests/e2e/harness/window';

/** Linux reports times to programs in hundredths of a second. */
const MS_PER_TICK = 10;

interface Process {
  pid: number;
  cpuMs: number;
  startedAfterBootMs: number;
}

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has ended since it was listed.
    return '';
  }
}

/** The app and its web and network processes, oldest first. They share the driver's group. */
function processesOf({ driver }: WindowApp): Process[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && pid !== driver.pid)
    .flatMap((pid) => {
      // Numbered as in proc_pid_stat(5), whose third field is the first after the name.
      const fields = read(`/proc/${pid}/stat`).split(') ')[1]?.split(' ') ?? [];
      const field = (number: number): number => Number(fields[number - 3]);
      if (field(5) !== driver.pid) return [];
      const cpuMs = (field(14) + field(15)) * MS_PER_TICK;
      return [{ pid, cpuMs, startedAfterBootMs: field(22) * MS_PER_TICK }];
    })
    .sort((a, b) => a.startedAfterBootMs - b.startedAfterBootMs);
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** When the app's process started, as `Date.now` would have said. */
export function startedAt(app: WindowApp): number {
  const bootedAt = Date.now() - parseFloat(read('/proc/uptime')) * 1000;
  return bootedAt + (processesOf(app)[0]?.startedAfterBootMs ?? NaN);
}

export function cpuMs(app: WindowApp): number {
  return sum(processesOf(app).map((process) => process.cpuMs));
}

/** Proportional set size in MB, which counts a shared page once. */
export function memoryMb(app: WindowApp): number {
  const kib = processesOf(app).map(({ pid }) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1]),
  );
  return (sum(kib) * 1024) / 1e6;
}
