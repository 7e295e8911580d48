import type { LessonView, MoveSummary, Variant } from '../../ipc/bindings';
import { geometryOf } from '../../services/about';
import { factsOf } from '../../services/describe/game';
import { describePit } from '../../services/describe/moves';
import { sentences, t } from '../../services/messages';
import type { Advice } from '../../table/advice';
import type { Exercise } from './exercise.svelte';

/** Where the player has got to in a lesson or a puzzle. */
type Attempt = Pick<Exercise, 'done' | 'helped' | 'shown' | 'slip' | 'wanted' | 'progress'>;

type LessonPart = 'name' | 'blurb' | 'task' | 'rule' | 'moral';

/** Every number in a lesson comes from the rules, or from its last move. */
export function describeLesson({ idea, script }: LessonView, part: LessonPart): string {
  const { variant } = script.record;
  const move = script.moves.at(-1) as MoveSummary;
  const { seeds, laps, banked, captured, swept } = move;
  return t(`lesson-${idea}-${part}`, {
    ...factsOf(variant),
    seeds,
    laps,
    banked,
    captured,
    pit: geometryOf(variant).pitNumber(move.pit),
    capturedPits: move.capturedPits.length,
    emberSwept: swept.ember,
    tideSwept: swept.tide,
  });
}

const sow = ({ pit }: MoveSummary, variant: Variant): string =>
  t('exercise-sow', { pit: geometryOf(variant).pitNumber(pit) });

export function lessonAdvice(lesson: LessonView, attempt: Attempt): Advice {
  const { done, shown, slip, wanted, progress } = attempt;
  const { variant } = lesson.script.record;
  if (done || !wanted)
    return { tone: 'right', lead: t('lessons-well-done'), text: describeLesson(lesson, 'moral') };
  if (slip) {
    const text = sentences(describePit(slip, variant), sow(wanted, variant));
    return { tone: 'wrong', lead: t('lessons-not-quite'), text };
  }
  const [task, rule] = [describeLesson(lesson, 'task'), describeLesson(lesson, 'rule')];
  if (shown) return { lead: task, text: sentences(sow(wanted, variant), rule) };
  return progress.found > 0
    ? { tone: 'right', lead: t('lessons-move-again'), text: task }
    : { lead: task, text: rule };
}

export function puzzleAdvice(variant: Variant, attempt: Attempt): Advice {
  const { done, helped, shown, slip, wanted, progress } = attempt;
  if (done) return { tone: 'right', lead: t('puzzle-won'), text: t('puzzle-won-text', { helped }) };
  if (slip) {
    const lead = t('puzzle-wrong', { pit: geometryOf(variant).pitNumber(slip.pit) });
    return { tone: 'wrong', lead, text: t('puzzle-wrong-text') };
  }
  if (shown && wanted) return { lead: sow(wanted, variant), text: describePit(wanted, variant) };
  const moves = progress.of - progress.found;
  return progress.found === 0
    ? { lead: t('puzzle-task'), text: t('puzzle-task-text', { moves }) }
    : { tone: 'right', lead: t('puzzle-right'), text: t('puzzle-right-text', { moves }) };
}
