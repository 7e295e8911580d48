import type { Variant } from '../ipc/bindings';

/** Every screen, with what it is opened on. A route is plain data, so that it survives a reload. */
export type Route =
  | { screen: 'menu' }
  | { screen: 'newGame' }
  | { screen: 'game' }
  | { screen: 'settings' }
  | { screen: 'help'; variant?: Variant };
