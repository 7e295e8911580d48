import type { EventEmitter } from 'node:events';
import dbus from '@homebridge/dbus-native';
import type { Desktop } from './desktop';
import { until } from './processes';

/** An accessible object: the program that holds it, and its path there. */
type Ref = [destination: string, path: string];

const ACCESSIBLE = 'org.a11y.atspi.Accessible';
const REGISTRY = 'org.a11y.atspi.Registry';
const DESKTOP: Ref = [REGISTRY, '/org/a11y/atspi/accessible/root'];
/** AT-SPI's numbers for roles. */
const ROLES = { dialog: 16, button: 43, radio: 44, toolbar: 63 };

export interface Heard {
  ref: Ref;
  name: string;
  role: number;
}

/** What is used of the library, whose own types leave it out. */
interface Client {
  invoke<T>(message: object, done: (error: unknown, value: T) => void): void;
  connection: EventEmitter & { end(): void };
}

const { createClient } = dbus as unknown as { createClient(to: { busAddress: string }): Client };

class Bus {
  readonly client: Client;

  constructor(busAddress: string) {
    this.client = createClient({ busAddress });
  }

  call<T>(
    [destination, path]: Ref,
    method: string,
    signature = '',
    ...body: unknown[]
  ): Promise<T> {
    const dot = method.lastIndexOf('.');
    const message = {
      destination,
      path,
      interface: method.slice(0, dot),
      member: method.slice(dot + 1),
      ...(signature && { signature, body }),
    };
    return new Promise((resolve, reject) =>
      this.client.invoke<T>(message, (error, value) =>
        error ? reject(new Error(`${method}: ${JSON.stringify(error)}`)) : resolve(value),
      ),
    );
  }
}

/** All that a screen reader has on Linux: the AT-SPI tree, its actions, and announcements. */
export class Reader {
  readonly #announcements: string[] = [];

  private constructor(private readonly bus: Bus) {
    bus.client.connection.on('message', ({ member, body }) => {
      if (member === 'Announcement') this.#announcements.push(variant(body[3]));
    });
  }

  /** Connects to the accessibility bus of `desktop`. Call it before launching the app. */
  static async start(desktop: Desktop): Promise<Reader> {
    const session = new Bus(desktop.env.DBUS_SESSION_BUS_ADDRESS!);
    const launcher: Ref = ['org.a11y.Bus', '/org/a11y/bus'];
    const bus = new Bus(await session.call(launcher, 'org.a11y.Bus.GetAddress'));
    session.client.connection.end();

    const daemon: Ref = ['org.freedesktop.DBus', '/org/freedesktop/DBus'];
    await bus.call(daemon, 'org.freedesktop.DBus.AddMatch', 's', "member='Announcement'");
    const registry: Ref = [REGISTRY, '/org/a11y/atspi/registry'];
    await bus.call(registry, `${REGISTRY}.RegisterEvent`, 'sass', 'object:announcement', [], '');
    return new Reader(bus);
  }

  stop(): void {
    this.bus.client.connection.end();
  }

  /** The next announcement that has not been listened to. */
  listen(): Promise<string> {
    return until('an announcement', () => this.#announcements.shift());
  }

  /** Everything on the desktop that has a name, in reading order. */
  async read(from: Ref = DESKTOP): Promise<Heard[]> {
    const [name, role, length] = await Promise.all([
      this.#property<string>(from, 'Name'),
      this.bus.call<number>(from, `${ACCESSIBLE}.GetRole`),
      this.#property<number>(from, 'ChildCount'),
    ]);
    // One at a time, since GetChildren leaves out the page, which another process holds.
    const within = await Promise.all(
      Array.from({ length }, async (_, index) =>
        this.read(await this.bus.call(from, `${ACCESSIBLE}.GetChildAtIndex`, 'i', index)),
      ),
    );
    return [...(name ? [{ ref: from, name, role }] : []), ...within.flat()];
  }

  /** Waits for something of that role and name. */
  find(role: keyof typeof ROLES, name: string): Promise<Heard> {
    return until(`${name} in the accessibility tree`, async () => {
      // Objects vanish under a reader as the page changes, and it looks again.
      const tree = await this.read().catch(() => []);
      return tree.find((heard) => heard.role === ROLES[role] && heard.name.startsWith(name));
    });
  }

  /** Whether what holds `heard` has that role. */
  async isWithin({ ref }: Heard, role: keyof typeof ROLES): Promise<boolean> {
    const parent = await this.#property<Ref>(ref, 'Parent');
    return (await this.bus.call(parent, `${ACCESSIBLE}.GetRole`)) === ROLES[role];
  }

  async activate({ ref }: Heard): Promise<void> {
    await this.bus.call(ref, 'org.a11y.atspi.Action.DoAction', 'i', 0);
  }

  label({ ref }: Heard): Promise<string> {
    return this.#property(ref, 'Name');
  }

  description({ ref }: Heard): Promise<string> {
    return this.#property(ref, 'Description');
  }

  async #property<T>(ref: Ref, name: string): Promise<T> {
    return variant(
      await this.bus.call(ref, 'org.freedesktop.DBus.Properties.Get', 'ss', ACCESSIBLE, name),
    );
  }
}

/** The value in a D-Bus variant, which comes as its signature and its values. */
function variant<T>([, [value]]: [unknown, [T]]): T {
  return value;
}
