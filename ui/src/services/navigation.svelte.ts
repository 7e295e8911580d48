import type { Route } from './routes';

const STORAGE_KEY = 'screens';
const MENU: Route = { screen: 'menu' };

/** The screens that lead back to the menu. iOS reloads the page at will, so they are remembered. */
class Navigation {
  #trail = $state.raw<Route[]>(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));

  get current(): Route {
    return this.#trail.at(-1) ?? MENU;
  }

  /** Opens a screen. One that is already on the way back is returned to instead. */
  go(route: Route): void {
    const open = this.#trail.findIndex(({ screen }) => screen === route.screen);
    this.#set([...(open < 0 ? this.#trail : this.#trail.slice(0, open)), route]);
  }

  /** Opens a screen in place of this one. */
  replace(route: Route): void {
    this.#set([...this.#trail.slice(0, -1), route]);
  }

  /** Opens a screen from which Back leads to the menu. */
  reset(route?: Route): void {
    this.#set(route ? [route] : []);
  }

  back(): void {
    this.#set(this.#trail.slice(0, -1));
  }

  #set(trail: Route[]): void {
    this.#trail = trail;
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(trail));
  }
}

export const navigation = new Navigation();
