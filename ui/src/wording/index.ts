import { app } from './app';
import { files } from './files';
import { game } from './game';
import { help } from './help';
import { history } from './history';
import { menu } from './menu';
import { rules } from './rules';
import { settings } from './settings';
import { setup } from './setup';
import { speech } from './speech';

/** Every word the player sees or hears. A translation is another object of this shape. */
export const t = {
  app,
  files,
  game,
  help,
  history,
  menu,
  rules,
  settings,
  setup,
  speech,
};
