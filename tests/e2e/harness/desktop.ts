import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { endGroup } from './processes';

/** A virtual display, a session bus and a home folder of its own, so that a test touches nothing real. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), 'sower-'));
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    XDG_DATA_HOME: join(this.home, 'data'),
    XDG_CONFIG_HOME: join(this.home, 'config'),
    XDG_CACHE_HOME: join(this.home, 'cache'),
    XDG_RUNTIME_DIR: this.home,
    LANGUAGE: 'en',
    GDK_BACKEND: 'x11',
    // A virtual display has no GPU, and compiling shaders for an imitation one takes seconds.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    MESA_SHADER_CACHE_DIR: join(tmpdir(), 'sower-shaders'),
  };
  /** Where the app keeps its saves. */
  readonly saves = join(this.home, 'data', 'games.sower.mancala');
  #services: ChildProcess[] = [];

  /** The app's window is no larger than the screen. */
  static async start(size = '2000x1300'): Promise<Desktop> {
    const desktop = new Desktop();
    // Without -noreset the display drops a client that connects just as its only other one leaves.
    const screen = ['-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'];
    desktop.env.DISPLAY = `:${await desktop.#firstLine('Xvfb', ['-displayfd', '1', ...screen])}`;
    const bus = ['--session', '--nofork', '--print-address=1'];
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await desktop.#firstLine('dbus-daemon', bus);
    return desktop;
  }

  /** Starts a program on this desktop. It is ended by `stop` at the latest. */
  spawn(command: string, args: string[] = [], env: NodeJS.ProcessEnv = {}): ChildProcess {
    const child = spawn(command, args, {
      cwd: this.home,
      env: { ...this.env, ...env },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    // Unread output would fill the pipe and stall the program.
    child.stdout.resume();
    child.stderr.resume();
    this.#services.push(child);
    return child;
  }

  forgetSaves(): void {
    rmSync(this.saves, { recursive: true, force: true });
  }

  async stop(): Promise<void> {
    const [display, ...others] = this.#services.splice(0);
    for (const child of others.reverse()) await endGroup(child);
    // Asked politely, Xvfb removes its lock file.
    if (display) await endGroup(display, 'SIGTERM');
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }

  async #firstLine(command: string, args: string[]): Promise<string> {
    const [line] = await once(this.spawn(command, args).stdout!, 'data');
    return String(line).trim();
  }
}
