import type { GameView } from '../../ipc/bindings';
import { infoOf } from '../../services/about';
import { describeEnding, winnerOf } from '../../services/describe/game';
import { sentences, t } from '../../services/messages';
import type { RetryRoute } from '../../services/routes';
import type { Advice } from '../../table/advice';
import { describeValue } from './describe';

/** What to say of a second try at a position, against the level that is called `level`. */
export function retryAdvice(route: RetryRoute, view: GameView, level: string): Advice {
  const { outcome, variant } = view.board;
  if (outcome) {
    const text = sentences(describeEnding(outcome, variant), t('retry-over'));
    return { lead: t('spoken-verdict', winnerOf(view)), text };
  }
  const { geometry, pieces } = infoOf(variant);
  const sown = view.moves[route.record.moves.length]?.pit;
  if (sown === undefined && route.mistake !== null) {
    const pit = geometry.pitNumber(route.mistake);
    return { lead: t('retry-improve'), text: t('retry-improve-text', { pit, level }) };
  }
  const tried = route.values.find(({ pit }) => pit === sown);
  if (!tried) return { lead: t('retry-play-on'), text: t('retry-play-on-text', { level }) };

  const { kind, short: count, exact: proven } = tried.retry;
  const lead = t('retry-verdict', { kind, proven, pit: geometry.pitNumber(tried.pit) });
  if (kind === 'best')
    return { tone: 'right', lead, text: sentences(describeValue(tried.value), t('retry-found')) };
  const text = sentences(t('retry-short', { count, proven, pieces }), t('retry-look-again'));
  return { tone: kind === 'noBetter' ? 'wrong' : undefined, lead, text };
}
