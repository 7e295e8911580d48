import { app } from './errors';
import { files } from './files';
import { game } from './game';
import { help } from './help';
import { hint } from './hint';
import { history } from './history';
import { lessons } from '../../features/learn/describe';
import { menu } from './menu';
import { puzzles } from './puzzles';
import { review } from '../../features/analysis/describe';
import { rules } from './rules';
import { settings } from './settings';
import { setup } from './setup';
import { speech } from './moves';
import { study } from './study';

/** Every word the player sees or hears. A translation is another object of this shape. */
export const t = {
  app,
  files,
  game,
  help,
  hint,
  history,
  lessons,
  menu,
  puzzles,
  review,
  rules,
  settings,
  setup,
  speech,
  study,
};
