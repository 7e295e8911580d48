import { afterAll, beforeAll, expect, test } from 'vitest';
import { held } from '../harness/app';
import { Desktop } from '../harness/desktop';
import { Reader, type Heard } from '../harness/reader';
import { WindowApp } from '../harness/window';
import { SMALL_SCREEN } from './setup';

const PLACES = [
  ...['Your', 'Pebble’s'].flatMap((side) => [1, 2, 3, 4, 5, 6].map((n) => `${side} pit ${n},`)),
  'Your store,',
  'Pebble’s store,',
];

let desktop: Desktop;
let reader: Reader;
let app: WindowApp;

beforeAll(async () => {
  desktop = await Desktop.start(SMALL_SCREEN);
  reader = await Reader.start(desktop);
  app = await WindowApp.launch(desktop);
  await app.configure({ speed: 'instant' });
});

afterAll(async () => {
  reader?.stop();
  await desktop?.stop();
});

const press = async (name: string) => reader.activate(await reader.find('button', name));

async function findPlaces(): Promise<Heard[]> {
  await reader.find('button', PLACES[0]!);
  const tree = await reader.read();
  return PLACES.map((place) => tree.find(({ name }) => name.startsWith(place))!);
}

async function counts(places: Heard[]): Promise<number[]> {
  const labels = await Promise.all(places.map((place) => reader.label(place)));
  return labels.map((label) => Number(/, (?:empty|(\d+) stones?)$/.exec(label)![1] ?? 0));
}

/** Listens until the board is handed back or the game is over. */
async function listenToTurn(): Promise<string> {
  const told = [await reader.listen()];
  while (!/(turn|wins?|draw)\.$/.test(told.at(-1)!)) told.push(await reader.listen());
  return told.join(' ');
}

/** How many moves some speech accounts for, whether told one by one or summed up. */
function movesTold(speech: string): number {
  const summed = [...speech.matchAll(/earns? (\d+) extra/g)].map(([, moves]) => Number(moves));
  return summed.reduce((sum, moves) => sum + moves, speech.split(/ sows? /).length - 1);
}

test('a game is played from labels and announcements alone', async () => {
  await app.open();
  await press('New game');
  await reader.activate(await reader.find('radio', 'Pebble'));
  await press('Start');
  const places = await findPlaces();
  expect(await counts(places)).toEqual([...Array(12).fill(4), 0, 0]);
  expect(await reader.listen()).toBe('Kalah against Pebble. Your turn.');

  const transcript: string[] = [];
  do {
    const before = await counts(places);
    const pit = before.slice(0, 6).findLastIndex((stones) => stones > 0);
    const preview = await reader.description(places[pit]!);
    await reader.activate(places[pit]!);
    const told = await listenToTurn();
    transcript.push(told);

    expect(told).toMatch(new RegExp(`^You sow ${before[pit]} from pit ${pit + 1}\\b`));
    const [ownMove] = told.split('.');
    expect(ownMove).toContain(/ in (the store|(Pebble’s )?pit \d)/.exec(preview)![0]);
    if (!told.endsWith('Your turn.')) break;
    const [ember, tide] = (await counts(places)).slice(-2);
    expect(told).toContain(`You ${ember}, Pebble ${tide}.`);
  } while (transcript.length < 200);

  // Only now is Rust asked, to mark what was heard.
  const view = await app.view();
  const [ember, tide] = held(view).slice(-2) as [number, number];
  const verdict = ember > tide ? 'You win' : ember < tide ? 'Pebble wins' : 'A draw';
  expect(transcript.at(-1)).toMatch(new RegExp(`You ${ember}, Pebble ${tide}\\. .*${verdict}\\.$`));
  expect(movesTold(transcript.join(' '))).toBe(view.moves.length);
  await reader.find('dialog', 'Result');
  await reader.find('button', 'Rematch');
});

test('buttons read the board, repeat the last move and undo, and a pit says why not', async () => {
  await app.sit({ variant: 'oware', moves: 'A' });
  expect(await reader.listen()).toBe('Oware, Pass & Play. Ember 0, Tide 0. Tide’s turn.');
  // Anywhere else, Orca would keep the arrows, digits and letters for itself.
  const pit = await reader.find('button', 'Ember’s pit 2, 5 seeds');
  expect(await reader.isWithin(pit, 'toolbar')).toBe(true);

  await press('More');
  await press('Read board');
  expect(await reader.listen()).toBe(
    'Ember’s pits 1 to 6: 0, 5, 5, 5, 5, 4. Tide’s pits 1 to 6: 4, 4, 4, 4, 4, 4. ' +
      'Stores: Ember 0, Tide 0. Tide’s turn.',
  );
  await press('More');
  await press('Last move');
  expect(await reader.listen()).toBe(
    'Ember sows 4 from pit 1 and ends in pit 5. Ember 0, Tide 0. Tide’s turn.',
  );
  await press('Ember’s pit 2');
  expect(await reader.listen()).toBe('That pit is in the other row. Tide is to move.');
  await press('Undo');
  expect(await reader.listen()).toBe('Move taken back. Ember 0, Tide 0. Ember’s turn.');
});

test('an endless Ayo relay is shown, explained and can be skipped', async () => {
  await app.configure({ speed: 'relaxed' });
  await app.sit({ variant: 'ayo', moves: 'CdB' });
  await reader.listen();
  const pit = await reader.find('button', 'Tide’s pit 5');
  expect(await reader.description(pit)).toBe(
    'Starts a relay that never ends, and captures nothing.',
  );

  // The page's timers stop at the third lap, so that only a skip can end the move.
  await app.browser.executeScript(
    `const later = setTimeout;
    window.setTimeout = (...args) => document.querySelector('[data-lap].on') ? 0 : later(...args);`,
    [],
  );
  await reader.activate(pit);
  await app.waitFor('[data-phase=sowing] [data-lap].on');
  await app.click(1);
  await app.atRest();

  const view = await app.view();
  expect(view.record.moves).toBe('CdBe');
  expect((await app.drawn()).seeds).toEqual([0, 1, 4, 1, 0, 9, 0, 3, 6, 18, 0, 1, 1, 4]);
  const explanation = /That relay would never end, so it stops after [\d,]+ laps/;
  expect(await app.text('.toast')).toMatch(explanation);
  expect(await reader.listen()).toMatch(explanation);
});
