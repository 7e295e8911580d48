import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../e2e/harness/processes';
import { WindowApp } from '../e2e/harness/window';
import { INSTALLED, manageWindows, startGame, useInstalled } from './package';

const current = useInstalled();

/** A program that runs the installed app under strace, which follows every process it starts. */
function traced() {
  const { home } = current.desktop;
  const [launcher, log] = [join(home, 'traced'), join(home, 'trace')];
  const calls = 'execve,bind,connect,sendto,sendmsg,sendmmsg';
  const strace = `strace --follow-forks --seccomp-bpf --trace=${calls} --output='${log}'`;
  writeFileSync(launcher, `#!/bin/sh\nexec ${strace} ${INSTALLED}\n`, { mode: 0o755 });
  return { launcher, trace: () => readFileSync(log, 'utf8') };
}

/** The calls that name an internet address, loopback included, or ask systemd to look one up. */
const networkCalls = (trace: string) =>
  trace.split('\n').filter((call) => /sa_family=AF_INET|io\.systemd\.Resolve/.test(call));

// It is played with real key presses, because WebDriver talks to the app over loopback.
test('from launch to the end of a game, no process reaches for a network address', async () => {
  const { desktop } = current;
  const setUp = await WindowApp.launch(desktop, INSTALLED);
  await startGame(setUp);
  await setUp.kill();

  const { xdotool, findWindow } = await manageWindows(desktop);
  const { launcher, trace } = traced();
  const app = desktop.spawn(launcher);
  await findWindow();
  const history = join(desktop.saves, 'history', 'games');
  const pressKeys = () => {
    // Return resumes the game from the menu, and the digits try each pit.
    xdotool('key', '--delay', '150', 'Return', ...'123456');
    return (existsSync(history) ? readdirSync(history) : []).find((name) =>
      /^\d.*\.json$/.test(name),
    );
  };
  const kept = await until('the game to reach the history', pressKeys, 200_000);
  xdotool('key', 'alt+F4');
  await once(app, 'exit');

  for (const program of ['sower', 'WebKitWebProcess', 'WebKitNetworkProcess']) {
    expect(trace()).toMatch(new RegExp(`execve\\("[^"]*/${program}"`));
  }
  expect(networkCalls(trace())).toEqual([]);

  // An abandoned game is kept too, so have the app replay this one.
  const { record, opponent } = JSON.parse(readFileSync(join(history, kept), 'utf8')).data;
  const judge = await WindowApp.launch(desktop, INSTALLED);
  await judge.sit(record, opponent);
  expect((await judge.view()).board.outcome).not.toBeNull();
});

test('the trace does see a connection when a driver sends the window to a listener', async () => {
  const server = createServer((_, response) => response.end('heard')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;

  const { launcher, trace } = traced();
  const app = await WindowApp.launch(current.desktop, launcher);
  await app.browser.navigateTo(`http://127.0.0.1:${port}/`);

  expect(await app.text('body')).toBe('heard');
  expect(networkCalls(trace()).join('\n')).toContain(`htons(${port})`);
});
