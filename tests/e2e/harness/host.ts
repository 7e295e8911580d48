import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { targetDir } from '../../../scripts/lib/run.js';
import type { About, Launch } from '../../../ui/src/ipc/bindings';
import type { Reply } from './app';

const BINARY = process.env.SOWER_HOST ?? join(targetDir, 'debug', 'examples', 'headless');

/** The app's Rust with no window and its saves in memory, which answers lines of JSON. */
export class Host extends EventEmitter<{ event: [name: string]; log: [text: string] }> {
  readonly #cache = mkdtempSync(join(tmpdir(), 'sower-tables-'));
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<unknown>;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #sent = 0;

  /** `languages` are the system's. */
  constructor(languages = ['en']) {
    super();
    const flags = ['--cache', this.#cache, ...languages.flatMap((tag) => ['--language', tag])];
    this.#process = spawn(BINARY, flags);
    this.#ended = once(this.#process, 'close');
    this.#process.stderr.on('data', (text) => this.emit('log', String(text)));
    // Writing fails only once it has ended, which `send` reports.
    this.#process.stdin.on('error', () => undefined);
    createInterface(this.#process.stdout).on('line', (line) => {
      const { id, event, ...reply } = JSON.parse(line);
      if (event) this.emit('event', event);
      this.#waiting.get(id)?.(reply);
      this.#waiting.delete(id);
    });
  }

  send(command: string, args: object): Promise<Reply> {
    const id = ++this.#sent;
    this.#process.stdin.write(`${JSON.stringify({ id, command, args })}\n`);
    return Promise.race([
      new Promise<Reply>((answer) => this.#waiting.set(id, answer)),
      this.#ended.then(() => ({ fault: 'The host has ended.' })),
    ]);
  }

  async stop(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#ended;
    rmSync(this.#cache, { recursive: true, force: true });
  }
}

/** The app's games and levels, for tests that are listed before any app has started. */
export async function askAbout(): Promise<About> {
  const host = new Host();
  const { value } = await host.send('launch', {}).finally(() => host.stop());
  return (value as Launch).about;
}
