import type { StartInfo } from '../../ipc/bindings';
import { t } from '../../services/messages';

/** Where one turn can win, chains of extra moves outrun any search, and an estimate is worth little. */
export function describeFairStart({ fair, firstTurnCanWin }: StartInfo): string {
  return t(fair === 'estimated' && firstTurnCanWin ? 'start-fair-rough' : `start-fair-${fair}`);
}
