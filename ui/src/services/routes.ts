import type { Variant } from '../ipc/bindings';
import type { StudyRoute } from './study-routes';

/** Every screen, with what it is opened on. A route is plain data, so that it survives a reload. */
export type Route =
  | { screen: 'menu' }
  | { screen: 'newGame' }
  | { screen: 'game' }
  | StudyRoute
  | { screen: 'history' }
  | { screen: 'files'; refusal?: string }
  | { screen: 'opened' }
  | { screen: 'setup' }
  | { screen: 'settings' }
  | { screen: 'help'; variant?: Variant };
