import { app } from './app';
import { game } from './game';
import { help } from './help';
import { menu } from './menu';
import { rules } from './rules';
import { settings } from './settings';
import { speech } from './speech';

/** Every word the player sees or hears. A translation is another object of this shape. */
export const t = {
  app,
  game,
  help,
  menu,
  rules,
  settings,
  speech,
};
